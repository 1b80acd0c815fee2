"""What every step of staging a map works from."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from estoc.content.maps.interpret.values import Values
from estoc.content.maps.tiled.document import Document
from estoc.content.maps.tiled.findings import Findings
from estoc.content.maps.tiled.objects import MapObject
from estoc.content.rules.loading import Rules
from estoc.grid.cells import Cell


@dataclass(frozen=True)
class Stage:
    """A map whose ground is known, and the rules that it is read by."""

    document: Document
    rules: Rules
    terrain: tuple[tuple[str, ...], ...]
    ruleset: str
    """The map's own."""
    _numbers: dict[str, Sequence[str]] = field(default_factory=dict)

    @property
    def findings(self) -> Findings:
        """Where problems go."""
        return self.document.sources.findings

    def sheet_numbers(self, ruleset: str) -> Sequence[str]:
        """The numbers that a unit may change on its sheet."""
        if ruleset not in self._numbers:
            self._numbers[ruleset] = self.rules.sheet_numbers(ruleset)
        return self._numbers[ruleset]

    def objects(self, *kinds: str) -> Iterator[tuple[MapObject, Values]]:
        """The objects of some classes in order of id, with their properties."""
        for each in self.document.objects:
            if each.kind in kinds:
                yield each, Values(each.properties, each.place, self.findings)

    def cell_of(self, placed: MapObject) -> Cell | None:
        """The cell under an object's centre. Being off the map is an error."""
        cell = self.document.cell_at(placed.centre)
        if self.document.holds(cell):
            return cell
        area = self.document.area
        self.findings.error(
            placed.place,
            f"it is in {self.document.name_cell(cell)}, off the {area.width}×{area.height} map. Move it onto the map.",
        )
        return None

    def obstacle(self, cell: Cell) -> str:
        """The terrain of a cell that nobody can stand in, or nothing."""
        name = self.terrain[cell[1]][cell[0]]
        return "" if self.rules.terrain[name].passable else name
