"""Checked access to the elements of a Tiled file."""

import math
import re
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

from estoc.content.maps.scenery import Colour
from estoc.content.maps.tiled.limits import FARTHEST
from estoc.content.maps.tiled.places import Place, quoted
from estoc.text import tr

LARGEST_ID = 2**32 - 1


def parse_number(text: str) -> float | None:
    """A finite number, or None."""
    try:
        value = float(text.replace("−", "-"))
    except ValueError:
        return None
    return value if math.isfinite(value) else None


class Node(NamedTuple):
    """An element that knows its place, so that a bad attribute gets a full message."""

    element: Element
    place: Place

    @property
    def tag(self) -> str:
        """The element's kind."""
        return self.element.tag

    def at(self, part: str) -> "Node":
        """The same element, under a narrower name."""
        return Node(self.element, self.place.at(part))

    def child(self, tag: str) -> "Node | None":
        """The first child of a kind."""
        found = self.element.find(tag)
        return None if found is None else Node(found, self.place)

    def children(self, *tags: str) -> Iterator["Node"]:
        """The children of these kinds, in order."""
        return (Node(each, self.place) for each in self.element if each.tag in tags)

    def text(self, name: str, default: str = "") -> str:
        """An attribute without its outer spaces."""
        return self.element.get(name, "").strip() or default

    def flag(self, name: str, default: bool = False) -> bool:
        """An attribute that is 0 or 1."""
        text = self.text(name).casefold()
        return text not in ("0", "false") if text else default

    def number(
        self, name: str, default: float | None = None, least: float = -FARTHEST, most: float = FARTHEST
    ) -> float:
        """A numeric attribute, which is required unless it has a default."""
        text = self.text(name)
        if not text:
            if default is None:
                raise self.place.fault(
                    tr('<{tag}> has no "{name}". Save the file again from Tiled.', tag=self.tag, name=name)
                )
            return default
        value = parse_number(text)
        if value is None or not least <= value <= most:
            raise self.place.fault(
                tr(
                    '"{name}" is {text}. It must be a number from {least} to {most}.',
                    name=name,
                    text=quoted(text),
                    least=f"{least:,}",
                    most=f"{most:,}",
                )
            )
        return value

    def whole(self, name: str, default: int | None = None, least: int = 0, most: int = FARTHEST) -> int:
        """An attribute that is a whole number."""
        value = self.number(name, default, least, most)
        if value != int(value):
            raise self.place.fault(
                tr('"{name}" is {value}. It must be a whole number.', name=name, value=quoted(self.text(name)))
            )
        return int(value)

    def colour(self, name: str) -> Colour | None:
        """An attribute written #RRGGBB or #AARRGGBB, as red, green, blue and alpha."""
        text = self.text(name)
        if not text:
            return None
        if not re.fullmatch(r"#?([0-9a-fA-F]{2}){3,4}", text):
            raise self.place.fault(
                tr('"{name}" is {text}. Write a colour as #RRGGBB or #AARRGGBB.', name=name, text=quoted(text))
            )
        alpha, red, green, blue = bytes.fromhex(text.lstrip("#").rjust(8, "f"))
        return red, green, blue, alpha
