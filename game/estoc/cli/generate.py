"""`estoc generate`: a new Tiled map from a seed."""

from pathlib import Path
from typing import Annotated

import typer

from estoc.cli.common import complain, tell
from estoc.content.generator.fields import write_field
from estoc.content.generator.recipe import fresh_seed, recipe_for
from estoc.content.generator.settings import settings
from estoc.errors import UsageError
from estoc.program import typed, typed_program

_LOOKS, _SIZES, _OBJECTIVES = (", ".join(each) for each in (settings().looks, settings().sizes, settings().objectives))


def generate(
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE.tmx", help="Where to write the map.")],
    seed: Annotated[int | None, typer.Option(metavar="N", help="The same arguments give the same map.")] = None,
    look: Annotated[str | None, typer.Option(metavar="NAME", help=f"{_LOOKS}. Otherwise the seed chooses.")] = None,
    size: Annotated[str, typer.Option(metavar="NAME", help=f"{_SIZES}.")] = "medium",
    objective: Annotated[str, typer.Option(metavar="NAME", help=f"{_OBJECTIVES}.")] = "rout",
    teams: Annotated[int, typer.Option(metavar="N", help="2, 3 or 4, each for itself.")] = 2,
    force: Annotated[bool, typer.Option("--force", help="Replace a different map of that name.")] = False,
) -> None:
    """Write a new, even field as a Tiled map, with its tilesets beside it."""
    if output.suffix.casefold() != ".tmx":
        raise UsageError(f'{output}: the map\'s name must end in ".tmx".')
    recipe = recipe_for(fresh_seed() if seed is None else seed, look, size, objective, teams)
    for path in write_field(recipe, output, replace=force):
        complain(f"warning: {path}: differs from the game's own picture. It was kept, and the field will show it.")
    tell(f"Wrote {output}, as made by: {recipe.command}")
    tell(f"Play:  {typed_program()} play {typed(output)}")
