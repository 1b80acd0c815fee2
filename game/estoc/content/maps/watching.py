"""Noticing that a designer has saved a map or its rules."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Generic, TypeVar

from estoc.content.maps.loading import find_map, inspect_map
from estoc.content.rules.finding import rules_folders, rules_for_map
from estoc.content.rules.folder import rules_files
from estoc.content.rules.loading import load_rules
from estoc.errors import FileError

T = TypeVar("T")


class MapWatcher(Generic[T]):
    """Calls `load` again whenever any file that the map or its rules are made of changes."""

    def __init__(self, map: str, rules: Sequence[Path], load: Callable[[], T]) -> None:
        self._map, self._rules, self._load = find_map(map), rules, load
        self._start_afresh()

    def poll(self) -> T | None:
        """What `load` now gives, or None if nothing has changed. Its errors come through, once for each change."""
        if self._take_stamps() == self._stamps:
            return None
        self._start_afresh()
        return self._load()

    def _start_afresh(self) -> None:
        self._map_files = (self._map, *inspect_map(self._map, load_rules(), unfinished=True).files)
        with suppress(FileError):
            sources = rules_for_map(self._map, *self._rules).sources
            self._map_files += tuple(path for source in sources for path in source.pictures)
        self._stamps = self._take_stamps()

    def _take_stamps(self) -> dict[Path, tuple[int, int]]:
        files, stamps = list(self._map_files), {}
        with suppress(FileError):
            for folder in (*rules_folders(self._map), *self._rules):
                files += rules_files(folder)
        for path in files:
            # An editor may have moved the file aside for the moment; that too is a change.
            with suppress(OSError, ValueError):
                status = path.stat()
                stamps[path] = status.st_mtime_ns, status.st_size
        return stamps
