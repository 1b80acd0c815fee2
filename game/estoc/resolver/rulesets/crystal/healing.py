"""Potions, and weapons whose power heals."""

from functools import partial

from estoc.resolver.api.cards import Motion
from estoc.resolver.api.fighters import HEALTH
from estoc.resolver.api.options import Option
from estoc.resolver.common.healing import missing
from estoc.resolver.common.potions import drink, potions
from estoc.resolver.rulesets.crystal import ai_values, skill_tests, statuses
from estoc.resolver.rulesets.crystal.data import CrystalFighter, Power
from estoc.resolver.rulesets.crystal.names import Kind, Status
from estoc.resolver.rulesets.crystal.rolls import Grade
from estoc.resolver.rulesets.crystal.stats import Combat
from estoc.text import phrase, say


def options(combat: Combat, fighter: CrystalFighter) -> list[Option]:
    """The healing that it could spend its action on."""
    stats, found = combat.stats, []
    if potions(fighter) and _needs_care(fighter):
        detail = partial(say, phrase("{count} left"), count=potions(fighter))
        worth = _worth_of_care(fighter, stats.numbers.potion.mean)
        found.append(Option("drink", act=partial(_drink, combat, fighter), weigh=worth, detail=detail))
    weapon, in_range = stats.weapon(fighter), combat.field.board.in_range
    if (power := weapon.power) and power.heals:
        for patient in (fighter, *combat.field.allies(fighter)):
            if _needs_care(patient) and in_range(fighter.cell, patient.cell, max(weapon.reach, weapon.range)):
                found += _mending(combat, fighter, patient, power)
    return found


def _needs_care(fighter: CrystalFighter) -> bool:
    return missing(fighter) > 0 or Status.BLEEDING in fighter.statuses


def _worth_of_care(patient: CrystalFighter, points: float) -> float:
    left, full = patient.gauges[HEALTH]
    restored = min(points, full - left) / full * (1 - left / full)
    return restored + ai_values.STAUNCHING * (Status.BLEEDING in patient.statuses)


def _drink(combat: Combat, fighter: CrystalFighter) -> None:
    drink(combat.field, fighter, combat.stats.numbers.potion)
    combat.field.set_status(fighter, Status.BLEEDING, 0)


def _mending(combat: Combat, fighter: CrystalFighter, patient: CrystalFighter, power: Power) -> list[Option]:
    def outcome(grade: Grade) -> None:
        template = phrase("{unit} calls on {title} for {other}")
        motion: Motion = "heal" if grade.passed else ""
        if not grade.passed:
            template = phrase("{unit} calls on {title} for {other}, in vain")
        combat.field.tell(Kind.MEND, say(template, title=say(power.title)), fighter, patient, motion=motion)
        if grade is Grade.FUMBLE:
            combat.field.set_status(fighter, Status.PRONE)
        elif grade.passed:
            combat.field.heal(patient, combat.field.dice.throw(power.healing, phrase("healing")))
            combat.field.set_status(patient, Status.BLEEDING, 0)
            if power.boon:
                statuses.give_status(combat, patient, power.boon)

    found = skill_tests.options(
        combat, "special", fighter, patient, partial(_worth_of_care, patient, power.healing.mean), outcome
    )
    for option in found:
        option.title, option.detail = say(power.title), partial(say, phrase("heals {dice}"), dice=str(power.healing))
    return found
