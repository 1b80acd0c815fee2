"""What would raise the chance that an attack wounds."""

from collections.abc import Iterator
from fractions import Fraction

from msgspec.structs import replace

from estoc.grid.cells import Arc
from estoc.resolver.api.odds import Stake
from estoc.resolver.common.tips import ranked_tips
from estoc.resolver.rulesets.riposte.attacks import Attack
from estoc.resolver.rulesets.riposte.blow import RiposteBlow
from estoc.resolver.rulesets.riposte.fast_odds import wound_chance
from estoc.resolver.rulesets.riposte.modifiers import Combat, measure
from estoc.resolver.rulesets.riposte.names import HOLD, PARRY, SHOOT, STRIKE, Status
from estoc.resolver.rulesets.riposte.stats import is_helpless
from estoc.text import Text, say


def tips(combat: Combat, attack: Attack) -> list[Text]:
    """The changes that would help most, each with the chance that it would give. An attack out of turn has none."""
    if attack.verb not in (STRIKE, SHOOT, HOLD):
        return []

    def chance(blow: RiposteBlow) -> Fraction:
        return Fraction(wound_chance(blow, Stake.of(attack.target)))

    changes = [(chance(blow), words) for words, blow in _changes(combat, attack)]
    return ranked_tips(chance(combat.foreseen(attack)), changes)


def _changes(combat: Combat, attack: Attack) -> Iterator[tuple[Text, RiposteBlow]]:
    stats, situation = combat.stats, combat.situation(attack, combat.helpers(attack, foreseen=True))
    blow = measure(stats, attack, situation)
    if situation.arc is Arc.FRONT:
        yield say("From the flank"), measure(stats, attack, situation._replace(arc=Arc.FLANK))
    if not attack.missile:
        yield say("A back-stab"), measure(stats, attack._replace(back_stab=True), situation._replace(arc=Arc.REAR))
    if situation.cover:
        yield say("A shot that meets no cover"), measure(stats, attack, situation._replace(cover=0))
    if Status.TIRED in attack.attacker.statuses:
        yield say("Once rested"), measure(stats, attack._replace(modifiers=()), situation)
    if not is_helpless(attack.target):
        easier = attack._replace(modifiers=(*attack.modifiers, ("", stats.data.attacking.helpless)))
        yield say("Once the foe is stunned or prone"), measure(stats, easier, situation)
    if blow.meeting.guard(PARRY):
        guards = tuple(guard for guard in blow.meeting.guards if guard.verb != PARRY)
        yield say("Once the foe is disarmed"), replace(blow, meeting=replace(blow.meeting, guards=guards))
