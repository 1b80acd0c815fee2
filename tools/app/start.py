"""Where the app starts: as the `estoc` command, or as a program without a console."""

import io
import multiprocessing
import sys

import scipy_subset

from estoc.cli.main import main


def main_without_console():
    """Show in a box what the command would have written as it failed."""
    sys.stdin, sys.stdout, sys.stderr = io.StringIO(), io.StringIO(), io.StringIO()
    try:
        main()
    except SystemExit as end:
        if end.code:
            import pygame

            pygame.display.message_box("Estoc", sys.stderr.getvalue(), "error")
        raise


if __name__ == "__main__":
    sys.modules.update(scipy_subset.MODULES)
    # A worker of --jobs is this same program, and goes no further than this line.
    multiprocessing.freeze_support()
    if sys.stderr is None:
        main_without_console()
    else:
        main()
