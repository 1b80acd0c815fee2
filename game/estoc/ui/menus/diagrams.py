"""Small boards for the rulebook, drawn by the same geometry that plays the game."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from pygame import Rect

from estoc.grid.board import Board
from estoc.grid.cells import Arc, Cell, Direction, arc, within
from estoc.grid.terrain import Terrain
from estoc.resolver.api.cards import Look
from estoc.text import Text, say
from estoc.ui.art.liveries import LIVERIES
from estoc.ui.art.portraits import piece
from estoc.ui.toolkit import theme
from estoc.ui.toolkit.layout import inset
from estoc.ui.toolkit.theme import Colour
from estoc.ui.toolkit.widgets import Ui

CELL, WIDE, HIGH = 30, 7, 5

_BOARD = Board([[Terrain()] * WIDE] * HIGH)
_MIDDLE = (3, 2)
_GRASS, _ZONE, _CONE, _EDGE, _FLANK = (58, 78, 56), (158, 72, 64), (196, 164, 74), (116, 116, 64), (66, 104, 156)
_SWORD = Look("mail", "helm", "sword", "medium-shield")
_SPEAR = Look("leather", "cap", "spear")
_ROGUE = Look("leather", "hood", "dagger")


@dataclass(frozen=True)
class Diagram:
    """Tinted cells, figures (look, team, cell, facing), and a sign in some cells."""

    caption: Text
    tints: Sequence[tuple[Collection[Cell], Colour]]
    figures: Sequence[tuple[Look, int, Cell, Direction]]
    signs: Mapping[Cell, str] = field(default_factory=dict)

    def draw(self, ui: Ui, rect: Rect) -> None:
        """The board at the rectangle's top left, with its caption under it."""

        def square(cell: Cell) -> Rect:
            return Rect(rect.x + cell[0] * CELL, rect.y + cell[1] * CELL, CELL, CELL)

        for cell in ((x, y) for x in range(WIDE) for y in range(HIGH)):
            colour = next((colour for cells, colour in self.tints if cell in cells), _GRASS)
            ui.box(inset(square(cell), 1), colour, radius=3)
        for cell, sign in self.signs.items():
            ui.text(sign, square(cell), bold=True, align="centre")
        for look, team, cell, facing in self.figures:
            ui.picture(piece(look, LIVERIES[team], facing, ui.px(CELL)), square(cell).center)
        caption = Rect(rect.x, rect.y + HIGH * CELL + 4, WIDE * CELL, 0)
        ui.paragraph(self.caption, caption, theme.SMALL, theme.MUTED, align="centre")


def arcs() -> list[Diagram]:
    """Front, flanks and rear, on a straight and on a diagonal facing."""

    def around(caption: Text, facing: Direction) -> Diagram:
        near = [cell for cell in within(_MIDDLE, 2) if cell != _MIDDLE]
        colours = {Arc.FRONT: _EDGE, Arc.FLANK: _FLANK, Arc.REAR: _ZONE}
        signs = {Arc.FRONT: "", Arc.FLANK: "·", Arc.REAR: "×"}
        tints = [([cell for cell in near if arc(_MIDDLE, facing, cell) is each], colours[each]) for each in Arc]
        marks = {cell: signs[arc(_MIDDLE, facing, cell)] for cell in near}
        return Diagram(caption, tints, [(_SWORD, 0, _MIDDLE, facing)], marks)

    return [around(say("Flanks (·) and rear (×)"), Direction.N), around(say("Facing north-east"), Direction.NE)]


def zones() -> list[Diagram]:
    """The zones of a sword and of a polearm, and a run through one."""
    sword, spear = (_BOARD.aggro_zone(_MIDDLE, Direction.N, reach) for reach in (1, 2))
    holder = (_SWORD, 1, _MIDDLE, Direction.N)
    run = {(2, 1): "1", (3, 1): "2!", (4, 1): "→"}
    return [
        Diagram(say("A sword's zone"), [(sword, _ZONE)], [holder]),
        Diagram(say("A polearm's zone"), [(spear, _ZONE)], [(_SPEAR, 1, _MIDDLE, Direction.N)]),
        Diagram(say("The second step provokes"), [(sword, _ZONE)], [holder, (_ROGUE, 0, (1, 1), Direction.E)], run),
    ]


def back_stab() -> list[Diagram]:
    """One unit holds a foe's eye while another stands behind it."""
    zone = _BOARD.aggro_zone(_MIDDLE, Direction.N, 1)
    figures = [(_SWORD, 1, _MIDDLE, Direction.N), (_SWORD, 0, (3, 1), Direction.S), (_ROGUE, 0, (3, 3), Direction.N)]
    return [Diagram(say("One holds, the other stabs"), [(zone, _ZONE)], figures)]


def cones() -> list[Diagram]:
    """A cone of three ranks and its edge, on a straight and on a diagonal facing."""

    def cone(caption: Text, cell: Cell, facing: Direction) -> Diagram:
        seen = _BOARD.vision_cone(cell, facing, 3)
        tints = [(seen.inside, _CONE), (seen.edge, _EDGE)]
        return Diagram(caption, tints, [(_SPEAR, 1, cell, facing)], dict.fromkeys(seen.edge, "?"))

    return [
        cone(say("A cone and its edge (?)"), (3, 4), Direction.N),
        cone(say("Facing north-east"), (1, 4), Direction.NE),
    ]
