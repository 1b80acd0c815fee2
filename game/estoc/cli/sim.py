"""`estoc sim`: headless battles."""

import json
import os
import sys
from collections.abc import Sequence
from contextlib import ExitStack, closing, redirect_stdout, suppress
from pathlib import Path
from typing import Annotated, Any

import typer

from estoc.cli.common import JsonFlag, MapArgument, OptionFlag, RulesetFlag, RulesFlag, complain, pairs
from estoc.cli.sim_running import Crashes, playing, record, timed
from estoc.cli.sim_tables import print_results
from estoc.errors import FileError, UsageError
from estoc.files import write_whole
from estoc.sim.expectations import Expectation
from estoc.sim.extras import require
from estoc.sim.report import is_report, report_page
from estoc.sim.results import Results
from estoc.sim.rows_file import RowsFile
from estoc.sim.runner import Outcome, Runner
from estoc.sim.saving import save_battle
from estoc.sim.schedule import make_schedule
from estoc.sim.sweeps import Sweep, sweep
from estoc.text import printable
from estoc.world.events import kinds
from estoc.world.setup import Setup

INTERRUPTED = 130
MOST_BATTLES = 10**9
_PICTURE_PIXELS = 1100


def _flag(metavar: str, help: str, **limits: Any) -> Any:
    return typer.Option(metavar=metavar, help=help, **limits)


def sim(
    map: MapArgument,
    battles: Annotated[int, _flag("N", "How many seeds to play.", min=1, max=MOST_BATTLES)] = 100,
    ruleset: RulesetFlag = None,
    seed: Annotated[int, _flag("N", "The same seed gives the same run.")] = 1,
    ai: Annotated[
        list[str] | None, _flag("TEAM=PLAYER", "random, greedy (default), tactician or module:Class.")
    ] = None,
    jobs: Annotated[int | None, _flag("N", "Local processes; all cores by default.", min=1, max=1024)] = None,
    as_json: JsonFlag = False,
    rules: RulesFlag = None,
    option: OptionFlag = None,
    vary: Annotated[list[str] | None, _flag("KEY=A,B,C", "Play each seed with each value of a number.")] = None,
    swap: Annotated[bool, typer.Option("--swap", help="Play each seed from both sides.")] = False,
    expect: Annotated[list[str] | None, _flag("TEAM=45..55", "Fail unless a win rate is in this range.")] = None,
    out: Annotated[Path | None, _flag("FILE", "Write a row for each battle, as .csv or .jsonl.")] = None,
    resume: Annotated[bool, typer.Option("--resume", help="Finish the run that --out holds.")] = False,
    report: Annotated[Path | None, _flag("FILE.html", "Write a page with charts and heat maps.")] = None,
    only: Annotated[int | None, _flag("N", "Play just this battle of the run.", min=1, max=MOST_BATTLES)] = None,
    log: Annotated[bool, typer.Option("--log", help="Tell one battle in words: the first, or --only.")] = False,
    save: Annotated[Path | None, _flag("FILE", "Save one battle for `estoc replay`: the first, or --only.")] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace files that already exist.")] = False,
    cluster: Annotated[str | None, _flag("ADDRESS", "Play on the Dask scheduler at this address.")] = None,
) -> None:
    """Play many battles without a display, and give the figures."""
    _refuse_conflicts(
        (log and as_json, "--log writes words, so it cannot go with --json."),
        (resume and not out, "--resume needs the --out file of the run to finish."),
        (resume and (only or log or save), "--resume finishes a whole run, so it cannot go with one battle."),
        (cluster is not None and jobs, "--jobs is for local processes; a --cluster has its own workers."),
    )
    _check_ahead(report, save, cluster, force)
    with redirect_stdout(sys.stderr):
        setup = Setup.load(map, ruleset, rules or (), pairs("--option", option))
        runner = Runner(make_schedule(setup, pairs("--ai", ai), seed, battles, _sweep(setup, vary), swap=swap))
    alone = only or int(log or save is not None)
    numbers = range(alone, alone + 1) if alone else runner.schedule.numbers
    results = Results(runner, len(numbers))
    expected = [Expectation.read(name, bounds, results) for name, bounds in pairs("--expect", expect).items()]
    crashes = Crashes(runner, setup.scenario.scenery, (out.parent if out else Path()) / "crashes")
    with ExitStack() as stack:
        rows_file = stack.enter_context(closing(RowsFile(out, runner))) if out else None
        if rows_file:
            _open(rows_file, numbers, results, resume=resume, force=force)
        if alone:
            record([_play_alone(runner, setup, alone, save, log=log)], results, rows_file, crashes)
        else:
            left = numbers[results.played :]
            with timed(results), suppress(KeyboardInterrupt), playing(runner, left, jobs, cluster) as outcomes:
                record(outcomes, results, rows_file, crashes)
    try:
        if as_json:
            print(json.dumps(results.summary()))
        elif not log:
            print_results(results)
    finally:  # A closed pipe must not cost the report.
        if report:
            _write_report(results, setup, report)
    raise typer.Exit(_exit_status(results, expected, out))


