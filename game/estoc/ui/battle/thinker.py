"""Letting the computer choose on another thread, so that the window goes on drawing."""

import time
from concurrent.futures import Future, ThreadPoolExecutor, wait

from estoc.ai.seats import Seats
from estoc.resolver.api.options import Option

_THREAD = ThreadPoolExecutor(1, "thinker")


class Thinker:
    """Works out one of the computer's answers at a time."""

    def __init__(self, seats: Seats) -> None:
        self._seats = seats
        self._pending: Future[Option | None] | None = None

    def answer_by(self, deadline: float) -> Option | None:
        """The answer to the present decision, if it is ready by this `time.monotonic()`. If not, ask again later."""
        self._pending = pending = self._pending or _THREAD.submit(self._seats.automatic)
        if not wait([pending], max(0.0, deadline - time.monotonic())).done:
            return None
        self._pending = None
        return pending.result()

    def finish(self) -> None:
        """Wait until it has stopped reading the battle."""
        if self._pending:
            wait([self._pending])

    def discard(self) -> None:
        """Forget an answer whose decision no longer stands."""
        self._pending = None
