"""The tags pinned beside cells."""

import math
from collections.abc import Iterable, Iterator, Sequence

from pygame import Rect

from estoc.grid.cells import Cell
from estoc.ui.battle.board.camera import Camera
from estoc.ui.battle.board.marks import Tag
from estoc.ui.toolkit import theme
from estoc.ui.toolkit.layout import inset
from estoc.ui.toolkit.widgets import Ui

_WIDEST_TAG = 280
_TAG_WEIGHT = 5
"""How much worse it is to hide words than a figure."""


def draw_tags(ui: Ui, camera: Camera, tags: Sequence[Tag], busy: Iterable[Cell]) -> None:
    """Each goes on the side of its cell where it hides least of the `busy` cells and of the tags before it."""
    taken = [ui.in_points(_with_figure(camera, cell)) for cell in busy] if tags else []
    for tag in tags:
        if not camera.rect(tag.cell).colliderect(camera.viewport):
            continue
        lead = 20 if tag.icon else 0
        widest_line = max(ui.text_width(line, theme.SMALL, bold=True) for line in tag.text.split("\n"))
        width = min(_WIDEST_TAG, widest_line + 2)
        size = Rect(0, 0, width + lead + 20, ui.paragraph_height(tag.text, width, theme.SMALL, bold=True) + 8)
        places = [
            place.clamp(inset(ui.clip, 4)) for place in _places(size, ui.in_points(_with_figure(camera, tag.cell)))
        ]
        rect = clearest(places, taken)
        taken += [rect] * _TAG_WEIGHT
        ui.box(rect, theme.BACKGROUND, tag.colour, radius=12)
        if tag.icon:
            ui.icon(tag.icon, (rect.x + 17, rect.y + 13), 15, tag.colour)
        ui.paragraph(tag.text, Rect(rect.x + 10 + lead, rect.y + 4, width, 0), theme.SMALL, tag.colour, bold=True)


def clearest(places: Iterable[Rect], taken: Sequence[Rect]) -> Rect:
    """The first of the places that hide least of what is taken."""
    return min(places, key=lambda place: sum(math.prod(place.clip(other).size) for other in taken))


def _with_figure(camera: Camera, cell: Cell) -> Rect:
    """The pixels of a cell, with the head above it and the health bar below."""
    return camera.rect(cell).inflate(0, camera.cell // 2).move(0, -camera.cell // 12)


def _places(tag: Rect, cell: Rect) -> Iterator[Rect]:
    around = cell.inflate(10, 10)
    for edge in ({"bottom": around.top}, {"top": around.bottom}):
        for side in ({"centerx": cell.centerx}, {"left": cell.left}, {"right": cell.right}):
            yield tag.move_to(**edge, **side)
    yield tag.move_to(midleft=around.midright)
    yield tag.move_to(midright=around.midleft)
    yield tag.move_to(midbottom=(cell.centerx, around.top - cell.height))
    yield tag.move_to(midtop=(cell.centerx, around.bottom + cell.height))
