"""What would raise the odds of an attack under steel."""

from collections.abc import Iterator

from msgspec.structs import replace

from estoc.grid.cells import Arc
from estoc.resolver.api.odds import Stake
from estoc.resolver.common.tips import best_tips
from estoc.resolver.rulesets.steel.blow import SteelBlow
from estoc.resolver.rulesets.steel.modifiers import Attack, Situation, measure
from estoc.resolver.rulesets.steel.stats import Stats
from estoc.text import Text, say


def attack_tips(stats: Stats, attack: Attack, situation: Situation) -> list[Text]:
    """The changes that would help most, each with the chance to wound that it would give."""
    blow = measure(stats, attack, situation)
    return best_tips(blow, Stake.of(attack.target), _changes(stats, attack, situation, blow))


def _changes(stats: Stats, attack: Attack, situation: Situation, blow: SteelBlow) -> Iterator[tuple[Text, SteelBlow]]:
    if not (attack.back_stab or attack.missile or attack.spell):
        behind = measure(stats, replace(attack, back_stab=True), replace(situation, arc=Arc.REAR))
        yield say("Beginning the turn behind the foe"), behind
    if situation.cover:
        yield say("With no cover in the way"), measure(stats, attack, replace(situation, cover=0))
    if any(guard.dice for guard in blow.guards):
        dodges = tuple(guard for guard in blow.guards if not guard.dice)
        yield say("Once allies have drawn the foe's parries"), replace(blow, guards=dodges)
    if any(not guard.dice for guard in blow.guards):
        parries = tuple(guard for guard in blow.guards if guard.dice)
        yield say("Once the foe is unbalanced and cannot dodge"), replace(blow, guards=parries)
    if (needed := blow.protection.pierce_to_pass) > blow.strike.pierce:
        pierced = replace(blow, strike=replace(blow.strike, pierce=needed))
        yield say("With pierce {pierce}, which passes the armour", pierce=needed), pierced
