"""The map, rules and terrain that every part of a scenario is read from."""

from collections.abc import Iterator
from functools import cached_property

from estoc.content.maps.interpret.ground import Ground
from estoc.content.maps.interpret.values import Values
from estoc.content.maps.interpret.vocabulary import DEFAULT_ITEM
from estoc.content.maps.tiled.document import Document
from estoc.content.maps.tiled.objects import MapObject
from estoc.content.rules.loading import Rules
from estoc.grid.cells import Cell
from estoc.text import folded, tidy, tr


class MapContext:
    """A map whose ground is known, and the rules that it is read by. `ruleset` is the one that the map names."""

    def __init__(self, document: Document, rules: Rules, ground: Ground, ruleset: str) -> None:
        self.document, self.rules, self.ground, self.ruleset = document, rules, ground, ruleset
        self.place, self.name_cell = document.place, document.name_cell
        self.findings, self.spend = document.files.findings, document.files.budget.spend
        self.error, self.warn = self.findings.error, self.findings.warn

    def objects(self, *kinds: str) -> Iterator[tuple[MapObject, Values]]:
        """The objects of some classes in order of id, with their properties."""
        for each in self.document.objects:
            if each.kind in kinds:
                yield each, Values(each.properties, each.place, self.findings)

    def item_name(self, written: str) -> str:
        """The item that is meant by its own name, or by the name of or a link to an Item object."""
        return self._item_objects.get(folded(written), tidy(written))

    @cached_property
    def _item_objects(self) -> dict[str, str]:
        lying = [(each, tidy(values.text("item", DEFAULT_ITEM))) for each, values in self.objects("item")]
        known = {key: item for each, item in lying for key in (folded(each.name), f"#{each.id}") if key}
        return known | {folded(item): item for _, item in lying}

    def cell_of(self, placed: MapObject) -> Cell | None:
        """The cell under an object's centre. Being off the map is an error."""
        cell = self.document.cell_at(placed.centre)
        if self.document.holds(cell):
            return cell
        size = f"{self.document.area.width}×{self.document.area.height}"
        self.error(
            placed.place,
            tr("it is in {cell}, off the {size} map. Move it onto the map.", cell=self.name_cell(cell), size=size),
        )
        return None

    def obstacle(self, cell: Cell) -> str:
        """The name of a cell's terrain if it is impassable, else ""."""
        name = self.ground.terrain[cell[1]][cell[0]]
        return "" if self.rules.terrain[name].passable else name
