"""Writing a generated field to a designer's folder, or loading one to play at once."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

from estoc.content.generator.recipe import Recipe
from estoc.content.generator.settings import settings
from estoc.content.generator.tmx import map_file
from estoc.content.maps.loading import load_map
from estoc.content.maps.scenario import Scenario
from estoc.content.rules.loading import Rules
from estoc.content.tiled_writing.tilesets import FOLDER, PIECES, shipped_tileset
from estoc.errors import FileError
from estoc.files import is_file, shipped, write_whole


def write_field(recipe: Recipe, path: Path, *, replace: bool = False) -> list[Path]:
    """Write a map, and the tileset files that its folder lacks. Returns the designer's own pictures that were kept.

    Raises `FileError`, and writes nothing, if another tileset is in the way, or another map without `replace`.
    """
    content, tilesets = map_file(recipe), _tileset_files(recipe, path.parent)
    if path.is_dir():
        raise FileError(f"{path}: is a folder. Name the map's file.")
    if _differs(path, content) and not replace:
        raise FileError(f"{path}: is already there, and is not this field. Choose another name, or add --force.")
    changed = [file for file, ours in tilesets.items() if _differs(file, ours)]
    for file in changed:
        if file.suffix == ".tsx":
            raise FileError(f"{file}: is not the tileset that this field needs. Write the field in another folder.")
    for file, ours in tilesets.items():
        if not os.path.lexists(file):
            write_whole(file, ours)
    write_whole(path, content)
    return changed


def load_field(recipe: Recipe, rules: Rules) -> Scenario:
    """A field ready to play. It holds its own pictures, so no file is left behind. Raises `FileError`."""
    with TemporaryDirectory(prefix="estoc-") as folder:
        path = Path(folder, "field.tmx")
        write_field(recipe, path)
        return load_map(path, rules)


def _tileset_files(recipe: Recipe, folder: Path) -> dict[Path, bytes]:
    names = [*shipped_tileset(settings().looks[recipe.look].tileset).files, *shipped_tileset(PIECES).files]
    return {folder / FOLDER / name: (shipped("maps") / FOLDER / name).read_bytes() for name in names}


def _differs(path: Path, content: bytes) -> bool:
    """Whether something else is there. Line ends do not count, since version control may change them."""
    if not is_file(path):
        return os.path.lexists(path)
    return path.read_bytes().replace(b"\r\n", b"\n") != content.replace(b"\r\n", b"\n")
