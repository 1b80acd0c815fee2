"""Flags and output that several commands share."""

from collections.abc import Iterable, Sequence
from glob import glob
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console

from estoc.errors import Problem, UsageError, warn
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
SeedFlag = Annotated[
    int | None, typer.Option("--seed", metavar="N", help="The same seed and choices give the same dice.")
]
TextFlag = Annotated[bool, typer.Option("--text", help="Play in the terminal.")]
JsonFlag = Annotated[bool, typer.Option("--json", help="Write JSON, and nothing else, to standard output.")]


_EXAMPLES = {"--ai": "blue=tactician", "--army": "blue=army.json", "--expect": "blue=45..55"}


def pairs(flag: str, settings: Sequence[str] | None) -> dict[str, str]:
    """Read a flag that is given as `KEY=VALUE`, once for each key."""
    found: dict[str, str] = {}
    for setting in settings or ():
        key, equals, value = (part.strip() for part in setting.partition("="))
        if not (key and equals and value):
            example = f", as in {_EXAMPLES[flag]}" if flag in _EXAMPLES else ""
            raise UsageError(f'{flag} takes a name, "=" and a value{example}, not "{setting}".')
        if found.get(key, value) != value:
            warn(f'{flag} is given twice for "{key}". The last is used.')
        found[key] = value
    return found


def expanded(names: Iterable[str | Path]) -> list[str]:
    """The names, with each pattern such as `*.tmx` replaced by its files, which no shell of Windows does."""
    found = []
    for name in map(str, names):
        # Windows has no patterns in brackets, and has file names with them.
        matches = glob(name.replace("[", "[[]"))  # noqa: PTH207 (Path.glob refuses a whole path)
        found += sorted(matches) if matches and name not in matches and {"*", "?"} & set(name) else [name]
    return found


def how_many(count: int, noun: str) -> str:
    """A number and its noun, which takes an "s" unless there is one."""
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def tell(message: str) -> None:
    """Write a line to standard output."""
    out.print(printable(message), soft_wrap=True)


def complain(message: object) -> None:
    """Write a message to standard error."""
    err.print(printable(str(message)), soft_wrap=True)


def list_problems(problems: Iterable[Problem]) -> None:
    """Write each problem to standard error, after its severity."""
    for problem in problems:
        complain(f"{problem.severity}: {problem.message}")
