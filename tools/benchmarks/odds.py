"""One blow's odds from cold, beside the same blow written in icepool."""

from collections.abc import Iterator
from fractions import Fraction

import icepool
from icepool import Die, d

from benchmarks.timing import Line, rates
from estoc.content.rules.loading import load_rules
from estoc.resolver.api.odds import Stake, attack_odds, wounds_against
from estoc.resolver.common.percentile import Outcome
from estoc.resolver.dice.distribution import clear_distribution_caches
from estoc.resolver.dice.throws import Throw
from estoc.resolver.rulesets.steel.blow import SOAK, Guard, SteelBlow


def odds(effort: float) -> Iterator[Line]:
    """A swordsman cuts at a knight. Both sides work out the damage against every defence; ours also picks the best."""
    steel = load_rules().ruleset("steel")
    attacker, defender = (steel.stand_in(steel.roster[kind]) for kind in ("swordsman", "knight"))
    blow, stake = steel.case_blow({}, attacker, defender)[0], Stake.of(defender)
    assert isinstance(blow, SteelBlow)
    for defence, die in in_icepool(blow).items():
        chances = wounds_against(blow, defence).map(lambda wound: wound.damage).chances()
        assert chances == {amount: Fraction(ways, die.denominator()) for amount, ways in die.items()}, defence

    def from_cold() -> int:
        clear_distribution_caches()
        attack_odds.cache_clear()
        attack_odds(blow, stake)
        return 1

    ours, theirs = rates(effort, from_cold, lambda: min(1, len(in_icepool(blow))))
    measured, beside = f"{1000 / ours:.2f} ms ({theirs / ours:.2f}×)", f"icepool: {1000 / theirs:.2f} ms"
    yield Line("one blow's odds, uncached", measured, beside, "at most 2×", theirs <= 2 * ours)


def in_icepool(blow: SteelBlow) -> dict[str, Die[int]]:
    """The damage of a slash at an armoured foe, for each defence. A critical slash cannot be dodged."""
    strike, numbers = blow.strike, blow.numbers
    assert blow.protection.armour and strike.pierce < blow.protection.pierce_to_pass
    armour, rolled, hit = _die(blow.protection.armour), _die(strike.dice), _test(blow, strike.target)
    critical = Die([strike.dice.highest + numbers.critical_damage])

    def met(damage: Die[int], guard: Guard | None) -> Die[int]:
        if guard:
            after = {
                Outcome.FUMBLE: damage + numbers.fumble_damage,
                Outcome.FAILURE: damage,
                Outcome.SUCCESS: damage - _die(guard.dice) if guard.dice else 0,
                Outcome.CRITICAL: 0,
            }
            damage = _test(blow, guard.target).map(after)
        return icepool.highest(damage - armour, 0)

    def against(guard: Guard | None) -> Die[int]:
        plain, best = met(rolled, guard), met(critical, guard if guard and guard.dice else None)
        return hit.map({Outcome.FUMBLE: 0, Outcome.FAILURE: 0, Outcome.SUCCESS: plain, Outcome.CRITICAL: best})

    return {guard.verb if guard else SOAK: against(guard) for guard in (*blow.guards, None)}


def _test(blow: SteelBlow, target: int) -> Die[Outcome]:
    return d(100).map(lambda face: blow.numbers.test.outcome(face, target))


def _die(throw: Throw) -> Die[int]:
    return (d(throw.sides) if throw.count == 1 else throw.count @ d(throw.sides)) + throw.bonus
