"""Whole runs of `estoc sim`, as a tester starts them."""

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
    """Start-up included."""
    battles, seconds, answers = max(2, round(2000 * effort)), {1: 0.0, 2: 0.0}, set()
    for count in (1, 2, 2, 1):
        began = time.perf_counter()
        answers.add(subprocess.run(command(battles, count), check=True, capture_output=True).stdout)
        seconds[count] += (time.perf_counter() - began) / 2
    assert len(answers) == 1
    gain = seconds[1] / seconds[2]
    measured, beside = f"{seconds[2]:.1f} s ({gain:.2f}× as fast)", f"one job: {seconds[1]:.1f} s"
    yield Line(f"{battles:,} battles on two jobs, wall time", measured, beside, "at least 1.7×", gain >= 1.7)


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
