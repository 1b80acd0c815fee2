"""Flags and output that several commands share."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console

from estoc.errors import Problem, UsageError
from estoc.text import printable

# Markup and emoji codes are off, so that a user's names stay text.
out = Console(markup=False, emoji=False, highlight=False)
err = Console(markup=False, emoji=False, highlight=False, stderr=True)

MapArgument = Annotated[str, typer.Argument(metavar="MAP", help="A Tiled map, a shipped one's name, or PACK/MAP.")]
RulesFlag = Annotated[
    list[Path] | None, typer.Option("--rules", metavar="FOLDER", help="TOML to lay over the shipped rules.")
]
RulesetFlag = Annotated[str | None, typer.Option("--ruleset", metavar="R", help="The ruleset, if not the map's own.")]
OptionFlag = Annotated[list[str] | None, typer.Option("--option", metavar="KEY=VALUE", help="Set an optional rule.")]
ArmyFlag = Annotated[
    list[str] | None, typer.Option("--army", metavar="TEAM=FILE", help="Field a saved army in place of a team's units.")
]
JsonFlag = Annotated[bool, typer.Option("--json", help="Write JSON, and nothing else, to standard output.")]


def pairs(flag: str, settings: Sequence[str] | None) -> dict[str, str]:
    """Read a flag that is given as `KEY=VALUE`, once for each key."""
    found = {}
    for setting in settings or ():
        key, equals, value = (part.strip() for part in setting.partition("="))
        if not (key and equals and value):
            raise UsageError(f'{flag} takes a name, "=" and a value, not "{setting}".')
        found[key] = value
    return found


def tell(message: str) -> None:
    """Write a line to standard output."""
    out.print(printable(message), soft_wrap=True)


def typed(path: Path | str) -> str:
    """A path as it must be typed in a shell."""
    return f'"{path}"' if " " in str(path) else str(path)


def complain(message: object) -> None:
    """Write a message to standard error."""
    err.print(printable(str(message)), soft_wrap=True)


def list_problems(problems: Iterable[Problem]) -> None:
    """Write each problem to standard error, after its severity."""
    for problem in problems:
        complain(f"{problem.severity}: {problem.message}")
