"""`estoc play`: one battle, or the rest of a saved one."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from estoc.ai.seats import player_key
from estoc.campaign.campaign import Campaign
from estoc.campaign.feud import Feud
from estoc.campaign.opening import resume_series
from estoc.campaign.save_file import kind_of
from estoc.cli.campaign_flags import ONLY_FOR_A_MAP, DeadlyFlag, DifficultyFlag, named_campaign, refuse_flags
from estoc.cli.common import ArmyFlag, OptionFlag, RulesetFlag, RulesFlag, SeedFlag, TextFlag, pairs
from estoc.cli.seating import Seating
from estoc.cli.starting import start_battle, start_series
from estoc.content.maps.watching import MapWatcher
from estoc.text import phrase
from estoc.world.battle import Battle
from estoc.world.saves.save_file import is_save

_NOT_WITH_A_SAVE = "A save holds its own map, rules and dice. Only --ai, --pace and --text go with one."


def play(
    map: Annotated[
        str, typer.Argument(metavar="MAP", help="A Tiled map, a shipped map's name, PACK/MAP, a campaign, or a save.")
    ],
    ruleset: RulesetFlag = None,
    seed: SeedFlag = None,
    ai: Annotated[
        list[str] | None,
        typer.Option(metavar="TEAM=PLAYER", help="gentle, greedy, tactician, master, random or module:Class."),
    ] = None,
    text: TextFlag = False,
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
    seating, folders, options = Seating(pairs("--ai", ai), pace or ()), rules or (), pairs("--option", option)
    saved_series, saved_battle = bool(kind_of(Path(map))), is_save(Path(map))
    new_campaign = not saved_series and named_campaign(map)
    if not new_campaign:
        for_campaigns = {"--difficulty": difficulty, "--deadly": deadly, "--player": player}
        refuse_flags(for_campaigns, phrase("{flag} is only for beginning a campaign."))
    if saved_series or new_campaign:
        refuse_flags({"--watch": watch, "--army": army}, ONLY_FOR_A_MAP)
    terms = {"--ruleset": ruleset, "--seed": seed, "--rules": rules, "--option": option}
    if saved_series:
        refuse_flags(terms, phrase("{flag} is in the save."))
        start_series(_seated_series(resume_series(Path(map)), seating), folders, text=text)
    elif new_campaign:
        campaign = Campaign.load(
            map,
            ruleset,
            seed,
            difficulty=difficulty,
            deadly=deadly,
            players=player or (),
            rules=folders,
            options=options,
        )
        start_series(_seated_series(campaign, seating), folders, text=text)
    elif saved_battle:
        refuse_flags(terms | {"--watch": watch, "--army": army}, _NOT_WITH_A_SAVE)
        start_battle(partial(_seated, partial(Battle.restore, map), seating), None, Path(map), folders, text=text)
    else:
        load = partial(Battle.load, map, ruleset, seed, rules=folders, options=options, armies=pairs("--army", army))
        begin = partial(_seated, load, seating)
        start_battle(begin, MapWatcher(map, folders, begin).poll if watch else None, None, folders, text=text)


def _seated_series(series: Campaign | Feud, seating: Seating) -> Campaign | Feud:
    seating.check_teams(series.team_names() if seating.teams else ())
    series.seat_with(seating.apply)
    return series


def _seated(load: Callable[[], Battle], seating: Seating) -> Battle:
    battle = load()
    for each in battle.setup.scenario.teams:
        if each.player:
            battle.extra.setdefault(player_key(each.name), each.player)
    seating.check_teams(battle.teams)
    seating.apply(battle)
    return battle
