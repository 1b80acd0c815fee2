"""The tests outside a blow, which may be harried and boosted too: a rally, a healing, and both halves of a shove."""

from collections.abc import Callable, Sequence
from functools import partial

from estoc.resolver.api.cards import Parts, Sum, Terms, total
from estoc.resolver.api.odds import Odds
from estoc.resolver.api.options import Exchange, Option
from estoc.resolver.common.percentile import explain_target
from estoc.resolver.dice.distribution import chance_of
from estoc.resolver.dice.rolling import Dice
from estoc.resolver.rulesets.crystal.before_roll import PendingTest, prepare
from estoc.resolver.rulesets.crystal.data import CrystalFighter, Test
from estoc.resolver.rulesets.crystal.names import Kind
from estoc.resolver.rulesets.crystal.rolls import Grade, passes, roll_grade
from estoc.resolver.rulesets.crystal.stats import Combat, Stats, lacks_limbs
from estoc.text import say


def is_possible(stats: Stats, fighter: CrystalFighter, test: Test) -> bool:
    """Nothing can be tried at a target under 1, or without the limb that it needs."""
    return not lacks_limbs(fighter, test) and total(stats.terms(fighter, test)) >= 1


def odds_of(stats: Stats, terms: Terms) -> Odds:
    return Odds(chance_of(passes, stats.numbers.test, total(terms), ""))


def roll(dice: Dice, stats: Stats, terms: Terms) -> Grade:
    """Make a test, which the log names for its attribute."""
    grade = roll_grade(dice, stats.numbers.test, total(terms), terms[0][0])
    explain_target(dice, terms)
    return grade


def attempt(
    combat: Combat, fighter: CrystalFighter, test: Test, harriers: Sequence[CrystalFighter], gain: Callable[[], float]
) -> Exchange[Grade]:
    """Make a test, after offering to harry and to boost it. `gain` is what a success is worth to the fighter."""
    stats, terms = combat.stats, combat.stats.terms(fighter, test)

    def odds(added: Parts, _: str) -> Odds:
        return odds_of(stats, [*terms, *added])

    def worth(added: Parts, boost: str) -> float:
        return float(odds(added, boost).chance) * gain()

    added, _ = yield from prepare(
        combat, PendingTest(fighter, say("Test"), terms, odds, worth, may_shift=False), harriers
    )
    return roll(combat.field.dice, stats, terms + added)


def shove(dice: Dice, stats: Stats, shover: CrystalFighter, target: CrystalFighter) -> bool:
    """A strength test against a parry, with no harrying or boosts."""
    if not roll(dice, stats, stats.terms(shover, "shove")).passed:
        return False
    return not (is_possible(stats, target, "parry") and roll(dice, stats, stats.terms(target, "parry")).passed)


def play_shove(combat: Combat, shover: CrystalFighter, target: CrystalFighter, stake: float) -> Exchange[bool]:
    """The same contest, in which either test may be harried and boosted."""
    field, stats, resists = combat.field, combat.stats, is_possible(combat.stats, target, "parry")

    def gain() -> float:
        return stake * float(1 - resists * odds_of(stats, stats.terms(target, "parry")).chance)

    pushes = (yield from attempt(combat, shover, "shove", field.allies(target), gain)).passed
    if not (pushes and resists):
        return pushes
    field.tell(Kind.SHOVE_ROLL, say("{unit} bears down on {other}, who must parry or give way"), shover, target)
    return not (yield from attempt(combat, target, "parry", field.allies(shover), lambda: stake)).passed


def options(
    combat: Combat,
    test: Test,
    fighter: CrystalFighter,
    other: CrystalFighter,
    gain: Callable[[], float],
    outcome: Callable[[Grade], None],
) -> list[Option]:
    """The option for an action that is one test, unless its target is under 1."""
    if not is_possible(combat.stats, fighter, test):
        return []
    terms = combat.stats.terms(fighter, test)
    odds = partial(odds_of, combat.stats, terms)

    def act() -> Exchange[None]:
        fighter.turn.actions += 1
        foes = [each for each in combat.field.fighters() if each.side != fighter.side]
        outcome((yield from attempt(combat, fighter, test, foes, gain)))

    def weigh() -> float:
        return (worth := gain()) and worth * float(odds().chance)

    return [Option(test, other.name, act=act, reckon=odds, weigh=weigh, sums=lambda: [Sum(say("Test"), terms)])]
