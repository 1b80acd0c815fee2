"""`estoc sim CAMPAIGN`: a whole campaign, played many times."""

import json
import sys
from concurrent.futures import BrokenExecutor
from contextlib import redirect_stdout, suppress

from rich.progress import track
from rich.table import Table

from estoc.cli.common import complain, err, out
from estoc.errors import EstocError
from estoc.sim.campaigns import CampaignRequest, CampaignTotals, play_runs
from estoc.sim.intervals import wilson
from estoc.text import printable


def sim_campaign(request: CampaignRequest, runs: int, jobs: int, *, as_json: bool) -> bool:
    """Play the runs and give the figures. Returns whether all were played, which Ctrl-C prevents."""
    with redirect_stdout(sys.stderr):
        totals = CampaignTotals(request)
        played = track(
            play_runs(request, runs, jobs), "", runs, console=err, transient=True, disable=not err.is_terminal
        )
        try:
            with suppress(KeyboardInterrupt):
                for run in played:
                    totals.add(run)
        except BrokenExecutor:
            raise EstocError("A worker was killed, so the runs cannot be finished. Try --jobs 1.") from None
    if as_json:
        print(json.dumps(totals.summary()))
    else:
        _print_totals(totals)
    if totals.runs < runs:
        complain(f"Stopped after {totals.runs} runs.")
    return totals.runs == runs


def _print_totals(totals: CampaignTotals) -> None:
    chapters = totals.chapters
    heading = (
        f"{chapters.definition.title} under {chapters.ruleset}: {totals.runs} runs from seed {totals.request.seed}"
    )
    out.print(printable(heading), style="bold")
    out.print(f"Completed: {totals.completed}.\n")
    table = Table("chapter", box=None, pad_edge=False)
    for column in ("played", "won", "rate", "95% interval", "rounds"):
        table.add_column(column, justify="right")
    for name in chapters.definition.chapters:
        played, won, rates = totals.played[name], totals.won[name], ["", "", ""]
        if played:
            low, high = wilson(won, played)
            rates = [f"{won / played:.1%}", f"{low:.1%} to {high:.1%}", f"{totals.rounds[name] / played:.1f}"]
        table.add_row(printable(name), str(played), str(won), *rates)
    out.print(table)
