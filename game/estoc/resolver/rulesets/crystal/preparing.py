"""What may happen between choosing a test and rolling it: a change of stance, a harrier, a charge."""

from collections.abc import Callable
from functools import partial

from estoc.resolver.api.cards import Sum, total
from estoc.resolver.api.odds import Odds, Stake, defence_loss, defence_odds
from estoc.resolver.api.options import Exchange, Option
from estoc.resolver.rulesets.crystal import ring, stances, stepping
from estoc.resolver.rulesets.crystal.data import CrystalFighter, Defence
from estoc.resolver.rulesets.crystal.figures import Scene
from estoc.resolver.rulesets.crystal.grades import Grade, matters
from estoc.resolver.rulesets.crystal.measuring import Attack, blow_of, odds_of, to_defend, to_hit, toll_of
from estoc.text import phrase, say

_SHIFTING = phrase("changing stance")


def _sways_attack(scene: Scene, attack: Attack, term: tuple[str, int]) -> bool:
    """A good success counts too, since it may sweep."""
    test, target = scene.figures.numbers.test, total(to_hit(scene.figures, attack))
    return matters(test, target, term[1]) or (attack.kind == "strike" and matters(test, target, term[1], good=True))


def _sways_defence(scene: Scene, attack: Attack, defence: Defence, term: tuple[str, int]) -> bool:
    target = total(to_defend(scene.figures, attack, defence))
    return matters(scene.figures.numbers.test, target, term[1], good=attack.pressed)


def _attack_boosts(scene: Scene, attack: Attack) -> dict[str, Attack]:
    """Only those that change something: a special attack has no critical."""
    term = ring.test_term(scene)
    boosted = {"test": attack.helped(term)} if _sways_attack(scene, attack, term) else {}
    boosted["damage"] = attack._replace(boost="damage")
    if attack.form != "special":
        boosted["critical"] = attack._replace(boost="critical")
    return boosted


def ready_attack(scene: Scene, attack: Attack) -> Exchange[Attack]:
    """The attack as it is finally rolled."""
    figures, rules = scene.figures, scene.figures.data.stances
    if (yield from stances.offer_shift(scene, attack.attacker, total(to_hit(figures, attack)))):
        attack = attack.helped((_SHIFTING, rules.shifting))

    def appraise(_: CrystalFighter) -> tuple[float, Callable[[], Odds]]:
        harried = attack.helped(stepping.harried(scene))
        return toll_of(scene, attack) - toll_of(scene, harried), partial(odds_of, scene, harried)

    harriers = scene.field.allies(attack.target) if _sways_attack(scene, attack, stepping.harried(scene)) else ()
    if (yield from stepping.harry(scene, harriers, attack.attacker, appraise)):
        attack = attack.helped(stepping.harried(scene))

    def boost(word: str, boosted: Attack) -> Option:
        return Option(
            "boost",
            word=word,
            reckon=partial(odds_of, scene, boosted),
            weigh=lambda: toll_of(scene, boosted) - toll_of(scene, attack),
            sums=lambda: [Sum(say("To hit"), to_hit(figures, boosted))],
        )

    boosts = _attack_boosts(scene, attack)
    bought = yield from ring.offer_boost(scene, attack.attacker, [boost(*each) for each in boosts.items()])
    return boosts.get(bought, attack)


def ready_defence(scene: Scene, attack: Attack, known: Grade, defence: Defence) -> Exchange[Attack]:
    """The attack, with all that bears on the defence chosen against it."""
    figures, defender = scene.figures, attack.target

    def expected_loss(each: Attack) -> float:
        return defence_loss(blow_of(scene, each), known, defence, Stake.of(defender))

    def odds(each: Attack) -> Odds:
        return defence_odds(blow_of(scene, each), known, defence, Stake.of(defender))

    def appraise(_: CrystalFighter) -> tuple[float, Callable[[], Odds]]:
        harried = attack.guarded(stepping.harried(scene))
        return expected_loss(harried) - expected_loss(attack), partial(odds, harried)

    if (yield from stances.offer_shift(scene, defender, total(to_defend(figures, attack, defence)))):
        attack = attack.guarded((_SHIFTING, figures.data.stances.shifting))
    swayed = _sways_defence(scene, attack, defence, stepping.harried(scene))
    if swayed and (yield from stepping.harry(scene, scene.field.allies(attack.attacker), defender, appraise)):
        attack = attack.guarded(stepping.harried(scene))
    if not _sways_defence(scene, attack, defence, ring.test_term(scene)):
        return attack
    boosted = attack.guarded(ring.test_term(scene))
    boost = Option(
        "boost",
        word="test",
        reckon=partial(odds, boosted),
        weigh=lambda: expected_loss(attack) - expected_loss(boosted),
        sums=lambda: [Sum(say("Test"), to_defend(figures, boosted, defence))],
    )
    return boosted if (yield from ring.offer_boost(scene, defender, [boost])) else attack
