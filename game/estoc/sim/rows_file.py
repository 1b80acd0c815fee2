"""The file of rows that a run writes as it goes, and from which it can be resumed."""

import codecs
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from filelock import lock_descriptor

from estoc.errors import FileError, UsageError
from estoc.files import writing
from estoc.sim.row_formats import Csv, JsonLines
from estoc.sim.rows import Row, mechanics
from estoc.sim.runner import Runner

_SAME_RUN = "Resume with the same map, rules, seed, players and flags, or name another file."


class RowsFile:
    """The `--out` file, locked while it is open. Rows go in the order of their battles, and none before `begin`."""

    def __init__(self, path: Path, runner: Runner) -> None:
        self.path, self._runner, self._valid_bytes = path, runner, 0
        suffix = path.suffix.casefold()
        if suffix not in (".csv", ".jsonl", ".ndjson"):
            raise UsageError(f'--out takes a file that ends in .csv or .jsonl, not "{path}".')
        self._format = Csv(runner.setups[0]) if suffix == ".csv" else JsonLines()
        with writing(self.path):
            path.parent.mkdir(parents=True, exist_ok=True)
            self._file = path.open("a+b")
        with suppress(OSError):  # Some network drives have no locks.
            if not lock_descriptor(self._file.fileno(), blocking=False):
                self.close()
                raise FileError(f"{path}: another run is writing to it. Wait, or name another file.")

    @property
    def is_empty(self) -> bool:
        """Whether the file holds nothing that could be lost."""
        return not self._file.seek(0, 2)

    def done(self, numbers: range) -> Iterator[Row]:
        """The rows already there, except a torn last one. Raises `FileError` if they are not of these battles."""
        header, due = self._format.header, iter(numbers)
        self._file.seek(0)
        for place, raw in enumerate(self._file, 1):
            line = raw.removeprefix(codecs.BOM_UTF8).rstrip(b"\r\n")
            if not raw.endswith(b"\n"):
                if place == 1 and not self._could_start_with(line):
                    raise self._other_run()
                return
            if place == 1 and header:
                if line != header.rstrip(b"\n"):
                    raise self._other_run()
            elif line or place == 1:
                yield self._checked(line, place, next(due, None))
            self._valid_bytes += len(raw)

    def begin(self) -> None:
        """Cut the file after the last row that `done` read, and write the header if that leaves it empty."""
        with writing(self.path):
            self._file.truncate(self._valid_bytes)
        if not self._valid_bytes:
            self._append(self._format.header)

    def write(self, row: Row) -> None:
        """Add a row, at once."""
        self._append(self._format.write(row))

    def close(self) -> None:
        """Release the file. An error is ignored, since `write` has already reported it."""
        with suppress(OSError):
            self._file.close()

    def _append(self, line: bytes) -> None:
        with writing(self.path):
            self._file.write(line)
            self._file.flush()

    def _could_start_with(self, torn: bytes) -> bool:
        opening = self._format.header or f'{{"run":"{self._runner.run}"'.encode()
        return opening.startswith(torn[: len(opening)])

    def _checked(self, line: bytes, place: int, number: int | None) -> Row:
        try:
            row = self._format.read(line)
        except ValueError:
            raise (self._other_run() if place == 1 else self._damaged(place, "it is not as Estoc wrote it")) from None
        if row.run != self._runner.run:
            raise self._other_run()
        if number is None:
            raise FileError(f"{self.path}: already holds more battles than this run has. Ask for more --battles.")
        if row.battle != number:
            raise self._damaged(place, f"battle {number} is due, and this is battle {row.battle}")
        setup = self._runner.setups[0]
        fits = row.units.keys() == setup.placements.keys() and row.counts.keys() == set(mechanics(setup))
        fits = fits and row.triggers.keys() <= {trigger.name for trigger in setup.scenario.triggers}
        if not (row.error or fits) or row.winner not in (None, *setup.sides):
            raise self._damaged(place, "its teams, units or mechanics are not this map's")
        return row

    def _other_run(self) -> FileError:
        return FileError(f"{self.path}: is not from this run or this release, and was left as it is. {_SAME_RUN}")

    def _damaged(self, place: int, cause: str) -> FileError:
        return FileError(f"{self.path}: line {place} is damaged: {cause}. Delete from that line on, and resume.")
