"""The effects that moves.toml names: a slash, a missile, sparks, dust, a blast."""

import math
from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

import pygame
from pygame import Vector2

from estoc.ui.art.colours import BLOOD, CHALK, GOLD, LEAF, SKY, VIOLET, Rgb
from estoc.ui.art.things import missile
from estoc.ui.battle.animation.stage import Effect, Stage
from estoc.ui.battle.animation.timeline import Beat
from estoc.ui.battle.board.painter import Painter
from estoc.world.events.event import Event
from estoc.world.events.playback import Playback

_FIRE, _DUST, _SMOKE = (255, 150, 50), (222, 210, 186), (84, 78, 82)
_CHEST = 0.18
"""How far above the middle of its cell a figure is struck, in cells."""
_SHORT = 0.55
"""How far from its target a missile hangs while the defender answers, in cells."""


class Span(NamedTuple):
    """An effect in this frame: the pixels of its two units' chests, and how far it has got, from 0 to 1."""

    start: Vector2
    end: Vector2
    time: float
    event: Event
    weapon: str

    @property
    def way(self) -> Vector2:
        """From the start towards the end, one pixel long."""
        return ((self.end - self.start) or Vector2(1, 0)).normalize()


def paint_effects(painter: Painter, stage: Stage, playback: Playback) -> None:
    """Draw those under way. If one of an event's two units is unseen, all of its effect is drawn at the other."""

    def paint(effect: Effect, time: float) -> None:
        start, end = (painter.camera.point((x, y - _CHEST)) for x, y in (effect.start, effect.end))
        figure = playback.figures.get(effect.event.unit)
        EFFECTS[effect.cue.name](painter, Span(start, end, time, effect.event, figure.look.weapon if figure else ""))

    for effect in stage.effects:
        if effect.progress >= 0:
            paint(effect, effect.progress)
    if (hanging := stage.hanging) and hanging.cue.name in ("missile", "bolt"):
        paint(hanging, 1)


def paint_still_effect(painter: Painter, beat: Beat) -> None:
    """For reduced motion: who does it to whom, and where."""
    if beat.event.motion:
        painter.wash(beat.event.cells, VIOLET, 90)
        for cell, colour in ((beat.start, GOLD), (beat.target, BLOOD)):
            if cell:
                painter.brackets(cell, colour)


def _rays(painter: Painter, centre: Vector2, time: float, radius: float, colour: Rgb) -> None:
    for spoke in range(9):
        way = Vector2(painter.cell * radius * (0.7 + 0.3 * (spoke % 2)), 0).rotate(spoke * 40 + 11)
        out = 1 - (1 - time) ** 2
        painter.stroke(centre + way * out * 0.8, centre + way * min(1, out + 0.35), colour, 0.08 * (1 - time))


def _star(painter: Painter, centre: Vector2, radius: float, colour: Rgb) -> None:
    reach = radius * painter.cell
    painter.polygon([centre + Vector2(reach * (0.3 if n % 2 else 1), 0).rotate(45 * n + 20) for n in range(8)], colour)


def _slash(painter: Painter, span: Span) -> None:
    """A crescent that comes down on the target, or falls short of it."""
    ahead, downwards = span.way * painter.cell, 1 if span.way.x >= 0 else -1
    pivot = span.end - ahead * (1.15 if span.event.sort == "miss" else 0.9)
    tip, tail = -75 + 135 * min(1, span.time * 2.2), -75 + 135 * span.time**1.5
    angles = [downwards * (tail + (tip - tail) * part / 10) for part in range(11)]
    for colour, depth in ((GOLD if span.event.highlight else SKY, 0.26), (CHALK, 0.16)):
        outer = [pivot + ahead.rotate(angle) * 0.8 for angle in angles]
        thick = [depth * math.sin(math.pi * (part / 10) ** 1.8) * (1 - span.time / 2) for part in range(11)]
        inner = [pivot + ahead.rotate(angle) * (0.8 - each) for angle, each in zip(angles, thick, strict=True)]
        painter.polygon([*outer, *reversed(inner)], colour)


def _landing(painter: Painter, span: Span) -> Vector2:
    """A hit stops short, for the defender to answer, and a miss goes by."""
    if span.event.sort == "miss":
        return span.end + (span.way * 0.9 + span.way.rotate(90) * 0.5) * painter.cell
    return span.end - span.way * painter.cell * _SHORT * (span.event.sort == "hit")


def _missile(painter: Painter, span: Span) -> None:
    end = _landing(painter, span)
    at = span.start.lerp(end, span.time)
    painter.stroke(at.move_towards(span.start, 1.1 * painter.cell), at, CHALK, 0.03)
    picture = missile(span.weapon, painter.cell)
    painter.put(pygame.transform.rotozoom(picture, -(end - span.start or span.way).as_polar()[1], 1), at)


