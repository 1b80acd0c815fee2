"""Paints maps/tilesets/pieces, the units and things that Tiled shows: `python tools/art/build_pieces.py [FOLDER]`."""

import sys
from pathlib import Path
from xml.etree.ElementTree import SubElement

import pygame
from paint import TILE
from sheet import new_tileset, set_property, write_xml

from estoc.content.rules.loading import load_rules
from estoc.files import shipped
from estoc.grid.cells import Direction
from estoc.resolver.api.cards import Look
from estoc.ui.art.figures import figure
from estoc.ui.art.liveries import Livery
from estoc.ui.art.things import thing

UNITS = ("swordsman", "spearman", "archer", "knight", "rogue", "brute", "mage", "healer")
WHITE = Livery((255, 255, 255), 0)
THINGS = {"Door": "door-shut", "Barrel": "barrel", "Item": "potion", "Horse": "horse"}


def unpainted(look: Look) -> pygame.Surface:
    """One tile serves every team, so it wears white and takes the tint of its object layer.

    It has no ring, since its facing is a property that the picture cannot follow.
    """
    picture, feet = pygame.Surface((TILE, TILE), pygame.SRCALPHA), (TILE * 0.48, TILE * 0.93)
    pygame.draw.ellipse(
        picture, (0, 0, 0, 80), pygame.Rect(0, 0, TILE * 0.6, TILE * 0.2).move_to(center=(feet[0], TILE * 0.9))
    )
    sprite = figure(look, WHITE, Direction.SE, round(TILE * 0.72))
    picture.blit(sprite.picture, sprite.rect(feet))
    return picture


def build(folder: Path) -> None:
    steel = load_rules().ruleset("steel")
    pieces = [("Unit", name, unpainted(steel.look(steel.stand_in(steel.roster[name])))) for name in UNITS]
    pieces += [(kind, kind.lower(), thing(name, TILE)) for kind, name in THINGS.items()]
    (folder / "pieces").mkdir(parents=True, exist_ok=True)
    root = new_tileset("pieces", len(pieces), 0)
    SubElement(root, "grid", orientation="orthogonal", width="1", height="1")
    for number, (kind, name, picture) in enumerate(pieces):
        pygame.image.save(picture, folder / "pieces" / f"{name}.png")
        tile = SubElement(root, "tile", id=str(number), type=kind)
        if kind == "Unit":
            set_property(tile, "unit", name)
        SubElement(tile, "image", width=str(TILE), height=str(TILE), source=f"pieces/{name}.png")
    write_xml(root, folder / "pieces.tsx")


if __name__ == "__main__":
    build(Path(sys.argv[1]) if sys.argv[1:] else shipped("maps") / "tilesets")
