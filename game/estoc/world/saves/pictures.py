"""Storing each unit's picture once in a save's log, however many events show it."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from estoc.world.events.event import Event

_SAME_AS = "event:"
"""`event:12` stands for the picture in the event at that place in the log."""


def without_repeats(events: Iterable[Event]) -> Iterator[Event]:
    """The log, with each repeat of a picture replaced by the place of its first use."""
    first_use: dict[str, int] = {}
    for place, event in enumerate(events):
        image = _image(event)
        first = first_use.setdefault(image, place)
        yield _with_image(event, f"{_SAME_AS}{first}") if image and first != place else event


def with_repeats(events: list[Event]) -> Iterator[Event]:
    """The log as it was before `without_repeats`."""
    for event in events:
        if (image := _image(event)).startswith(_SAME_AS):
            yield _with_image(event, _image(events[int(image.removeprefix(_SAME_AS))]))
        else:
            yield event


def _image(event: Event) -> str:
    return event.change.look.image if event.change and event.change.look else ""


def _with_image(event: Event, image: str) -> Event:
    assert event.change and event.change.look
    return replace(event, change=replace(event.change, look=replace(event.change.look, image=image)))
