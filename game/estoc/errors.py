"""What can go wrong with a user's files and calls."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from functools import lru_cache
from typing import Literal

_LONGEST_NAME = 60


class EstocError(Exception):
    """A fault that the user can mend. Its message is meant to be shown as it is."""


class UsageError(EstocError, ValueError):
    """A wrong call: an unknown ruleset, player, team or option."""


class IllegalOption(EstocError, ValueError):
    """An option that the current decision does not allow."""


@dataclass(frozen=True)
class Problem:
    """One fault in a file. The message names the file, the place, the cause and the likely fix."""

    message: str
    severity: Literal["error", "warning"] = "error"


class FileError(EstocError):
    """A map, rules file or save that cannot be used, with everything found wrong in it."""

    def __init__(self, *problems: Problem | str) -> None:
        super().__init__(*problems)
        self.problems = tuple(Problem(each) if isinstance(each, str) else each for each in problems)

    def __str__(self) -> str:
        return "\n".join(problem.message for problem in self.problems if problem.severity == "error")


@lru_cache(maxsize=4096)
def near_miss(word: str, known: tuple[str, ...], likeness: float = 0.75) -> str | None:
    """The known name that an unknown word is probably a misspelling of."""
    close = [] if word in known else get_close_matches(word[:_LONGEST_NAME], known, n=1, cutoff=likeness)
    return close[0] if close else None


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """The sentence that ends a message about an unknown name."""
    names = tuple(sorted(known))
    if meant := word.casefold() if word.casefold() in names else near_miss(word.casefold(), names, 0.6):
        return f'Did you mean "{meant}"?'
    return f"Choose from: {', '.join(names)}." if names else "There are none to choose from."
