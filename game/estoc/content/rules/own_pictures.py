"""A designer's own picture of a unit. It travels in the rules as a data URI, so that a save outlives the file."""

import base64
from pathlib import Path

from estoc.content.formats.images import image_size
from estoc.content.formats.pack_file import leaves_pack, outside_pack_message, pack_bounds
from estoc.content.formats.toml_files import Table
from estoc.errors import FileError
from estoc.files import MEGABYTE, is_file, read_bytes
from estoc.text import tr

MOST_BYTES = 2 * MEGABYTE
LONGEST_SIDE = 2048


def data_uri(content: bytes, path: Path) -> str:
    """A PNG or SVG file's content as a data URI. Raises `FileError`."""
    size, is_png = image_size(content), content.startswith(b"\x89PNG")
    if size is None or not (is_png or b"<svg" in content[:8192]):
        raise FileError(tr("{path}: is damaged, or not a PNG or SVG image. Export it again as PNG.", path=str(path)))
    if max(size) > LONGEST_SIDE or len(content) > MOST_BYTES:
        raise FileError(
            tr(
                "{path}: a unit's picture is at most {side} pixels a side and {most} MB. Make it smaller.",
                path=str(path),
                side=LONGEST_SIDE,
                most=MOST_BYTES // MEGABYTE,
            )
        )
    return f"data:image/{'png' if is_png else 'svg+xml'};base64,{base64.b64encode(content).decode()}"


def embed_pictures(table: Table, file: Path, folder: Path) -> list[Path]:
    """Replace each `look.image` in a file of a rules folder by its data URI, and return the pictures' files."""
    found = []
    for key, value in table.items():
        if key == "look" and isinstance(value, dict) and isinstance(value.get("image"), str) and value["image"]:
            path = _locate(value["image"], file, folder)
            value["image"] = data_uri(read_bytes(path, MOST_BYTES), path)
            found.append(path)
        elif isinstance(value, dict):
            found += embed_pictures(value, file, folder)
    return found


def _locate(reference: str, file: Path, folder: Path) -> Path:
    """A picture is looked for from the file's own folder, and from each above it up to the one that holds the rules."""
    bounds = pack_bounds(file)
    starts = [*(folder / each for each in file.relative_to(folder).parents), folder / ".."]
    inside = [start for start in starts if not (bounds and leaves_pack(reference, start, bounds))]
    for start in inside:
        if is_file(path := start / reference.replace("\\", "/").replace("\0", "")):
            return path
    if len(inside) < len(starts):
        raise FileError(f"{file}: look.image: {outside_pack_message(reference)}")
    raise FileError(
        tr(
            '{path}: look.image: there is no file "{name}". Give its path from this file, or from beside {folder}.',
            path=str(file),
            name=reference,
            folder=str(folder),
        )
    )
