"""Checking that an optional dependency is installed."""

import sys
from importlib import import_module

from estoc.errors import UsageError
from estoc.program import is_app


def require(extra: str, module: str, purpose: str) -> None:
    """Raise `UsageError`, with the command that mends it, unless a module of an extra can be imported."""
    try:
        import_module(module)
    except ImportError as error:
        if is_app():
            raise UsageError(
                f"{purpose} needs {module}, which the app does not carry. Run Estoc from Python."
            ) from None
        # It names the module and not the extra, since the index's `estoc` is not ours.
        install = f'"{sys.executable}" -m pip install {module}'
        missing = f'{purpose} needs {error.name or module}, of the extra "{extra}", which is not installed.'
        raise UsageError(f"{missing} Run: {install}") from None
