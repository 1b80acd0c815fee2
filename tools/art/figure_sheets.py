"""Sheets for judging the figures: `python tools/art/figure_sheets.py FOLDER [CELL]`.

One for each ruleset shows every unit in all eight facings, with its states and its portrait. Another shows every pose.
"""

import sys
from collections.abc import Sequence
from pathlib import Path

import pygame
from pygame import Surface

from estoc.content.rules.loading import load_rules
from estoc.grid.cells import DIRECTIONS, Direction
from estoc.resolver.api.cards import Look
from estoc.ui.art.figures import FigurePicture, figure, ring
from estoc.ui.art.liveries import LIVERIES
from estoc.ui.art.portraits import portrait
from estoc.ui.art.poses import PoseBlend, pose_names
from estoc.ui.toolkit.fonts import font

RULESETS = ("steel", "wits", "ruins", "crystal", "riposte")
GRASS = (84, 138, 66)
Rows = dict[str, list[list[FigurePicture]]]


def looks(name: str) -> dict[str, Look]:
    ruleset = load_rules().ruleset(name)
    return {kind: ruleset.look(ruleset.stand_in(sheet)) for kind, sheet in ruleset.roster.items()}


def facings(units: dict[str, Look], cell: int) -> Rows:
    rows = {}
    for number, (kind, look) in enumerate(units.items()):
        livery = LIVERIES[number % len(LIVERIES)]
        row = [[ring(livery, way, cell), figure(look, livery, way, cell)] for way in DIRECTIONS]
        row += [[figure(look, livery, Direction.E, cell, mounted=True)]]
        row += [[figure(look, livery, Direction.E, cell, PoseBlend(pose))] for pose in ("dazed", "prone")]
        rows[kind] = [*row, [FigurePicture(portrait(look, livery, cell), (cell // 2, cell))]]
    return rows


def poses(units: dict[str, Look], cell: int) -> Rows:
    by_weapon = {look.weapon or "unarmed": look for look in units.values()}
    return {
        weapon: [[figure(look, LIVERIES[0], Direction.E, cell, PoseBlend(pose))] for pose in pose_names()]
        for weapon, look in by_weapon.items()
    }


def sheet(rows: Rows, cell: int) -> Surface:
    width, height = round(cell * 1.35), round(cell * 1.55)
    picture = Surface((110 + width * max(map(len, rows.values())), height * len(rows) + cell // 4))
    picture.fill(GRASS)
    for y, (title, row) in enumerate(rows.items(), 1):
        picture.blit(font("Sans-Bold", 14).render(title, True, "white"), (6, y * height - cell))
        for x, sprites in enumerate(row):
            picture.fblits(
                [(each.picture, each.rect((110 + (x + 0.5) * width, y * height - cell / 5))) for each in sprites]
            )
    return picture


def main(arguments: Sequence[str]) -> None:
    folder, cell = Path(arguments[0]), int(arguments[1]) if arguments[1:] else 80
    folder.mkdir(parents=True, exist_ok=True)
    pygame.font.init()
    everyone = {}
    for name in RULESETS:
        units = looks(name)
        everyone |= {f"{name} {kind}": look for kind, look in units.items()}
        pygame.image.save(sheet(facings(units, cell), cell), folder / f"{name}.png")
    pygame.image.save(sheet(poses(everyone, cell), cell), folder / "poses.png")


if __name__ == "__main__":
    main(sys.argv[1:])
