"""The tests outside a blow, which may be harried and boosted too: a rally, a healing, and both halves of a shove."""

from collections.abc import Callable, Sequence
from functools import partial

from estoc.resolver.api.cards import Sum, Terms, total
from estoc.resolver.api.odds import Odds
from estoc.resolver.api.options import Exchange, Option
from estoc.resolver.dice.distribution import chance_of
from estoc.resolver.dice.rolling import Dice
from estoc.resolver.rulesets.crystal import ring, stepping
from estoc.resolver.rulesets.crystal.data import CrystalFighter, Test
from estoc.resolver.rulesets.crystal.figures import Figures, Scene
from estoc.resolver.rulesets.crystal.grades import Grade, matters, passes, roll_grade
from estoc.text import say


def is_possible(figures: Figures, fighter: CrystalFighter, test: Test) -> bool:
    """Nothing can be tried at a target under 1."""
    return total(figures.terms(fighter, test)) >= 1


def odds_of(figures: Figures, terms: Terms) -> Odds:
    """The chance of passing."""
    return Odds(chance_of(passes, figures.numbers.test, total(terms), ""))


def roll(dice: Dice, figures: Figures, terms: Terms) -> Grade:
    """Make a test, which the log names for its attribute."""
    return roll_grade(dice, figures.numbers.test, total(terms), terms[0][0])


def attempt(
    scene: Scene, fighter: CrystalFighter, test: Test, harriers: Sequence[CrystalFighter], gain: Callable[[], float]
) -> Exchange[Grade]:
    """Make a test once everyone has had a say. `gain` is what a success is worth to the fighter."""
    figures, terms = scene.figures, scene.figures.terms(fighter, test)

    def weighed(term: tuple[str, int]) -> tuple[float, Callable[[], Odds]]:
        changed = partial(odds_of, figures, [*terms, term])
        return abs(float(changed().chance - odds_of(figures, terms).chance)) * gain(), changed

    def sways(term: tuple[str, int]) -> bool:
        return matters(figures.numbers.test, total(terms), term[1])

    harried, charge = stepping.harried(scene), ring.test_term(scene)
    if sways(harried) and (yield from stepping.harry(scene, harriers, fighter, lambda _: weighed(harried))):
        terms = [*terms, harried]
    boosted, (worth, reckon) = [*terms, charge], weighed(charge)
    boost = Option("boost", word="test", reckon=reckon, weigh=worth, sums=lambda: [Sum(say("Test"), boosted)])
    bought = sways(charge) and (yield from ring.offer_boost(scene, fighter, [boost]))
    return roll(scene.field.dice, figures, boosted if bought else terms)


def shove(dice: Dice, figures: Figures, shover: CrystalFighter, target: CrystalFighter) -> bool:
    """A strength test against a parry, when nobody has a say."""
    if not roll(dice, figures, figures.terms(shover, "shove")).passed:
        return False
    return not (is_possible(figures, target, "parry") and roll(dice, figures, figures.terms(target, "parry")).passed)


def play_shove(scene: Scene, shover: CrystalFighter, target: CrystalFighter, stake: float) -> Exchange[bool]:
    """The same contest, in which either test may be harried and boosted."""
    field, figures, resists = scene.field, scene.figures, is_possible(scene.figures, target, "parry")

    def gain() -> float:
        return stake * float(1 - resists * odds_of(figures, figures.terms(target, "parry")).chance)

    pushes = (yield from attempt(scene, shover, "shove", field.allies(target), gain)).passed
    if not (pushes and resists):
        return pushes
    field.tell("shove-roll", say("{unit} bears down on {other}, who must parry or give way"), shover, target)
    return not (yield from attempt(scene, target, "parry", field.allies(shover), lambda: stake)).passed
