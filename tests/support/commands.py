"""Calling the `estoc` command in this process."""

import io
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest import mock

import pytest

from estoc.cli.main import main


class Run(NamedTuple):
    status: int
    out: str
    err: str


def estoc(*arguments, typed=""):
    """Its exit status and what it wrote, given what the user types, as text or a stream."""
    out, err = io.StringIO(), io.StringIO()
    with (
        mock.patch("sys.stdin", io.StringIO(typed) if isinstance(typed, str) else typed),
        redirect_stdout(out),
        redirect_stderr(err),
        pytest.raises(SystemExit) as exit,
    ):
        main([str(argument) for argument in arguments])
    return Run(exit.value.code or 0, out.getvalue(), err.getvalue())
