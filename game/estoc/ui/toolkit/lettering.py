"""Lines of text as cached pictures. Sizes here are in pixels."""

from bisect import bisect_right
from functools import lru_cache
from typing import Literal

import pygame

from estoc.files import shipped
from estoc.text import printable
from estoc.ui.toolkit.theme import Colour

Face = Literal["Sans-Regular", "Sans-Bold", "Serif-Bold"]

_LONGEST_LINE = 400


@lru_cache(maxsize=64)
def font(face: Face, size: int) -> pygame.Font:
    """A shipped font."""
    return pygame.Font(shipped("assets") / "fonts" / f"Noto{face}.ttf", max(1, size))


@lru_cache(maxsize=2048)
def lettered(text: str, face: Face, size: int, colour: Colour, width: int) -> pygame.Surface:
    """One line, cut short with an ellipsis if it is wider than `width`."""
    pen, line = font(face, size), _one_line(text)
    if pen.size(line)[0] > width:
        line = line[: _fitting(pen, line, width - pen.size("…")[0])].rstrip() + "…"
    if not pen.size(line)[0]:
        return pygame.Surface((0, pen.get_height()), pygame.SRCALPHA)
    return pen.render(line, True, colour)


@lru_cache(maxsize=2048)
def width_of(text: str, face: Face, size: int) -> int:
    """The width of one whole line."""
    return font(face, size).size(_one_line(text))[0]


@lru_cache(maxsize=2048)
def wrapped(text: str, face: Face, size: int, width: int) -> tuple[str, ...]:
    """A text broken at spaces, and inside any word that is too long, into lines that fit."""
    pen, lines = font(face, size), []
    for rest in printable(text).split("\n"):
        while (end := _fitting(pen, rest[:_LONGEST_LINE], width)) < len(rest):
            space = rest.rfind(" ", 0, end + 1)
            end = space if space > 0 else max(1, end)
            lines.append(rest[:end])
            rest = rest[end:].lstrip(" ")
        lines.append(rest)
    return tuple(lines)


def _one_line(text: str) -> str:
    return printable(text[:_LONGEST_LINE]).replace("\n", " ")


def _fitting(pen: pygame.Font, text: str, width: int) -> int:
    """How many characters fit."""
    if pen.size(text)[0] <= width:
        return len(text)
    return max(0, bisect_right(range(len(text) + 1), width, key=lambda count: pen.size(text[:count])[0]) - 1)
