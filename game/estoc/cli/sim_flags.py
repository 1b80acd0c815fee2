"""Flags that the commands which play many battles share, and the checks made before they start."""

import os
from collections.abc import Mapping
from itertools import combinations
from pathlib import Path
from typing import Annotated, Any

import typer

from estoc.errors import FileError, UsageError, warn
from estoc.sim.extras import require
from estoc.sim.report import is_report


def flag(metavar: str, help: str, **limits: Any) -> Any:
    """A flag that takes a value."""
    return typer.Option(metavar=metavar, help=help, **limits)


USUAL_MAPS = ("ford", "market", "courtyard")
"""A river in the open, a zone to hold, and close quarters."""
MapsFlag = Annotated[
    list[str] | None,
    typer.Option("--map", metavar="MAP", help=f"Play on this map; by default {', '.join(USUAL_MAPS)}."),
]
JobsFlag = Annotated[int | None, flag("N", "Local processes; all cores by default.", min=1, max=1024)]
ClusterFlag = Annotated[str | None, flag("ADDRESS", "Play on the Dask scheduler at this address.")]


def refuse_conflicts(*conflicts: tuple[object, str]) -> None:
    """Raise `UsageError` with the first message whose condition holds."""
    for found, message in conflicts:
        if found:
            raise UsageError(message)


def refuse_shared_files(paths: Mapping[str, Path | None]) -> None:
    """Raise `UsageError` if two flags name one file. Letter case is ignored, as some file systems ignore it."""
    named = [(name, path) for name, path in paths.items() if path]
    for (name, path), (other_name, other) in combinations(named, 2):
        alike = os.path.realpath(path).casefold() == os.path.realpath(other).casefold()
        if alike or (path.exists() and other.exists() and path.samefile(other)):
            raise UsageError(f"{other_name} names the same file as {name}: {other}. Give each a file of its own.")


def check_workers(jobs: int | None, cluster: str | None) -> None:
    """Raise `UsageError` unless the battles can be played as these flags ask."""
    if cluster is not None:
        refuse_conflicts((jobs, "--jobs is for local processes; a --cluster has its own workers."))
        require("cluster", "distributed", "--cluster")


def check_outputs(report: Path | None, save: Path | None = None, *, force: bool) -> None:
    """Check the files to be written, so that a long run cannot fail on them at its end."""
    if report:
        require("report", "jinja2", "--report")
    for path in filter(None, (report, save)):
        folder = next((parent for parent in path.absolute().parents if parent.exists()), path)
        if path.is_dir() or not (folder.is_dir() and os.access(folder, os.W_OK)):
            raise FileError(f"{path}: cannot be written. Name a file in a folder that you may write to.")
        if path.exists() and not (force or (path == report and is_report(path))):
            raise FileError(f"{path}: already exists. Name another file, or add --force to replace it.")
    if report and report.suffix.lower() not in (".html", ".htm"):
        warn(f"{report}: a report is a web page, whatever its name. End the name with .html for a browser to open it.")
