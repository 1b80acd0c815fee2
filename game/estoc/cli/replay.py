"""`estoc replay`: watch a save, or play it again and compare."""

from pathlib import Path
from typing import Annotated

import typer

from estoc.campaign.save_file import kind_of
from estoc.cli.common import complain
from estoc.cli.language import use_saved_language
from estoc.errors import FileError, UsageError, did_you_mean, warn
from estoc.text import printable
from estoc.world.events.event import witnessed
from estoc.world.saves.save_file import Record, read_save
from estoc.world.saves.verifying import first_difference


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A saved battle.")],
    verify: Annotated[bool, typer.Option("--verify", help="Play its decisions again and compare.")] = False,
    text: Annotated[bool, typer.Option("--text", help="Print its log.")] = False,
    eyes: Annotated[str | None, typer.Option(metavar="TEAM", help="With --text, only what this team saw.")] = None,
) -> None:
    """Watch a save, or play it again and compare."""
    if kind_of(file):
        raise FileError(f"{file}: holds a campaign or a feud, not one battle. Go on with it by `estoc play`.")
    if eyes and not text:
        warn("--eyes does nothing without --text.")
    record = read_save(file)
    if text:
        _print_log(record, eyes)
    if verify:
        _verify(record, file)
    if not (text or verify):
        from estoc.ui.launch import open_replay

        open_replay(record)


def _print_log(record: Record, eyes: str | None) -> None:
    sides = record.setup.scenario.sides
    if eyes and eyes.casefold() not in sides:
        raise UsageError(f'There is no team "{eyes}" in this battle. {did_you_mean(eyes, sides)}')
    use_saved_language(record.setup.context)
    for event in witnessed(record.events, sides[eyes.casefold()]) if eyes else record.events:
        print(printable(str(event)))


def _verify(record: Record, file: Path) -> None:
    if difference := first_difference(record, str(file)):
        where = f'decision {difference.number}, "{difference.decision}",' if difference.number else "the opening"
        complain(f"{file}: {where} goes another way.\n  saved: {difference.recorded}\n  now:   {difference.replayed}")
        complain("That is to be expected of a save from an earlier release, which still opens and plays on.")
        raise typer.Exit(1)
    print(printable(f"{file}: all {len(record.decisions)} decisions give the same battle."))
