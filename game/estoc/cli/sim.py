"""`estoc sim`: headless battles."""

import json
from contextlib import closing
from typing import Annotated

import typer

from estoc.cli.common import JsonFlag, MapArgument, OptionFlag, RulesetFlag, RulesFlag, complain, pairs
from estoc.cli.sim_tables import print_results
from estoc.sim.arena import Arena
from estoc.sim.plan import Matchup, Plan, bare, seat_players
from estoc.sim.results import Results
from estoc.sim.workers import all_cores, play_locally
from estoc.text import printable
from estoc.world.setup import Setup


def sim(
    map: MapArgument,
    battles: Annotated[int, typer.Option(min=1)] = 100,
    ruleset: RulesetFlag = None,
    seed: int = 1,
    ai: list[str] | None = None,
    jobs: Annotated[int | None, typer.Option(min=1)] = None,
    as_json: JsonFlag = False,
    rules: RulesFlag = None,
    option: OptionFlag = None,
    log: bool = False,
) -> None:
    """Play many battles without a display."""
    setup = Setup.load(map, ruleset, rules or (), pairs("--option", option))
    arena = Arena(Plan((Matchup(bare(setup), seat_players(setup, pairs("--ai", ai))),), seed, battles))
    if log:
        battle = arena.play_and_keep(1)[1]
        for event in battle.events if battle else ():
            print(printable(str(event)))
        return
    results = Results(arena)
    with closing(play_locally(arena, arena.plan.numbers, jobs or all_cores())) as outcomes:
        for outcome in outcomes:
            results.add(outcome.row)
            if outcome.trace and results.crashes == 1:
                complain(f"Seed {outcome.row.seed} crashed.\n{outcome.trace}")
    if as_json:
        print(json.dumps(results.summary()))
    else:
        print_results(results)
    raise typer.Exit(int(results.crashes > 0))
