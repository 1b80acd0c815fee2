"""A row as one line of CSV or of JSON, and back. Reading a line that is not a row raises `ValueError`."""

import csv
import io
import re
from collections.abc import Iterable

import msgspec

from estoc.grid.cells import Cell
from estoc.sim.rows import Row, UnitRow, mechanics
from estoc.text import printable
from estoc.world.setup import Setup

_COLUMNS = ("run", "format", "battle", "seed", "value", "swapped", "winner", "reason", "rounds", "decisions", "error")
_UNIT_COLUMNS = ("dealt", "taken", "survived", "fell", "uses", "steps")
_FORMULA = re.compile(r"(?!-?[\d.]+$)\s*[=+\-@']")


class JsonLines:
    """One object a line."""

    header = b""

    def write(self, row: Row) -> bytes:
        return msgspec.json.encode(row) + b"\n"

    def read(self, line: bytes) -> Row:
        try:
            return msgspec.json.decode(line, type=Row)
        except (msgspec.MsgspecError, RecursionError) as error:
            raise ValueError(error) from None


class Csv:
    """A column for each figure, for each mechanic, and for each figure of each unit."""

    def __init__(self, setup: Setup) -> None:
        self._kinds, self._units = mechanics(setup), tuple(setup.placements)
        self._teams = {_escape(team): team for team in setup.sides}
        # Columns that the first release lacked come last, so that the others keep their places.
        self._triggers = [trigger.name for trigger in setup.scenario.triggers]
        self._added = ("hand_changes", *(f"trigger.{name}" for name in self._triggers))
        by_unit = (f"{name}.{column}" for name in self._units for column in _UNIT_COLUMNS)
        self.header = _line([*_COLUMNS, *self._kinds, *by_unit, *self._added])

    def write(self, row: Row) -> bytes:
        cells: list[object] = [getattr(row, column) for column in _COLUMNS]
        if row.error:
            return _line(cells + [""] * (len(self._kinds) + len(self._units) * len(_UNIT_COLUMNS) + len(self._added)))
        cells += (row.counts[kind] for kind in self._kinds)
        for unit in row.units.values():
            fell, uses = _cells_text([unit.fell] if unit.fell else []), (f"{kind}:{n}" for kind, n in unit.uses.items())
            cells += (unit.dealt, unit.taken, not unit.fell, fell, " ".join(uses), _cells_text(unit.steps))
        return _line([*cells, row.hand_changes, *row.triggers.values()])

    def read(self, line: bytes) -> Row:
        try:
            cells = next(csv.reader([line.decode()]))
        except csv.Error as error:
            raise ValueError(error) from None
        fixed, counted = len(_COLUMNS), len(_COLUMNS) + len(self._kinds)
        added = counted + len(self._units) * len(_UNIT_COLUMNS)
        head, counts, rest = cells[:fixed], cells[fixed:counted], cells[counted:added]
        if len(cells) not in (added, added + len(self._added)):
            raise ValueError("it has the wrong number of columns")
        fields: dict[str, object] = dict(zip(_COLUMNS, head, strict=True))
        winner = str(fields["winner"])
        fields |= {"winner": self._teams.get(winner, winner) or None, "format": int(str(fields["format"]))}
        try:
            row = msgspec.convert(fields, Row, strict=False)
        except msgspec.ValidationError as error:
            raise ValueError(error) from None
        if not row.error:
            row.counts = dict(zip(self._kinds, map(int, counts), strict=True))
            width = len(_UNIT_COLUMNS)
            row.units = {name: _unit(*rest[at * width : (at + 1) * width]) for at, name in enumerate(self._units)}
            row.hand_changes, *firings = map(int, cells[added:] or ["0"])
            row.triggers = dict(zip(self._triggers, firings, strict=False))
        return row


def _unit(dealt: str, taken: str, _survived: str, fell: str, uses: str, steps: str) -> UnitRow:
    used = {kind: int(times) for kind, times in (use.rsplit(":", 1) for use in uses.split())}
    return UnitRow(int(dealt), int(taken), next(iter(_cells(fell)), None), used, _cells(steps))


def _cells_text(cells: Iterable[Cell]) -> str:
    """Cells in brackets, since a spreadsheet would read `4,7` as a decimal."""
    return " ".join(f"({x},{y})" for x, y in cells)


def _cells(text: str) -> list[Cell]:
    return [(int(x), int(y)) for x, y in (cell.strip("()").split(",") for cell in text.split())]


def _escape(text: str) -> str:
    """Text on one line, with an apostrophe in front if a spreadsheet would run it as a formula."""
    text = printable(text).replace("\n", "\\n")
    return f"'{text}" if _FORMULA.match(text) else text


def _line(cells: Iterable[object]) -> bytes:
    line = io.StringIO()
    plain = (
        _escape(cell) if isinstance(cell, str) else int(cell) if isinstance(cell, bool) else cell for cell in cells
    )
    csv.writer(line, lineterminator="\n").writerow(plain)
    return line.getvalue().encode()
