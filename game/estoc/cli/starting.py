"""Opening the game, in the terminal or the window. The window is imported late, so that the terminal never needs it."""

from collections.abc import Callable, Sequence
from pathlib import Path

from estoc.campaign.campaign import Campaign
from estoc.campaign.feud import Feud
from estoc.cli.language import use_saved_language
from estoc.cli.terminal.console import accept_any_script
from estoc.cli.terminal.game import Reload, play_in_terminal
from estoc.cli.terminal.series import play_series
from estoc.content.rules.loading import load_rules
from estoc.text import use_context
from estoc.world.battle import Battle


def start_menu(rules: Sequence[Path]) -> None:
    """Open the window at its title screen, once the rules are known to be sound."""
    from estoc.ui.launch import open_menu

    if rules:
        load_rules(*rules).check_all()
    open_menu(tuple(rules))


def start_battle(
    begin: Callable[[], Battle], reload: Reload | None, origin: Path | None, rules: Sequence[Path], *, text: bool
) -> None:
    """Play the battle that `begin` gives. `origin` is the save that it comes from, if any."""
    if text:
        _prepare_terminal()
        battle = begin()
        use_context(battle.setup.context)
        play_in_terminal(battle, reload, origin)
    else:
        from estoc.ui.launch import open_battle

        open_battle(begin(), reload, rules)


def start_series(series: Campaign | Feud, rules: Sequence[Path], *, text: bool) -> None:
    """Play a campaign or a feud."""
    if text:
        _prepare_terminal()
        play_series(series)
    else:
        from estoc.ui.launch import open_series

        open_series(series, rules)


def _prepare_terminal() -> None:
    use_saved_language()
    accept_any_script()
