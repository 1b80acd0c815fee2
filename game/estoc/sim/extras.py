"""Checking that an optional dependency is installed."""

from importlib import import_module

from estoc.errors import UsageError


def require(extra: str, module: str, purpose: str) -> None:
    """Raise `UsageError`, with the command that mends it, unless a module of an extra can be imported."""
    try:
        import_module(module)
    except ImportError as error:
        install = f'pip install "estoc[{extra}]"'
        raise UsageError(f"{purpose} needs {error.name or module}, which is not installed. Run: {install}") from None
