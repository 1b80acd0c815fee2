"""The figures and things on the board."""

import math
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from estoc.grid.board import Board
from estoc.grid.cells import Direction
from estoc.resolver.api.fighters import HEALTH, MOUNTED, Gauge
from estoc.ui.art.portraits import piece, portrait
from estoc.ui.art.poses import Frame
from estoc.ui.art.things import thing
from estoc.ui.battle.animation.timeline import Beat
from estoc.ui.battle.board.marks import Marks
from estoc.ui.battle.board.painter import BLOOD, CHALK, GOLD, INK, LEAF, Painter, Rgb
from estoc.ui.battle.legend import Legend
from estoc.world.events import kinds
from estoc.world.events.event import Prop
from estoc.world.events.playback import Figure, Playback

_SIZE = 1
_MOST_STATUSES, _SMALL_CELL = 3, 56


class Sway(NamedTuple):
    """How a figure departs from standing still on its cell. `offset` is in cells."""

    offset: tuple[float, float] | Vector2 = (0, 0)
    scale: float = 1


def likeness(figure: Figure, legend: Legend, size: int) -> Surface:
    """A unit's portrait."""
    return portrait(figure.look, legend.livery(figure.team), size, fallen=figure.state == "down")


def _piece(figure: Figure, legend: Legend, size: int, facing: Direction | None = None) -> Surface:
    facing = figure.facing if facing is None else facing
    frame = Frame("fallen" if figure.state == "down" else "ready")
    return piece(figure.look, legend.livery(figure.team), facing, size, frame, mounted=MOUNTED in figure.statuses)


def health_colour(gauge: Gauge) -> Rgb:
    return LEAF if 2 * gauge.left > gauge.full else GOLD if 4 * gauge.left > gauge.full else BLOOD


def paint_props(painter: Painter, props: tuple[Prop, ...], board: Board) -> None:
    for prop in props:
        x, y = prop.cell
        walled = not (board.terrain((x, y - 1)).passable or board.terrain((x, y + 1)).passable)
        painter.stamp([prop.cell], thing(prop.picture, painter.cell, prop.kind == "door" and walled))


def paint_figures(painter: Painter, legend: Legend, playback: Playback, beat: Beat | None, marks: Marks) -> None:
    """The fallen lie under the rest, and whoever is in motion passes over them."""
    moving = beat.event.unit if beat else ""
    figures = [figure for figure in playback.figures.values() if painter.shows(figure.cell)]
    figures.sort(key=lambda figure: (figure.in_sight, figure.state == "standing", figure.name == moving))
    if marks.ghost and (double := playback.figures.get(marks.ghost.name)):
        picture = _piece(double, legend, round(painter.cell * _SIZE), marks.ghost.facing)
        painter.put(picture, painter.camera.point(marks.ghost.cell), 0.6)
    upright = []
    for figure in figures:
        sway = _sway(figure, beat) if beat and figure.name == moving else Sway()
        centre = painter.camera.point(Vector2(figure.cell) + sway.offset)
        if not figure.in_sight:
            _paint_last_seen(painter, legend, figure, centre)
            continue
        if figure.state == "standing":
            upright.append((figure, centre))
            if figure.name == (marks.chosen or playback.active):
                painter.ring(centre, 0.58, GOLD)
        turned = marks.compass.facing if marks.compass and marks.compass.name == figure.name else None
        picture = _piece(figure, legend, round(painter.cell * _SIZE), turned)
        if sway.scale != 1:
            picture = pygame.transform.smoothscale_by(picture, sway.scale)
        painter.put(picture, centre, 0.72 if figure.hidden else 1)
    for figure, centre in upright:
        _paint_badges(painter, legend, figure, centre)


def _sway(figure: Figure, beat: Beat) -> Sway:
    event, time = beat.event, beat.progress
    swell = math.sin(time * math.pi)
    if event.kind in (kinds.STEP, kinds.PLACE) and beat.start:
        return Sway((Vector2(beat.start) - figure.cell) * (1 - time))
    to_target = Vector2(beat.target or figure.cell) - figure.cell
    ahead = (to_target or Vector2(figure.facing.vector)).normalize()
    if event.kind == kinds.HURT:
        return Sway(Vector2(math.sin(time * 28) * 0.09 * (1 - time), 0))
    if event.kind == kinds.DOWN:
        return Sway(scale=1 + 0.25 * (1 - time) ** 2)
    lunge = -0.14 * time / 0.3 if time < 0.3 else 0.46 * math.sin((time - 0.3) / 0.7 * math.pi) ** 0.7
    return {
        "blow": Sway(ahead * lunge),
        "shot": Sway(ahead * -0.1 * swell),
        "parry": Sway(ahead * 0.14 * swell),
        "dodge": Sway((ahead.rotate(90) * 0.42 - ahead * 0.12) * swell),
        "spell": Sway(scale=1 + 0.1 * swell),
        "fall": Sway(scale=1 + 0.5 * (1 - time * time)),
    }.get(event.motion, Sway())


def _paint_last_seen(painter: Painter, legend: Legend, figure: Figure, centre: Vector2) -> None:
    painter.put(pygame.transform.grayscale(_piece(figure, legend, round(painter.cell * 0.85))), centre, 0.45)
    painter.badge("hourglass", centre, 0.4, legend.colour(figure.team))


def _paint_badges(painter: Painter, legend: Legend, figure: Figure, centre: Vector2) -> None:
    cell = painter.cell
    if health := figure.gauges.get(HEALTH):
        bar = Rect(0, 0, round(cell * 0.72), max(5, round(cell * 0.12)))
        bar.center = round(centre.x), round(centre.y + cell * 0.47)
        pygame.draw.rect(painter.surface, INK, bar, border_radius=bar.height)
        filled = bar.inflate(-2, -2)
        filled.width = max(2, round(filled.width * min(1, health.left / max(1, health.full))))
        pygame.draw.rect(painter.surface, health_colour(health), filled, border_radius=bar.height)
    icons = [legend.status(status).icon for status in figure.statuses if status != MOUNTED]
    icons = ["hide"] * figure.hidden + icons
    for row, name in enumerate(icons[: _MOST_STATUSES - (cell < _SMALL_CELL)]):
        painter.badge(name, centre + Vector2(-0.4, -0.36 + 0.3 * row) * cell, 0.32, CHALK)
    if figure.name in legend.leaders:
        painter.badge("crown", centre + Vector2(0.4, 0.2) * cell, 0.32, GOLD)
