"""What commands share for campaigns: their flags, and telling a campaign's name from a map's."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from estoc.content.campaigns.finding import find_campaign
from estoc.content.maps.loading import find_map
from estoc.errors import FileError, UsageError

DifficultyFlag = Annotated[
    str | None, typer.Option(metavar="NAME", help="For a campaign: easy, normal (default) or hard.")
]
DeadlyFlag = Annotated[bool, typer.Option("--deadly", help="For a campaign or a feud: those who fall are dead.")]


def named_campaign(name: str) -> Path | None:
    """The campaign that an argument names, unless it names a map."""
    with suppress(FileError):
        if find_map(name).suffix.casefold() != ".toml":
            return None
    return find_campaign(name)


def refuse_flags(flags: dict[str, object], why: str) -> None:
    """Refuse the first of these flags that was given."""
    for name, value in flags.items():
        if value is not None and value is not False and value != []:
            raise UsageError(f"{name} {why}.")
