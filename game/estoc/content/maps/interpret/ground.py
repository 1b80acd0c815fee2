"""The terrain and storey of each cell."""

from collections.abc import Callable
from typing import TypeVar

from estoc.content.maps.interpret.values import Values
from estoc.content.maps.interpret.vocabulary import TOP_STOREY
from estoc.content.maps.tiled.document import Document, LayerContents
from estoc.content.maps.tiled.tilesets import Tile
from estoc.content.rules.loading import Rules

T = TypeVar("T")
Rows = tuple[tuple[T, ...], ...]

UNMARKED = "floor"
UNPAINTED = "wall"


def read_terrain(document: Document, rules: Rules) -> Rows[str]:
    """Each cell's terrain."""
    # Where a layer is unreadable, walls in its place would only bring false alarms.
    cells = [UNMARKED if document.lost_tiles else UNPAINTED] * (document.area.width * document.area.height)
    for layer in document.layers:
        cells = _overlaid(cells, layer, dict.fromkeys(layer.tiles, UNMARKED))
    return _topmost(document, cells, "terrain", lambda values: values.choice("terrain", rules.terrain, UNMARKED))


def read_storeys(document: Document) -> Rows[int]:
    """Each cell's storey, or no rows for level ground."""
    cells = [0] * (document.area.width * document.area.height)
    rows = _topmost(document, cells, "storey", lambda values: values.whole("storey", 0, -TOP_STOREY, TOP_STOREY))
    return rows if any(map(any, rows)) else ()


def _topmost(document: Document, cells: list[T], name: str, read: Callable[[Values], T]) -> Rows[T]:
    """Lay each tile's value, or else its layer's, over the cells from the bottom layer up."""
    findings = document.files.findings
    own: dict[Tile, T | None] = {}
    for contents in document.layers:
        if not contents.gids:
            continue
        text, place = contents.layer.properties.get(name, ("", document.place))
        inherited = read(Values({name: text}, place, findings)) if text else None
        for tile, _ in contents.tiles.values():
            if tile not in own:
                properties = document.project.over_class(tile.kind, tile.place, tile.properties)
                own[tile] = read(Values(properties, tile.place, findings)) if name in properties else None
        given = {gid: inherited if own[tile] is None else own[tile] for gid, (tile, _) in contents.tiles.items()}
        cells = _overlaid(cells, contents, {gid: value for gid, value in given.items() if value is not None})
    width = document.area.width
    return tuple(tuple(cells[start : start + width]) for start in range(0, len(cells), width))


def _overlaid(cells: list[T], contents: LayerContents, by_gid: dict[int, T]) -> list[T]:
    return list(map(by_gid.get, contents.gids, cells)) if by_gid else cells
