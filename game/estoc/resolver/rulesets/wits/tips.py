"""What would raise the odds of an attack under wits."""

from collections.abc import Iterator

from msgspec.structs import replace

from estoc.resolver.api.odds import Stake
from estoc.resolver.common.tips import best_tips
from estoc.resolver.rulesets.wits.blow import WitsBlow
from estoc.resolver.rulesets.wits.modifiers import Attack, measure
from estoc.resolver.rulesets.wits.stats import Stats
from estoc.text import Text, say


def attack_tips(stats: Stats, attack: Attack, cover: int) -> list[Text]:
    """The changes that would help most, each with the chance to wound that it would give."""
    blow, stake = measure(stats, attack, cover), Stake.of(attack.target, stats.data.attacks[attack.attack_type].hurts)
    return best_tips(blow, stake, _changes(stats, attack, cover, blow))


def _changes(stats: Stats, attack: Attack, cover: int, blow: WitsBlow) -> Iterator[tuple[Text, WitsBlow]]:
    if attack.attack_type == "melee" and not attack.back_stab:
        yield say("Beginning the turn behind the foe"), measure(stats, attack._replace(back_stab=True))
    if cover:
        yield say("With no cover in the way"), measure(stats, attack)
    if blow.armour and blow.pierce_armour != "all":
        yield say("With a weapon that pierces armour"), replace(blow, pierce_armour="all")
    if blow.shields:
        yield say("Once the shield is split"), replace(blow, shields=0)
