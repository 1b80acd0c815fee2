"""`estoc install`: a pack among the player's files."""

from pathlib import Path
from typing import Annotated

import typer

from estoc.cli.common import tell
from estoc.content.sharing.installing import install_pack
from estoc.program import typed, typed_program


def install(
    path: Annotated[Path, typer.Argument(metavar="NAME.zip", help="A pack's zip or folder.")],
    older: Annotated[bool, typer.Option("--older", help="Replace even a higher version of it.")] = False,
) -> None:
    """Check a pack and install it, in place of any earlier version."""
    pack = install_pack(path, older=older)
    tell(f'Installed "{pack.title}" in {pack.root}')
    for stem in dict.fromkeys((*pack.campaigns, *pack.maps)):
        tell(f"  {typed_program()} play {typed(f'{pack.name}/{stem}')}")
