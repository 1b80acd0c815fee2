"""Which font draws which letters: a shipped one or, for letters that those lack, one of the system's."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby
from typing import Literal, NamedTuple

import pygame

from estoc.files import shipped

Face = Literal["Sans-Regular", "Sans-Bold", "Serif-Bold"]

# Every shipped font has these, so English and French never wait for the font libraries to be imported.
_LATIN = re.compile(r"[\0-\u024f\u2000-\u2064\u2212]*")
# Up to this many pixels, hinting leaves almost no gap between a digit and the next word.
_LARGEST_CRAMPED, _SPACE_AFTER_DIGIT, _WIDER_SPACE = 13, re.compile(r"(?<=\d) "), " \N{HAIR SPACE}"
_BROAD_FAMILIES = ("notosanscjk", "yahei", "pingfang", "segoeui", "arialunicode", "dejavusans", "notosans")


class FontRun(NamedTuple):
    """A stretch of a line, in reading order, and the font that draws it."""

    text: str
    font: pygame.Font


def runs(line: str, face: Face, size: int) -> list[FontRun]:
    """A line cut wherever its font or its script changes, from left to right."""
    own = _shipped_file(face)
    if _LATIN.fullmatch(line):
        spaced = _SPACE_AFTER_DIGIT.sub(_WIDER_SPACE, line) if size <= _LARGEST_CRAMPED else line
        return [FontRun(spaced, _font(own, size))]
    from bidi.algorithm import get_display

    found = []
    for (file, script), letters in groupby(get_display(line, base_dir="L"), lambda letter: _source(letter, own)):
        text = "".join(letters)
        # The font must shape a word in reading order, which `get_display` has reversed.
        found.append(FontRun(text[::-1] if _reads_leftward(script) else text, _font(file or own, size, script)))
    return found


def missing_letters(text: str) -> str:
    """The letters of a text that no font on this machine can draw, each once."""
    unusual = (letter for letter in dict.fromkeys(text) if letter.isprintable() and not _LATIN.fullmatch(letter))
    return "".join(letter for letter in unusual if not _source(letter, _shipped_file("Sans-Regular"))[0])


def font(face: Face, size: int) -> pygame.Font:
    """A shipped font."""
    return _font(_shipped_file(face), size)


@cache
def _shipped_file(face: Face) -> str:
    return str(shipped("assets") / "fonts" / f"Noto{face}.ttf")


@lru_cache(maxsize=96)
def _font(file: str, size: int, script: str = "") -> pygame.Font:
    pen = pygame.Font(file, max(1, size))
    if script:
        pen.set_script(script)
        pen.set_direction(pygame.DIRECTION_RTL if _reads_leftward(script) else pygame.DIRECTION_LTR)
    return pen


def _reads_leftward(script: str) -> bool:
    from fontTools.unicodedata import script_horizontal_direction

    return bool(script_horizontal_direction(script, "LTR") == "RTL")


@lru_cache(maxsize=4096)
def _source(letter: str, own: str) -> tuple[str, str]:
    """The file that has a letter ("" if none has), and the ISO code of the script to shape it in."""
    from fontTools.unicodedata import script_extension

    if _LATIN.fullmatch(letter) or ord(letter) in _letters(own):
        return own, ""
    script = min(script_extension(letter))
    return next((file for file in _system_files(script) if ord(letter) in _letters(file)), ""), script


def _system_files(script: str) -> Iterator[str]:
    """Every font of the system, the likeliest first, since reading them all takes seconds."""
    from fontTools.unicodedata import script_name

    name = script_name(script, "").replace(" ", "").casefold()
    likely = (f"notosans{name}", *_BROAD_FAMILIES)

    def rank(family: str) -> tuple[int, int]:
        return next((index for index, part in enumerate(likely) if part in family), len(likely)), len(family)

    # Emoji fonts hold pictures of one size only.
    families = sorted((family for family in pygame.font.get_fonts() if "emoji" not in family), key=rank)
    return (str(file) for family in families if (file := pygame.font.match_font(family)))


@cache
def _letters(file: str) -> frozenset[int]:
    from fontTools.ttLib import TTFont, TTLibError

    try:
        with TTFont(file, fontNumber=0, lazy=True) as opened:
            # Naming every glyph of a Chinese font takes a second, and only their numbers are wanted.
            opened.setGlyphOrder([str(number) for number in range(opened["maxp"].numGlyphs)])
            return frozenset(opened.getBestCmap() or ())
    except (TTLibError, OSError, KeyError):
        return frozenset()
