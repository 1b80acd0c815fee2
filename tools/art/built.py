"""Things that people have built: bridges, stairs, fences, houses and furniture."""

from random import Random

from brushes import Joins
from nature import WOOD, flame, stone
from paint import INK, box, disc, line, path, placed, polygon, ring, scatter, shade

STONE = "#a5a29c"
GOLD = "#dfb552"
_ARMS = ((0, -1), (1, 0), (0, 1), (-1, 0))


def _arms(joins: Joins) -> list[tuple[int, int]]:
    return [arm for arm, joined in zip(_ARMS, joins[::2], strict=True) if joined]


def dry_stone(joins: Joins) -> str:
    spots = [(48 + dx * far, 46 + dy * far + (dy != 0) * 2) for dx, dy in _arms(joins) for far in (24, 48)]
    if len(_arms(joins)) == 1:  # an end runs on to fill its cell
        spots.append((96 - spots[0][0], 94 - spots[0][1]))
    spots = sorted([*(spots or [(24, 46), (72, 46)]), (48, 46)], key=lambda p: (p[1], p[0] % 48, p[0]))
    # Seeded by place, so that a stone on a tile's edge is the same stone in the next tile.
    return "".join(stone(Random(x % 96 * 96 + y % 96), x, y, 18, "#b0aa9a") for x, y in spots)


def _bars(joins: Joins, coats: list[tuple[str, float, float]]) -> str:
    """Strokes from the centre to each joined side; a coat is a colour, a width and a drop."""
    d = "".join(f"M48 46l{dx * 70} {dy * 70}" for dx, dy in _arms(joins)) or "M24 46H72"
    return "".join(placed(line(d, colour, width), 0, drop) for colour, width, drop in coats)


def fence(joins: Joins) -> str:
    rails = [(INK, 11, 9), (shade(WOOD, -0.2), 7, 9), (INK, 12, -3), (shade(WOOD, 0.2), 8, -3)]
    post = box(38, 32, 20, 32, shade(WOOD, -0.25), 4, INK) + box(38, 30, 20, 18, shade(WOOD, 0.35), 4, INK)
    return _bars(joins, rails) + post


def parapet(joins: Joins) -> str:
    courses = [(INK, 28, 6), (shade(STONE, -0.4), 24, 6), (INK, 27, -2), (STONE, 24, -2)]
    merlon = box(28, 28, 40, 42, shade(STONE, -0.3), 3, INK) + box(28, 22, 40, 36, shade(STONE, 0.25), 3, INK)
    return _bars(joins, courses) + merlon + box(35, 29, 26, 22, shade(STONE, 0.12), 2)


def deck(rng: Random, north: bool, south: bool) -> str:
    """A bridge that runs east and west, with rails on the sides named."""
    svg = box(0, 0, 96, 96, shade(WOOD, -0.5))
    for x in range(0, 96, 16):
        tone = shade(WOOD, rng.choice([0.06, 0.13, 0.2]))
        svg += box(x + 1, 0, 14, 96, tone) + box(x + 1, 0, 2, 96, shade(tone, 0.15))
        svg += line(f"M{x + rng.randint(6, 11)} {rng.randint(6, 46)}v{rng.randint(16, 40)}", shade(tone, -0.12))
    for y in [1] * north + [85] * south:
        svg += box(0, y + 10, 96, 6, INK, opacity=0.3) + box(-4, y, 104, 10, shade(WOOD, -0.15), edge=INK)
        svg += box(0, y + 1, 96, 3, shade(WOOD, 0.2))
        svg += "".join(box(x, y - 1, 13, 12, shade(WOOD, 0.3), 2, INK) for x in (17, 65))
    return svg


def stairs(colour: str) -> str:
    """Steps that climb to the north."""
    svg = ""
    for step in range(6):
        tone = shade(colour, 0.3 - step * 0.1)
        svg += box(0, step * 16, 96, 16, shade(tone, -0.45)) + box(0, step * 16, 96, 11, tone)
        svg += box(0, step * 16 + 9, 96, 2, shade(tone, 0.25))
    return svg + "".join(box(x, -2, 6, 100, shade(colour, -0.1), edge=INK) for x in (1, 89))


def turned(svg: str, quarters: int) -> str:
    return placed(placed(svg, -48, -48), 48, 48, quarters * 90)


