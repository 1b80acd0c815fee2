"""What a unit may do on its turn."""

from functools import partial

from estoc.resolver.api.options import Option
from estoc.resolver.common.statuses import stand_up
from estoc.resolver.rulesets.crystal import ai_values, clash, discharge, healing, skill_tests, stances
from estoc.resolver.rulesets.crystal.data import CrystalFighter
from estoc.resolver.rulesets.crystal.names import Kind, Status
from estoc.resolver.rulesets.crystal.rolls import Grade
from estoc.resolver.rulesets.crystal.stats import Combat, has_clashed, usable
from estoc.text import say


def options(combat: Combat, fighter: CrystalFighter) -> list[Option]:
    """Attacks first."""
    found = list[Option]()
    if not fighter.turn.actions:
        found += clash.attack_options(combat, fighter) + healing.options(combat, fighter)
        found += _rallies(combat, fighter) + discharge.options(combat, fighter)
    return found + _standing_up(combat, fighter) + stances.banking(combat, fighter) + stances.changes(combat, fighter)


def _standing_up(combat: Combat, fighter: CrystalFighter) -> list[Option]:
    """Getting up takes a leg, and its whole move."""
    if Status.PRONE not in fighter.statuses or fighter.turn.walked or not usable(fighter, "leg"):
        return []
    return [Option("stand-up", act=partial(_stand_up, combat, fighter), weigh=ai_values.STANDING_UP)]


def _stand_up(combat: Combat, fighter: CrystalFighter) -> None:
    stand_up(combat.field, fighter)
    fighter.turn.walked += combat.stats.pace(fighter)


def _rallies(combat: Combat, fighter: CrystalFighter) -> list[Option]:
    found, furthest = [], combat.stats.data.clashes.rally_range
    for ally in combat.field.allies(fighter):
        if Status.RALLIED not in ally.statuses and combat.field.board.in_range(fighter.cell, ally.cell, furthest):
            gain, outcome = partial(_worth_of_rallying, combat, fighter, ally), partial(_rally, combat, fighter, ally)
            found += skill_tests.options(combat, "rally", fighter, ally, gain, outcome)
    return found


def _worth_of_rallying(combat: Combat, fighter: CrystalFighter, ally: CrystalFighter) -> float:
    """A rally is worth an action only to a unit that has already clashed, and so cannot attack."""
    return ai_values.RALLY if has_clashed(fighter) and combat.engaged(ally) else 0.0


def _rally(combat: Combat, fighter: CrystalFighter, ally: CrystalFighter, grade: Grade) -> None:
    text = say("{unit} fails to rally {other}")
    if grade.passed:
        text = say(
            "{unit} rallies {other}, whose next clash roll is {less} lower", less=combat.stats.data.clashes.rally
        )
    combat.field.tell(Kind.RALLY, text, fighter, ally, motion="word")
    combat.field.set_status(ally, Status.RALLIED, int(grade.passed), quietly=True)
