"""`estoc feud`: two friends draft warbands, and fight the best of three or five."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from estoc.campaign.campaign import Campaign
from estoc.campaign.feud import Feud
from estoc.cli.campaign_flags import DeadlyFlag
from estoc.cli.common import OptionFlag, RulesetFlag, RulesFlag, pairs
from estoc.cli.language import use_saved_language
from estoc.cli.terminal.series import play_series


def feud(
    names: Annotated[tuple[str, str], typer.Argument(metavar="NAME NAME", help="The two players.")],
    best_of: Annotated[int, typer.Option(metavar="N", help="3 or 5.")] = 3,
    ruleset: RulesetFlag = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="The same seed and choices give the same dice.")] = None,
    deadly: DeadlyFlag = False,
    text: Annotated[bool, typer.Option("--text", help="Play in the terminal.")] = False,
    rules: RulesFlag = None,
    option: OptionFlag = None,
) -> None:
    """Begin a feud. `estoc play SAVE` goes on with one."""
    options, folders = pairs("--option", option), rules or ()
    begun = Feud.begin(names, ruleset, seed, best_of=best_of, deadly=deadly, rules=folders, options=options)
    start_series(begun, folders, text=text)


def start_series(series: Campaign | Feud, rules: Sequence[Path], *, text: bool) -> None:
    """Play a campaign or a feud, in the terminal or the window."""
    if text:
        use_saved_language()
        play_series(series)
    else:
        # The window is imported late, so that the terminal game never needs it.
        from estoc.ui.launch import open_series

        open_series(series, rules)
