"""`estoc tournament`: players or armies, all against all."""

import json
import sys
from collections.abc import Sequence
from contextlib import closing, redirect_stdout, suppress
from pathlib import Path
from typing import Annotated

import typer

from estoc.ai.players import PLAYERS
from estoc.cli.common import JsonFlag, OptionFlag, RulesetFlag, RulesFlag, complain, expanded, how_many, out, pairs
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
from estoc.cli.sim_running import CRASHES, INTERRUPTED, Crashes, play_all
from estoc.cli.sim_tables import new_table
from estoc.content.rules.loading import load_rules
from estoc.content.user.army_sources import army_file, find_army
from estoc.files import write_whole
from estoc.sim.report import tournament_page
from estoc.sim.runner import Runner
from estoc.sim.schedule import DEFAULT_PLAYER, checked_player
from estoc.sim.tournament import Entrant, Standing, Tournament
from estoc.text import printable
from estoc.world.setup import Setup

MOST_ENTRANTS, MOST_BATTLES = 64, 10_000


def tournament(
    entrants: Annotated[list[str], typer.Argument(metavar="ENTRANT...", help="Two or more players, or armies' files.")],
    map: MapsFlag = None,
    battles: Annotated[int, flag("N", "For each pair, on each map, from each side.", min=1, max=MOST_BATTLES)] = 10,
    ruleset: RulesetFlag = None,
    rules: RulesFlag = None,
    option: OptionFlag = None,
    ai: Annotated[str | None, flag("PLAYER", "Who plays the armies; greedy by default.")] = None,
    seed: Annotated[int, flag("N", "The same seed gives the same tournament.")] = 1,
    as_json: JsonFlag = False,
    report: Annotated[Path | None, flag("FILE.html", "Write a page with the ratings and every meeting.")] = None,
    force: Annotated[bool, typer.Option("--force", help="Let --report replace any file.")] = False,
    jobs: JobsFlag = None,
    cluster: ClusterFlag = None,
) -> None:
    """Rate players or armies, by playing all against all on several maps."""
    entrants = expanded(entrants)
    armies = [name for name in entrants if _is_army(name)]
    refuse_conflicts(
        (not 2 <= len(entrants) <= MOST_ENTRANTS, f"A tournament takes from 2 to {MOST_ENTRANTS} players or armies."),
        (len(set(entrants)) < len(entrants), "An entrant is named twice. Name each once."),
        (0 < len(armies) < len(entrants), f"{armies and armies[0]} is an army. Enter only armies, or only players."),
        (ai and not armies, "--ai names who plays armies, and these entrants are players."),
    )
    check_workers(jobs, cluster)
    for name in (*armies, *(map or ())):
        refuse_shared_files({name: Path(name), "--report": report})
    check_outputs(report, force=force)
    with redirect_stdout(sys.stderr):
        ruleset = ruleset or (load_rules(*rules or ()).board.default_ruleset if armies else None)
        maps = {name: Setup.load(name, ruleset, rules or (), pairs("--option", option)) for name in map or USUAL_MAPS}
        entered = _armies(armies, [*maps.values()], checked_player(ai or DEFAULT_PLAYER))
        contest = Tournament(entered or [Entrant(name, checked_player(name)) for name in entrants], maps, battles, seed)
    _play(contest, jobs, cluster)
    _give_figures(contest, report, as_json=as_json)
    if contest.unplayed or contest.crashes:
        complain(f"{contest.crashes} battles crashed and {contest.unplayed} were not played. They are left out.")
        raise typer.Exit(INTERRUPTED if contest.unplayed else 1)


def _is_army(name: str) -> bool:
    if name.casefold() in PLAYERS:
        return False
    return name.casefold().endswith(".json") or army_file(name) is not None


def _armies(files: Sequence[str], setups: Sequence[Setup], player: str) -> list[Entrant]:
    """Each is named for its file, or for its whole path if two files have one name."""
    stems, entrants = [Path(file).stem for file in files], []
    for file, stem in zip(files, stems, strict=True):
        # Each map may have rules of its own, under which the army must be for sale too.
        army, *_ = (find_army(file, setup.rules, setup.ruleset_name) for setup in setups)
        entrants.append(Entrant(stem if stems.count(stem) == 1 else file, player, army))
    return entrants


def _play(contest: Tournament, jobs: int | None, cluster: str | None) -> None:
    runner = Runner(contest.schedule)
    crashes = Crashes(runner, None, Path(CRASHES))
    with suppress(KeyboardInterrupt), closing(play_all(runner, jobs, cluster)) as outcomes:
        for outcome in outcomes:
            contest.add(outcome.row)
            if outcome.row.error:
                crashes.note(outcome)


def _give_figures(contest: Tournament, report: Path | None, *, as_json: bool) -> None:
    standings = contest.standings()
    try:
        if as_json:
            print(json.dumps(contest.summary(standings)))
        else:
            _print(contest, standings)
    finally:  # A closed pipe must not cost the report.
        if report:
            write_whole(report, tournament_page(contest, standings).encode(errors="backslashreplace"))
            complain(f"Wrote {report}.")


def _print(contest: Tournament, standings: Sequence[Standing]) -> None:
    maps = ", ".join(f"{name} ({setup.ruleset_name})" for name, setup in contest.maps.items())
    out.print(printable(f"{how_many(contest.played - contest.crashes, 'battle')} on {maps}"), style="bold")
    names = [standing.name for standing in standings]
    ratings = new_table("", "rating", "95% interval", "wins", "draws", "losses", *contest.maps)
    meetings = new_table("score against", *map(str, range(1, len(names) + 1)))
    for place, (name, rating, (low, high), score) in enumerate(standings, 1):
        ranked = printable(f"{place}. {name}")
        on_maps = (f"{contest.score(name, map=each).share:.0%}" for each in contest.maps)
        ratings.add_row(ranked, f"{rating:.0f}", f"{low:.0f} to {high:.0f}", *map(str, score), *on_maps)
        meetings.add_row(ranked, *(f"{contest.score(name, each).share:.0%}" if each != name else "" for each in names))
    for table in (ratings, meetings):
        out.print()
        out.print(table)
