"""Triggers written briefly."""

from itertools import count

from estoc.content.maps.triggers import Names, Trigger
from tests.support.staging import staged, unit

IT, BLUE = Names(it=True), Names(teams=("blue",))
CORRIDOR = "A . . . . . . B"
_numbers = count(1)


def on(when, *commands, **rest):
    return Trigger(**{"name": f"Trigger {next(_numbers)}", "when": when, "commands": commands, **rest})


def named(*units):
    return Names(units=units)


def corridor(*triggers, **rest):
    return staged(CORRIDOR, **{"A": unit(), "B": unit(), **rest}, triggers=triggers)


def said(events):
    return [event.words for event in events if event.kind == "say"]
