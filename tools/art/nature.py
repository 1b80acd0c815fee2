"""Things that grow or lie about out of doors. Whatever is leafy is a thicket."""

from math import cos, radians
from random import Random

from paint import INK, box, disc, line, path, placed, polygon, ring, scatter, shade
from textures import tuft

WOOD = "#94663c"
_BOUGH = [(0, 0), (-0.28, 0.62), (-0.14, 0.64), (-0.18, 0.8), (0, 1), (0.18, 0.8), (0.14, 0.64), (0.28, 0.62)]


def stone(rng: Random, x: float, y: float, r: float, colour: str) -> str:
    outline = ring(rng, x, y, r, 7, 0.13)
    top = [(x + (px - x) * 0.72 - r * 0.08, y + (py - y) * 0.66 - r * 0.2) for px, py in outline]
    svg = polygon(outline, shade(colour, -0.25), shade(colour, -0.55))
    for i in range(7):
        light = ((x - outline[i][0]) + (y - outline[i][1])) / r * 0.2 - 0.12
        svg += polygon([outline[i - 1], outline[i], top[i], top[i - 1]], shade(colour, light))
    return svg + polygon(top, shade(colour, 0.1))


def boulder(rng: Random) -> str:
    moss = "".join(disc(x, y, rng.uniform(3, 5), "#6f8a48") for x, y in ring(rng, 28, 56, 6, 6, 0.9))
    return stone(rng, 45, 44, 39, "#8c8d92") + moss + stone(rng, 73, 72, 12, "#85868c")


def rubble(rng: Random, colour: str = "#9a9588") -> str:
    bed = "".join(polygon(ring(rng, 48, 48, r, 16, 0.16), "#6b5537", opacity=0.22) for r in (42, 36, 28))
    grit = "".join(disc(x, y, 1.8, shade(colour, -0.1)) for x, y in scatter(rng, 10, 10))
    return bed + grit + "".join(stone(rng, x, y, rng.uniform(5, 12), colour) for x, y in scatter(rng, 10, 14))


def _clump(rng: Random, x: float, y: float, r: float, colour: str) -> str:
    lobes = [*ring(rng, x, y, r * 0.58, 6), (x, y)]
    svg = "".join(disc(px, py + 1.5, r * 0.5, shade(colour, -0.3)) for px, py in lobes)
    svg += "".join(disc(px - 0.5, py - 1, r * 0.43, colour) for px, py in lobes)
    lit = ring(rng, x - r * 0.2, y - r * 0.28, r * 0.33, 4, 0.4)
    return svg + "".join(disc(px, py, r * 0.19, shade(colour, 0.13)) for px, py in lit)


def foliage(rng: Random, colour: str, cells: int = 1, fruit: str = "") -> str:
    middle, r = 48 * cells - 3, 44 * cells - 3
    size = 16 + 3 * cells
    svg = disc(middle, middle, r - 7, shade(colour, -0.55))
    for reach, count, light in ((r - size, 7 * cells, -0.13), (r * 0.5, 7 * cells - 7, 0), (r * 0.2, 2 + cells, 0.1)):
        for x, y in sorted(ring(rng, middle, middle, reach, count, 0.06), key=lambda p: -p[0] - p[1]):
            svg += _clump(rng, x, y, size, shade(colour, light + (2 * middle - x - y) / r * 0.11))
    if fruit:
        svg += "".join(disc(x, y, 2.6, fruit) for x, y in scatter(rng, 8, 22))
    return svg


def pine(rng: Random) -> str:
    svg = ""
    for r, light in ((43, -0.22), (35, -0.08), (26, 0.03), (16, 0.15)):
        centre = 41 + r / 10
        bough = [(x * r, -y * r) for x, y in _BOUGH]
        for step in range(12):
            angle = step * 30 + r * 5 + rng.uniform(-6, 6)
            tone = shade("#356f4a", light + cos(radians(angle + 40)) * 0.13)
            svg += placed(polygon(bough, shade(tone, -0.45)), centre + 1, centre + 2, angle)
            svg += placed(polygon(bough, tone), centre, centre, angle)
    return svg


def flowers(rng: Random, colour: str) -> str:
    svg = ""
    for x, y in scatter(rng, 5, 20):
        svg += tuft(x, y + 7, "#4d7638") + "".join(disc(px, py, 1.8, colour) for px, py in ring(rng, x, y, 2.5, 5, 0))
        svg += disc(x, y, 1.3, "#e3a82f")
    return svg


def toadstools(rng: Random) -> str:
    caps = ring(rng, 60, 36, 9, 3, 0.3)
    return "".join(disc(x, y, 4.5, "#b9473a", "#6d2a26") + disc(x - 1, y - 1, 1.3, "#f6ead2") for x, y in caps)


