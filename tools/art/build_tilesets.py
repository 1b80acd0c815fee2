"""Paints maps/tilesets/{field,village,keep}: `python tools/art/build_tilesets.py [FOLDER]`.

Needs NumPy and Pillow, which come with the `dev` extra.
"""

import sys
from collections.abc import Callable
from functools import partial
from itertools import product
from pathlib import Path
from random import Random

import brushes
import built
import nature
import textures
from paint import TILE, box, draw, with_shadow
from PIL import Image
from sheet import Sheet

from estoc.files import shipped

Drawing = Callable[[Random], str]
GRASS, DIRT, SAND, ROCK, RIVER = "#6b9449", "#b0915f", "#cdb984", "#8a7f6e", "#37789a"
RED, BLUE = "#a3303a", "#3a66a8"


def flat(sheet: Sheet, name: str, drawing: Drawing, terrain: str = "", variants: int = 1) -> None:
    for variant in range(variants):
        sheet.add(name, draw(drawing(Random(f"{name} {variant}"))), terrain)


def prop(
    sheet: Sheet, name: str, drawing: Drawing, terrain: str, variants: int = 1, cells: tuple[int, int] = (1, 1)
) -> None:
    for variant in range(variants):
        sheet.add(name, with_shadow(draw(drawing(Random(f"{name} {variant}")), *cells), 5), terrain)


def masonry(colour: str, w: int = 32, h: int = 12, radius: float = 2, joint: float = -0.3) -> Image.Image:
    return draw(textures.courses(Random(colour), colour, w, h, radius, joint))


def low_wall(sheet: Sheet, drawing: Callable[[brushes.Joins], str]) -> None:
    def paint(joins: brushes.Joins) -> Image.Image:
        # Drawn with room around it, so that its shadow runs on into the next tile.
        wide = draw(f'<g transform="translate({TILE} {TILE})">{drawing(joins)}</g>', 3, 3)
        return with_shadow(wide, 6).crop((TILE, TILE, 2 * TILE, 2 * TILE))

    sheet.add_brush("Low wall", paint, "low-wall", brushes.LINES)


def common(sheet: Sheet, steps: str) -> None:
    """What every look has."""
    for quarters in range(4):
        sheet.add("stairs", draw(built.turned(built.stairs(steps), quarters)), "stairs")
    for quarters, north, south in product((0, 1), (True, False), (True, False)):
        sheet.add("bridge", draw(built.turned(built.deck(Random(1), north, south), quarters)), "floor")
    for sides in list(product((False, True), repeat=3))[1:]:
        sheet.add("shadow", brushes.cast_shadow(*sides))
    sheet.add("night", draw(box(0, 0, TILE, TILE, "#0a1c60", opacity=0.4)))
    sheet.add_animation("ripples", [draw(nature.ripples(phase)) for phase in range(4)])
    sheet.add("glow", draw(built.glow(), 3, 3))
    prop(sheet, "crates", built.crates, "low-wall")
    prop(sheet, "bush", partial(nature.foliage, colour="#3f7d3f"), "thicket", 2)
    flat(sheet, "rubble", nature.rubble, "rough", 2)
    flat(sheet, "leaves", nature.leaves)
    flat(sheet, "lilies", nature.lilies)


def meadow(sheet: Sheet) -> None:
    """What the field and the village share."""
    flat(sheet, "ground", partial(textures.grass, colour=GRASS), "floor", 6)
    sheet.add_brush("Shade", brushes.wash("#1f5238", 0.26), shapes=brushes.CORNERS)
    sheet.add_brush("Sunlight", brushes.wash("#d6d066", 0.2), shapes=brushes.CORNERS)
    sheet.add_brush("Water", brushes.water(RIVER, SAND, wild=True), "water")
    for colour in ("#f4efe0", "#f0d264", "#b7a4ec"):
        flat(sheet, "flowers", partial(nature.flowers, colour=colour))
    flat(sheet, "reeds", nature.reeds)
    flat(sheet, "wear", nature.wear, variants=3)
    flat(sheet, "crops", partial(nature.crops, colour="#d9bb58"), "rough")
    prop(sheet, "oak", partial(nature.foliage, colour="#3f7a3a", cells=2), "thicket", cells=(2, 2))
    prop(sheet, "cart", built.cart, "low-wall", cells=(2, 1))
    prop(sheet, "hay", built.hay, "low-wall")


def field() -> Sheet:
    sheet, crag = Sheet("field"), draw(textures.crag(Random(1), ROCK))
    meadow(sheet)
    sheet.add_brush("Road", brushes.road(draw(textures.earth(Random(1), DIRT)), "#8f8a4c"), "floor")
    sheet.add_brush("Wall", brushes.wall(masonry("#7c7d7a", 32, 24, 5), masonry("#6a6862"), "#b3afa0"), "wall")
    sheet.add_brush("Ledge", brushes.ledge(crag, "#a9c46e", wild=True), "floor")
    sheet.add_brush("Pit", brushes.pit(crag, "#8a6f48", wild=True), "pit")
    low_wall(sheet, built.dry_stone)
    common(sheet, "#a39a86")
    flat(sheet, "ford", nature.ford, "floor", 3)
    flat(sheet, "flags", partial(textures.old_paving, colour="#a5a08a"), "floor", 4)
    flat(sheet, "toadstools", nature.toadstools)
    prop(sheet, "pine", nature.pine, "thicket")
    prop(sheet, "autumn", partial(nature.foliage, colour="#b07c2e"), "thicket")
    prop(sheet, "boulder", nature.boulder, "wall", 2)
    prop(sheet, "menhir", built.menhir, "wall", 2)
    prop(sheet, "campfire", nature.campfire, "low-wall")
    prop(sheet, "log", nature.log, "low-wall", cells=(2, 1))
    prop(sheet, "tent", lambda _: built.tent("#c9a878"), "wall", cells=(2, 2))
    sheet.add("sigil", draw(built.sigil("#c8f7f2"), 2, 2))
    return sheet


