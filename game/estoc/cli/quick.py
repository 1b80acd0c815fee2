"""`estoc quick`: the title screen's Quick battle, from the command line."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from estoc.cli.common import RulesetFlag, RulesFlag, TextFlag
from estoc.cli.play import play
from estoc.content.generator.fields import write_field
from estoc.content.generator.recipe import fresh_seed, quick_recipe
from estoc.content.generator.settings import settings


def quick(
    ruleset: RulesetFlag = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="The same seed gives the same field and dice.")] = None,
    text: TextFlag = False,
    rules: RulesFlag = None,
) -> None:
    """Fight the computer at once, on a new field."""
    opponent = f"{settings().teams[1]}={settings().quick_battle.opponent}"
    with TemporaryDirectory(prefix="estoc-") as folder:
        path = Path(folder, "field.tmx")
        write_field(quick_recipe(fresh_seed() if seed is None else seed), path)
        play(str(path), ruleset, seed, ai=[opponent], text=text, rules=rules)
