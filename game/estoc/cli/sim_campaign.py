"""`estoc sim CAMPAIGN`: a whole campaign, played many times."""

import json
import sys
from contextlib import closing, redirect_stdout, suppress

from estoc.cli.common import complain, how_many, out
from estoc.cli.sim_running import INTERRUPTED, with_progress
from estoc.cli.sim_tables import new_table
from estoc.sim.campaigns import CampaignRequest, CampaignTotals, runs_of
from estoc.sim.intervals import wilson
from estoc.sim.workers import play_locally
from estoc.text import printable


def sim_campaign(request: CampaignRequest, runs: int, jobs: int, *, as_json: bool) -> int:
    """Play the runs and give the figures. Returns the exit status."""
    with redirect_stdout(sys.stderr):
        totals = CampaignTotals(request)
        with suppress(KeyboardInterrupt), closing(play_locally(runs_of(request), range(1, runs + 1), jobs)) as played:
            for number, run in enumerate(with_progress(played, 0, runs, "runs"), 1):
                totals.add(run)
                if run.error and totals.crashes == 1:
                    complain(f"Run {number} crashed: {run.error}\n{run.trace}")
    if as_json:
        print(json.dumps(totals.summary()))
    else:
        _print_totals(totals)
    if (done := totals.runs + totals.crashes) < runs:
        complain(f"Stopped after {how_many(done, 'run')}.")
        return INTERRUPTED
    if totals.crashes:
        complain(f"{totals.crashes} of {runs} runs crashed, and are left out of the figures.")
    return int(bool(totals.crashes))


def _print_totals(totals: CampaignTotals) -> None:
    chapters = totals.chapters
    title = f"{chapters.definition.title} under {chapters.ruleset}"
    out.print(printable(f"{title}: {how_many(totals.runs, 'run')} from seed {totals.request.seed}"), style="bold")
    out.print(f"Completed: {totals.completed}.\n")
    table = new_table("chapter", "played", "won", "rate", "95% interval", "rounds")
    for name in chapters.definition.chapters:
        played, won, rates = totals.played[name], totals.won[name], ["", "", ""]
        if played:
            low, high = wilson(won, played)
            rates = [f"{won / played:.1%}", f"{low:.1%} to {high:.1%}", f"{totals.rounds[name] / played:.1f}"]
        table.add_row(printable(name), str(played), str(won), *rates)
    out.print(table)
