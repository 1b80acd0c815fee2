"""Playing numbered battles, or runs of a campaign, on local processes.

The standard pools either hang or give up altogether when one worker is killed, so each worker here has its own pipe.
"""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections import Counter, deque
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from multiprocessing.connection import Connection, wait
from time import monotonic
from typing import Any, Generic, NamedTuple, TypeVar

from estoc.sim.runner import Outcome, Runner, pack, play_batch, unpack

WARM_UP_SECONDS = 0.2
WORTH_WORKERS_SECONDS = 1.0
BATCH_SECONDS = 0.1
LARGEST_BATCH = 50
BATCHES_AHEAD = 16
TRIES = 3
MOST_WORKERS = 61 if sys.platform == "win32" else 1024
"""Before Python 3.13, Windows cannot wait on more pipes than that."""
OBJECTS_TO_A_COLLECTION = 20_000


T = TypeVar("T")


class Work(NamedTuple, Generic[T]):
    """How to get the outcome for each number."""

    play: Callable[[int], T]
    """Plays one in this process."""
    play_batch: Callable[[range], bytes]
    """Plays some on a worker, to which it is sent by pickling."""
    unpack: Callable[[bytes], list[T]]
    lost: Callable[[int], T]
    """The outcome for one that no worker survives."""


def battles_of(runner: Runner) -> Work[Outcome]:
    """The work of playing a runner's battles."""
    return Work(runner.play, partial(play_batch, pack(runner.schedule)), unpack, runner.lost)


def all_cores() -> int:
    """The cores that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def play_locally(work: Work[T], numbers: range, jobs: int) -> Generator[T, None, None]:
    """The outcomes in order. The first are played here, to learn whether the rest are worth starting workers for."""
    _collect_seldom()
    began = monotonic()
    for done, number in enumerate(numbers, 1):
        yield work.play(number)
        spent, left = monotonic() - began, numbers[done:]
        if min(jobs, len(left)) > 1 and spent > WARM_UP_SECONDS and spent / done * len(left) > WORTH_WORKERS_SECONDS:
            yield from play_on_workers(work, left, jobs)
            return


def play_on_workers(work: Work[T], numbers: range, jobs: int, start: str = "") -> Generator[T, None, None]:
    """The outcomes in order, on processes started by `fork` or `spawn`. Closing the generator ends them."""
    # Forking saves each worker its imports, but is safe only on Linux and without threads.
    start = start or ("fork" if sys.platform == "linux" and threading.active_count() == 1 else "spawn")
    pool = _Pool(work, numbers, min(jobs, MOST_WORKERS), multiprocessing.get_context(start))
    try:
        for number in numbers:
            yield pool.outcome(number)
    finally:
        for worker in pool.workers:
            worker.end()


class _Worker:
    def __init__(self, context: Any, play: Callable[[range], bytes]) -> None:
        self.pipe, theirs = context.Pipe()
        self.process = context.Process(target=_serve, args=(theirs, play), daemon=True)
        self.process.start()
        theirs.close()
        self.batch, self.began = range(0), 0.0

    def give(self, batch: range) -> None:
        self.batch, self.began = batch, monotonic()
        with suppress(OSError):  # It has died, as the next read will show.
            self.pipe.send(batch)

    def end(self) -> None:
        self.process.kill()
        self.process.join()
        self.pipe.close()


class _Pool(Generic[T]):
    def __init__(self, work: Work[T], numbers: range, jobs: int, context: Any) -> None:
        self._work, self._unplayed, self._jobs, self._context = work, numbers, jobs, context
        self.workers: list[_Worker] = []
        self._retries: deque[int] = deque()
        self._deaths: Counter[int] = Counter()
        self._ready: dict[int, T] = {}
        self._size = 1

    def outcome(self, number: int) -> T:
        while number not in self._ready:
            self._hand_out()
            busy = {worker.pipe: worker for worker in self.workers if worker.batch}
            for pipe in wait(list(busy), timeout=0.5):
                self._collect(busy[pipe])
            self._hand_out()
        return self._ready.pop(number)

    def _hand_out(self) -> None:
        # One slow battle must not let the later ones pile up in memory.
        while self._retries or (self._unplayed and len(self._ready) < BATCHES_AHEAD * LARGEST_BATCH * self._jobs):
            worker = next((worker for worker in self.workers if not worker.batch), None)
            if not worker:
                if len(self.workers) >= self._jobs:
                    return
                with _deferring_ctrl_c():
                    worker = _Worker(self._context, self._work.play_batch)
                    self.workers.append(worker)
            worker.give(self._next_batch())

    def _next_batch(self) -> range:
        if self._retries:
            number = self._retries.popleft()
            return range(number, number + 1)
        batch, self._unplayed = self._unplayed[: self._size], self._unplayed[self._size :]
        return batch

    def _collect(self, worker: _Worker) -> None:
        batch, worker.batch = worker.batch, range(0)
        try:
            self._ready.update(zip(batch, self._work.unpack(worker.pipe.recv_bytes()), strict=True))
        except (EOFError, OSError):
            self.workers.remove(worker)
            worker.end()
            self._retry(batch)
            return
        if monotonic() - worker.began < BATCH_SECONDS:
            self._size = min(LARGEST_BATCH, self._size + 1)

    def _retry(self, batch: range) -> None:
        """Queue a dead worker's battles singly, so that the one which killed it loses no other."""
        for number in batch:
            self._deaths[number] += 1
            if self._deaths[number] > TRIES:
                self._ready[number] = self._work.lost(number)
            else:
                self._retries.append(number)


@contextmanager
def _deferring_ctrl_c() -> Iterator[None]:
    """Hold Ctrl-C back until the end. A child started meanwhile inherits the block, and so prints no traceback."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    pressed = []
    before = signal.signal(signal.SIGINT, lambda *_: pressed.append(True))
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
        if sys.platform != "win32":
            signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])
    if pressed:
        signal.raise_signal(signal.SIGINT)


def _collect_seldom() -> None:
    """Collect garbage less often. By default, walking the caches of odds takes a tenth of a run."""
    gc.set_threshold(OBJECTS_TO_A_COLLECTION)


def _serve(pipe: Connection, play: Callable[[range], bytes]) -> None:
    _collect_seldom()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.stdout = sys.stderr  # A player's prints must not get into the JSON.
    threading.Thread(target=_die_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            pipe.send_bytes(play(pipe.recv()))


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
