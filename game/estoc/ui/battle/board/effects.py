"""The effect drawn for each motion: a slash, an arrow, a bolt, a shout, a blast."""

import math
from collections.abc import Callable

from pygame import Vector2

from estoc.ui.battle.animation.timeline import Beat
from estoc.ui.battle.board.painter import BLOOD, CHALK, GOLD, INK, LEAF, SKY, VIOLET, Painter, Rgb
from estoc.world.events import kinds

_FIRE = (255, 150, 50)
_DUST = (200, 186, 160)


def paint_effect(painter: Painter, beat: Beat) -> None:
    """Draw the beat's effect. If one of its two units is unseen, all of it is drawn at the other."""
    effect = _EFFECTS.get(beat.event.motion or beat.event.kind)
    start, end = beat.start or beat.target, beat.target or beat.start
    if effect and start and end:
        effect(painter, beat, painter.camera.point(start), painter.camera.point(end))


def paint_still_effect(painter: Painter, beat: Beat) -> None:
    """For reduced motion: who does it to whom, and where."""
    if beat.event.motion:
        painter.wash(beat.event.cells, VIOLET, 90)
        for cell, colour in ((beat.start, GOLD), (beat.target, BLOOD)):
            if cell:
                painter.brackets(cell, colour)


def _heading(start: Vector2, end: Vector2) -> Vector2:
    return ((end - start) or Vector2(0, -1)).normalize()


def _burst(painter: Painter, centre: Vector2, time: float, radius: float, colour: Rgb) -> None:
    for spoke in range(9):
        way = Vector2(painter.cell * radius * (0.75 + 0.25 * (spoke % 2)), 0).rotate(spoke * 40 + 11)
        painter.stroke(centre + way * time, centre + way * min(1, time + 0.3), colour, 0.07 * (1 - time))


def _blow(painter: Painter, beat: Beat, start: Vector2, end: Vector2) -> None:
    if (time := (beat.progress - 0.3) / 0.55) <= 0 or time >= 1:
        return
    ahead = _heading(start, end) * painter.cell
    pivot, tip, tail = end - ahead * 0.75, -65 + 130 * min(1, time * 1.6), -65 + 130 * time**2
    angles = [tail + (tip - tail) * part / 8 for part in range(9)]
    outer = [pivot + ahead.rotate(angle) * 0.85 for angle in angles]
    inner = [pivot + ahead.rotate(angle) * (0.85 - 0.02 * part) for part, angle in enumerate(angles)]
    painter.polygon([*outer, *reversed(inner)], CHALK)


def _shot(painter: Painter, beat: Beat, start: Vector2, end: Vector2) -> None:
    ahead = _heading(start, end) * painter.cell
    tip = start.lerp(end, min(1, beat.progress * 1.25))
    painter.stroke(tip - ahead * 0.62, tip, INK, 0.08)
    painter.stroke(tip - ahead * 0.6, tip, CHALK, 0.035)
    painter.polygon([tip + ahead * 0.12, tip + ahead.rotate(130) * 0.11, tip + ahead.rotate(-130) * 0.11], CHALK)
    for side in (150, -150):
        painter.stroke(tip - ahead * 0.5, tip - ahead * 0.5 + ahead.rotate(side) * 0.16, BLOOD, 0.04)


def _spell(painter: Painter, beat: Beat, start: Vector2, end: Vector2) -> None:
    if (time := beat.progress / 0.6) < 1:
        painter.ring(start, 0.35 + 0.35 * time, VIOLET, 1 - time)
        for bead in range(6, -1, -1):
            at = start.lerp(end, max(0, time - bead * 0.04))
            painter.disc(at, 0.17 - bead * 0.02, VIOLET)
        painter.disc(start.lerp(end, time), 0.09, CHALK)
    else:
        time = (beat.progress - 0.6) / 0.4
        painter.wash(beat.event.cells, VIOLET, 20 * round(8 * (1 - time)))
        _burst(painter, end, time, 0.9, VIOLET)


def _word(painter: Painter, beat: Beat, start: Vector2, end: Vector2) -> None:
    ahead = _heading(start, end) * painter.cell
    painter.badge("speech", start + Vector2(0.4, -0.5) * painter.cell, 0.5, CHALK)
    for wave in range(3):
        if 0 < (time := beat.progress * 1.4 - wave * 0.2) < 1:
            crest, size = start.lerp(end, time), 0.25 + 0.3 * time
            arc = [crest + (ahead.rotate(angle) - ahead) * size for angle in range(-60, 61, 20)]
            for index in range(len(arc) - 1):
                painter.stroke(arc[index], arc[index + 1], SKY, 0.05)


def _parry(painter: Painter, beat: Beat, start: Vector2, end: Vector2) -> None:
    meeting = start + _heading(start, end) * painter.cell * 0.5
    _burst(painter, meeting, beat.progress, 0.6, GOLD)
    painter.badge("shield", meeting, 0.42, GOLD)


def _dodge(painter: Painter, beat: Beat, start: Vector2, end: Vector2) -> None:
    painter.ring(start, 0.42, CHALK, 0.7 * (1 - beat.progress))


def _heal(painter: Painter, beat: Beat, start: Vector2, end: Vector2) -> None:
    painter.ring(end, 0.3 + 0.35 * beat.progress, LEAF, 1 - beat.progress)
    for mote in range(5):
        at = end + Vector2((mote - 2) * 0.19, 0.3 - (beat.progress + mote * 0.37) % 1 * 0.9) * painter.cell
        for arm in (Vector2(0.08, 0), Vector2(0, 0.08)):
            painter.stroke(at - arm * painter.cell, at + arm * painter.cell, LEAF, 0.05)


def _fall(painter: Painter, beat: Beat, start: Vector2, end: Vector2) -> None:
    if beat.progress > 0.6:
        _burst(painter, start, (beat.progress - 0.6) / 0.4, 0.9, _DUST)


def _blast(painter: Painter, beat: Beat, start: Vector2, end: Vector2) -> None:
    time, cells = beat.progress, beat.event.cells
    centre = sum((painter.camera.point(cell) for cell in cells), Vector2()) / len(cells) if cells else end
    radius = max(1.0, math.sqrt(len(cells) / math.pi))
    painter.wash(cells, _FIRE, 20 * round(9 * (1 - time)))
    painter.disc(centre, radius * 0.55 * math.sin(time * math.pi), _FIRE)
    painter.disc(centre, radius * 0.35 * math.sin(min(1, time * 1.4) * math.pi), CHALK)
    _burst(painter, centre, time, radius * 1.2, GOLD)


def _hurt(painter: Painter, beat: Beat, start: Vector2, end: Vector2) -> None:
    _burst(painter, start, beat.progress, 0.7, BLOOD)


_EFFECTS: dict[str, Callable[[Painter, Beat, Vector2, Vector2], None]] = {
    "blow": _blow,
    "shot": _shot,
    "spell": _spell,
    "word": _word,
    "parry": _parry,
    "dodge": _dodge,
    "heal": _heal,
    "fall": _fall,
    "blast": _blast,
    kinds.HURT: _hurt,
}
