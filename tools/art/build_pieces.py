"""Paints maps/tilesets/pieces, the units and things that Tiled shows: `python tools/art/build_pieces.py [FOLDER]`."""

import sys
from pathlib import Path
from xml.etree.ElementTree import SubElement

import pygame
from paint import TILE
from sheet import new_tileset, set_property, write_xml

from estoc.files import shipped
from estoc.grid.cells import Direction
from estoc.resolver.api.cards import Look
from estoc.ui.art.liveries import LIVERIES
from estoc.ui.art.portraits import full_length
from estoc.ui.art.things import thing

UNITS = {
    "swordsman": Look("mail", "helm", "sword", "small-shield"),
    "spearman": Look("mail", "cap", "spear", ""),
    "archer": Look("leather", "feathered-hat", "bow", ""),
    "knight": Look("plate", "plumed", "sword", "medium-shield"),
    "rogue": Look("leather", "hood", "dagger", "dagger"),
    "brute": Look("fur", "horned", "great-axe", ""),
    "mage": Look("robe", "pointed-hat", "crystal-staff", ""),
    "healer": Look("robe", "veil", "staff", "book"),
}
THINGS = {"Door": "door-shut", "Barrel": "barrel", "Item": "potion", "Horse": "horse"}


def unpainted(look: Look) -> pygame.Surface:
    """One tile serves every team, so it is pale grey and takes the tint of its object layer."""
    picture = pygame.transform.grayscale(full_length(look, LIVERIES[0], TILE, Direction.S))
    picture.fill((30, 30, 30), special_flags=pygame.BLEND_RGB_ADD)
    return picture


def build(folder: Path) -> None:
    pieces = [("Unit", name, unpainted(look)) for name, look in UNITS.items()]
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
