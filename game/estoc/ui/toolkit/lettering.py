"""Lines of text as cached pictures. Sizes here are in pixels."""

from bisect import bisect_right
from functools import lru_cache

import pygame

from estoc.text import printable
from estoc.ui.toolkit.fonts import Face, font, runs
from estoc.ui.toolkit.theme import Colour

_LONGEST_LINE = 400
_LONGEST_WIDOW = 3
"""A last word this short, such as a number, takes the word before it down to its line."""


@lru_cache(maxsize=2048)
def lettered(text: str, face: Face, size: int, colour: Colour, width: int) -> pygame.Surface:
    """One line, cut short with an ellipsis if it is wider than `width`."""
    line, own = _one_line(text), font(face, size)
    if _width(line, face, size) > width:
        line = line[: _fitting(line, face, size, width - _width("…", face, size))].rstrip() + "…"
    picture, x = pygame.Surface((_width(line, face, size), own.get_height()), pygame.SRCALPHA), 0
    for words, pen in runs(line, face, size):
        if wide := pen.size(words)[0]:
            picture.blit(pen.render(words, True, colour), (x, own.get_ascent() - pen.get_ascent()))
            x += wide
    return picture


@lru_cache(maxsize=2048)
def width_of(text: str, face: Face, size: int) -> int:
    """The width of one whole line."""
    return _width(_one_line(text), face, size)


@lru_cache(maxsize=2048)
def wrapped(text: str, face: Face, size: int, width: int) -> tuple[str, ...]:
    """A text broken at spaces, and inside any word that is too long, into lines that fit."""
    lines = []
    for rest in printable(text).split("\n"):
        while (end := _fitting(rest[:_LONGEST_LINE], face, size, width)) < len(rest):
            space = rest.rfind(" ", 0, end + 1)
            if (
                len(rest) - space <= _LONGEST_WIDOW + 1
                and (earlier := rest.rfind(" ", 0, max(0, space))) > len(rest) // 2
            ):
                space = earlier
            end = space if space > 0 else max(1, end)
            lines.append(rest[:end])
            rest = rest[end:].lstrip(" ")
        lines.append(rest)
    return tuple(lines)


def _one_line(text: str) -> str:
    return printable(text[:_LONGEST_LINE]).replace("\n", " ")


def _width(line: str, face: Face, size: int) -> int:
    return sum(pen.size(words)[0] for words, pen in runs(line, face, size))


def _fitting(text: str, face: Face, size: int, width: int) -> int:
    """How many characters fit."""
    if _width(text, face, size) <= width:
        return len(text)
    return max(0, bisect_right(range(len(text) + 1), width, key=lambda count: _width(text[:count], face, size)) - 1)
