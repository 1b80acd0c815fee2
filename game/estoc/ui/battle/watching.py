"""Following a designer's files while their map is played."""

import time
from collections.abc import Callable

from estoc.errors import EstocError
from estoc.world.battle import Battle

Watch = Callable[[], Battle | None]
POLL_SECONDS = 0.5


class Watcher:
    """`fault` is what is wrong with the files, until they are good again."""

    def __init__(self, watch: Watch | None) -> None:
        self._watch, self._polled = watch, time.monotonic()
        self.fault = ""

    @property
    def due(self) -> bool:
        return self._watch is not None and time.monotonic() - self._polled >= POLL_SECONDS

    def poll(self) -> Battle | None:
        """A fresh battle, if the files have changed and are good."""
        if not (self._watch and self.due):
            return None
        try:
            fresh = self._watch()
        except EstocError as error:
            fresh, self.fault = None, str(error)
        self._polled = time.monotonic()
        if fresh:
            self.fault = ""
        return fresh
