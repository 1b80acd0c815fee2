"""What commands share for campaigns: their flags, and telling a campaign's name from a map's."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from estoc.content.campaigns.finding import find_campaign
from estoc.content.maps.loading import find_map
from estoc.errors import FileError, UsageError
from estoc.text import phrase, tr

DifficultyFlag = Annotated[
    str | None, typer.Option(metavar="NAME", help="For a campaign: easy, normal (default) or hard.")
]
DeadlyFlag = Annotated[bool, typer.Option("--deadly", help="For a campaign or a feud: those who fall are dead.")]
ONLY_FOR_A_MAP = phrase("{flag} is for one map, and not for a campaign.")


def named_campaign(name: str) -> Path | None:
    """The campaign that an argument names, unless it names a map."""
    with suppress(FileError):
        if find_map(name).suffix.casefold() != ".toml":
            return None
    return find_campaign(name)


def refuse_flags(flags: Mapping[str, object], message: str) -> None:
    """Refuse the first of these flags that was given, with a message whose `{flag}` names it."""
    for name, value in flags.items():
        if value is not None and value is not False and value != []:
            raise UsageError(tr(message, flag=name))
