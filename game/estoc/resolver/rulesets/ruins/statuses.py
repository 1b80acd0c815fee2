"""What happens by itself as turns begin and end."""

from estoc.resolver.api.options import Exchange
from estoc.resolver.rulesets.ruins import duel, half_actions, summons
from estoc.resolver.rulesets.ruins.data import CONJURED, DUELLING, UNLOADED, RuinsField, RuinsFighter
from estoc.resolver.rulesets.ruins.exchange import Combat
from estoc.resolver.rulesets.ruins.names import Kind
from estoc.resolver.rulesets.ruins.stats import Stats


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
    for dice, text in combat.stats.conditions.harms(fighter):
        yield from combat.suffer(fighter, dice, Kind.LASTING_HARM, text, past_armour=True)


def end_turn(combat: Combat, fighter: RuinsFighter) -> Exchange[None]:
    """Play a duellist's exchange if it has not had one, then count down its conditions."""
    field = combat.field
    if due := duel.exchange_due(combat, fighter):
        yield from due.fight_exchange()
        clear_up_after_downs(field)
    half_actions.refresh(fighter)
    combat.stats.conditions.end_turn(field, fighter)
    if CONJURED in fighter.statuses:
        summons.age(field, fighter)


def start_with(stats: Stats, field: RuinsField, fighter: RuinsFighter, status: str, level: int = 0) -> None:
    """Give a status that a map starts a unit with. Only a weapon that needs loading can be unloaded."""
    if status != UNLOADED or stats.gear.held(fighter).reload:
        field.set_status(fighter, status, level or stats.conditions.usual_level(status), quietly=True)
