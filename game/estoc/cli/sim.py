"""`estoc sim`: headless battles."""

import json
import sys
from collections.abc import Sequence
from contextlib import ExitStack, closing, redirect_stdout, suppress
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from estoc.cli.campaign_flags import ONLY_FOR_A_MAP, DeadlyFlag, DifficultyFlag, named_campaign, refuse_flags
from estoc.cli.common import ArmyFlag, JsonFlag, MapArgument, OptionFlag, RulesetFlag, RulesFlag, complain, pairs
from estoc.cli.language import use_saved_language
from estoc.cli.sim_campaign import sim_campaign
from estoc.cli.sim_flags import (
    ClusterFlag,
    JobsFlag,
    check_outputs,
    check_workers,
    flag,
    refuse_conflicts,
    refuse_shared_files,
)
from estoc.cli.sim_running import INTERRUPTED, Crashes, playing, record, timed
from estoc.cli.sim_tables import print_results
from estoc.errors import FileError, UsageError
from estoc.files import write_whole
from estoc.program import typed, typed_program
from estoc.sim.campaigns import CampaignRequest
from estoc.sim.expectations import Expectation
from estoc.sim.report import report_page
from estoc.sim.results import Results
from estoc.sim.rows_file import RowsFile
from estoc.sim.runner import Outcome, Runner
from estoc.sim.saving import save_battle
from estoc.sim.schedule import make_schedule
from estoc.sim.sweeps import Sweep, sweep
from estoc.sim.workers import all_cores
from estoc.text import phrase, printable
from estoc.world.events import kinds
from estoc.world.setup import Setup

MOST_BATTLES = 10**9
_PICTURE_PIXELS = 1100


def sim(
    map: MapArgument,
    battles: Annotated[int, flag("N", "How many seeds to play.", min=1, max=MOST_BATTLES)] = 100,
    ruleset: RulesetFlag = None,
    seed: Annotated[int, flag("N", "The same seed gives the same run.")] = 1,
    ai: Annotated[
        list[str] | None, flag("TEAM=PLAYER", "gentle, greedy (default), tactician, master, random or module:Class.")
    ] = None,
    jobs: JobsFlag = None,
    as_json: JsonFlag = False,
    rules: RulesFlag = None,
    option: OptionFlag = None,
    army: ArmyFlag = None,
    against: Annotated[
        Path | None, flag("FOLDER", "Play each seed again with these rules in place of --rules.")
    ] = None,
    vary: Annotated[list[str] | None, flag("KEY=A,B,C", "Play each seed with each value of a number.")] = None,
    swap: Annotated[bool, typer.Option("--swap", help="Play each seed from both sides.")] = False,
    expect: Annotated[list[str] | None, flag("TEAM=45..55", "Fail unless a win rate is in this range.")] = None,
    out: Annotated[Path | None, flag("FILE", "Write a row for each battle, as .csv or .jsonl.")] = None,
    resume: Annotated[bool, typer.Option("--resume", help="Finish the run that --out holds.")] = False,
    report: Annotated[Path | None, flag("FILE.html", "Write a page with charts and heat maps.")] = None,
    only: Annotated[int | None, flag("N", "Play just this battle of the run.", min=1, max=MOST_BATTLES)] = None,
    log: Annotated[bool, typer.Option("--log", help="Tell one battle in words: the first, or --only.")] = False,
    save: Annotated[Path | None, flag("FILE", "Save one battle for `estoc replay`: the first, or --only.")] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace files that already exist.")] = False,
    cluster: ClusterFlag = None,
    difficulty: DifficultyFlag = None,
    deadly: DeadlyFlag = False,
    tries: Annotated[int | None, flag("N", "For a campaign: tries at each chapter; 1 by default.", min=1)] = None,
) -> None:
    """Play many battles, or a campaign many times, without a display, and give the figures."""
    if campaign := named_campaign(map):
        for_maps: dict[str, object] = {
            "--army": army,
            "--against": against,
            "--vary": vary,
            "--swap": swap,
            "--expect": expect,
        }
        for_maps |= {"--out": out, "--resume": resume, "--report": report, "--only": only, "--log": log}
        refuse_flags(for_maps | {"--save": save, "--cluster": cluster}, ONLY_FOR_A_MAP)
        options, players = tuple(pairs("--option", option).items()), tuple(pairs("--ai", ai).items())
        request = CampaignRequest(
            campaign, ruleset, tuple(rules or ()), options, players, seed, difficulty, deadly, tries or 1
        )
        raise typer.Exit(0 if sim_campaign(request, battles, jobs or all_cores(), as_json=as_json) else INTERRUPTED)
    refuse_flags(
        {"--difficulty": difficulty, "--deadly": deadly, "--tries": tries}, phrase("{flag} is only for a campaign.")
    )
    refuse_conflicts(
        (log and as_json, "--log writes words, so it cannot go with --json."),
        (vary and against, "--vary and --against each make a comparison. Make one at a time."),
        (resume and not out, "--resume needs the --out file of the run to finish."),
        (resume and (only or log or save), "--resume finishes a whole run, so it cannot go with one battle."),
    )
    check_workers(jobs, cluster)
    refuse_shared_files({"the map": Path(map), "--out": out, "--report": report, "--save": save})
    for file in pairs("--army", army).values():
        refuse_shared_files({"--army": Path(file), "--out": out, "--report": report, "--save": save})
    check_outputs(report, save, force=force)
    with redirect_stdout(sys.stderr):
        load = partial(Setup.load, map, options=pairs("--option", option), armies=pairs("--army", army))
        setup = load(ruleset, rules or ())
        values = _against(setup, rules or (), against, load(setup.ruleset_name, against)) if against else None
        runner = Runner(
            make_schedule(setup, pairs("--ai", ai), seed, battles, values or _sweep(setup, vary), swap=swap)
        )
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


def _sweep(setup: Setup, vary: Sequence[str] | None) -> Sweep | None:
    if not vary:
        return None
    if len(vary) > 1:
        raise UsageError("--vary takes one key a run. Fix the others in a --rules folder.")
    [(key, values)] = pairs("--vary", vary).items()
    return sweep(setup, key, [value.strip() for value in values.split(",")])


def _against(setup: Setup, rules: Sequence[Path], folder: Path, other: Setup) -> Sweep:
    """Two sets of rules as the two values of a sweep."""
    if setup.placements.keys() != other.placements.keys():
        raise UsageError(f"--against: under {folder} the units have other names, and cannot be compared.")
    first = " + ".join(map(str, rules)) or "as they are"
    return Sweep("rules", {first: setup, str(folder) + " again" * (str(folder) == first): other})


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
        complain(f"Saved battle {number} (seed {battle.seed}). Watch it with: {typed_program()} replay {typed(save)}")
    if log:
        use_saved_language(setup.context)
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
