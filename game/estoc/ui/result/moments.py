"""The moments that most decided a finished battle, found from its events alone."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from estoc.resolver.api.cards import Highlight
from estoc.resolver.api.fighters import HEALTH
from estoc.text import phrase, tr, unit_name
from estoc.ui.messages import headline
from estoc.world.battle import Battle
from estoc.world.events import kinds
from estoc.world.events.event import Event
from estoc.world.events.playback import Figure, Playback

_STEEPNESS = 6
"""How quickly a lead, as a share of all the units that fought, becomes a sure win."""
_HIGHLIGHTS = {
    "critical": phrase("{blow} with a critical"),
    "back-stab": phrase("{blow} with a back-stab"),
    "riposte": phrase("{blow} with a riposte"),
}
_WON_BY_OBJECTIVE = ("hold", "escape", "assassinate", "mission")


@dataclass
class Moment:
    """What one unit did to another in one turn, or else the winning act. `at` is where it begins in the log."""

    at: int
    round: int
    event: Event
    """The last wound or fall, or the result."""
    attacker: str = ""
    damage: int = 0
    highlight: Highlight = ""
    swing: float = 0
    """How far it moved the balance towards the winner, where an even fight is half way to 1."""


def deciding_moments(battle: Battle, count: int = 3) -> list[Moment]:
    """Those that did most for the winner, in the order that they came. In a draw, the largest swings either way."""
    result, sides = battle.result, battle.setup.sides
    winner = sides[result.winners[0]] if result and result.winners else ""
    balance = _Balance(sides, winner or next(iter(sides.values())), len(battle.setup.scenario.units))
    moments = list(_blows(battle.events, balance))
    if result and winner and result.reason in _WON_BY_OBJECTIVE:
        if result.reason != "assassinate" or not moments:
            moments.append(Moment(_last_turn(battle.events), result.rounds, battle.events[-1]))
        moments[-1].swing += 1
    helpful = [moment for moment in moments if moment.swing > 0 or not winner]
    most = sorted(helpful, key=lambda moment: -abs(moment.swing))
    return sorted(most[:count], key=lambda moment: (moment.event.kind == kinds.RESULT, moment.at))


def moment_words(moment: Moment) -> str:
    """What happened, in a sentence."""
    event, downed = moment.event, moment.event.kind == kinds.DOWN
    if event.kind == kinds.RESULT or not moment.attacker:
        return headline(event)
    template = phrase("{attacker} downs {unit}") if downed else phrase("{attacker} wounds {unit} for {damage}")
    words = tr(template, attacker=unit_name(moment.attacker), unit=unit_name(event.unit), damage=moment.damage)
    return tr(_HIGHLIGHTS[moment.highlight], blow=words) if moment.highlight in _HIGHLIGHTS else words


class _Balance:
    """A rough chance that one side wins, from the health left. Blows weigh most while the fight is still even."""

    def __init__(self, sides: Mapping[str, str], side: str, unit_count: int) -> None:
        self.playback = Playback(all_seeing=True)
        self._sides, self._side, self._unit_count = sides, side, unit_count

    def chance(self) -> float:
        figures = self.playback.figures.values()
        lead = sum(_strength(each) * (1 if self._sides.get(each.team) == self._side else -1) for each in figures)
        return 1 / (1 + math.exp(-_STEEPNESS * lead / self._unit_count))

    def swing(self, event: Event) -> float:
        """Apply an event, and return what it changed."""
        before = self.chance()
        self.playback.apply(event)
        return self.chance() - before


def _strength(figure: Figure) -> float:
    """A unit on its last point still fights, so half of its worth goes only when it falls."""
    left, full = figure.gauges.get(HEALTH, (1, 1))
    return 0.5 + 0.5 * left / max(1, full) if figure.state == "standing" else 0


def _blows(events: Sequence[Event], balance: _Balance) -> Iterator[Moment]:
    this_turn: dict[str, Moment] = {}
    start = 0
    highlight: Highlight = ""
    for index, event in enumerate(events):
        if event.kind in (kinds.TURN, kinds.STEP, kinds.UNHARMED) or event.sort == "miss":
            start, highlight = index + 1, ""
        if event.kind == kinds.TURN:
            yield from this_turn.values()
            this_turn = {}
        highlight = event.highlight or highlight
        if event.kind not in (kinds.HURT, kinds.DOWN):
            balance.playback.apply(event)
            continue
        moment = this_turn.setdefault(event.unit, Moment(start, balance.playback.round, event))
        moment.event, moment.attacker = event, moment.attacker or event.other
        moment.highlight = moment.highlight or highlight
        moment.damage += event.amount if event.kind == kinds.HURT else 0
        moment.swing += balance.swing(event)
    yield from this_turn.values()


def _last_turn(events: Sequence[Event]) -> int:
    return max((index for index, event in enumerate(events) if event.kind == kinds.TURN), default=0)
