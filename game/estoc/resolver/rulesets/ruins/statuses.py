"""What happens by itself as turns begin and end."""

from estoc.resolver.api.options import Exchange
from estoc.resolver.rulesets.ruins import duel, half_actions, summons
from estoc.resolver.rulesets.ruins.data import CONJURED, DUELLING, RuinsField, RuinsFighter
from estoc.resolver.rulesets.ruins.exchange import Combat
from estoc.resolver.rulesets.ruins.names import Kind
from estoc.text import say


def clear_up_after_downs(field: RuinsField) -> None:
    """When a unit is downed, end its duel and remove its summons."""
    for fighter in list(field.fighters()):
        if DUELLING in fighter.statuses:
            duel.end_if_won(field, fighter)
        elif CONJURED in fighter.statuses:
            summons.fade_without_maker(field, fighter)


def begin_turn(combat: Combat, fighter: RuinsFighter) -> Exchange[None]:
    """Conditions such as poison deal their damage, past armour."""
    clear_up_after_downs(combat.field)
    for key in list(fighter.statuses):
        condition = combat.stats.data.conditions.get(key)
        if condition and condition.hurts and fighter.standing:
            text = say("{unit} suffers: {condition}", condition=say(condition.title))
            yield from combat.suffer(fighter, condition.hurts, Kind.LASTING_HARM, text, past_armour=True)


def end_turn(combat: Combat, fighter: RuinsFighter) -> Exchange[None]:
    """Play a duellist's exchange if it has not had one, then count down its conditions."""
    field = combat.field
    if due := duel.exchange_due(combat, fighter):
        yield from due.fight_exchange()
        clear_up_after_downs(field)
    half_actions.refresh(fighter)
    _wear_off(combat, fighter)
    if CONJURED in fighter.statuses:
        summons.age(field, fighter)


def _wear_off(combat: Combat, fighter: RuinsFighter) -> None:
    """Follow-up conditions are given last, so that they have their full length."""
    left_behind = []
    for key, turns in list(fighter.statuses.items()):
        condition = combat.stats.data.conditions.get(key)
        if condition and condition.turns:
            combat.field.set_status(fighter, key, turns - 1)
            if turns == 1 and condition.then:
                left_behind.append(condition.then)
    for key in left_behind:
        combat.afflict(fighter, key)
