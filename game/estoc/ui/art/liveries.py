"""Each team's colour and pattern."""

from itertools import cycle
from typing import NamedTuple

from pygame import Color

from estoc.content.maps.scenario import Scenario
from estoc.ui.art.colours import Rgb
from estoc.ui.art.layers import OUTLINE, drawing

PATTERNS = ("chevron", "bars", "roundel", "cross")
_COLOURS = {
    "blue": "#3f8cff",
    "orange": "#ff8a26",
    "green": "#35c27a",
    "purple": "#b070e6",
    "red": "#e8403c",
    "yellow": "#f5d83a",
    "pink": "#f78cc0",
    "teal": "#22a8a4",
    "cyan": "#4adcf0",
    "brown": "#a9744a",
    "white": "#eeeef2",
    "grey": "#969ca8",
    "gray": "#969ca8",
    "black": "#565666",
}
_DRAWN_IN = ("#3f8cff", "#2257b8", "#9cc8fa")
"""The colour, its shade and its tint in the SVG files, which each team's replace."""
_PATTERN_SLOT = '<g class="pattern" />'
_PALE = 190


class Livery(NamedTuple):
    """`pattern` is an index of PATTERNS. It tells teams apart where colour cannot."""

    colour: Rgb
    pattern: int

    @property
    def shade(self) -> Rgb:
        """Darker and richer, since orange that is only darkened turns brown."""
        red, green, blue = (round(192 * (part / 255) ** 1.35) for part in self.colour)
        return red, green, blue

    @property
    def tint(self) -> Rgb:
        return _rgb(Color(self.colour).lerp("white", 0.55))

    def paint(self, shapes: str) -> str:
        """SVG shapes in this team's colours, with its pattern in each slot for one."""
        pattern = drawing(f"patterns/{PATTERNS[self.pattern]}").part("pattern")
        if Color(self.colour).grayscale().r > _PALE:
            pattern = pattern.replace("#ffffff", OUTLINE)
        for drawn_in, wanted in zip(_DRAWN_IN, (self.colour, self.shade, self.tint), strict=True):
            shapes = shapes.replace(drawn_in, "#" + bytes(wanted).hex().upper())
        return shapes.replace(_PATTERN_SLOT, pattern)


def _rgb(colour: Color) -> Rgb:
    return colour.r, colour.g, colour.b


LIVERIES = tuple(Livery(_rgb(Color(colour)), index) for index, colour in enumerate(list(_COLOURS.values())[:4]))
"""Those of the blue, orange, green and purple teams."""


def liveries(scenario: Scenario) -> dict[str, Livery]:
    """A team wears the colour that the map gives it, or that it is named for. The others take what is left."""
    colours = {team.name: _colour(team.colour) or _colour(team.name) for team in scenario.teams}
    spare = cycle([each.colour for each in LIVERIES if each.colour not in colours.values()])
    worn = {team: colour or next(spare) for team, colour in colours.items()}
    usual = dict(LIVERIES)
    patterns = [index for index in range(len(PATTERNS)) if LIVERIES[index].colour not in worn.values()]
    return {
        team: Livery(colour, usual.pop(colour) if colour in usual else patterns.pop(0) if patterns else 0)
        for team, colour in worn.items()
    }


def _colour(name: str) -> Rgb | None:
    """Tiled writes a colour as #rrggbb or #aarrggbb."""
    name = _COLOURS.get(name.casefold(), name)
    try:
        return _rgb(Color(f"#{name[-6:]}")) if name.startswith("#") else None
    except ValueError:
        return None
