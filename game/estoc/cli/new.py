"""`estoc new`: a designer's starter kit."""

import shutil
import sysconfig
from pathlib import Path
from typing import Annotated

import typer

from estoc.cli.common import complain, tell, typed
from estoc.content.kit import folder as kit


def new(
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="Where to write it.")],
    update: Annotated[bool, typer.Option("--update", help="Add new classes and units to an older kit.")] = False,
) -> None:
    """Write a pack to start from: a Tiled project, tilesets, templates and samples. No file is overwritten."""
    program = _program()
    if update:
        tell(f"Wrote {_some(kit.update_kit(folder, program))}. Open the project again in Tiled.")
    else:
        _write(folder, program)
    for path in kit.make_pack(folder):
        complain(
            f"warning: {path}: would not load in a pack, so no pack.toml was written. "
            "Mend its warnings, bring the files that it uses into the folder, and run this again."
        )


def _write(folder: Path, program: str) -> None:
    written = kit.write_kit(folder, program)
    kept = [name for name, fresh in written.items() if not fresh]
    tell(f"Wrote {len(written) - len(kept)} of the kit's {len(written)} files in {folder.absolute()}")
    if kept:
        tell(f"Kept as they were: {_some(kept)}.")
    if kit.PROJECT in kept and kit.is_out_of_date(folder, program):
        tell(f"Its project lacks some classes or units. To add them: estoc new {typed(folder)} --update")
    tell(f"Edit:  tiled {typed(folder / kit.PROJECT)}")
    tell(f"Play:  estoc play {typed(folder / kit.FIRST_MAP)} --watch")
    tell(f"A mission to learn from:  estoc play {typed(folder / kit.SAMPLE_MISSION)}")


def _some(names: list[str]) -> str:
    return ", ".join(names[:3]) + (f" and {len(names) - 3} more" if names[3:] else "")


def _program() -> str:
    """The whole path of the `estoc` command: Tiled started from a desktop does not have a shell's PATH."""
    return shutil.which("estoc", path=sysconfig.get_path("scripts")) or shutil.which("estoc") or "estoc"