def _bolt(painter: Painter, span: Span) -> None:
    """It gathers in the caster's hand, then flies."""
    hand, flown = span.start + (span.way * 0.3 - (0, 0.3)) * painter.cell, max(0, span.time - 0.55) / 0.45
    end = _landing(painter, span)
    if not flown:
        for mote in range(6):
            pull = Vector2(painter.cell * 0.7 * (1 - span.time / 0.55), 0).rotate(60 * mote + 300 * span.time)
            _star(painter, hand + pull, 0.08, VIOLET)
    size = min(1, 0.3 + span.time * 1.4)
    for bead in range(5, -1, -1):
        painter.glow(hand.lerp(end, max(0, flown - bead * 0.05)), size * (0.34 - bead * 0.04), VIOLET)
    _star(painter, hand.lerp(end, flown), 0.2 * size, CHALK)
    painter.wash(span.event.cells, VIOLET, 20 * round(5 * flown))


def _shout(painter: Painter, span: Span) -> None:
    ahead = span.way * painter.cell
    for wave in range(3):
        if 0 < (time := span.time * 1.4 - wave * 0.2) < 1:
            crest, size = (span.start + ahead * 0.4).lerp(span.end, time), 0.25 + 0.3 * time
            for one, other in pairwise(crest + (ahead.rotate(angle) - ahead) * size for angle in range(-60, 61, 15)):
                painter.stroke(one, other, CHALK, 0.06)


def _sparks(painter: Painter, span: Span) -> None:
    meeting = span.start + span.way * painter.cell * 0.42
    painter.glow(meeting, 0.55, GOLD, 1 - span.time)
    _rays(painter, meeting, span.time, 0.75, GOLD)
    _star(painter, meeting, 0.45 * (1 - span.time) ** 2, CHALK)


def _swish(painter: Painter, span: Span) -> None:
    ahead = span.way * painter.cell
    for line in (-1, 0, 1):
        middle = span.start + ahead.rotate(90) * 0.17 * line + ahead * (0.2 - 0.3 * span.time - 0.1 * abs(line))
        painter.stroke(middle, middle + ahead * 0.4 * (1 - span.time), CHALK, 0.045 * (1 - span.time))


def _ward(painter: Painter, span: Span) -> None:
    painter.glow(span.start, 0.7, SKY, 0.4 * (1 - span.time))
    painter.ring(span.start, 0.46 + 0.04 * round(4 * span.time), SKY, 1 - span.time)


def _wound(painter: Painter, span: Span) -> None:
    _rays(painter, span.start, span.time, 0.85, BLOOD)
    _star(painter, span.start + span.way * painter.cell * 0.2, 0.4 * max(0, 1 - 2 * span.time), CHALK)


def _dust(painter: Painter, span: Span) -> None:
    for puff in range(7):
        x, y = Vector2(painter.cell * (0.3 + 0.35 * math.sqrt(span.time)), 0).rotate(puff * 51)
        at = span.start + Vector2(x, 0.4 * y + painter.cell * (0.4 - 0.15 * span.time))
        painter.disc(at, (0.09 + 0.02 * (puff % 3)) * (1 - span.time), _DUST)


def _motes(painter: Painter, span: Span) -> None:
    painter.glow(span.end, 0.75, LEAF, 0.8 * math.sin(span.time * math.pi))
    for mote in range(5):
        at = span.end + Vector2((mote - 2) * 0.19, 0.4 - (span.time + mote * 0.37) % 1) * painter.cell
        for arm in (Vector2(0.08, 0), Vector2(0, 0.08)):
            painter.stroke(at - arm * painter.cell, at + arm * painter.cell, CHALK if mote % 2 else LEAF, 0.05)


def _blast(painter: Painter, span: Span) -> None:
    time, cells = span.time, span.event.cells
    centre = sum((painter.camera.point(cell) for cell in cells), Vector2()) / len(cells) if cells else span.end
    radius = min(4.0, max(1.0, math.sqrt(len(cells) / math.pi)))
    painter.wash(cells, _FIRE, 20 * round(7 * (1 - time)))
    for colour, size, life in ((_SMOKE, 0.36, 1), (_FIRE, 0.32, 0.75), (GOLD, 0.22, 0.6), (CHALK, 0.14, 0.4)):
        for puff in range(9 if time < life else 0):
            out = Vector2(radius * painter.cell * size * 2 * math.sqrt(time) * (puff < 8) * (1 - 0.3 * (puff % 2)), 0)
            painter.disc(centre + out.rotate(puff * 45 + 15), radius * size * math.sin(time / life * math.pi), colour)
    _rays(painter, centre, time, radius * 1.2, GOLD)


def _ripples(painter: Painter, span: Span) -> None:
    """Broken rings that spread as far as a noise carries."""
    for wave in range(2):
        if 0 < (time := span.time * 1.3 - wave * 0.3) < 1:
            out = Vector2(painter.cell * (0.5 + span.event.amount * time), 0)
            for angle in range(0, 360, 15):
                one, other = (span.end + out.rotate(angle + turn) for turn in (0, 7))
                painter.stroke(one, other, CHALK, 0.06 * (1 - time))


EFFECTS: dict[str, Callable[[Painter, Span], None]] = {
    "slash": _slash,
    "missile": _missile,
    "bolt": _bolt,
    "shout": _shout,
    "sparks": _sparks,
    "swish": _swish,
    "ward": _ward,
    "wound": _wound,
    "dust": _dust,
    "motes": _motes,
    "blast": _blast,
    "ripples": _ripples,
}
