"""Giving conditions, and their passing."""

from estoc.resolver.api.cards import total
from estoc.resolver.api.field import Field
from estoc.resolver.rulesets.steel import techniques
from estoc.resolver.rulesets.steel.data import Condition, SteelFighter, SteelSheet
from estoc.resolver.rulesets.steel.degrees import resists
from estoc.resolver.rulesets.steel.figures import Figures
from estoc.resolver.rulesets.steel.measuring import least_degree
from estoc.resolver.rulesets.steel.state import Aim, Casting, Cooldowns, Defences, SteelTurn
from estoc.text import say

AIMING = "aiming"
_UNTIL_ITS_TURN = (Condition.UNBALANCED, Condition.GUARD_BROKEN, Condition.STUNNED)


def injure(figures: Figures, field: Field[SteelSheet], victim: SteelFighter, injury: Condition, damage: int) -> None:
    """Bleeding or a fracture, graded by the damage dealt. Only the worst counts."""
    grade = sum(damage >= each.damage for each in figures.numbers.injuries)
    if grade > victim.statuses.get(injury, 0):
        field.set_status(victim, injury, grade)


def afflict(
    figures: Figures, field: Field[SteelSheet], victim: SteelFighter, condition: Condition, degree: int, target: int
) -> None:
    """Give a condition unless it is resisted. The attack had this degree, against this target."""
    resistance = total(figures.constitution(victim) + figures.hindrances(victim))
    if condition is Condition.STUNNED:
        resistance = max(resistance, victim.sheet.control)
    title = say(figures.data.statuses[condition].title)
    if resists(field.dice, figures.numbers, resistance, degree, target):
        field.tell("resisted", say("{unit} shrugs it off ({condition})", condition=title), victim)
    elif condition is Condition.SILENCED:
        victim.get(Casting).silence = max(degree, least_degree(victim))
        field.set_status(victim, condition, figures.numbers.silence_turns)
    else:
        techniques.break_chain(victim)
        field.set_status(victim, condition)


def begin_turn(figures: Figures, field: Field[SteelSheet], fighter: SteelFighter) -> None:
    """It recovers its footing and its guard, and bleeds."""
    fighter.get(Cooldowns).turn += 1
    fighter.get(Defences).parried.clear()
    if not fighter.statuses:
        return
    for condition in _UNTIL_ITS_TURN:
        field.set_status(fighter, condition, 0)
    if grade := fighter.statuses.get(Condition.BLEEDING):
        field.tell("bleed", say("{unit} bleeds"), fighter)
        field.hurt(fighter, figures.numbers.injuries[grade - 1].bleeds)


def end_turn(field: Field[SteelSheet], fighter: SteelFighter) -> None:
    """Silence wears off, an aim that has been shot is spent, and any aim at a target now out of sight is lost."""
    if turns := fighter.statuses.get(Condition.SILENCED):
        field.set_status(fighter, Condition.SILENCED, turns - 1)
    if fighter.get(SteelTurn).aim_spent:
        drop_aim(field, fighter)
    lose_aims_out_of_sight(field)


def lose_aims_out_of_sight(field: Field[SteelSheet]) -> None:
    """An aim does not outlast its target, nor the sight of it."""
    for shooter in field.fighters():
        if AIMING in shooter.statuses and not _still_in_sight(field, shooter):
            drop_aim(field, shooter)


def _still_in_sight(field: Field[SteelSheet], shooter: SteelFighter) -> bool:
    foes = field.foes(shooter)
    return any(foe.name == shooter.get(Aim).target and field.board.sees(shooter.cell, foe.cell) for foe in foes)


def drop_aim(field: Field[SteelSheet], shooter: SteelFighter) -> None:
    """Give up the aim that it has, if any."""
    shooter.get(Aim).target = ""
    field.set_status(shooter, AIMING, 0)


def begin_round(field: Field[SteelSheet]) -> None:
    """A whole round without a dodge ends a row of them."""
    for fighter in field.fighters():
        if fighter.get(Defences).dodged_in_round < field.round - 1:
            fighter.get(Defences).dodges = 0
