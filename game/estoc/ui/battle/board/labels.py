"""Text on the board: tags beside cells and floating numbers."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from estoc.grid.cells import Cell
from estoc.resolver.api.fighters import HEALTH
from estoc.text import tr
from estoc.ui.battle.animation.timeline import FLOAT_MS, Floater
from estoc.ui.battle.board.camera import Camera
from estoc.ui.battle.board.marks import Tag
from estoc.ui.battle.board.painter import BLOOD, CHALK, GOLD, INK, LEAF, VIOLET, Painter, Rgb
from estoc.ui.battle.legend import Legend
from estoc.ui.toolkit import theme
from estoc.ui.toolkit.layout import inset
from estoc.ui.toolkit.lettering import lettered
from estoc.ui.toolkit.theme import Colour
from estoc.ui.toolkit.widgets import Ui
from estoc.world.events import kinds
from estoc.world.events.event import Event

_SMALLEST = 10
_WIDEST_TAG = 280
_TAG_WEIGHT = 5
"""How much worse it is to hide words than a figure."""


def draw_tags(ui: Ui, camera: Camera, tags: Sequence[Tag], busy: Iterable[Cell]) -> None:
    """Each goes on the side of its cell where it hides least of the `busy` cells and of the tags before it."""
    taken = [in_points(ui, camera.rect(cell)) for cell in busy] if tags else []
    for tag in tags:
        if not camera.rect(tag.cell).colliderect(camera.viewport):
            continue
        lead = 20 if tag.icon else 0
        widest_line = max(ui.text_width(line, theme.SMALL, bold=True) for line in tag.text.split("\n"))
        width = min(_WIDEST_TAG, widest_line + 2)
        size = Rect(0, 0, width + lead + 20, ui.paragraph_height(tag.text, width, theme.SMALL, bold=True) + 8)
        places = [place.clamp(inset(ui.clip, 4)) for place in _places(size, in_points(ui, camera.rect(tag.cell)))]
        rect = clearest(places, taken)
        taken += [rect] * _TAG_WEIGHT
        ui.box(rect, theme.BACKGROUND, tag.colour, radius=12)
        if tag.icon:
            ui.icon(tag.icon, (rect.x + 17, rect.y + 13), 15, tag.colour)
        ui.paragraph(tag.text, Rect(rect.x + 10 + lead, rect.y + 4, width, 0), theme.SMALL, tag.colour, bold=True)


def snug(ui: Ui, text: str, rect: Rect, size: int, colour: Colour = theme.TEXT, *, bold: bool = False) -> None:
    """A line of text, made a little smaller if that lets it fit."""
    while size > _SMALLEST and ui.text_width(text, size, bold=bold) > rect.width:
        size -= 1
    ui.text(text, rect, size, colour, bold=bold)


def clearest(places: Iterable[Rect], taken: Sequence[Rect]) -> Rect:
    """The first of the places that hide least of what is taken."""
    return min(places, key=lambda place: sum(math.prod(place.clip(other).size) for other in taken))


def in_points(ui: Ui, pixels: Rect) -> Rect:
    return Rect(ui.points(pixels.topleft), ui.points(pixels.size))


def _places(tag: Rect, cell: Rect) -> Iterator[Rect]:
    around = cell.inflate(10, 10)
    for edge in ({"bottom": around.top}, {"top": around.bottom}):
        for side in ({"centerx": cell.centerx}, {"left": cell.left}, {"right": cell.right}):
            yield tag.move_to(**edge, **side)
    yield tag.move_to(midleft=around.midright)
    yield tag.move_to(midright=around.midleft)
    yield tag.move_to(midbottom=(cell.centerx, around.top - cell.height))
    yield tag.move_to(midtop=(cell.centerx, around.bottom + cell.height))


def draw_floaters(ui: Ui, camera: Camera, legend: Legend, floaters: Sequence[Floater], *, calm: bool) -> None:
    """They rise and fade, or with reduced motion only fade."""
    painter = Painter(ui.surface, camera)
    for floater in floaters:
        text, colour = _floating_text(floater.event, legend)
        time = floater.age / FLOAT_MS
        rise = 0.45 + (0 if calm else 0.55 * (1 - (1 - time) ** 2))
        picture = _outlined(text, ui.px(24 if floater.event.amount else 15), colour)
        x, y = camera.point((floater.cell[0], floater.cell[1] - rise))
        painter.put(picture, (x, y - ui.px(20) * floater.rank), min(1.0, 3.5 * (1 - time)))


def _floating_text(event: Event, legend: Legend) -> tuple[str, Rgb]:
    if event.kind in (kinds.HURT, kinds.HEALED):
        amount = f"−{event.amount}" if event.kind == kinds.HURT else f"+{event.amount}"
        if event.gauge == HEALTH:
            return amount, BLOOD if event.kind == kinds.HURT else LEAF
        return tr("{amount} {gauge}", amount=amount, gauge=tr(legend.gauge(event.gauge).title)), VIOLET
    if event.kind == kinds.STATUS:
        return str(event.text.fields.get("status", "")), GOLD
    return (tr("Spotted!"), GOLD) if event.kind == kinds.SPOTTED else (tr("Unharmed"), CHALK)


@lru_cache(maxsize=64)
def _outlined(text: str, size: int, colour: Rgb) -> Surface:
    face, shadow = (lettered(text, "Sans-Bold", size, shade, size * 20) for shade in (colour, INK))
    pen = max(1, size // 11)
    picture = Surface((face.width + 2 * pen, face.height + 2 * pen), pygame.SRCALPHA)
    picture.fblits([(shadow, (x * pen, y * pen)) for x in range(3) for y in range(3)])
    picture.blit(face, (pen, pen))
    return picture
