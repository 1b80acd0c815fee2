"""Draws the pictures of the designers' pages: `python tools/build_designing_pictures.py`."""

import tempfile
from pathlib import Path

from estoc.cli.render import render
from estoc.content.kit.folder import FIRST_MAP, SAMPLE_MISSION, write_kit

IMAGES = Path(__file__).resolve().parents[1] / "docs" / "images"


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        write_kit(Path(folder), "estoc")
        first = str(Path(folder, FIRST_MAP))
        render(first, IMAGES / "designing-first.png", cell=56)
        render(first, IMAGES / "designing-zones.png", cell=40, zones=True, reach=True)
        render(first, IMAGES / "designing-cone.png", cell=40, cones=True, unit=["Archer 2"])
        render(str(Path(folder, SAMPLE_MISSION)), IMAGES / "missions-gaol.png", cell=52)


if __name__ == "__main__":
    main()
