"""Surfaces that fill a whole tile and meet their neighbours without a seam."""

from random import Random

from paint import TILE, box, disc, line, path, placed, polygon, ring, scatter, shade


def tuft(x: float, y: float, colour: str, size: float = 1) -> str:
    blades = [(-2, -3, -5), (0, 0.5, -8), (2, 3.5, -5.5)]
    return line("".join(f"M{x + at:.1f} {y:.1f}l{dx * size} {dy * size}" for at, dx, dy in blades), colour, 1.5)


def grass(rng: Random, colour: str) -> str:
    svg = box(0, 0, TILE, TILE, colour)
    for x, y in scatter(rng, 16, 9):
        dab = shade(colour, rng.choice([-0.04, 0.035]))
        svg += line(f"M{x - 4:.0f} {y:.0f}h{rng.randint(3, 8)}", dab, rng.choice([5, 7, 9]))
    for x, y in scatter(rng, rng.randint(4, 7), 11):
        svg += tuft(x, y, shade(colour, rng.choice([-0.16, 0.15, -0.11])), rng.choice([0.7, 1]))
    return svg


def earth(rng: Random, colour: str) -> str:
    svg = box(0, 0, TILE, TILE, colour)
    for x, y in scatter(rng, 12, 10):
        svg += line(f"M{x - 4:.0f} {y:.0f}h{rng.randint(3, 9)}", shade(colour, rng.choice([-0.04, 0.05])), 7)
    for x, y in scatter(rng, 7, 5):
        r = rng.uniform(1, 2.2)
        svg += disc(x + 0.6, y + 1, r, shade(colour, -0.2)) + disc(x, y, r, shade(colour, 0.2))
    return svg


def _block(x: float, y: float, w: float, h: float, colour: str, radius: float) -> str:
    lit = box(x + 1, y + 1, w - 2, h - 2, shade(colour, 0.13), radius)
    return lit + box(x + 2, y + 3, w - 3, h - 4, colour, radius)


def courses(rng: Random, colour: str, w: int, h: int, radius: float = 2, joint: float = -0.3) -> str:
    """Stones in staggered rows: masonry when square, cobbles when round."""
    svg = box(0, 0, TILE, TILE, shade(colour, joint))
    for row in range(TILE // h):
        tones = [shade(colour, rng.choice([-0.09, -0.04, 0.01, 0.06])) for _ in range(TILE // w)]
        for column in range(-1, TILE // w):
            svg += _block(column * w + row % 2 * w // 2, row * h, w, h, tones[column], radius)
    return svg


_SLABS = [
    [(0, 0, 48, 48), (48, 0, 48, 48), (0, 48, 48, 48), (48, 48, 48, 48)],
    [(0, 0, 60, 48), (60, 0, 36, 48), (0, 48, 36, 48), (36, 48, 60, 48)],
    [(0, 0, 48, 60), (48, 0, 48, 36), (0, 60, 48, 36), (48, 36, 48, 60)],
    [(0, 0, 60, 36), (60, 0, 36, 60), (36, 60, 60, 36), (0, 36, 36, 60), (36, 36, 24, 24)],
]


def flagstones(rng: Random, colour: str) -> str:
    svg = box(0, 0, TILE, TILE, shade(colour, -0.17))
    for x, y, w, h in rng.choice(_SLABS):
        svg += _block(x, y, w, h, shade(colour, rng.choice([-0.05, -0.02, 0.01, 0.04])), 3)
    for x, y in scatter(rng, 6, 8):
        svg += polygon(ring(rng, x, y, rng.uniform(1, 3), 5), shade(colour, -0.08))
    if rng.random() < 0.35:
        svg += line(f"M{rng.randint(10, 70)} 3l5 9l-3 7l7 8", shade(colour, -0.17), 1.2)
    return svg


def old_paving(rng: Random, colour: str) -> str:
    """Worn slabs with the ground showing between them."""
    svg = ""
    for x, y, w, h in rng.sample(_SLABS[3], 4) if rng.random() < 0.4 else rng.choice(_SLABS):
        slab = box(1, 2.5, w - 8, h - 8, shade(colour, -0.45), 7)
        slab += _block(-1, -1, w - 6, h - 6, shade(colour, rng.uniform(-0.1, 0.06)), 7)
        svg += placed(slab, x + 3.5, y + 3, rng.uniform(-2.5, 2.5))
    return svg


def planks(rng: Random, colour: str) -> str:
    svg = box(0, 0, TILE, TILE, colour)
    for y in range(0, TILE, 16):
        joint, grain = rng.randint(12, 84), rng.randint(4, 50)
        tone = shade(colour, [0.04, -0.04, 0.01, -0.07, 0.06, -0.02][y // 16])
        svg += box(0, y, TILE, 16, tone) + box(0, y, TILE, 1, shade(tone, 0.1))
        svg += line(f"M{grain} {y + rng.randint(5, 10)}h{rng.randint(18, 40)}", shade(tone, -0.08), 2)
        svg += box(0, y + 15, TILE, 1, shade(colour, -0.35))
        if rng.random() < 0.6:
            svg += box(joint, y, 1, 16, shade(colour, -0.35))
            svg += disc(joint - 3, y + 8, 1, shade(colour, -0.3)) + disc(joint + 4, y + 8, 1, shade(colour, -0.3))
    return svg


def timbered(plaster: str, timber: str) -> str:
    """The face of a half-timbered wall, drawn where a wall shows its south side."""
    posts = "".join(box(x, 0, 6, TILE, timber) for x in (-3, 45, 93))
    return box(0, 0, TILE, TILE, plaster) + posts + line("M4 92L24 68M92 92L72 68", timber, 4)


def crag(rng: Random, colour: str) -> str:
    svg = box(0, 0, TILE, TILE, shade(colour, -0.35))
    for x in range(0, TILE, 12):
        lean = rng.randint(-3, 3)
        svg += path(f"M{x + 1} 0h10v72l{lean} 12l{-lean} 12h-10l{lean} -10l{-lean} -12Z", shade(colour, lean / 22))
    return svg


def weave(colour: str) -> str:
    lozenges = (path(f"M{x} {y - 7}l7 7l-7 7l-7 -7Z", shade(colour, 0.1)) for x in (24, 72) for y in (24, 72))
    return box(0, 0, TILE, TILE, colour) + "".join(lozenges)
