"""`estoc play`: one battle, or the rest of a saved one."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from estoc.ai.seats import seat
from estoc.cli.common import OptionFlag, RulesetFlag, RulesFlag, pairs
from estoc.cli.language import use_saved_language
from estoc.cli.terminal.game import play_in_terminal
from estoc.content.maps.watching import MapWatcher
from estoc.content.rules.loading import load_rules
from estoc.errors import UsageError
from estoc.text import use_context
from estoc.world.battle import Battle
from estoc.world.saves.save_file import is_save


def menu(rules: Sequence[Path]) -> None:
    """Open the game at its title screen, once the rules are known to be sound."""
    from estoc.ui.launch import open_menu

    if rules:
        load_rules(*rules).check_all()
    open_menu(tuple(rules))


def play(
    map: Annotated[str, typer.Argument(metavar="MAP", help="A Tiled map, a shipped map's name, or a save.")],
    ruleset: RulesetFlag = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="The same seed and choices give the same dice.")] = None,
    ai: Annotated[
        list[str] | None, typer.Option(metavar="TEAM=PLAYER", help="random, greedy, tactician or module:Class.")
    ] = None,
    text: Annotated[bool, typer.Option("--text", help="Play in the terminal.")] = False,
    watch: Annotated[
        bool, typer.Option("--watch", help="Start again whenever the map or its rules are saved.")
    ] = False,
    rules: RulesFlag = None,
    option: OptionFlag = None,
) -> None:
    """Play one battle, or the rest of a saved one. Teams are human unless named by --ai."""
    load: Callable[[], Battle]
    if is_save(Path(map)):
        if ruleset or seed is not None or watch or rules or option:
            raise UsageError("A save holds its own map, rules and dice. Only --ai and --text can be given with one.")
        load = partial(Battle.restore, map)
    else:
        load = partial(Battle.load, map, ruleset, seed, rules=rules or (), options=pairs("--option", option))
    begin = partial(_seated, load, pairs("--ai", ai))
    reload = MapWatcher(map, rules or (), begin).poll if watch else None
    if text:
        use_saved_language()
        battle = begin()
        use_context(battle.setup.context)
        play_in_terminal(battle, reload)
    else:
        # The window is imported late, so that the terminal game never needs it.
        from estoc.ui.launch import open_battle

        open_battle(begin(), reload, rules or ())


def _seated(load: Callable[[], Battle], players: dict[str, str]) -> Battle:
    battle = load()
    for team, player in players.items():
        seat(battle, team, player)
    return battle
