"""The small signs round a figure: its health, its statuses, and that it is the one to act."""

from functools import lru_cache

import pygame
from pygame import Rect, Surface, Vector2

from estoc.resolver.api.fighters import MOUNTED, Gauge
from estoc.ui.art.colours import CHALK, GOLD, INK, Rgb
from estoc.ui.art.layers import drawn, outlined
from estoc.ui.art.portraits import portrait
from estoc.ui.battle.board.painter import Painter
from estoc.ui.battle.legend import Legend
from estoc.ui.toolkit.lettering import lettered
from estoc.ui.toolkit.shapes import rounded
from estoc.world.events.playback import Figure, Playback

_MOST_STATUSES = 2
_EMPTY = (74, 62, 70)
_POINTER = '<path d="M-38 -34L0 -20L38 -34L0 38Z" fill="#ffd84a" stroke-width="11"/>'
_STAR = '<path d="M0 -42L12 -13L42 -11L19 9L26 39L0 23L-26 39L-19 9L-42 -11L-12 -13Z" fill="#ffd84a" stroke-width="9"/>'
_ALARM = (
    '<path d="M0 -44Q38 -44 38 -8Q38 16 22 24L34 45L4 29Q-38 30 -38 -8Q-38 -44 0 -44" fill="#ffd84a" stroke-width="7"/>'
    '<path d="M0 -28V-4M0 14v0.1" fill="none" stroke-width="13"/>'
)
_SPOTLIGHT = (
    '<ellipse rx="47" ry="28" fill="#ffe680" opacity="0.3" stroke="none"/>'
    '<ellipse rx="42" ry="24" fill="#ffe680" opacity="0.55" stroke="none"/>'
    '<ellipse rx="47" ry="28" fill="none" stroke="#fff2b0" stroke-width="2"/>'
)


def paint_health(painter: Painter, centre: Vector2, gauge: Gauge, colour: Rgb, *, short: bool) -> None:
    """A number and a bar under the feet. A `short` bar lies under the number, clear of the head of the unit below."""
    plate = _health_plate(gauge, colour, painter.cell, short)
    painter.surface.blit(
        plate, plate.get_rect(bottomleft=centre + Vector2(-0.52, 0.58 if short else 0.68) * painter.cell)
    )


@lru_cache(maxsize=128)
def _health_plate(gauge: Gauge, colour: Rgb, cell: int, short: bool) -> Surface:
    size, thick = max(10, round(cell * 0.24)), max(5, round(cell * 0.12))
    number = lettered(str(max(0, gauge.left)), "Sans-Bold", size, CHALK, 10 * size)
    number = number.subsurface(number.get_bounding_rect())
    tab = Rect(0, 0, max(number.width + size // 3, round(size * 1.2)), number.height + size // 3 + 1)
    if short:
        bar = Rect(0, tab.bottom - 2, max(tab.width, round(cell * 0.36)), thick)
        tab.width = bar.width
    else:
        bar = Rect(tab.right - 2, tab.bottom - thick, max(thick, round(cell * 0.92) - tab.width), thick)
    plate = Surface(tab.union(bar).size, pygame.SRCALPHA)
    rounded(plate, tab, INK, None, size // 3, 0)
    rounded(plate, bar, INK, None, thick // 3, 0)
    inside = bar.inflate(-2 * max(1, thick // 5), -2 * max(1, thick // 5))
    plate.fill(_EMPTY, inside)
    plate.fill(colour, inside.move_to(w=max(1, round(inside.width * min(1, gauge.left / max(1, gauge.full))))))
    plate.blit(number, number.get_rect(center=tab.center))
    return plate


def paint_statuses(painter: Painter, legend: Legend, figure: Figure, centre: Vector2) -> None:
    """Icons down the figure's right side, and a crown on its left if it leads."""
    icons = ["lock"] * (figure.state == "captive") + ["hide"] * figure.hidden
    icons += [legend.status(status).icon for status in figure.statuses if status != MOUNTED]
    for row, name in enumerate(icons[:_MOST_STATUSES]):
        painter.badge(name, centre + Vector2(0.4, -0.62 + 0.29 * row) * painter.cell, 0.3, CHALK)
    if figure.name in legend.leaders:
        painter.badge("crown", centre + Vector2(-0.4, -0.62) * painter.cell, 0.3, GOLD)


def paint_spotlight(painter: Painter, feet: Vector2) -> None:
    """A pool of light under the unit that must act."""
    painter.put(_shape(_SPOTLIGHT, round(painter.cell * 1.2)), feet)


def paint_pointer(painter: Painter, centre: Vector2) -> None:
    """An arrow over the unit that must act."""
    painter.put(_shape(_POINTER, max(12, round(painter.cell * 0.4))), centre)


def paint_alarm(painter: Painter, centre: Vector2) -> None:
    """An exclamation mark by a sentry who is searching."""
    painter.put(_shape(_ALARM, max(14, round(painter.cell * 0.48))), centre)


def paint_stars(painter: Painter, centre: Vector2, tick: int) -> None:
    """Stars that circle a stunned head."""
    for star in range(3):
        x, y = Vector2(painter.cell, 0).rotate(120 * star + 30 * tick)
        painter.put(_shape(_STAR, round(painter.cell * 0.22)), centre + Vector2(0.3 * x, 0.09 * y))


def paint_off_screen(painter: Painter, legend: Legend, playback: Playback) -> None:
    """A small portrait at the board's edge for each unit that stands beyond it."""
    size = max(16, painter.camera.viewport.height // 24)
    inside = painter.camera.viewport.inflate(-2 * size, -2 * size)
    for figure in playback.figures.values():
        at = painter.camera.point(figure.cell)
        if figure.in_sight and figure.state == "standing" and not painter.camera.viewport.collidepoint(at):
            place = Vector2(Rect(at, (1, 1)).clamp(inside).center)
            way = (at - place).normalize() * size
            painter.polygon([place + way * 0.95, place + way.rotate(50) * 0.6, place + way.rotate(-50) * 0.6], CHALK)
            painter.put(portrait(figure.look, legend.livery(figure.team), size), place)


@lru_cache(maxsize=16)
def _shape(shapes: str, size: int) -> Surface:
    return drawn(outlined(shapes), size, size)
