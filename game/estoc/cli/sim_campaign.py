"""`estoc sim CAMPAIGN`: a whole campaign, played many times."""

import json
import sys
from concurrent.futures import BrokenExecutor
from contextlib import redirect_stdout, suppress

from rich.progress import track
from rich.table import Table

from estoc.cli.common import complain, err, out
from estoc.errors import EstocError
from estoc.sim.campaigns import Figures, Trial, play_runs
from estoc.sim.intervals import wilson
from estoc.text import printable


def sim_campaign(trial: Trial, runs: int, jobs: int, *, as_json: bool) -> bool:
    """Play the runs and give the figures. Returns whether all were played, which Ctrl-C prevents."""
    with redirect_stdout(sys.stderr):
        figures = Figures(trial)
        played = track(play_runs(trial, runs, jobs), "", runs, console=err, transient=True, disable=not err.is_terminal)
        try:
            with suppress(KeyboardInterrupt):
                for run in played:
                    figures.add(run)
        except BrokenExecutor:
            raise EstocError("A worker was killed, so the runs cannot be finished. Try --jobs 1.") from None
    if as_json:
        print(json.dumps(figures.summary()))
    else:
        _print_figures(figures)
    if figures.runs < runs:
        complain(f"Stopped after {figures.runs} runs.")
    return figures.runs == runs


def _print_figures(figures: Figures) -> None:
    chapters = figures.chapters
    heading = f"{chapters.plan.title} under {chapters.ruleset}: {figures.runs} runs from seed {figures.trial.seed}"
    out.print(printable(heading), style="bold")
    out.print(f"Completed: {figures.completed}.\n")
    table = Table("chapter", box=None, pad_edge=False)
    for column in ("played", "won", "rate", "95% interval", "rounds"):
        table.add_column(column, justify="right")
    for name in chapters.plan.chapters:
        played, won, rates = figures.played[name], figures.won[name], ["", "", ""]
        if played:
            low, high = wilson(won, played)
            rates = [f"{won / played:.1%}", f"{low:.1%} to {high:.1%}", f"{figures.rounds[name] / played:.1f}"]
        table.add_row(printable(name), str(played), str(won), *rates)
    out.print(table)
