"""What may happen between choosing a test and rolling it: a change of stance, a harrier, a charge."""

from collections.abc import Callable
from functools import partial

from estoc.resolver.api.cards import Sum, total
from estoc.resolver.api.odds import Odds, Stake, defence_loss, defence_odds
from estoc.resolver.api.options import Exchange, Option
from estoc.resolver.rulesets.crystal import ring, stances, step_in
from estoc.resolver.rulesets.crystal.data import CrystalFighter, Defence
from estoc.resolver.rulesets.crystal.modifiers import Attack, blow_of, loss_of, odds_of, to_defend, to_hit
from estoc.resolver.rulesets.crystal.rolls import Grade, matters
from estoc.resolver.rulesets.crystal.stats import Combat
from estoc.text import phrase, say

_SHIFTING = phrase("changing stance")


def _changes_attack(combat: Combat, attack: Attack, term: tuple[str, int]) -> bool:
    """A good success counts too, since it may sweep."""
    test, target = combat.stats.numbers.test, total(to_hit(combat.stats, attack))
    return matters(test, target, term[1]) or (attack.kind == "strike" and matters(test, target, term[1], good=True))


def _changes_defence(combat: Combat, attack: Attack, defence: Defence, term: tuple[str, int]) -> bool:
    target = total(to_defend(combat.stats, attack, defence))
    return matters(combat.stats.numbers.test, target, term[1], good=attack.needs_good_defence)


def _attack_boosts(combat: Combat, attack: Attack) -> dict[str, Attack]:
    """Only those that change something: a special attack has no critical."""
    term = ring.test_term(combat)
    boosted = {"test": attack.with_attack_term(term)} if _changes_attack(combat, attack, term) else {}
    boosted["damage"] = attack._replace(boost="damage")
    if attack.form != "special":
        boosted["critical"] = attack._replace(boost="critical")
    return boosted


def prepare_attack(combat: Combat, attack: Attack) -> Exchange[Attack]:
    """The attack as it is finally rolled."""
    stats, rules = combat.stats, combat.stats.data.stances
    if (yield from stances.offer_shift(combat, attack.attacker, total(to_hit(stats, attack)))):
        attack = attack.with_attack_term((_SHIFTING, rules.shifting))

    def appraise(_: CrystalFighter) -> tuple[float, Callable[[], Odds]]:
        harried = attack.with_attack_term(step_in.harried(combat))
        return loss_of(combat, attack) - loss_of(combat, harried), partial(odds_of, combat, harried)

    harriers = combat.field.allies(attack.target) if _changes_attack(combat, attack, step_in.harried(combat)) else ()
    if (yield from step_in.harry(combat, harriers, attack.attacker, appraise)):
        attack = attack.with_attack_term(step_in.harried(combat))

    def boost(word: str, boosted: Attack) -> Option:
        return Option(
            "boost",
            word=word,
            reckon=partial(odds_of, combat, boosted),
            weigh=lambda: loss_of(combat, boosted) - loss_of(combat, attack),
            sums=lambda: [Sum(say("To hit"), to_hit(stats, boosted))],
        )

    boosts = _attack_boosts(combat, attack)
    bought = yield from ring.offer_boost(combat, attack.attacker, [boost(*each) for each in boosts.items()])
    return boosts.get(bought, attack)


def prepare_defence(combat: Combat, attack: Attack, known: Grade, defence: Defence) -> Exchange[Attack]:
    """The attack, with all that bears on the defence chosen against it."""
    stats, defender = combat.stats, attack.target

    def expected_loss(each: Attack) -> float:
        return defence_loss(blow_of(combat, each), known, defence, Stake.of(defender))

    def odds(each: Attack) -> Odds:
        return defence_odds(blow_of(combat, each), known, defence, Stake.of(defender))

    def appraise(_: CrystalFighter) -> tuple[float, Callable[[], Odds]]:
        harried = attack.with_defence_term(step_in.harried(combat))
        return expected_loss(harried) - expected_loss(attack), partial(odds, harried)

    if (yield from stances.offer_shift(combat, defender, total(to_defend(stats, attack, defence)))):
        attack = attack.with_defence_term((_SHIFTING, stats.data.stances.shifting))
    can_harry = _changes_defence(combat, attack, defence, step_in.harried(combat))
    if can_harry and (yield from step_in.harry(combat, combat.field.allies(attack.attacker), defender, appraise)):
        attack = attack.with_defence_term(step_in.harried(combat))
    if not _changes_defence(combat, attack, defence, ring.test_term(combat)):
        return attack
    boosted = attack.with_defence_term(ring.test_term(combat))
    boost = Option(
        "boost",
        word="test",
        reckon=partial(odds, boosted),
        weigh=lambda: expected_loss(attack) - expected_loss(boosted),
        sums=lambda: [Sum(say("Test"), to_defend(stats, boosted, defence))],
    )
    return boosted if (yield from ring.offer_boost(combat, defender, [boost])) else attack
