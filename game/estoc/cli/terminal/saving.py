"""Saving from the terminal, without ever losing another battle or file."""

import sys
from itertools import count
from pathlib import Path

from estoc.content.home import place_for
from estoc.errors import FileError
from estoc.program import typed_program
from estoc.text import printable, tr
from estoc.world.battle import Battle
from estoc.world.saves.save_file import is_save

_LONGEST_NAME = 50
"""In characters, so that it fits the 255 bytes that file systems allow in any script."""


def how_to_go_on(path: Path) -> str:
    """The line that follows a save."""
    return tr('Saved. To go on: {estoc} play --text "{path}"', estoc=typed_program(), path=str(path))


class Saver:
    """Saves one battle. Its own files are the one that it was restored from and those that it has written."""

    def __init__(self, battle: Battle, origin: Path | None = None) -> None:
        self._battle, self._own = battle, {origin.resolve()} if origin else set()
        self._saved = self._progress()

    @property
    def unsaved(self) -> bool:
        """Whether leaving now would lose anything."""
        return self._battle.decision is not None and self._progress() != self._saved

    def save(self, typed: str = "") -> str:
        """Save to a typed path, or else among the window's saves, and say how to go on. Raises `FileError`."""
        try:
            path = self._write(self._named(typed) if typed else None)
            self._own.add(path.resolve())
        except (OSError, RuntimeError, ValueError) as error:
            cause = error.strerror if isinstance(error, OSError) else str(error).rstrip(".")
            raise FileError(tr("The battle was not saved. {cause}", cause=f"{cause}.")) from error
        self._saved = self._progress()
        return how_to_go_on(path)

    def before_a_turn(self) -> None:
        """A human is about to be asked for a unit's move. A lone battle is saved only when it is left."""

    def _write(self, path: Path | None) -> Path:
        path = path or self._free_place()
        self._battle.save(path)
        return path

    def _progress(self) -> object:
        return tuple(self._battle.decisions), dict(self._battle.extra)

    def _is_free(self, path: Path) -> bool:
        return not path.exists() or path.resolve() in self._own

    def _free_place(self) -> Path:
        name = f"{self._battle.setup.scenario.title or 'battle'} {self._battle.seed}"[:_LONGEST_NAME]
        places = (place_for("saves", f"{name} ({number})" if number > 1 else name) for number in count(1))
        return next(filter(self._is_free, places))

    def _named(self, typed: str) -> Path:
        quoted = len(typed) > 2 and typed[0] == typed[-1] and typed[0] in "\"'"
        path = Path(typed[1:-1] if quoted else typed).expanduser()
        if self._is_free(path):
            return path
        if not is_save(path):
            raise FileError(tr("{path} is not a save, and has been left alone. Choose another name.", path=str(path)))
        # A script names its files on purpose, and cannot answer a question that it does not expect.
        question = tr("{path} holds another battle. Type its name again to replace it: ", path=str(path))
        if sys.stdin.isatty() and input(printable(question)).strip() != typed:
            raise FileError(tr("{path} has been left alone.", path=str(path)))
        return path
