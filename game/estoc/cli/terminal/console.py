"""The terminal itself: showing lines, asking, pausing, clearing, and reading a script."""

import io
import signal
import subprocess
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from estoc.files import decode_text
from estoc.text import printable, tr

_CLEAR_SCREEN = "\033[2J\033[3J\033[H"


class Speech(str):
    """A line of dialogue."""


def show(lines: Iterable[str]) -> None:
    """Print lines. A person is given dialogue a line at a time, until they ask for the rest."""
    pausing, after_speech = sys.stdin.isatty(), False
    for line in lines:
        if pausing and after_speech and isinstance(line, Speech):
            pausing = not input(tr("  (Enter for more, or s to skip) ")).strip()
        after_speech = isinstance(line, Speech)
        print(printable(line))


def wait(prompt: str) -> None:
    """Wait for Enter. A script on standard input has no secrets, and expects no pause."""
    (input if sys.stdin.isatty() else print)(printable(prompt))


def clear() -> None:
    """Wipe the screen and what has scrolled off it, if a person is there."""
    if not sys.stdin.isatty():
        return
    if sys.platform == "win32":  # Its old console knows no escape codes.
        sys.stdout.flush()
        subprocess.run("cls", shell=True, check=False)
    else:
        print(_CLEAR_SCREEN, end="")


def accept_any_script() -> None:
    """Read a file on standard input in whatever encoding it was saved, and a pipe as UTF-8 with or without a BOM.

    It must be called before the first line is read.
    """
    stdin = sys.stdin
    if isinstance(stdin, io.TextIOWrapper) and not stdin.isatty():
        if stdin.seekable():
            sys.stdin = io.StringIO(decode_text(stdin.buffer.read()), newline=None)
        else:
            stdin.reconfigure(encoding="utf-8-sig", errors="replace")


@contextmanager
def exiting_when_closed() -> Iterator[None]:
    """Turn a closed terminal or a shutdown into `SystemExit`, which leaves time to save."""
    numbers = [getattr(signal, name) for name in ("SIGHUP", "SIGTERM", "SIGBREAK") if hasattr(signal, name)]
    before = {number: signal.signal(number, lambda number, _: sys.exit(128 + number)) for number in numbers}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def tell(*lines: object) -> None:
    """Print each line that is not empty."""
    show(filter(None, map(str, lines)))


def read_line(prompt: str) -> str:
    """What the player types. `quit` raises `EOFError`, as the end of the input does."""
    typed = " ".join(input(printable(f"{prompt}> ")).split())
    if typed.casefold() == "quit":
        raise EOFError
    return typed


def choose(prompt: str, lines: Sequence[str]) -> int:
    """List some choices by number, and return the index of the one that is typed."""
    numbers = [str(number) for number in range(1, len(lines) + 1)]
    tell(*(f"{number:>3}  {line}" for number, line in zip(numbers, lines, strict=True)))
    while (typed := read_line(prompt)) not in numbers:
        tell(tr("Type a number from 1 to {most}, or quit.", most=len(lines)))
    return numbers.index(typed)
