"""`estoc prices`: what units cost, and what they should."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from estoc.cli import price_tables
from estoc.cli.common import JsonFlag, OptionFlag, RulesFlag, pairs
from estoc.cli.sim_flags import (
    USUAL_MAPS,
    ClusterFlag,
    JobsFlag,
    MapsFlag,
    check_outputs,
    check_workers,
    flag,
    refuse_conflicts,
    refuse_shared_files,
)
from estoc.cli.sim_running import play_all
from estoc.content.maps.loading import find_map
from estoc.content.rules.finding import rules_beside
from estoc.content.rules.loading import load_rules
from estoc.content.user.army_files import write_army
from estoc.errors import UsageError, did_you_mean
from estoc.sim.pricing.checking import check_prices
from estoc.sim.pricing.price_list import PriceList, price_list
from estoc.sim.pricing.sparring import Sparring
from estoc.sim.pricing.trials import Arena
from estoc.sim.schedule import DEFAULT_PLAYER, checked_player
from estoc.world.setup import Setup

BATTLES_A_UNIT = 40
MOST_BATTLES = 100_000


def prices(
    ruleset: Annotated[str | None, typer.Option("--ruleset", metavar="R", help="steel by default.")] = None,
    rules: RulesFlag = None,
    option: OptionFlag = None,
    as_json: JsonFlag = False,
    fit: Annotated[bool, typer.Option("--fit", help="Play many armies, and propose prices as TOML.")] = False,
    check: Annotated[bool, typer.Option("--check", help="Play each unit against mixed armies of its price.")] = False,
    best: Annotated[bool, typer.Option("--best", help="Search for the best army within the budget.")] = False,
    unit: Annotated[list[str] | None, flag("KIND", "Fit or check only this unit.")] = None,
    map: MapsFlag = None,
    battles: Annotated[int | None, flag("N", "In all; 40 for each unit by default.", min=0, max=MOST_BATTLES)] = None,
    ai: Annotated[str, flag("PLAYER", "Who plays both sides.")] = DEFAULT_PLAYER,
    seed: Annotated[int, flag("N", "The same seed gives the same run.")] = 1,
    record: Annotated[
        Path | None, flag("FILE.jsonl", "Add each battle to this file, and fit all that it holds.")
    ] = None,
    save: Annotated[Path | None, flag("FILE.json", "With --best: save the army.")] = None,
    force: Annotated[bool, typer.Option("--force", help="Let --save replace a file.")] = False,
    jobs: JobsFlag = None,
    cluster: ClusterFlag = None,
) -> None:
    """List the price of each unit for hire, with its gear, or find better prices by playing."""
    playing = fit or check or best
    refuse_conflicts(
        (fit + check + best > 1, "Choose one of --fit, --check and --best."),
        (not playing and (unit or battles or record or jobs or cluster), "Add --fit, --check or --best to play."),
        (save and not best, "--save keeps the army that --best finds."),
        (unit and best, "--best searches among all units, so it cannot go with --unit."),
    )
    check_workers(jobs, cluster)
    refuse_shared_files({"--record": record, "--save": save})
    check_outputs(None, save, force=force)
    check_outputs(None, record, force=True)
    # The rules beside a designer's maps hold on every map, since all must sell the same units.
    folders = list(
        dict.fromkeys([*(each for name in map or () for each in rules_beside(find_map(name))), *(rules or ())])
    )
    in_force = load_rules(*folders)
    name = in_force.ruleset_name(ruleset or in_force.board.default_ruleset)
    listed = price_list(in_force.with_options(name, pairs("--option", option)), name, with_unpriced=fit)
    if not playing:
        price_tables.print_prices(name, listed, as_json=as_json)
        return
    kinds = _chosen(listed, unit or ())
    maps = {each: Setup.load(each, name, folders, pairs("--option", option)) for each in map or USUAL_MAPS}
    arena = Arena(maps, checked_player(ai), seed, partial(play_all, jobs=jobs, cluster=cluster), record)
    battles = BATTLES_A_UNIT * len(kinds) if battles is None else battles
    if check:
        scores = check_prices(arena, listed, kinds, battles)
        price_tables.print_check(listed, list(maps), scores, as_json=as_json)
        return
    from estoc.sim.pricing.fitting import best_army, fit_prices  # NumPy would slow every command's start.

    sparrer = Sparring(next(iter(maps.values())), listed).profile
    if fit:
        proposed, played = fit_prices(arena, listed, sparrer, battles, kinds, with_gear=not unit)
        price_tables.print_proposal(name, listed, proposed, kinds, played, with_gear=not unit, as_json=as_json)
    else:
        score = best_army(arena, listed, sparrer, battles)
        price_tables.print_best(listed, score, as_json=as_json)
        if save:
            write_army(save, name, score.army)


def _chosen(listed: PriceList, named: Sequence[str]) -> list[str]:
    kinds = list(dict.fromkeys(kind.strip().casefold() for kind in named)) or list(listed.units)
    for kind in kinds:
        if kind not in listed.units:
            raise UsageError(f'No unit "{kind}" is for hire. {did_you_mean(kind, listed.units)}')
    if not kinds:
        raise UsageError("No unit is for hire. Give some a cost.")
    return kinds
