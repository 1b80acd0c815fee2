"""The moves of assets/art/moves.toml, and a figure's progress through one."""

import tomllib
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from msgspec import Struct, convert
from pygame import Vector2

from estoc.files import shipped
from estoc.grid.cells import Direction
from estoc.ui.art.poses import PoseBlend

_FRAMES_BETWEEN_KEYS = 3
"""Each frame of each figure is drawn once and kept, so there are few."""


class Key(Struct, frozen=True, forbid_unknown_fields=True):
    """How a figure is at one time of a move. Without a pose it has its own."""

    at: float
    pose: str = ""
    ahead: float = 0
    aside: float = 0
    up: float = 0
    scale: float = 1
    alpha: float = 1
    flash: bool = False


class Cue(Struct, frozen=True, forbid_unknown_fields=True):
    """An effect, and the times of a move between which it is drawn."""

    name: str
    start: float
    end: float


class Move(Struct, frozen=True, forbid_unknown_fields=True):
    """One table of moves.toml, which explains the fields."""

    beat: float = 0
    impact: float = 0
    holds: float = 0
    turns: bool = False
    effect: Cue | None = None
    keys: tuple[Key, ...] = ()


class Displacement(NamedTuple):
    """How a figure departs from standing still on its cell. `offset` and `up` are in cells."""

    frame: PoseBlend = PoseBlend("", "")
    offset: tuple[float, float] = (0, 0)
    up: float = 0
    scale: float = 1
    alpha: float = 1
    flash: bool = False
    facing: Direction | None = None


@cache
def moves() -> dict[str, Move]:
    """Every move, by name."""
    text = (shipped("assets") / "art" / "moves.toml").read_text(encoding="utf-8")
    return convert(tomllib.loads(text), dict[str, Move])


@dataclass
class Track:
    """One figure making one move. `ahead` is the vector that the keys' `ahead` multiplies."""

    move: Move
    ahead: Vector2
    before: Displacement
    facing: Direction | None = None
    age: float = 0
    held: bool = False
    """Whether it will stand still at the move's `holds`."""
    lunge: float = 1
    """What a key that goes forwards is stretched by."""

    @property
    def over(self) -> bool:
        """Whether it is past its last key."""
        return self.age >= self.move.keys[-1].at

    @property
    def frozen(self) -> bool:
        """Whether it is waiting to be let go."""
        return self.held and self.age >= self.move.holds

    def advance(self, milliseconds: float) -> None:
        """Let time pass."""
        self.age = min(self.age + milliseconds, self.move.holds if self.held else self.move.keys[-1].at)

    def displacement(self) -> Displacement:
        """The figure now, between two keys."""
        stops = [(key.at, self._at_key(key)) for key in self.move.keys]
        if stops[0][0] > 0:
            stops.insert(0, (0, self.before))
        for (start, one), (end, other) in pairwise(stops):
            if self.age < end:
                return _between(one, other, max(0, self.age - start) / (end - start))._replace(facing=self.facing)
        return stops[-1][1]

    def _at_key(self, key: Key) -> Displacement:
        # A sidestep goes towards the viewer, where it is easiest to see.
        aside = self.ahead.rotate(90 if self.ahead.x >= 0 else -90)
        x, y = self.ahead * key.ahead * (self.lunge if key.ahead > 0 else 1) + aside * key.aside
        return Displacement(PoseBlend(key.pose, key.pose), (x, y), key.up, key.scale, key.alpha, key.flash)


def _between(one: Displacement, other: Displacement, share: float) -> Displacement:
    def blend(start: float, end: float) -> float:
        return start + (end - start) * share

    first, last = one.frame.towards if one.frame.share >= 0.5 else one.frame.pose, other.frame.pose
    step = round(share * _FRAMES_BETWEEN_KEYS) / _FRAMES_BETWEEN_KEYS
    frame = PoseBlend(last, last) if step == 1 or first == last else PoseBlend(first, last if step else first, step)
    offset = blend(one.offset[0], other.offset[0]), blend(one.offset[1], other.offset[1])
    sizes = blend(one.up, other.up), blend(one.scale, other.scale), blend(one.alpha, other.alpha)
    return Displacement(frame, offset, *sizes, one.flash)
