import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from estoc.files import shipped

TILESETS = shipped("maps") / "tilesets"
TOOLS = Path(__file__).parents[3] / "tools" / "art"


@pytest.mark.parametrize("look", ["field", "village", "keep"])
def test_each_look_can_paint_every_terrain(look):
    properties = ElementTree.parse(TILESETS / f"{look}.tsx").iterfind(".//property[@name='terrain']")
    terrains = {found.get("value") for found in properties}
    assert terrains == {"floor", "rough", "water", "wall", "low-wall", "thicket", "pit", "stairs"}


@pytest.mark.parametrize("tool", ["build_tilesets.py", "build_pieces.py"])
def test_rebuilding_leaves_every_tile_where_the_maps_expect_it(tool, tmp_path):
    subprocess.run([sys.executable, TOOLS / tool, tmp_path], check=True, capture_output=True)
    rebuilt = {file.name: file.read_text(encoding="utf-8") for file in tmp_path.glob("*.tsx")}
    assert rebuilt
    assert rebuilt == {name: (TILESETS / name).read_text(encoding="utf-8") for name in rebuilt}
