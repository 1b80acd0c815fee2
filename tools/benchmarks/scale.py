"""Whole runs of `estoc sim`, as a tester starts them."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.timing import Line

MEGABYTE = 1 << 20


def command(battles: int, jobs: int, *flags: str) -> list[str]:
    return [sys.executable, "-m", "estoc", "sim", "ford", "--json", f"--battles={battles}", f"--jobs={jobs}", *flags]


def jobs(effort: float) -> Iterator[Line]:
    """The work of one job over the wall time of two, on two cores and with start-up included.

    The work is the CPU time of one job, but no more than the two jobs spent. So a machine that slows down between the
    runs cannot make two jobs read more than twice as fast.
    """
    battles = max(2, round(2000 * effort))
    (one_cpu, _, one_answer), (two_cpu, two_wall, two_answer) = (_timed(command(battles, count)) for count in (1, 2))
    assert one_answer == two_answer
    gain = min(one_cpu, two_cpu) / two_wall
    measured, beside = f"{two_wall:.1f} s ({gain:.2f}× as fast)", f"one job: {one_cpu:.1f} s"
    yield Line(f"{battles:,} battles on two jobs, wall time", measured, beside, "at least 1.7×", gain >= 1.7)


def _timed(words: list[str]) -> tuple[float, float, bytes]:
    """The CPU time of a command and its workers, its wall time, and its output. Linux only."""
    two_cores, before = sorted(os.sched_getaffinity(0))[:2], os.times()
    ran = subprocess.run(words, check=True, capture_output=True, preexec_fn=lambda: os.sched_setaffinity(0, two_cores))
    after = os.times()
    cpu = after.children_user + after.children_system - before.children_user - before.children_system
    return cpu, after.elapsed - before.elapsed, ran.stdout


def memory(effort: float) -> Iterator[Line]:
    """The resident size of the largest process. Caches fill during the first half, so the second must be flat."""
    import psutil

    battles, sizes = max(2, round(10_000 * effort)), []
    with tempfile.TemporaryDirectory() as folder:
        flags = ("--out", str(Path(folder, "rows.csv")))
        run = psutil.Popen(command(battles, 2, *flags), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        while run.poll() is None:
            try:
                family = (run, *run.children(recursive=True))
                sizes.append(max(process.memory_info().rss for process in family) / MEGABYTE)
            except psutil.NoSuchProcess:
                continue
            time.sleep(0.2)
    assert run.returncode == 0
    halfway, most = max(sizes[: len(sizes) // 2 + 1]), max(sizes)
    what, target = f"peak memory of a process over {battles:,} battles", "under 150 MB, within 5% of halfway"
    yield Line(what, f"{most:.0f} MB", f"halfway: {halfway:.0f} MB", target, most < 150 and most <= 1.05 * halfway)
