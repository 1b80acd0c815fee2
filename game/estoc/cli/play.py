"""`estoc play`: one battle, or the rest of a saved one."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from estoc.ai.seats import player_key
from estoc.campaign.campaign import Campaign
from estoc.campaign.opening import resume_series
from estoc.campaign.save_file import kind_of
from estoc.cli.campaign_flags import ONLY_FOR_A_MAP, DeadlyFlag, DifficultyFlag, named_campaign, refuse_flags
from estoc.cli.common import ArmyFlag, OptionFlag, RulesetFlag, RulesFlag, pairs
from estoc.cli.feud import start_series
from estoc.cli.language import use_saved_language
from estoc.cli.seating import Seating
from estoc.cli.terminal.game import play_in_terminal
from estoc.content.maps.watching import MapWatcher
from estoc.content.rules.loading import load_rules
from estoc.errors import UsageError
from estoc.text import phrase, use_context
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
        list[str] | None,
        typer.Option(metavar="TEAM=PLAYER", help="gentle, greedy, tactician, master, random or module:Class."),
    ] = None,
    text: Annotated[bool, typer.Option("--text", help="Play in the terminal.")] = False,
    watch: Annotated[
        bool, typer.Option("--watch", help="Start again whenever the map or its rules are saved.")
    ] = False,
    pace: Annotated[
        list[str] | None,
        typer.Option(metavar="[TEAM=]PACE", help="When humans are asked in a fight: always, matters (default), never."),
    ] = None,
    rules: RulesFlag = None,
    option: OptionFlag = None,
    army: ArmyFlag = None,
    difficulty: DifficultyFlag = None,
    deadly: DeadlyFlag = False,
    player: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="For a campaign: each of two who share the company.")
    ] = None,
) -> None:
    """Play one battle, or the rest of a saved one. Teams are human unless the map or --ai says otherwise."""
    seating = Seating(pairs("--ai", ai), pace or ())
    saved, campaign = bool(kind_of(Path(map))), named_campaign(map)
    for_campaigns: dict[str, object] = {"--difficulty": difficulty, "--deadly": deadly, "--player": player}
    if saved or not campaign:
        refuse_flags(for_campaigns, phrase("{flag} is only for beginning a campaign."))
    if saved or campaign:
        refuse_flags({"--watch": watch, "--army": army}, ONLY_FOR_A_MAP)
        if saved:
            refuse_flags(
                {"--ruleset": ruleset, "--seed": seed, "--rules": rules, "--option": option},
                phrase("{flag} is in the save."),
            )
        terms = partial(Campaign.load, difficulty=difficulty, deadly=deadly, players=player or (), rules=rules or ())
        series = resume_series(Path(map)) if saved else terms(map, ruleset, seed, options=pairs("--option", option))
        seating.check_teams(series.team_names() if seating.teams else ())
        series.seat_with(seating.apply)
        start_series(series, rules or (), text=text)
        return
    load: Callable[[], Battle]
    origin = Path(map) if is_save(Path(map)) else None
    if origin:
        if ruleset or seed is not None or watch or rules or option or army:
            raise UsageError("A save holds its own map, rules and dice. Only --ai, --pace and --text go with one.")
        load = partial(Battle.restore, map)
    else:
        options, armies = pairs("--option", option), pairs("--army", army)
        load = partial(Battle.load, map, ruleset, seed, rules=rules or (), options=options, armies=armies)
    begin = partial(_seated, load, seating)
    reload = MapWatcher(map, rules or (), begin).poll if watch else None
    if text:
        use_saved_language()
        battle = begin()
        use_context(battle.setup.context)
        play_in_terminal(battle, reload, origin)
    else:
        # The window is imported late, so that the terminal game never needs it.
        from estoc.ui.launch import open_battle

        open_battle(begin(), reload, rules or ())


def _seated(load: Callable[[], Battle], seating: Seating) -> Battle:
    battle = load()
    for each in battle.setup.scenario.teams:
        if each.player:
            battle.extra.setdefault(player_key(each.name), each.player)
    seating.check_teams(battle.teams)
    seating.apply(battle)
    return battle
