"""Reading SVG layers, stacking them and drawing the stack."""

import io
import re
from functools import cache

import pygame
from pygame import Surface

from estoc.files import shipped

CELL_VIEW = "-50 -50 100 100"  # pieces are drawn about their centre, facing north
_CONTENT = re.compile(r"<svg\b[^>]*>(.*)</svg>", re.DOTALL)


@cache
def names(folder: str) -> tuple[str, ...]:
    return tuple(sorted(file.stem for file in (shipped("assets") / "art" / folder).glob("*.svg")))


@cache
def layer(name: str) -> str:
    """A file's shapes without the root element, ready to be stacked."""
    source = (shipped("assets") / "art" / f"{name}.svg").read_text(encoding="utf-8")
    return "".join(_CONTENT.findall(source))


def nearest(folder: str, name: str, fallback: str) -> str:
    """The longest name in the folder that `name` contains, so that a `battle-axe` is an axe."""
    return max((known for known in names(folder) if known in name.lower()), key=len, default=fallback)


def moved(shapes: str, transform: str) -> str:
    return f'<g transform="{transform}">{shapes}</g>'


def drawn(shapes: str, width: int, height: int, view: str = CELL_VIEW) -> Surface:
    width, height = max(width, 1), max(height, 1)
    document = f'<svg width="{width}" height="{height}" viewBox="{view}">{shapes}</svg>'
    return pygame.image.load_sized_svg(io.BytesIO(document.encode()), (width, height))


def shadowed(picture: Surface, drop: float) -> Surface:
    """The picture over a soft shadow that falls south-east by the fraction `drop` of its height."""
    offset = picture.height * drop
    shadow = Surface(picture.size, pygame.SRCALPHA)
    shadow.blit(picture, (round(offset * 0.7), round(offset)))
    shadow.fill((0, 0, 0, 140), special_flags=pygame.BLEND_RGBA_MULT)
    shadow = pygame.transform.box_blur(shadow, max(1, round(offset * 0.6)), repeat_edge_pixels=False)
    shadow.blit(picture)
    return shadow
