"""What a unit may do on its turn besides attacking: stand up, drink, rally and mend."""

from collections.abc import Callable
from functools import partial

from estoc.resolver.api.cards import Motion, Sum
from estoc.resolver.api.fighters import HEALTH
from estoc.resolver.api.options import Exchange, Option
from estoc.resolver.common.potions import drink, potions
from estoc.resolver.rulesets.crystal import skill_tests, statuses
from estoc.resolver.rulesets.crystal.data import CrystalFighter, Power, Status, Test
from estoc.resolver.rulesets.crystal.rolls import Grade
from estoc.resolver.rulesets.crystal.stats import Combat
from estoc.text import phrase, say

_WORTH_OF_STANDING, _WORTH_OF_A_RALLY, _WORTH_OF_STAUNCHING = 0.6, 0.06, 0.3


def standing_up(combat: Combat, fighter: CrystalFighter) -> list[Option]:
    """Getting up takes its whole move."""
    if Status.PRONE not in fighter.statuses or fighter.turn.walked:
        return []
    return [Option("stand-up", act=partial(_stand_up, combat, fighter), weigh=_WORTH_OF_STANDING)]


def _stand_up(combat: Combat, fighter: CrystalFighter) -> None:
    combat.field.tell("stand-up", say("{unit} stands up"), fighter)
    combat.field.set_status(fighter, Status.PRONE, 0)
    fighter.turn.walked += combat.stats.pace(fighter)


def options(combat: Combat, fighter: CrystalFighter) -> list[Option]:
    """Those that take its action."""
    stats, allies, found = combat.stats, combat.field.allies(fighter), []
    if potions(fighter) and _needs_care(fighter):
        detail = partial(say, phrase("{count} left"), count=potions(fighter))
        worth = _worth_of_care(fighter, stats.numbers.potion.mean)
        found.append(Option("drink", act=partial(_drink, combat, fighter), weigh=worth, detail=detail))
    weapon, in_range = stats.weapon(fighter), combat.field.board.in_range
    if (power := weapon.power) and power.heals:
        for patient in (fighter, *allies):
            if _needs_care(patient) and in_range(fighter.cell, patient.cell, max(weapon.reach, weapon.range)):
                found += _mending(combat, fighter, patient, power)
    for ally in allies:
        if Status.RALLIED not in ally.statuses and in_range(fighter.cell, ally.cell, stats.data.clashes.rally_range):
            gain, outcome = partial(_worth_of_rallying, combat, fighter, ally), partial(_rally, combat, fighter, ally)
            found += _tested(combat, "rally", fighter, ally, gain, outcome)
    return found


def _needs_care(fighter: CrystalFighter) -> bool:
    left, full = fighter.gauges[HEALTH]
    return left < full or Status.BLEEDING in fighter.statuses


def _worth_of_care(patient: CrystalFighter, points: float) -> float:
    left, full = patient.gauges[HEALTH]
    restored = min(points, full - left) / full * (1 - left / full)
    return restored + _WORTH_OF_STAUNCHING * (Status.BLEEDING in patient.statuses)


def _drink(combat: Combat, fighter: CrystalFighter) -> None:
    drink(combat.field, fighter, combat.stats.numbers.potion)
    combat.field.set_status(fighter, Status.BLEEDING, 0)


def _tested(
    combat: Combat,
    test: Test,
    fighter: CrystalFighter,
    other: CrystalFighter,
    gain: Callable[[], float],
    outcome: Callable[[Grade], None],
) -> list[Option]:
    """An action that is one test. None, if its target is under 1."""
    if not skill_tests.is_possible(combat.stats, fighter, test):
        return []
    terms = combat.stats.terms(fighter, test)
    odds = partial(skill_tests.odds_of, combat.stats, terms)

    def act() -> Exchange[None]:
        fighter.turn.actions += 1
        foes = [each for each in combat.field.fighters() if each.side != fighter.side]
        outcome((yield from skill_tests.attempt(combat, fighter, test, foes, gain)))

    def weigh() -> float:
        return (worth := gain()) and worth * float(odds().chance)

    return [Option(test, other.name, act=act, reckon=odds, weigh=weigh, sums=lambda: [Sum(say("Test"), terms)])]


def _mending(combat: Combat, fighter: CrystalFighter, patient: CrystalFighter, power: Power) -> list[Option]:
    def outcome(grade: Grade) -> None:
        template = phrase("{unit} calls on {title} for {other}")
        motion: Motion = "heal" if grade.passed else ""
        if not grade.passed:
            template = phrase("{unit} calls on {title} for {other}, in vain")
        combat.field.tell("mend", say(template, title=say(power.title)), fighter, patient, motion=motion)
        if grade is Grade.FUMBLE:
            combat.field.set_status(fighter, Status.PRONE)
        elif grade.passed:
            combat.field.heal(patient, combat.field.dice.throw(power.healing, phrase("healing")))
            combat.field.set_status(patient, Status.BLEEDING, 0)
            if power.boon:
                statuses.give_status(combat, patient, power.boon)

    found = _tested(combat, "special", fighter, patient, partial(_worth_of_care, patient, power.healing.mean), outcome)
    for option in found:
        option.title, option.detail = say(power.title), partial(say, phrase("heals {dice}"), dice=str(power.healing))
    return found


def _worth_of_rallying(combat: Combat, fighter: CrystalFighter, ally: CrystalFighter) -> float:
    """Only one who has already clashed has nothing better to do."""
    return _WORTH_OF_A_RALLY if Status.CLASHED in fighter.statuses and combat.engaged(ally) else 0.0


def _rally(combat: Combat, fighter: CrystalFighter, ally: CrystalFighter, grade: Grade) -> None:
    text = say("{unit} rallies {other}") if grade.passed else say("{unit} fails to rally {other}")
    combat.field.tell("rally", text, fighter, ally, motion="word")
    combat.field.set_status(ally, Status.RALLIED, int(grade.passed), quietly=True)
