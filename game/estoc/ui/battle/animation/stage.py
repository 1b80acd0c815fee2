"""Turns each event into moves, effects and captions, and keeps those that are still playing."""

import math
from dataclasses import dataclass, replace

from pygame import Vector2

from estoc.grid.cells import DIRECTIONS, Cell, Direction
from estoc.ui.battle.animation import captions
from estoc.ui.battle.animation.captions import DICE_MS, FLOAT_MS, Die, Floater, PendingHit
from estoc.ui.battle.animation.moves import Cue, Displacement, Move, Track, moves
from estoc.world.events import kinds
from estoc.world.events.event import Event
from estoc.world.events.playback import Figure

SHRINK_MS = 220
"""How long the damage takes to shrink by a defence's share."""
_ATTACKS = ("blow", "shot", "spell", "word")
_ANSWERS = ("defended", "defence-failed", "soak")
_MOVE_BY_KIND = {
    kinds.HURT: "hurt",
    kinds.DOWN: "down",
    kinds.PIT: "pit",
    kinds.PLACE: "pushed",
    kinds.ENTER: "arrive",
    kinds.GONE: "leave",
    kinds.JOIN: "join",
    kinds.ALARM: "alarm",
    kinds.NOISE: "noise",
}
_MOVE_BY_SORT = {"soak": "soak", "defence-failed": "too-slow", "contest": "win"}
_MS_BY_KIND = {kinds.FACE: 50, kinds.TURN: 160}
_MS_TO_READ, _MS_FOR_A_HIGHLIGHT, _SHAKE_MS = 300, 380, 260
_MS_WITHIN_A_BLOW = 100
"""For what comes between a blow and its answer, such as a die that is uncovered, so that a parry stays quick."""
_ENDS_A_BLOW = (kinds.TURN, kinds.STEP, kinds.RESULT, kinds.ROUND)
_MOST_RANKS = 4


@dataclass
class Effect:
    """Something drawn between the cells of an event's two units."""

    cue: Cue
    event: Event
    start: Cell
    end: Cell
    age: float = 0

    @property
    def progress(self) -> float:
        """From 0 to 1, and negative before it begins."""
        return (self.age - self.cue.start) / (self.cue.end - self.cue.start)


