"""Where the `estoc` command is, and how a user types it."""

import os
import shutil
import sys
import sysconfig
from pathlib import Path

_FILE_NAME = "estoc.exe" if sys.platform == "win32" else "estoc"


def is_app() -> bool:
    """Whether this is the build that carries its own Python."""
    return hasattr(sys, "frozen")


def program() -> str:
    """The whole path of the command, or plain `estoc` where none is installed."""
    folder = Path(sys.executable).parent if is_app() else sysconfig.get_path("scripts")
    return shutil.which(str(Path(folder, _FILE_NAME))) or shutil.which("estoc") or "estoc"


def typed_program() -> str:
    """The command as it must be typed here. Neither the app nor `tools/run.py` puts it on the PATH."""
    path = Path(program())
    searched = [os.path.realpath(folder) for folder in os.get_exec_path() if folder]
    if not path.is_absolute() or os.path.realpath(path.parent) in searched:
        return "estoc"
    here = Path(os.path.realpath(os.curdir))
    return typed(f".{os.sep}{path.relative_to(here)}" if path.is_relative_to(here) else path)


def typed(path: Path | str) -> str:
    """A path as it must be typed in a shell."""
    return f'"{path}"' if " " in str(path) else str(path)
