"""SVG shapes and the few raster effects that SVG in pygame lacks. One unit is one pixel of a tile."""

import io
import math
from collections.abc import Iterable
from random import Random

import pygame
from PIL import Image, ImageColor, ImageFilter

TILE = 96
INK = "#1d1a20"
Point = tuple[float, float]


def shade(colour: str, amount: float) -> str:
    """Towards warm light for a positive amount, towards cool shadow for a negative one."""
    target = (255, 250, 225) if amount > 0 else (14, 16, 34)
    mixed = (round(c + (t - c) * abs(amount)) for c, t in zip(ImageColor.getrgb(colour), target, strict=True))
    return "#" + "".join(f"{channel:02x}" for channel in mixed)


def _shape(tag: str, fill: str, edge: str, width: float, opacity: float) -> str:
    stroke = f'stroke="{edge}" stroke-width="{width}" stroke-linejoin="round" stroke-linecap="round"' if edge else ""
    fade = f'opacity="{opacity}"' if opacity < 1 else ""
    return f'<{tag} fill="{fill}" {stroke} {fade}/>'


def box(x: float, y: float, w: float, h: float, fill: str, r: float = 0, edge: str = "", opacity: float = 1) -> str:
    return _shape(f'rect x="{x:.1f}" y="{y:.1f}" width="{w:.1f}" height="{h:.1f}" rx="{r}"', fill, edge, 2, opacity)


def disc(x: float, y: float, r: float, fill: str, edge: str = "", opacity: float = 1) -> str:
    return _shape(f'circle cx="{x:.1f}" cy="{y:.1f}" r="{r:.1f}"', fill, edge, 2, opacity)


def path(d: str, fill: str, edge: str = "", opacity: float = 1) -> str:
    return _shape(f'path d="{d}"', fill, edge, 2, opacity)


def line(d: str, colour: str, width: float = 2, opacity: float = 1) -> str:
    return _shape(f'path d="{d}"', "none", colour, width, opacity)


def polygon(points: Iterable[Point], fill: str, edge: str = "", opacity: float = 1) -> str:
    return path("M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points) + "Z", fill, edge, opacity)


def placed(svg: str, x: float, y: float, degrees: float = 0, scale: float = 1) -> str:
    return f'<g transform="translate({x:.1f} {y:.1f}) rotate({degrees:.1f}) scale({scale})">{svg}</g>'


def ring(rng: Random, x: float, y: float, r: float, count: int, jitter: float = 0.15) -> list[Point]:
    """Points around a rough circle."""
    start = rng.uniform(0, math.tau)
    spokes = [(start + math.tau * i / count, r * rng.uniform(1 - jitter, 1 + jitter)) for i in range(count)]
    return [(x + math.cos(angle) * length, y + math.sin(angle) * length) for angle, length in spokes]


def scatter(rng: Random, count: int, margin: float = 10) -> list[Point]:
    """Points spread over a tile, each the roomiest of a few tries so that they do not clump."""
    points: list[Point] = []
    for _ in range(count):
        tries = [(rng.uniform(margin, TILE - margin), rng.uniform(margin, TILE - margin)) for _ in range(6)]
        points.append(max(tries, key=lambda p: min((math.dist(p, q) for q in points), default=0)))
    return sorted(points, key=lambda point: point[1])


def draw(svg: str, columns: int = 1, rows: int = 1) -> Image.Image:
    size = (columns * TILE, rows * TILE)
    document = f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}">{svg}</svg>'
    surface = pygame.image.load_sized_svg(io.BytesIO(document.encode()), size)
    return Image.frombytes("RGBA", size, pygame.image.tobytes(surface, "RGBA"))


def with_shadow(picture: Image.Image, height: int) -> Image.Image:
    """The picture over the soft shadow that it casts to the south-east."""
    alpha = Image.new("L", picture.size)
    alpha.paste(picture.getchannel("A"), (height * 2 // 3, height))
    shadow = Image.new("RGBA", picture.size, "#0e1022")
    shadow.putalpha(alpha.filter(ImageFilter.GaussianBlur(2.2)).point(lambda level: level * 0.45 // 6 * 6))
    return Image.alpha_composite(shadow, picture)
