"""What happens by itself as turns begin and end."""

from estoc.resolver.api.options import Exchange
from estoc.resolver.rulesets.ruins import conjuring, duel, halves
from estoc.resolver.rulesets.ruins.data import CONJURED, DUELLING, RuinsField, RuinsFighter
from estoc.resolver.rulesets.ruins.fight import Fight
from estoc.text import say


def mind_the_fallen(field: RuinsField) -> None:
    """A fall ends a duel, and unmakes whatever the fallen one conjured."""
    for fighter in list(field.fighters()):
        if DUELLING in fighter.statuses:
            duel.end_if_won(field, fighter)
        elif CONJURED in fighter.statuses:
            conjuring.fade_without_maker(field, fighter)


def begin_turn(fight: Fight, fighter: RuinsFighter) -> Exchange[None]:
    """Poison and burns bite, past armour."""
    mind_the_fallen(fight.field)
    for key in list(fighter.statuses):
        condition = fight.lore.data.conditions.get(key)
        if condition and condition.hurts and fighter.standing:
            text = say("{unit} suffers: {condition}", condition=say(condition.title))
            yield from fight.suffer(fighter, condition.hurts, "lasting-harm", text, past_armour=True)


def end_turn(fight: Fight, fighter: RuinsFighter) -> Exchange[None]:
    """A duellist cannot sit its exchange out. Then conditions wear off, and a drug may leave another behind."""
    field = fight.field
    if due := duel.exchange_due(fight, fighter):
        yield from due.fight_exchange()
        mind_the_fallen(field)
    halves.refresh(fighter)
    _wear_off(fight, fighter)
    if CONJURED in fighter.statuses:
        conjuring.age(field, fighter)


def _wear_off(fight: Fight, fighter: RuinsFighter) -> None:
    """What is left behind comes last, so that it has its full length even if the fighter had it already."""
    left_behind = []
    for key, turns in list(fighter.statuses.items()):
        condition = fight.lore.data.conditions.get(key)
        if condition and condition.turns:
            fight.field.set_status(fighter, key, turns - 1)
            if turns == 1 and condition.then:
                left_behind.append(condition.then)
    for key in left_behind:
        fight.afflict(fighter, key)
