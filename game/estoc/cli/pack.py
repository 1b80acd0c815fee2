"""`estoc pack`: a pack's folder as one file to send."""

from pathlib import Path
from typing import Annotated

import typer

from estoc.cli.common import list_problems, tell
from estoc.content.formats.pack_file import usable_name
from estoc.content.packs.finding import Pack
from estoc.content.sharing.checking import check_pack
from estoc.content.sharing.packing import write_pack
from estoc.errors import FileError, UsageError
from estoc.program import typed, typed_program


def pack(
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="The folder that has the pack.toml.")],
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="NAME.zip", help="Where to write it.")
    ] = None,
) -> None:
    """Check a pack, refresh its translations, and write it as a zip."""
    if output and output.suffix.casefold() != ".zip":
        raise UsageError(f'A pack is a zip, so its name must end in ".zip", unlike "{output}".')
    report = check_pack(Pack(folder))
    list_problems(report.problems)
    if report.failed:
        raise FileError(f"{folder}: nothing was packed. Mend the errors first.")
    output = output or Path(f"{usable_name(report.pack.name)}.zip")
    for path, left in write_pack(report, output).items():
        tell(f"{path}: {left} left to translate." if left else f"{path}: all translated.")
    tell(f'Packed "{report.pack.title}" in {output}. To install it: {typed_program()} install {typed(output)}')
