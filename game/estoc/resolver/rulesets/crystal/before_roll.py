"""What may happen between choosing a test and rolling it: a change of stance, a harrier, a charge."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from estoc.resolver.api.cards import Parts, QuestionSort, Sum, Terms, total
from estoc.resolver.api.odds import Odds
from estoc.resolver.api.options import PASS, Exchange, Option
from estoc.resolver.rulesets.crystal import ring, stances, step_in
from estoc.resolver.rulesets.crystal.data import CrystalFighter
from estoc.resolver.rulesets.crystal.rolls import faces_that_pass
from estoc.resolver.rulesets.crystal.stats import Combat
from estoc.text import Text, phrase


class PendingTest(NamedTuple):
    """A test about to be rolled. `odds` and `worth` take the terms added to it, and the word of the boost bought."""

    fighter: CrystalFighter
    title: Text
    terms: Terms
    odds: Callable[[Parts, str], Odds]
    worth: Callable[[Parts, str], float]
    good: tuple[bool, ...] = (False,)
    """The successes that count: any (False), a good one (True), or both."""
    other_boosts: tuple[str, ...] = ()
    may_shift: bool = True
    sort: QuestionSort = ""


def prepare(combat: Combat, test: PendingTest, harriers: Sequence[CrystalFighter]) -> Exchange[tuple[Terms, str]]:
    """Offer each in turn, if it would change the odds. Returns the terms added, and the word of the boost bought."""
    data, added = combat.stats.data, Terms()
    harried, charge = (phrase("harried"), data.stances.harried), (phrase("ring"), data.ring.test)

    def matters(change: int) -> bool:
        faces, target = partial(faces_that_pass, data.numbers.test), total([*test.terms, *added])
        return any(faces(target + change, good=good) != faces(target, good=good) for good in test.good)

    def appraise(_: CrystalFighter) -> tuple[float, Callable[[], Odds]]:
        return test.worth(added, "") - test.worth([*added, harried], ""), partial(test.odds, [*added, harried], "")

    def boost(word: str) -> Option:
        terms, price = [*added, charge] if word == "test" else added, ring.lowest_price(combat, test.fighter, 1)
        return Option(
            "boost",
            word=word,
            title=ring.boost_title(combat, word),
            reckon=partial(test.odds, terms, word),
            weigh=lambda: test.worth(terms, word) - test.worth(added, "") - price,
            cost=partial(ring.cost, 1),
            sums=lambda: [Sum(test.title, [*test.terms, *terms])],
        )

    if test.may_shift and (yield from stances.offer_shift(combat, test.fighter, total(test.terms))):
        added.append((phrase("changing stance"), data.stances.shifting))
    if matters(harried[1]) and (yield from step_in.harry(combat, harriers, test.fighter, appraise)):
        added.append(harried)
    words = [*["test"] * matters(charge[1]), *test.other_boosts] if ring.payers(combat, test.fighter, 1) else []
    keep = Option(PASS.verb, reckon=partial(test.odds, added, ""))
    bought = yield from ring.offer_boost(combat, test.fighter, [*map(boost, words), keep], test.sort)
    return [*added, charge] if bought == "test" else added, bought
