"""`estoc sim MAP`: playing a run, and writing what was asked of it."""

import json
import sys
from collections.abc import Iterable, Mapping, Sequence
from contextlib import closing, nullcontext, redirect_stdout, suppress
from pathlib import Path
from typing import NamedTuple

from estoc.cli.common import complain
from estoc.cli.language import use_saved_language
from estoc.cli.sim_flags import (
    check_outputs,
    refuse_conflicts,
    refuse_shared_files,
)
from estoc.cli.sim_running import CRASHES, INTERRUPTED, Crashes, playing, record, timed
from estoc.cli.sim_tables import print_results
from estoc.errors import FileError
from estoc.files import write_whole
from estoc.program import typed, typed_program
from estoc.sim.expectations import Expectation
from estoc.sim.report import report_page
from estoc.sim.results import Results
from estoc.sim.rows_file import RowsFile
from estoc.sim.runner import Outcome, Runner
from estoc.sim.saving import save_battle
from estoc.text import printable
from estoc.world.events import kinds
from estoc.world.setup import Setup

_PICTURE_PIXELS = 1100


class Outputs(NamedTuple):
    """The flags that say what to print and write."""

    as_json: bool
    out: Path | None
    resume: bool
    report: Path | None
    only: int | None
    log: bool
    save: Path | None
    force: bool

    @property
    def single(self) -> int:
        """The number of the one battle to play; 0 for the whole run."""
        return self.only or int(self.log or self.save is not None)

    def check(self, map: str, armies: Iterable[str]) -> None:
        """Refuse flags that conflict, and any file that could not be written or that the run reads."""
        refuse_conflicts(
            (self.log and self.as_json, "--log writes words, so it cannot go with --json."),
            (self.resume and not self.out, "--resume needs the --out file of the run to finish."),
            (self.resume and self.single, "--resume finishes a whole run, so it cannot go with one battle."),
        )
        for name, read in (("the map", map), *(("--army", file) for file in armies)):
            refuse_shared_files({name: Path(read), "--out": self.out, "--report": self.report, "--save": self.save})
        check_outputs(self.report, self.save, force=self.force)


def sim_map(
    runner: Runner, setup: Setup, expect: Mapping[str, str], outputs: Outputs, jobs: int | None, cluster: str | None
) -> int:
    """Play a run and give its figures. `setup` has the scenery that the runner's lack. Returns the exit status."""
    numbers = range(outputs.single, outputs.single + 1) if outputs.single else runner.schedule.numbers
    results = Results(runner, len(numbers))
    expected = [Expectation.read(name, bounds, results) for name, bounds in expect.items()]
    crashes = Crashes(runner, setup.scenario.scenery, (outputs.out.parent if outputs.out else Path()) / CRASHES)
    with closing(RowsFile(outputs.out, runner)) if outputs.out else nullcontext() as rows_file:
        if rows_file:
            _open(rows_file, numbers, results, resume=outputs.resume, force=outputs.force)
        if outputs.single:
            outcome = _play_alone(runner, setup, outputs.single, outputs.save, log=outputs.log)
            record([outcome], results, rows_file, crashes)
        else:
            left = numbers[results.played :]
            with timed(results), suppress(KeyboardInterrupt), playing(runner, left, jobs, cluster) as outcomes:
                record(outcomes, results, rows_file, crashes)
    _give_figures(results, setup, outputs)
    return _exit_status(results, expected, outputs.out)


def _give_figures(results: Results, setup: Setup, outputs: Outputs) -> None:
    try:
        if outputs.as_json:
            print(json.dumps(results.summary()))
        elif not outputs.log:
            print_results(results)
    finally:  # A closed pipe must not cost the report.
        if outputs.report:
            _write_report(results, setup, outputs.report)
    if results.values_agree:
        complain(
            f"warning: every value of {results.schedule.varied} gave the very same battles. "
            "Is what you changed in play on this map, under this ruleset?"
        )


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
    from estoc.ui.maps.picture import map_picture, png_bytes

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
