"""Reading the SVG files of assets/art, stacking their shapes and drawing the stack."""

import io
import re
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple
from xml.etree import ElementTree

import pygame
from pygame import Surface

from estoc.files import shipped

CELL_VIEW = "-50 -50 100 100"
OUTLINE = "#1b1620"
_ROOT = re.compile(r"<svg\b([^>]*)>(.*)</svg>", re.DOTALL)


class Drawing(NamedTuple):
    """An SVG file's top-level groups by id, and its root's `data-` attributes without that prefix."""

    groups: Mapping[str, str]
    data: Mapping[str, str]

    def part(self, name: str) -> str:
        """The shapes of a group, or none if the file lacks it."""
        return self.groups.get(name, "")


@cache
def names(folder: str) -> tuple[str, ...]:
    """The pictures in a folder."""
    return tuple(sorted(file.stem for file in (shipped("assets") / "art" / folder).glob("*.svg")))


def nearest(folder: str, name: str, fallback: str) -> str:
    """The longest name in the folder that `name` contains, so that a `battle-axe` is an axe."""
    return max((known for known in names(folder) if known in name.lower()), key=len, default=fallback)


@cache
def layer(name: str) -> str:
    """A file's shapes without the root element, ready to be stacked."""
    return _split(name)[1]


@cache
def drawing(name: str) -> Drawing:
    """A file whose groups are stacked separately."""
    attributes, shapes = _split(name)
    root = ElementTree.fromstring(f"<svg>{shapes}</svg>")
    groups = {group.attrib["id"]: ElementTree.tostring(group, encoding="unicode") for group in root}
    return Drawing(groups, dict(re.findall(r'data-(\w+)="([^"]*)"', attributes)))


def _split(name: str) -> tuple[str, str]:
    ((attributes, shapes),) = _ROOT.findall((shipped("assets") / "art" / f"{name}.svg").read_text(encoding="utf-8"))
    return attributes, shapes


def moved(shapes: str, transform: str) -> str:
    return f'<g transform="{transform}">{shapes}</g>'


def outlined(shapes: str) -> str:
    """The shapes with the dark outline that figures and things share."""
    return f'<g stroke="{OUTLINE}" stroke-width="2.8" stroke-linejoin="round" stroke-linecap="round">{shapes}</g>'


def drawn(shapes: str, width: int, height: int, view: str = CELL_VIEW) -> Surface:
    """The part of the shapes that lies in `view`, as pixels."""
    width, height = max(width, 1), max(height, 1)
    document = f'<svg width="{width}" height="{height}" viewBox="{view}">{shapes}</svg>'
    return in_screen_order(pygame.image.load_sized_svg(io.BytesIO(document.encode()), (width, height)))


def in_screen_order(picture: Surface) -> Surface:
    """A copy whose bytes are in the screen's order. A loader's own order is blended several times slower."""
    copy = Surface(picture.size, pygame.SRCALPHA)
    copy.blit(picture)
    return copy


def shadowed(picture: Surface, drop: float) -> Surface:
    """The picture over a soft shadow that falls south-east by the fraction `drop` of its height."""
    offset = picture.height * drop
    shadow = Surface(picture.size, pygame.SRCALPHA)
    shadow.blit(picture, (round(offset * 0.7), round(offset)))
    shadow.fill((0, 0, 0, 140), special_flags=pygame.BLEND_RGBA_MULT)
    shadow = pygame.transform.box_blur(shadow, max(1, round(offset * 0.6)), repeat_edge_pixels=False)
    shadow.blit(picture)
    return shadow