def _refuse_conflicts(*conflicts: tuple[object, str]) -> None:
    for found, message in conflicts:
        if found:
            raise UsageError(message)


def _check_ahead(report: Path | None, save: Path | None, cluster: str | None, force: bool) -> None:
    """Check the extras and the files to be written, so that a long run cannot fail on them at its end."""
    if cluster is not None:
        require("cluster", "distributed", "--cluster")
    if report:
        require("report", "jinja2", "--report")
    for path in filter(None, (report, save)):
        folder = next((parent for parent in path.absolute().parents if parent.exists()), path)
        if path.is_dir() or not (folder.is_dir() and os.access(folder, os.W_OK)):
            raise FileError(f"{path}: cannot be written. Name a file in a folder that you may write to.")
        if path.exists() and not (force or (path == report and is_report(path))):
            raise FileError(f"{path}: already exists. Name another file, or add --force to replace it.")


def _sweep(setup: Setup, vary: Sequence[str] | None) -> Sweep | None:
    if not vary:
        return None
    if len(vary) > 1:
        raise UsageError("--vary takes one key a run. Fix the others in a --rules folder.")
    [(key, values)] = pairs("--vary", vary).items()
    return sweep(setup, key, [value.strip() for value in values.split(",")])


def _open(rows_file: RowsFile, numbers: range, results: Results, *, resume: bool, force: bool) -> None:
    if resume:
        for row in rows_file.done(numbers):
            results.add(row)
        complain(f"{rows_file.path}: {results.played} of {len(numbers)} battles are already done.")
    elif not (force or rows_file.is_empty):
        raise FileError(f"{rows_file.path}: already exists. Add --resume to finish its run, or --force to replace it.")
    rows_file.begin()


def _play_alone(runner: Runner, setup: Setup, number: int, save: Path | None, *, log: bool) -> Outcome:
    with redirect_stdout(sys.stderr):
        outcome, battle = runner.play_with_battle(number)
    if battle and save:
        save_battle(runner, number, battle.decisions, setup.scenario.scenery, save)
        complain(f"Saved battle {number} (seed {battle.seed}). Watch it with: estoc replay {save}")
    for event in battle.events if battle and log else ():
        if not event.minor or event.kind in (kinds.TURN, kinds.STEP):
            print(printable(str(event)))
    return outcome


def _write_report(results: Results, setup: Setup, path: Path) -> None:
    from estoc.ui.art.liveries import liveries
    from estoc.ui.picture import map_picture, png_bytes

    scenario = setup.scenario
    cell = max(4, min(64, _PICTURE_PIXELS // max(len(scenario.terrain), len(scenario.terrain[0]))))
    picture = png_bytes(map_picture(scenario, setup.rules, setup.ruleset_name, cell, secrets=True))
    colours = {team: livery.colour for team, livery in liveries(scenario).items()}
    write_whole(path, report_page(results, picture, colours).encode(errors="backslashreplace"))
    complain(f"Wrote {path}.")


def _exit_status(results: Results, expected: Sequence[Expectation], out: Path | None) -> int:
    if results.unplayed:
        advice = f" {out} holds them: add --resume to finish." if out else ""
        complain(f"Stopped after {results.played} battles.{advice}")
        return INTERRUPTED
    failures = [failure for expectation in expected for failure in expectation.failures(results)]
    if results.crashes:
        failures.append(f"{results.crashes} of {results.played} battles crashed, and are left out of the figures.")
    for failure in failures:
        complain(failure)
    return int(bool(failures))
