"""Which of a map's triggers listen for what, so that the others cost nothing."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from estoc.content.maps.triggers import Trigger, When
from estoc.grid.cells import Cell, neighbours
from estoc.text import folded

Subject = Cell | str | None
"""What a moment is about: a cell, a door's cell, or an item, flag or verb in lower case. None stands for anything."""
Group = frozenset[int]
"""Some triggers, by their places in the map's list."""


def index_triggers(triggers: Sequence[Trigger]) -> dict[tuple[When, Subject], Group]:
    """The triggers that listen for each moment and subject."""
    listening = defaultdict[tuple[When, Subject], list[int]](list)
    for number, trigger in enumerate(triggers):
        for subject in _subjects(trigger):
            listening[trigger.when, subject].append(number)
    return {key: frozenset(numbers) for key, numbers in listening.items()}


def _subjects(trigger: Trigger) -> Iterable[Subject]:
    match trigger.when:
        case "enter":
            return trigger.cells
        case "use":
            return {near for cell in trigger.cells for near in (cell, *neighbours(cell))}
        case "open" if trigger.doors:
            return trigger.doors
        case "take" | "flag" | "play" if trigger.what:
            return [folded(name) for name in trigger.what]
    return [None]
