"""Where a fault lies, for its message."""

from pathlib import Path
from typing import NamedTuple

from estoc.errors import FileError

LONGEST_QUOTE = 60


def quoted(text: str) -> str:
    """A designer's word in a message, cut short if it is long."""
    return f'"{text}"' if len(text) <= LONGEST_QUOTE else f'"{text[:LONGEST_QUOTE]}..."'


class Place(NamedTuple):
    """A file, and the layer, object, tile or cell within it."""

    path: Path
    within: tuple[str, ...] = ()

    def at(self, part: str) -> "Place":
        """A narrower place."""
        return Place(self.path, (*self.within, part))

    def message(self, text: str) -> str:
        """A whole message about this place."""
        return f"{self.path}: {', '.join(self.within)}: {text}" if self.within else f"{self.path}: {text}"

    def fault(self, text: str) -> FileError:
        """An error about this place, to raise."""
        return FileError(self.message(text))
