"""`estoc feud`: two friends draft warbands, and fight the best of three or five."""

from typing import Annotated

import typer

from estoc.campaign.feud import Feud
from estoc.cli.campaign_flags import DeadlyFlag
from estoc.cli.common import OptionFlag, RulesetFlag, RulesFlag, SeedFlag, TextFlag, pairs
from estoc.cli.starting import start_series


def feud(
    names: Annotated[tuple[str, str], typer.Argument(metavar="NAME NAME", help="The two players.")],
    best_of: Annotated[int, typer.Option(metavar="N", help="3 or 5.")] = 3,
    ruleset: RulesetFlag = None,
    seed: SeedFlag = None,
    deadly: DeadlyFlag = False,
    text: TextFlag = False,
    rules: RulesFlag = None,
    option: OptionFlag = None,
) -> None:
    """Begin a feud. `estoc play SAVE` goes on with one."""
    options, folders = pairs("--option", option), rules or ()
    begun = Feud.begin(names, ruleset, seed, best_of=best_of, deadly=deadly, rules=folders, options=options)
    start_series(begun, folders, text=text)
