"""`estoc new`: a designer's starter kit."""

import shutil
import sysconfig
from pathlib import Path
from typing import Annotated

import typer

from estoc.cli.common import out
from estoc.content.kit.folder import FIRST_MAP, PROJECT, write_kit
from estoc.text import printable


def new(folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="Where to write it.")]) -> None:
    """Write a Tiled project with tilesets, templates and a first map. No file is overwritten."""
    written = write_kit(folder, _program())
    kept = [name for name, fresh in written.items() if not fresh]
    lines = [f"Wrote {len(written) - len(kept)} of the kit's {len(written)} files in {folder.absolute()}"]
    if kept:
        lines.append(f"Kept as they were: {', '.join(kept[:3])}{f' and {len(kept) - 3} more' if kept[3:] else ''}.")
    lines += [f"Edit:  tiled {_typed(folder / PROJECT)}", f"Play:  estoc play {_typed(folder / FIRST_MAP)} --watch"]
    out.print(printable("\n".join(lines)), soft_wrap=True)


def _program() -> str:
    """The whole path of the `estoc` command: Tiled started from a desktop does not have a shell's PATH."""
    return shutil.which("estoc", path=sysconfig.get_path("scripts")) or shutil.which("estoc") or "estoc"


def _typed(path: Path) -> str:
    return f'"{path}"' if " " in str(path) else str(path)
