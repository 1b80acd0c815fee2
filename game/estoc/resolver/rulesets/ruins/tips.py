"""What would raise the odds of an attack under ruins."""

from collections.abc import Iterator

from msgspec.structs import replace

from estoc.resolver.api.odds import Stake
from estoc.resolver.common.tips import best_tips
from estoc.resolver.rulesets.ruins.blow import RuinsBlow
from estoc.resolver.rulesets.ruins.modifiers import Attack, measure
from estoc.resolver.rulesets.ruins.names import Kind
from estoc.resolver.rulesets.ruins.stats import Stats
from estoc.text import Text, say


def attack_tips(stats: Stats, attack: Attack) -> list[Text]:
    """The changes that would help most, each with the chance to wound that it would give."""
    blow = measure(stats, attack)
    return best_tips(blow, Stake.of(attack.target), _changes(stats, attack, blow))


def _changes(stats: Stats, attack: Attack, blow: RuinsBlow) -> Iterator[tuple[Text, RuinsBlow]]:
    if attack.kind == Kind.STRIKE:
        yield say("Beginning the turn behind the foe"), measure(stats, attack._replace(kind=Kind.BACK_STAB))
    if attack.cover:
        yield say("With no cover in the way"), measure(stats, attack._replace(cover=False))
    if attack.adjacent and not attack.spell and stats.gear.held(attack.attacker).range:
        yield say("From two cells away or more"), measure(stats, attack._replace(kind=Kind.SHOT, adjacent=False))
    if blow.armour:
        words = say("Once the armour is worn away") if blow.wears else say("With an attack that passes armour")
        yield words, replace(blow, armour=0)