def house(rng: Random, columns: int, rows: int, colour: str) -> str:
    w, h = columns * 96, rows * 96
    eave, ridge = h - 30, (h - 30) * 0.42
    svg = box(8, eave - 9, w - 16, 37, "#d9c9a3", edge=INK)
    svg += "".join(box(x, eave, 6, 27, "#5b3d26") for x in range(9, w - 8, (w - 24) // (columns * 2)))
    svg += "".join(box(x, eave + 8, 17, 12, "#f3c765", 1, "#5b3d26") for x in range(26, w - 30, 88))
    svg += box(8, eave, w - 16, 7, INK, opacity=0.4) + box(2, 2, w - 4, eave - 2, shade(colour, -0.5), 4, INK)
    upper = [(y, 0.14) for y in range(3, int(ridge), 14)]
    for row, (y, light) in enumerate([*upper, *((y, -0.1) for y in range(eave - 19, int(ridge) - 10, -14))]):
        for x in range(3 - row % 2 * 10, w - 4, 20):
            left, right = max(x, 3), min(x + 19, w - 3)
            svg += box(left, y, right - left, 18, shade(colour, light - 0.3), 3)
            svg += box(left, y, right - left, 16, shade(colour, light + rng.choice([-0.05, 0, 0.05])), 3)
    svg += box(3, ridge - 5, w - 6, 11, shade(colour, 0.25), 4, shade(colour, -0.5))
    chimney = box(6, 8, 30, 36, INK, 3, opacity=0.3) + box(0, 0, 28, 36, shade(STONE, -0.3), 2, INK)
    return svg + placed(chimney + box(0, 0, 28, 24, STONE, 2, INK) + box(7, 6, 14, 12, INK), w - 78, ridge - 30)


def tent(colour: str) -> str:
    corners = [(56, 6), (130, 6), (182, 56), (182, 130), (130, 180), (56, 180), (6, 130), (6, 56)]
    svg = line("M4 4L182 182M182 4L4 182", "#d8c9a0") + polygon(corners, INK, INK)
    for i, light in enumerate([0.15, 0.1, -0.03, -0.18, -0.3, -0.22, -0.1, 0.05]):
        (ax, ay), (bx, by) = corners[i - 1], corners[i]
        half = ((ax + bx) / 2, (ay + by) / 2)
        svg += polygon([(ax, ay), half, (92, 86)], shade(colour, light))
        svg += polygon([half, (bx, by), (92, 86)], shade("#eadfc4", light))
    return svg + path("M76 180L93 140L110 180Z", INK) + disc(92, 86, 7, GOLD, INK)


def stall(rng: Random, colour: str) -> str:
    svg = box(10, 40, 168, 46, WOOD, 3, INK)
    for x, goods in zip((36, 74, 112, 150), rng.sample(["#c9412f", "#e5ab3a", "#7fae4a", "#8a4f8f"], 4), strict=True):
        svg += box(x - 16, 54, 32, 27, shade(WOOD, -0.45), 3)
        svg += "".join(disc(px, py, 5, goods, shade(goods, -0.4)) for px, py in ring(rng, x, 68, 7.5, 5))
    for i in range(8):
        svg += path(f"M{6 + i * 22} 6h22v40q-11 13 -22 0Z", "#efe4c8" if i % 2 else colour, INK)
    return svg + box(7, 7, 174, 13, INK, opacity=0.15)


def _boards(x: float, y: float, w: float, h: float, colour: str = WOOD) -> str:
    svg = box(x, y + 7, w, h, shade(colour, -0.45), 3, INK) + box(x, y, w, h, colour, 3, INK)
    seams = "".join(f"M{x + 2} {y + h * i / 4}h{w - 4}" for i in (1, 2, 3))
    return svg + line(seams, shade(colour, -0.25), 1.5) + box(x + 2, y + 1, w - 4, 2, shade(colour, 0.3))


def crates(_: Random) -> str:
    crate = _boards(-22, -22, 44, 42, "#b58750") + line("M-17 -17h34v32h-34zl34 32", "#7a552f", 4)
    return placed(crate, 33, 30, -5) + placed(crate, 60, 58, 9)


def _supper(rng: Random, x: float, y: float) -> str:
    (px, py), (mx, my), (cx, cy) = ring(rng, x, y, 16, 3, 0.05)
    plate = disc(px, py, 10, "#ddd6c4", "#77705f") + disc(px, py, 5, "#b06a35")
    return plate + disc(mx, my, 5.5, "#f0d9a0", "#50505a") + disc(cx, cy, 4, "#f6eed6") + disc(cx, cy, 2, "#f59a2e")


def table(rng: Random) -> str:
    top = disc(46, 51, 37, "#553821", INK) + disc(46, 44, 37, "#b98a52", INK)
    return top + line("M14 28H78M10 44H82M14 60H78", "#94663c", 1.5) + _supper(rng, 46, 44)


def long_table(rng: Random) -> str:
    return _boards(6, 12, 176, 62, "#b98a52") + "".join(_supper(rng, x, 43) for x in (44, 140))


def cart(rng: Random) -> str:
    wheels = "".join(box(48, y, 56, 11, "#4a3a30", 4, INK) for y in (5, 76))
    shafts = line("M130 28L182 34M130 64L182 58", INK, 9) + line("M130 28L182 34M130 64L182 58", WOOD, 5)
    load = placed(hay(rng), 14, 12, 0, 0.7) + placed(crates(rng), 76, 14, 0, 0.66)
    return wheels + shafts + _boards(8, 15, 134, 56) + load


def hay(rng: Random) -> str:
    svg = ""
    for r, light in ((39, -0.2), (29, 0), (17, 0.2)):
        svg += polygon(ring(rng, 42 + r / 10, 40 + r / 7, r, 28, 0.06), shade("#d4b04f", light), "#8d6f2c")
    stalks = "".join(f"M{x:.0f} {y:.0f}l{(x - 44) / 3:.0f} {(y - 43) / 3:.0f}" for x, y in scatter(rng, 22, 25))
    return svg + line(stalks, "#a5842f", 1.5)


def well(rng: Random) -> str:
    kerb = "".join(stone(rng, x, y, 10, STONE) for x, y in ring(rng, 46, 45, 30, 12, 0))
    shaft = disc(46, 45, 30, "#16222e") + disc(48, 50, 15, "#2f6488")
    return shaft + kerb + box(5, 40, 82, 9, WOOD, 3, INK) + box(38, 38, 16, 13, "#d8c9a0", 2, INK)


def _plinth() -> str:
    return box(8, 14, 76, 74, shade(STONE, -0.45), 4, INK) + box(8, 6, 76, 72, shade(STONE, -0.12), 4, INK)


def pillar(_: Random) -> str:
    drum = disc(46, 48, 30, shade(STONE, -0.35), INK) + disc(46, 36, 30, shade(STONE, 0.3), INK)
    return _plinth() + drum + disc(46, 36, 21, shade(STONE, 0.15), shade(STONE, -0.1))


def statue(_: Random) -> str:
    bronze = "#6fa08f"
    robe = path("M26 70L31 40L24 38Q25 26 38 25H54Q67 26 68 38L61 40L66 70Q46 77 26 70Z", bronze, INK)
    sword = path("M43 44h6v22l-3 6l-3 -6z", shade(bronze, 0.55), INK) + box(35, 41, 22, 4, shade(bronze, 0.3), 2, INK)
    helm = box(37, 5, 18, 23, shade(bronze, 0.3), 7, INK) + line("M41 16h10M46 16v7", INK)
    return _plinth() + robe + line("M29 34L44 38M63 34L48 38", shade(bronze, -0.4), 3) + sword + helm


def menhir(rng: Random) -> str:
    return stone(rng, 45, 45, 39, "#7d8494") + line("M42 22v34M42 30l12 -7M42 40l12 -7M42 46l-10 7", "#9ff0f2", 3)


def brazier(rng: Random) -> str:
    legs = line("M20 20L72 72M72 20L20 72", INK, 8)
    return legs + disc(46, 46, 29, "#55555f", INK) + disc(46, 46, 22, "#33282a") + flame(rng, 46, 45, 19)


def throne(_: Random) -> str:
    seat = box(16, 12, 60, 68, "#a87c30", 6, INK) + box(26, 30, 40, 46, "#a3303a", 6, INK)
    knobs = "".join(disc(x, y, 6, GOLD, INK) for x in (19, 73) for y in (16, 76))
    return seat + path("M16 30V14L46 4L76 14V30Z", GOLD, INK) + knobs + disc(46, 18, 4, "#a3303a")


def rack(_: Random) -> str:
    spear = line("M0 22V82", INK, 6) + line("M0 22V82", "#c79a5e", 3) + path("M0 4l6 16l-6 7l-6 -7z", "#d5dae0", INK)
    return _boards(6, 34, 80, 32, "#6d4a2c") + "".join(placed(spear, x, 0) for x in (20, 37, 55, 72))


def banner(colour: str) -> str:
    """Hangs on the south face of a wall."""
    cloth = path("M33 62h30v22l-15 10l-15 -10z", colour, INK) + path("M48 68l7 9l-7 9l-7 -9z", GOLD)
    return cloth + box(28, 59, 40, 4, GOLD, 2, INK)


def torch(rng: Random) -> str:
    return path("M43 78h10l-3 14h-4z", "#55555f", INK) + flame(rng, 48, 72, 10)


def bones(_: Random) -> str:
    skull = disc(60, 38, 8, "#ddd6c4", "#77705f") + disc(57, 39, 2, INK) + disc(63, 39, 2, INK)
    return line("M26 56l22 10M30 70l16 -18", "#77705f", 6) + line("M26 56l22 10M30 70l16 -18", "#ddd6c4", 3.5) + skull


def grate(_: Random) -> str:
    bars = "".join(f"M{at} 31v34M31 {at}h34" for at in (39, 48, 57))
    return box(29, 29, 38, 38, "#2c2c36", 3, "#66666f") + line(bars, "#66666f", 3)


def sigil(colour: str) -> str:
    """An inlaid compass rose, two cells across."""
    rings = "".join(disc(96, 96, r, "none", colour) for r in (88, 84, 62))
    point = path("M0 -82L13 -13L0 0Z", colour) + path("M0 -82L-13 -13L0 0Z", "none", colour)
    points = "".join(placed(point, 96, 96, 45 * i, 0.65 if i % 2 else 1) for i in (1, 3, 5, 7, 0, 2, 4, 6))
    return f'<g opacity="0.5">{rings}{points}</g>'


def glow() -> str:
    """Firelight, three cells across."""
    return "".join(disc(144, 144, r, "#ffbe5c", opacity=0.028) for r in range(140, 20, -11))