class Stage:
    """Moves and effects keep the speed of the animation. Captions keep real time, so that they can be read."""

    def __init__(self) -> None:
        self.tracks: dict[str, Track] = {}
        self.effects: list[Effect] = []
        self.floaters: list[Floater] = []
        self.dice: dict[str, list[Die]] = {}
        self.blow: PendingHit | None = None
        self.leaving: dict[str, Figure] = {}
        """Units that are off the board, and still fading from it."""
        self._shaking = math.inf
        self._slow_for = 0.0
        self._steps = 0

    @property
    def moving(self) -> bool:
        """Whether the next frame will differ from this one. A blow that waits for its answer stands still."""
        if self.effects or self.floaters or self._slow_for or not all(track.frozen for track in self.tracks.values()):
            return True
        shrinking = self.blow is not None and self.blow.age < SHRINK_MS
        return shrinking or any(name not in self._waiting for name in self.dice)

    @property
    def shake(self) -> float:
        """How far the board is jolted sideways, from -1 to 1."""
        time = self._shaking / _SHAKE_MS
        return math.sin(time * 18) * (1 - time) if 0 <= time < 1 else 0

    @property
    def gloom(self) -> float:
        """How far the ground is darkened, from 0 to 1, so that the figures of a highlight stand out."""
        return min(1, 2 * math.sin(math.pi * self._slow_for / (2 * _MS_FOR_A_HIGHLIGHT)))

    @property
    def _waiting(self) -> tuple[str, ...]:
        """The two units of a blow that has not been answered."""
        return (self.blow.event.unit, self.blow.event.other) if self.blow and not self.blow.answered else ()

    @property
    def hanging(self) -> Effect | None:
        """The effect of a blow that waits for its answer, once it has played."""
        blow = self.blow
        move = moves().get(blow.event.motion) if blow else None
        if (
            not (blow and move and move.effect)
            or blow.answered
            or any(each.event is blow.event for each in self.effects)
        ):
            return None
        return Effect(move.effect, blow.event, blow.start or blow.target, blow.target)

    def displacement(self, name: str) -> Displacement:
        """How a unit's figure is now."""
        return self.tracks[name].displacement() if name in self.tracks else Displacement()

    def play(self, milliseconds: float) -> None:
        """Let the animation's time pass. A highlight plays at half speed."""
        slowed = min(milliseconds, self._slow_for)
        self._slow_for, milliseconds = self._slow_for - slowed, milliseconds - slowed / 2
        for track in self.tracks.values():
            track.advance(milliseconds)
        for effect in self.effects:
            effect.age += milliseconds
        if self.blow:
            self.blow.age += milliseconds
        for floater in self.floaters:
            floater.age = min(0, floater.age + milliseconds) if floater.age < 0 else floater.age
        self._shaking += milliseconds
        self.tracks = {name: track for name, track in self.tracks.items() if not track.over}
        self.effects = [effect for effect in self.effects if effect.progress < 1]
        self.leaving = {name: figure for name, figure in self.leaving.items() if name in self.tracks}

    def fade(self, milliseconds: float) -> None:
        """Let real time pass. The dice of a blow stay for as long as it waits."""
        for floater in self.floaters:
            floater.age += milliseconds if floater.age >= 0 else 0
        for name, dice in self.dice.items():
            for die in dice:
                die.age = min(die.age + milliseconds, DICE_MS / 3 if name in self._waiting else DICE_MS)
        self.floaters = [floater for floater in self.floaters if floater.age < FLOAT_MS]
        self.dice = {name: dice for name, dice in self.dice.items() if dice[-1].age < DICE_MS}

    def finish(self) -> None:
        """Cut everything short, but for a blow that waits."""
        self.play(math.inf)
        self.fade(math.inf)

    def end_blow(self) -> None:
        """Forget the blow under way, and let its attacker recover."""
        self.blow = None
        for track in self.tracks.values():
            track.held = False

    def begin(self, event: Event, figure: Figure | None, start: Cell | None, target: Cell | None) -> float:
        """Stage an event whose unit stood on `start`. Returns how long the next one should wait."""
        if event.kind == kinds.UNHARMED and any(
            each.tone == "defence" and each.cell == start for each in self.floaters
        ):
            self.end_blow()
            return 0
        blow = self.blow
        if blow and not target and start == blow.target:
            target = blow.start
        move = moves().get(self._move_name(event))
        pause = _MS_FOR_A_HIGHLIGHT if event.highlight and start else 0
        self._slow_for = max(self._slow_for, 2 * pause)
        self._follow_blow(event, start, target, move.impact if move else 0)
        if move:
            self._make(move, event, figure, start, target)
        if start and not event.minor:
            self._caption(event, start, target, blow, move.impact if move else 0)
        if event.motion == "blast" or event.highlight in ("critical", "back-stab"):
            self._shaking = -move.impact if move else 0
        usual = 0 if event.minor else _MS_WITHIN_A_BLOW if self._waiting else _MS_TO_READ
        return pause + (move.beat if move else _MS_BY_KIND.get(event.kind, usual))

    def _move_name(self, event: Event) -> str:
        if event.kind == kinds.STEP:
            self._steps += 1
            return "left-step" if self._steps % 2 else "right-step"
        if event.kind == kinds.ALARM and not (event.change and event.change.alarmed):
            return ""
        if event.sort == "defended" and not event.motion:
            return "soak"
        return _MOVE_BY_KIND.get(event.kind) or _MOVE_BY_SORT.get(event.sort) or event.motion

    def _follow_blow(self, event: Event, start: Cell | None, target: Cell | None, impact: float) -> None:
        blow = self.blow
        # An ally's spell in the middle of a blow is no new attack.
        attacks = event.sort in ("hit", "miss") or (event.motion in _ATTACKS and not (event.sort or self._waiting))
        if attacks or event.kind in _ENDS_A_BLOW:
            self.end_blow()
            if attacks:
                self.dice = {name: dice for name, dice in self.dice.items() if name not in (event.unit, event.other)}
            if event.sort == "hit" and target:
                self.blow = PendingHit(event, start, target, event.incoming, event.incoming, age=-impact)
        elif blow and event.kind in (kinds.HURT, kinds.UNHARMED, kinds.DOWN, kinds.PLACE):
            self.end_blow()
        elif blow and (event.sort in _ANSWERS or event.incoming is not None):
            self._answer(blow, event, impact)

    def _answer(self, blow: PendingHit, event: Event, impact: float) -> None:
        left = 0 if event.sort == "defended" and event.incoming is None else event.incoming
        if left is not None and left != blow.damage:
            blow.before, blow.damage, blow.age = blow.damage, left, 0
            blow.first_damage = max(blow.first_damage or 0, left)
            if left and blow.before and left < blow.before:
                self._float(Floater(str(blow.before - left), "defence", blow.target, icon="shield"), impact)
        if event.sort in ("defended", "soak"):
            blow.answered = True
            if attacker := self.tracks.get(blow.event.unit):
                attacker.held = False
                if event.sort == "defended" and (blow.event.motion, event.motion) == ("blow", "parry"):
                    self.tracks[blow.event.unit] = replace(
                        attacker, move=moves()["recoil"], before=attacker.displacement(), age=0
                    )

    def _make(self, move: Move, event: Event, figure: Figure | None, start: Cell | None, target: Cell | None) -> None:
        here = figure.cell if figure else start
        if move.effect and (first := here or target):
            self.effects.append(Effect(move.effect, event, first, target or first))
        if not (figure and move.keys):
            return
        if event.kind in (kinds.STEP, kinds.PLACE):
            ahead = Vector2(figure.cell) - (start or figure.cell)
        else:
            gap = Vector2(target or figure.cell) - figure.cell
            ahead = (gap or Vector2(figure.facing.vector)).normalize()
        held = bool(move.holds and self.blow and self.blow.event is event)
        # A blow lunges further to reach across a corner or an empty cell.
        lunge = min(2.6, max(1, 2 * math.dist(figure.cell, target) - 1)) if target and event.motion == "blow" else 1
        facing = _nearest_direction(ahead) if move.turns else None
        self.tracks[figure.name] = Track(move, ahead, self.displacement(figure.name), facing, held=held, lunge=lunge)
        if event.kind == kinds.GONE:
            self.leaving[figure.name] = figure

    def _caption(self, event: Event, cell: Cell, target: Cell | None, blow: PendingHit | None, impact: float) -> None:
        if event.rolls:
            # Away from the opponent; of two in a column, the upper one's dice go to the left.
            side = -1 if target and target > cell else 1
            self.dice[event.unit] = captions.with_dice(self.dice.get(event.unit, []), event, side)
        if event.highlight:
            self._float(captions.highlight(event, cell), 0)
        if floater := captions.outcome(event, cell, target, blow):
            # A word waits for the damage in its place to shrink away.
            self._float(
                floater, max(impact, SHRINK_MS * 0.7) if blow and blow.before and floater.tone == "defence" else impact
            )

    def _float(self, floater: Floater, delay: float) -> None:
        fresh = [each for each in self.floaters if each.cell == floater.cell and each.age < FLOAT_MS * 0.7]
        taken = {each.rank for each in fresh if each.tone != "highlight"}
        floater.rank = next((rank for rank in range(_MOST_RANKS) if rank not in taken), 0)
        floater.age = -delay
        self.floaters.append(floater)


def _nearest_direction(vector: Vector2) -> Direction:
    return max(DIRECTIONS, key=lambda direction: Vector2(direction.vector).normalize().dot(vector))
