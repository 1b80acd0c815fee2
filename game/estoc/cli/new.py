"""`estoc new`: a designer's starter kit."""

from pathlib import Path
from typing import Annotated

import typer

from estoc.cli.common import complain, tell
from estoc.content.kit import folder as kit
from estoc.program import program, typed, typed_program


def new(
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="Where to write it.")],
    update: Annotated[bool, typer.Option("--update", help="Add new classes and units to an older kit.")] = False,
) -> None:
    """Write a pack to start from: a Tiled project, tilesets, templates and samples. No file is overwritten."""
    # Tiled started from a desktop does not have a shell's PATH, so its commands get the whole path.
    if update:
        tell(f"Wrote {_some(kit.update_kit(folder, program()))}. Open the project again in Tiled.")
    else:
        _write(folder)
    for path in kit.make_pack(folder):
        complain(
            f"warning: {path}: would not load in a pack, so no pack.toml was written. "
            "Mend its warnings, bring the files that it uses into the folder, and run this again."
        )


def _write(folder: Path) -> None:
    written = kit.write_kit(folder, program())
    kept = [name for name, fresh in written.items() if not fresh]
    tell(f"Wrote {len(written) - len(kept)} of the kit's {len(written)} files in {folder.absolute()}")
    if kept:
        tell(f"Kept as they were: {_some(kept)}.")
    if kit.PROJECT in kept and kit.is_out_of_date(folder, program()):
        tell(f"Its project lacks some classes or units. To add them: {typed_program()} new {typed(folder)} --update")
    tell(f"Edit:  tiled {typed(folder / kit.PROJECT)}")
    tell(f"Play:  {typed_program()} play {typed(folder / kit.FIRST_MAP)} --watch")
    tell(f"A mission to learn from:  {typed_program()} play {typed(folder / kit.SAMPLE_MISSION)}")


def _some(names: list[str]) -> str:
    return ", ".join(names[:3]) + (f" and {len(names) - 3} more" if names[3:] else "")
