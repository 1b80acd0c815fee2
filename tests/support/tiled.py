"""Small Tiled maps, written for a test. Cells are 16 pixels; the sheet's tiles are those of `TILES`, from gid 1."""

import io
from xml.sax.saxutils import quoteattr

import pygame
import pytest

from estoc.cli.main import main
from estoc.content.maps.loading import inspect_map
from estoc.content.rules.loading import load_rules

TILES = {".": "floor", "#": "wall", "^": "rough", "~": "water", "=": "stairs", "o": None}
COLOURS = [(0, 160, 0), (90, 90, 90), (150, 110, 60), (0, 0, 220), (220, 220, 0), (220, 0, 0)]
OPEN = ["......"] * 4


def png(size, colours, kind="png"):
    """An image of upright stripes."""
    surface = pygame.Surface(size, pygame.SRCALPHA)
    width = size[0] // len(colours)
    for index, colour in enumerate(colours):
        surface.fill(colour, (index * width, 0, width, size[1]))
    file = io.BytesIO()
    pygame.image.save(surface, file, f"image.{kind}")
    return file.getvalue()


def properties(values):
    listed = "".join(
        f"<property name={quoteattr(name)} value={quoteattr(str(value))}/>" for name, value in values.items()
    )
    return f"<properties>{listed}</properties>" if values else ""


def tileset(attributes="", inside=""):
    tiles = "".join(
        f'<tile id="{index}">{properties({"terrain": terrain})}</tile>'
        for index, terrain in enumerate(TILES.values())
        if terrain
    )
    return (
        f'<tileset firstgid="1" name="ground" tilewidth="16" tileheight="16" {attributes}>'
        f'<image source="sheet.png"/>{tiles}{inside}</tileset>'
    )


def gids(rows):
    return [0 if mark == " " else 1 + list(TILES).index(mark) for row in rows for mark in row]


def layer(rows, attributes="", data=None, **values):
    data = data or f'<data encoding="csv">{",".join(map(str, gids(rows)))}</data>'
    size = f'width="{len(rows[0])}" height="{len(rows)}"'
    return f'<layer name="Ground" {size} {attributes}>{properties(values)}{data}</layer>'


def placed(kind, cell, name="", size=(1, 1), inside="", attributes="", **values):
    box = f'x="{cell[0] * 16}" y="{cell[1] * 16}" width="{size[0] * 16}" height="{size[1] * 16}"'
    return f'<object type="{kind}" name={quoteattr(name)} {box} {attributes}>{properties(values)}{inside}</object>'


def unit(cell, team="blue", name="", **values):
    return placed("Unit", cell, name, **{"team": team, "unit": "swordsman", **values})


BLUE, ORANGE = unit((0, 0), "blue", "Maud"), unit((5, 3), "orange", "Barin")


def write_map(folder, *objects, rows=OPEN, layers=None, tilesets=None, units=(BLUE, ORANGE), attributes="", **values):
    """A map whose objects are numbered in order: `units`, then the others."""
    numbered = "".join(
        each.replace("<object ", f'<object id="{number}" ', 1) if ' id="' not in each else each
        for number, each in enumerate([*units, *objects], 1)
    )
    (folder / "sheet.png").write_bytes(png((96, 16), COLOURS))
    path = folder / "map.tmx"
    path.write_text(
        f'<map orientation="orthogonal" width="{len(rows[0])}" height="{len(rows)}" tilewidth="16" tileheight="16" '
        f"{attributes}>{properties(values)}{tileset() if tilesets is None else tilesets}"
        f'{layer(rows) if layers is None else layers}<objectgroup name="Units">{numbered}</objectgroup></map>',
        encoding="utf-8",
    )
    return path


def inspected(path, ruleset=None):
    return inspect_map(path, load_rules(), ruleset)


def scenario_of(path):
    """A map that has no problem at all."""
    inspection = inspected(path)
    assert inspection.problems == ()
    return inspection.scenario


def messages(path, severity="error"):
    return [problem.message for problem in inspected(path).problems if problem.severity == severity]


def assert_says(found, *words):
    """There is just one message, and it has all these words."""
    assert len(found) == 1, found
    assert all(word in found[0] for word in words), found[0]


def status(*arguments):
    """The exit status of a command."""
    with pytest.raises(SystemExit) as stop:
        main([str(each) for each in arguments])
    return stop.value.code


def trigger(when, do, cell=(2, 2), name="", **values):
    return placed("Trigger", cell, name, when=when, do=do, **{key.rstrip("_"): each for key, each in values.items()})


def write_files(folder, files):
    """Write texts or bytes by their paths, and return the folder."""
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def write_pack(folder, *objects, manifest="", **values):
    """A pack whose one map is `maps/map.tmx`. Returns the map."""
    write_files(folder, {"pack.toml": f'format = 1\ntitle = "Prison"\n{manifest}'})
    (folder / "maps").mkdir(exist_ok=True)
    return write_map(folder / "maps", *objects, **values)