def village() -> Sheet:
    sheet, footing = Sheet("village"), masonry("#857c6c")
    meadow(sheet)
    sheet.add_brush("Road", brushes.road(masonry("#a69b86", 24, 16, 7, -0.16), "#8a7a50"), "floor")
    beams = draw(box(0, 0, TILE, TILE, "#45322a"))
    sheet.add_brush("Wall", brushes.wall(beams, draw(textures.timbered("#d9c9a3", "#5b3d26")), "#80583a"), "wall")
    sheet.add_brush("Ledge", brushes.ledge(footing, "#cbb48a", wild=False), "floor")
    sheet.add_brush("Pit", brushes.pit(footing, "#80583a", wild=False), "pit")
    sheet.add_brush("Carpet", brushes.carpet(draw(textures.weave("#3f6260")), "#d8c08a"))
    low_wall(sheet, built.fence)
    common(sheet, "#a97e4e")
    flat(sheet, "planks", partial(textures.planks, colour="#96714a"), "floor", 3)
    flat(sheet, "straw", nature.straw)
    flat(sheet, "torch", built.torch)
    prop(sheet, "apple", partial(nature.foliage, colour="#4c8a3c", fruit="#e0523c"), "thicket")
    prop(sheet, "well", built.well, "low-wall")
    prop(sheet, "brazier", built.brazier, "low-wall")
    prop(sheet, "table", built.table, "low-wall", 2)
    prop(sheet, "long table", built.long_table, "low-wall", cells=(2, 1))
    for colour in (RED, "#3f7d6a"):
        prop(sheet, "stall", partial(built.stall, colour=colour), "low-wall", cells=(2, 1))
    for colour in ("#b0573c", "#65748a"):
        prop(sheet, "house", partial(built.house, columns=3, rows=2, colour=colour), "wall", cells=(3, 2))
    return sheet


def keep() -> Sheet:
    sheet, footing = Sheet("keep"), masonry("#686a74")
    flat(sheet, "ground", partial(textures.flagstones, colour="#8d897f"), "floor", 8)
    flat(sheet, "grass", partial(textures.grass, colour=GRASS), "floor", 4)
    sheet.add_brush("Shade", brushes.wash("#3c5a30", 0.26), shapes=brushes.CORNERS)
    sheet.add_brush("Sunlight", brushes.wash("#e6cf9a", 0.2), shapes=brushes.CORNERS)
    sheet.add_brush("Water", brushes.water("#2f6488", masonry("#b0aca0", 48, 48), wild=False), "water")
    sheet.add_brush("Road", brushes.road(draw(textures.earth(Random(1), "#b89f70")), "#8f8460"), "floor")
    sheet.add_brush("Wall", brushes.wall(masonry("#444856", 48, 24), footing, "#9a9ca6"), "wall")
    sheet.add_brush("Ledge", brushes.ledge(footing, "#d6d0be", wild=False), "floor")
    sheet.add_brush("Pit", brushes.pit(footing, "#a5a29c", wild=False), "pit")
    sheet.add_brush("Carpet", brushes.carpet(draw(textures.weave("#7f2c36")), built.GOLD))
    low_wall(sheet, built.parapet)
    common(sheet, "#a5a29c")
    flat(sheet, "planks", partial(textures.planks, colour="#86643f"), "floor", 3)
    for name, drawing in (("straw", nature.straw), ("torch", built.torch), ("bones", built.bones)):
        flat(sheet, name, drawing)
    flat(sheet, "grate", built.grate)
    flat(sheet, "flowers", partial(nature.flowers, colour="#f4efe0"))
    for colour in (BLUE, "#c9702a", RED):
        sheet.add("banner", draw(built.banner(colour)))
    prop(sheet, "pillar", built.pillar, "wall")
    prop(sheet, "statue", built.statue, "wall")
    prop(sheet, "roses", partial(nature.foliage, colour="#356f42", fruit="#ee8fa6"), "thicket")
    for name, drawing in (("brazier", built.brazier), ("throne", built.throne), ("rack", built.rack)):
        prop(sheet, name, drawing, "low-wall")
    prop(sheet, "well", built.well, "low-wall")
    prop(sheet, "hay", built.hay, "low-wall")
    prop(sheet, "long table", built.long_table, "low-wall", cells=(2, 1))
    prop(sheet, "cart", built.cart, "low-wall", cells=(2, 1))
    sheet.add("sigil", draw(built.sigil("#f3d88a"), 2, 2))
    return sheet


if __name__ == "__main__":
    folder = Path(sys.argv[1]) if sys.argv[1:] else shipped("maps") / "tilesets"
    folder.mkdir(parents=True, exist_ok=True)
    for look in (field, village, keep):
        look().write(folder)
