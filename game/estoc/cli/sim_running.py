"""Running a schedule: its progress bar, its rows and its crashes."""

import logging
import sys
from collections.abc import Generator, Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager, redirect_stdout
from pathlib import Path
from time import monotonic
from typing import TypeVar

from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from estoc.cli.common import complain, err
from estoc.content.maps.scenery import Scenery
from estoc.sim.results import Results
from estoc.sim.rows_file import RowsFile
from estoc.sim.runner import Outcome, Runner
from estoc.sim.saving import save_battle
from estoc.sim.workers import all_cores, battles_of, play_locally

T = TypeVar("T")
INTERRUPTED = 130
CRASHES = "crashes"
"""The folder that crashed battles are saved in."""
MOST_CRASHES_SAVED = 10
_REDRAW_SECONDS = 0.1


class Crashes:
    """Reports the first few crashes, and saves each into a folder."""

    def __init__(self, runner: Runner, scenery: Scenery | None, folder: Path) -> None:
        self._runner, self._scenery, self._folder, self._seen = runner, scenery, folder, 0

    def note(self, outcome: Outcome) -> None:
        """Report a crash, and save the battle with its traceback beside it."""
        self._seen += 1
        if self._seen > MOST_CRASHES_SAVED:
            return
        row = outcome.row
        complain(f"Battle {row.battle} (seed {row.seed}) crashed: {row.error}")
        path = self._folder / f"{row.run}-battle-{row.battle}-seed-{row.seed}.estoc"
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            path.with_suffix(".txt").write_text(outcome.trace or row.error, "utf-8", "backslashreplace")
            save_battle(self._runner, row.battle, outcome.decisions, self._scenery, path)
        except Exception as error:  # Whatever crashed the battle may crash this too, and the run must go on.
            complain(f"  It could not be saved: {error}")
        else:
            complain(f"  Saved as {path}, with its trace beside it.")


@contextmanager
def playing(runner: Runner, numbers: range, jobs: int | None, cluster: str | None) -> Iterator[Iterable[Outcome]]:
    """The outcomes as they come. Leaving ends every worker. What a tester's player prints goes to standard error."""
    with redirect_stdout(sys.stderr), ExitStack() as stack:
        if cluster is None or not numbers:
            outcomes = play_locally(battles_of(runner), numbers, jobs or all_cores())
        else:
            from estoc.sim.cluster import connect, play_on_cluster

            # Dask logs a traceback for each fault that we go on to explain in a sentence.
            logging.disable()
            stack.callback(logging.disable, logging.NOTSET)
            outcomes = play_on_cluster(runner, numbers, stack.enter_context(closing(connect(cluster))), complain)
        yield stack.enter_context(closing(outcomes))


def play_all(runner: Runner, jobs: int | None, cluster: str | None) -> Generator[Outcome, None, None]:
    """Every battle of a runner, under a progress bar."""
    numbers = runner.schedule.numbers
    with playing(runner, numbers, jobs, cluster) as outcomes:
        yield from with_progress(outcomes, 0, len(numbers))


def record(outcomes: Iterable[Outcome], results: Results, rows_file: RowsFile | None, crashes: Crashes) -> None:
    """Count and write each battle under a progress bar."""
    with closing(with_progress(outcomes, results.played, results.played + results.unplayed)) as watched:
        for outcome in watched:
            if rows_file:
                rows_file.write(outcome.row)
            results.add(outcome.row)
            if outcome.row.error:
                crashes.note(outcome)


def with_progress(outcomes: Iterable[T], done: int, total: int, noun: str = "battles") -> Generator[T, None, None]:
    """The outcomes, counted by a bar if standard error is a terminal."""
    drawn = 0.0
    # The bar is drawn by hand, since a thread to draw it would rule out forking.
    columns = (BarColumn(), MofNCompleteColumn(), noun, TimeRemainingColumn())
    bar = Progress(*columns, console=err, auto_refresh=False, transient=True, disable=not err.is_terminal)
    task = bar.add_task("", total=total, completed=done)
    with bar:
        for played, outcome in enumerate(outcomes, done + 1):
            yield outcome
            if monotonic() - drawn > _REDRAW_SECONDS:
                drawn = monotonic()
                bar.update(task, completed=played, refresh=True)


@contextmanager
def timed(results: Results) -> Iterator[None]:
    """Afterwards, say how fast the battles went."""
    began, before = monotonic(), results.played
    yield
    if played := results.played - before:
        seconds = max(monotonic() - began, 1e-3)
        complain(f"Played {played} in {seconds:.1f} s: {played / seconds:.1f} battles a second.")
