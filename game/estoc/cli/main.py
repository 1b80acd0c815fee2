"""The `estoc` command: its subcommands, and its exit statuses."""

import errno
import io
import os
import sys
import warnings
from importlib import import_module
from typing import Annotated

import typer

from estoc.cli.common import RulesFlag, complain
from estoc.errors import EstocError, UsageError
from estoc.program import typed_program
from estoc.text import printable

COMMANDS = (
    "play",
    "quick",
    "feud",
    "sim",
    "tournament",
    "prices",
    "odds",
    "check",
    "render",
    "replay",
    "new",
    "generate",
    "pack",
    "install",
)


def _menu(
    context: typer.Context,
    show_version: Annotated[bool, typer.Option("--version", help="Show the release and stop.")] = False,
    rules: RulesFlag = None,
) -> None:
    """Estoc: tactical combat under five tabletop rulesets. With no command it opens the game."""
    if show_version:
        print(f"estoc {import_module('importlib.metadata').version('estoc')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        import_module("estoc.cli.starting").start_menu(rules or ())
    elif rules:
        command = f"{typed_program()} {context.invoked_subcommand}"
        raise UsageError(f"--rules goes after the command: {command} ... --rules FOLDER")


def build(arguments: list[str]) -> typer.Typer:
    """The command line. Only the command that is called gets imported, so that each starts quickly."""
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
    app.callback(invoke_without_command=True)(_menu)
    if arguments and arguments != ["--version"]:
        for name in [arguments[0]] if arguments[0] in COMMANDS else COMMANDS:
            app.command(name)(getattr(import_module(f"estoc.cli.{name}"), name))
    return app


def main(arguments: list[str] | None = None) -> None:
    """Run a command. The status is 0, 1 for a problem in the user's files, or 2 for a wrong call."""
    arguments = sys.argv[1:] if arguments is None else arguments
    _write_any_letter()
    warnings.formatwarning = lambda message, *_, **__: f"warning: {printable(str(message))}\n"
    try:
        try:
            build(arguments)(arguments, prog_name=typed_program())
        finally:
            sys.stdout.flush()
    except EstocError as error:
        complain(error)
        sys.exit(2 if isinstance(error, UsageError) else 1)
    except OSError as error:
        if not _is_closed_pipe(error):
            complain(f"{error.filename or 'output'}: {error.strerror or error}.")
        # Python flushes standard output once more as it exits, which would fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)


def _write_any_letter() -> None:
    """A file or a pipe gets UTF-8, where Windows would choose a code page without bars or arrows."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=stream.encoding if stream.isatty() else "utf-8", errors="backslashreplace")


def _is_closed_pipe(error: OSError) -> bool:
    """Windows reports one as an invalid argument."""
    return isinstance(error, BrokenPipeError) or (error.errno == errno.EINVAL and error.filename is None)
