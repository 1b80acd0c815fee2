"""The file of rows that a run writes as it goes, and from which it can be resumed."""

import codecs
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from estoc.errors import FileError, UsageError
from estoc.sim.arena import Arena
from estoc.sim.row_formats import Csv, JsonLines, RowFormat
from estoc.sim.rows import Row, mechanics

_SAME_RUN = "Resume with the same map, rules, seed, players and flags, or name another file."


class Journal:
    """Rows are written in order, so what is done is always the first so many. Nothing is written until `begin`."""

    def __init__(self, path: Path, arena: Arena) -> None:
        self.path, self._arena, self._sound_bytes = path, arena, 0
        suffix = path.suffix.casefold()
        if suffix not in (".csv", ".jsonl", ".ndjson"):
            raise UsageError(f'--out takes a file that ends in .csv or .jsonl, not "{path}".')
        self._format: RowFormat = Csv(arena.setups[0]) if suffix == ".csv" else JsonLines()
        with self._blaming():
            path.parent.mkdir(parents=True, exist_ok=True)
            self._file = path.open("a+b")
        self._lock()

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
                if place == 1 and not self._could_open_with(line):
                    raise self._foreign()
                return
            if place == 1 and header:
                if line != header.rstrip(b"\n"):
                    raise self._foreign()
            elif line or place == 1:
                yield self._checked(line, place, next(due, None))
            self._sound_bytes += len(raw)

    def begin(self) -> None:
        """Drop whatever `done` has not vouched for."""
        with self._blaming():
            self._file.truncate(self._sound_bytes)
        if not self._sound_bytes:
            self._append(self._format.header)

    def write(self, row: Row) -> None:
        """Add a row, at once."""
        self._append(self._format.write(row))

    def close(self) -> None:
        """Every row was flushed or complained of as it came, so nothing more can go wrong."""
        with suppress(OSError):
            self._file.close()

    def _append(self, line: bytes) -> None:
        with self._blaming():
            self._file.write(line)
            self._file.flush()

    def _could_open_with(self, torn: bytes) -> bool:
        opening = self._format.header or f'{{"run":"{self._arena.run}"'.encode()
        return opening.startswith(torn[: len(opening)])

    def _checked(self, line: bytes, place: int, number: int | None) -> Row:
        try:
            row = self._format.read(line)
        except ValueError as error:
            if place == 1:
                raise self._foreign() from None
            raise self._damaged(place, str(error)) from None
        if row.run != self._arena.run:
            raise self._foreign()
        if number is None:
            raise FileError(f"{self.path}: already holds more battles than this run has. Ask for more --battles.")
        if row.battle != number:
            raise self._damaged(place, f"battle {number} is due, and this is battle {row.battle}")
        setup = self._arena.setups[0]
        fits = row.units.keys() == setup.placements.keys() and row.counts.keys() == set(mechanics(setup))
        if not (row.error or fits) or row.winner not in (None, *setup.sides):
            raise self._damaged(place, "its teams, units or mechanics are not this map's")
        return row

    def _foreign(self) -> FileError:
        return FileError(f"{self.path}: is not from this run, and was left as it is. {_SAME_RUN}")

    def _damaged(self, place: int, cause: str) -> FileError:
        return FileError(f"{self.path}: line {place} is damaged: {cause}. Delete from that line on, and resume.")

    def _lock(self) -> None:
        if sys.platform != "win32":
            import fcntl

            try:
                fcntl.flock(self._file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                self.close()
                raise FileError(f"{self.path}: another run is writing to it. Wait, or name another file.") from None
            except OSError:
                pass  # Some network drives have no locks.

    @contextmanager
    def _blaming(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise FileError(f"{self.path}: cannot be written: {error.strerror}.") from error