def litter(rng: Random, colours: list[str], leaf: str) -> str:
    spots = scatter(rng, 11, 14)
    return "".join(placed(path(leaf, rng.choice(colours)), x, y, rng.uniform(0, 360)) for x, y in spots)


def leaves(rng: Random) -> str:
    return litter(rng, ["#c08a35", "#a8622f", "#b3a546"], "M-4 0q4 -5 8 0q-4 5 -8 0")


def straw(rng: Random) -> str:
    return litter(rng, ["#d9bb66", "#bf9c48"], "M-8 0h16v1.5h-16zM-6 -4l13 7l-1 1.4l-13 -7z")


def reeds(rng: Random) -> str:
    svg = ""
    for x, y in ring(rng, 48, 58, 15, 5, 0.5):
        svg += tuft(x, y, "#3f6b36", 2.4) + tuft(x + 2, y + 1, "#9cb85a", 1.7)
        svg += line(f"M{x + 1:.0f} {y - 17:.0f}v-6", "#63401f", 3.5)
    return svg


def lilies(rng: Random) -> str:
    pad = path("M0 0L8 -3A8.5 8.5 0 1 0 8 3Z", "#6aa856", "#2f6b4c")
    spots = ring(rng, 48, 48, 13, 3, 0.3)
    return "".join(placed(pad, x, y, rng.uniform(0, 360)) for x, y in spots) + disc(*spots[0], 3.5, "#f7d9e6")


def ripples(phase: int) -> str:
    svg = ""
    for i, (x, y) in enumerate([(22, 26), (50, 44), (26, 62), (48, 74)]):
        step = (phase + i) % 4
        wave = f"M{x + step * 1.5} {y + step}q5 4 10 0q5 4 10 0"
        svg += line(wave, "#cdeef0", 1.8, [0.18, 0.42, 0.5, 0.25][step])
    return svg


def ford(rng: Random) -> str:
    svg = "".join(box(at, at, 96 - 2 * at, 96 - 2 * at, "#b9d6bb", 22, opacity=0.17) for at in (-2, 5))
    svg += "".join(disc(x, y, rng.uniform(2, 4), "#a9b09a") for x, y in scatter(rng, 12, 7))
    for x, y in ((24, 24), (72, 23), (24, 71), (72, 71)):
        outline = ring(rng, x + rng.uniform(-3, 3), y + rng.uniform(-3, 3), rng.uniform(17, 21), 9, 0.13)
        tone = shade("#b3a98f", rng.uniform(-0.1, 0.1))
        svg += placed(polygon(outline, "#66726a", "#cfe9e2"), 0, 3) + polygon(outline, tone, shade(tone, -0.12))
    return svg


def wear(rng: Random) -> str:
    """Scuffs and weeds, for a road."""
    stains = "".join(polygon(ring(rng, 48, 48, r, 12, 0.35), "#4a3820", opacity=0.05) for r in (24, 15))
    grit = "".join(disc(x, y + 1, 2.2, "#80694a") + disc(x, y, 2, "#cbb994") for x, y in scatter(rng, 3, 26))
    return stains + grit + "".join(tuft(x, y, "#6f8a48") for x, y in scatter(rng, rng.randint(1, 2), 26))


def crops(rng: Random, colour: str) -> str:
    svg = box(0, 0, 96, 96, "#75573a")
    for y in range(20, 97, 24):
        svg += box(0, y - 3, 96, 6, "#5d432d")
        for x in range(8, 96, 10):
            svg += tuft(x, y, shade(colour, -0.25), 1.6) + tuft(x - 1, y - 1, shade(colour, rng.choice([0, 0.2])), 2)
    return svg


def log(_: Random) -> str:
    bark = line("M26 38h44M60 48h70M30 58h30M104 58h52M112 37h40", "#553821", 2.5)
    trunk = line("M112 34l16 -17", INK, 12) + line("M112 34l16 -17", "#6d4a2c", 8)
    trunk += box(8, 27, 172, 40, "#6d4a2c", 12, INK) + box(16, 30, 156, 10, "#86603a", 5)
    end = box(164, 28, 17, 38, "#d1ab72", 9, "#553821") + box(169, 38, 7, 18, "#a9814e", 4)
    return trunk + bark + end + line("M38 31h22M48 35h20", "#6f8a48", 7)


def campfire(rng: Random) -> str:
    stones = "".join(stone(rng, x, y, 8.5, "#8c8d92") for x, y in ring(rng, 46, 46, 30, 11, 0.03))
    return (
        disc(46, 46, 30, "#33282a") + line("M28 32L64 60M64 32L28 60", "#6d4a2c", 8) + stones + flame(rng, 46, 46, 19)
    )


def flame(rng: Random, x: float, y: float, r: float) -> str:
    tongues = (("#d8492a", 1), ("#f59a2e", 0.72), ("#ffe58a", 0.4))
    return "".join(polygon(ring(rng, x, y, r * part, 13, 0.3), colour, colour) for colour, part in tongues)
