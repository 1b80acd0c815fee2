"""Gives conditions, and ends them when their time is up."""

from estoc.resolver.api.cards import total
from estoc.resolver.common.statuses import bleed, count_down
from estoc.resolver.rulesets.steel import messages, techniques
from estoc.resolver.rulesets.steel.data import INJURIES, Condition, SteelField, SteelFighter
from estoc.resolver.rulesets.steel.modifiers import least_degree
from estoc.resolver.rulesets.steel.names import Kind
from estoc.resolver.rulesets.steel.rolls import resists
from estoc.resolver.rulesets.steel.state import Aim, Casting, Cooldowns, Defences, SteelTurn
from estoc.resolver.rulesets.steel.stats import Stats

AIMING = "aiming"
_UNTIL_ITS_TURN = (Condition.UNBALANCED, Condition.GUARD_BROKEN, Condition.STUNNED)


def injure(stats: Stats, field: SteelField, victim: SteelFighter, injury: str, damage: int) -> None:
    """Bleeding or a fracture, graded by the damage dealt. Only the worst counts."""
    grade = sum(damage >= each.damage for each in stats.numbers.injuries)
    if grade > victim.statuses.get(injury, 0):
        field.set_status(victim, injury, grade)


def afflict(stats: Stats, field: SteelField, victim: SteelFighter, condition: str, degree: int, target: int) -> None:
    """Give a condition unless it is resisted, which silence never is. The attack had this degree and target."""
    if condition == Condition.SILENCED:
        victim.get(Casting).silence = max(degree, least_degree(victim))
        field.set_status(victim, condition, stats.numbers.silence_turns)
        return
    resistance = total(stats.constitution(victim) + stats.hindrances(victim))
    if condition == Condition.STUNNED:
        resistance = max(resistance, victim.sheet.control)
    listed = stats.data.conditions.get(condition)
    resisted = resists(field.dice, stats.numbers, resistance, degree, target)
    title, tied = (listed or stats.data.statuses[condition]).title, len(field.dice.peek()) > 1
    line = messages.affliction(title, degree, resisted=resisted, tied=tied)
    field.tell(Kind.RESISTED if resisted else Kind.AFFLICTED, line, victim)
    if resisted:
        return
    if listed:
        stats.conditions.give(field, victim, condition)
    else:
        techniques.break_chain(victim)
        field.set_status(victim, condition)


def start_with(stats: Stats, field: SteelField, fighter: SteelFighter, status: str, level: int = 0) -> None:
    """Give a status that a map starts a unit with. An injury's level is its grade."""
    if status in INJURIES:
        level = min(level, len(stats.numbers.injuries))
    elif status == Condition.SILENCED:
        level = level or stats.numbers.silence_turns
    elif status in stats.data.conditions:
        level = level or stats.data.conditions[status].turns
    field.set_status(fighter, status, level or 1, quietly=True)


def begin_turn(stats: Stats, field: SteelField, fighter: SteelFighter) -> None:
    """End the conditions that last until its turn, and apply bleeding."""
    fighter.get(Cooldowns).turn += 1
    fighter.get(Defences).parried.clear()
    if not fighter.statuses:
        return
    for condition in _UNTIL_ITS_TURN:
        field.set_status(fighter, condition, 0)
    if grade := fighter.statuses.get(Condition.BLEEDING):
        bleed(field, fighter, stats.numbers.injuries[grade - 1].bleeds)
    stats.conditions.begin_turn(field, fighter)


def end_turn(stats: Stats, field: SteelField, fighter: SteelFighter) -> None:
    """Conditions wear off, an aim that has been shot is spent, and any aim at a target now out of sight is lost."""
    count_down(field, fighter, Condition.SILENCED)
    stats.conditions.end_turn(field, fighter)
    if fighter.get(SteelTurn).aim_spent:
        drop_aim(field, fighter)
    lose_aims_out_of_sight(field)


def lose_aims_out_of_sight(field: SteelField) -> None:
    """End each aim whose target is down or out of sight."""
    for shooter in field.fighters():
        if AIMING in shooter.statuses and not _still_in_sight(field, shooter):
            drop_aim(field, shooter)


def _still_in_sight(field: SteelField, shooter: SteelFighter) -> bool:
    foes = field.foes(shooter)
    return any(foe.name == shooter.get(Aim).target and field.board.sees(shooter.cell, foe.cell) for foe in foes)


def drop_aim(field: SteelField, shooter: SteelFighter) -> None:
    """Give up the aim that it has, if any."""
    shooter.get(Aim).target = ""
    field.set_status(shooter, AIMING, 0)


def begin_round(field: SteelField) -> None:
    """Reset the dodges in a row of each unit that did not dodge last round."""
    for fighter in field.fighters():
        if fighter.get(Defences).dodged_in_round < field.round - 1:
            fighter.get(Defences).dodges = 0
