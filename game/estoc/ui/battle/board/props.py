"""The things on the board."""

from estoc.grid.board import Board
from estoc.ui.art.things import thing
from estoc.ui.battle.board.painter import Painter
from estoc.world.events.event import Prop


def paint_props(painter: Painter, props: tuple[Prop, ...], board: Board) -> None:
    """A door is turned to fit its wall."""
    for prop in props:
        x, y = prop.cell
        walled = not (board.terrain((x, y - 1)).passable or board.terrain((x, y + 1)).passable)
        painter.stamp([prop.cell], thing(prop.picture, painter.cell, prop.kind == "door" and walled))
