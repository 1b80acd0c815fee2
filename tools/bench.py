"""Measures Estoc against its speed and memory targets, and prints a Markdown table.

    python tools/bench.py                 every row
    python tools/bench.py random odds     some rows
    python tools/bench.py --effort 0.1    a tenth of the work, for a rough figure

It needs `pip install -e ".[bench]"` and a quiet machine. Times are CPU time, unless a row says otherwise.
"""

import argparse
import os
import platform
import sys
import tempfile
from importlib import import_module

ROWS = {
    "random": "engine",
    "greedy": "engine",
    "env": "engine",
    "copies": "engine",
    "triggers": "engine",
    "fog": "engine",
    "odds": "odds",
    "rulesets": "engine",
    "crowd": "engine",
    "tactician": "players",
    "master": "players",
    "jobs": "scale",
    "memory": "scale",
    "menu": "window",
    "frames": "window",
    "idle": "window",
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=", ".join(ROWS))
    parser.add_argument("--effort", type=float, default=1.0, help="scales the time or the battles spent on each row")
    asked = parser.parse_args()
    if unknown := [name for name in asked.rows if name not in ROWS]:
        parser.error(f"there is no row {unknown[0]}. Choose from: {', '.join(ROWS)}")
    print(f"Python {platform.python_version()}, {platform.system()} {platform.machine()}, {os.cpu_count()} cores\n")
    print("| what | measured | beside it | target | verdict |\n|---|---|---|---|---|", flush=True)
    missed = False
    for name in asked.rows or ROWS:
        try:
            for line in getattr(import_module(f"benchmarks.{ROWS[name]}"), name)(asked.effort):
                missed |= not line.met
                print(f"| {' | '.join(line[:4])} | {'met' if line.met else '**missed**'} |", flush=True)
        except ModuleNotFoundError as error:
            parser.error(f'{name} needs {error.name}. Run: pip install -e ".[bench]"')
    return int(missed)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
        os.environ.update(ESTOC_HOME=home, SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
        sys.exit(main())
