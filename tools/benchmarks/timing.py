"""Timing things side by side."""

from collections.abc import Callable
from time import process_time
from typing import NamedTuple

SECONDS_EACH = 4.0
TURNS = 8


class Line(NamedTuple):
    what: str
    measured: str
    beside: str
    target: str
    met: bool


def rates(effort: float, *works: Callable[[], int]) -> list[float]:
    """What each work gets done in a second of CPU. A call returns how much it did.

    They take short turns, so that a change in the machine's speed falls on all alike. The first turn only warms caches.
    """
    done, spent = [0] * len(works), [0.0] * len(works)
    for turn in range(TURNS + 1):
        for place, work in enumerate(works):
            # A work whose one call outlasts its turn sits out the next ones.
            due = SECONDS_EACH * effort / TURNS * max(1, turn)
            began = process_time()
            while spent[place] + process_time() - began < due:
                done[place] += work()
            spent[place] += process_time() - began
        if not turn:
            done, spent = [0] * len(works), [0.0] * len(works)
    return [amount / seconds for amount, seconds in zip(done, spent, strict=True)]
