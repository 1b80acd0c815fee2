"""What can go wrong with a user's files and calls."""

import warnings
from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from functools import lru_cache
from typing import Literal

from estoc.text import tr

_LONGEST_NAME = 60
_TWO_SLIPS_FROM = 8
_MOST_CHOICES = 60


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

    def ignored(self) -> "Problem":
        """This problem as a warning, where what is at fault is left out."""
        return Problem(tr("{problem} It is ignored until it is mended.", problem=self.message), "warning")


def has_error(problems: Iterable[Problem]) -> bool:
    """Whether any problem is more than a warning."""
    return any(problem.severity == "error" for problem in problems)


class FileError(EstocError):
    """A map, rules file or save that cannot be used, with everything found wrong in it."""

    def __init__(self, *problems: Problem | str) -> None:
        super().__init__(*problems)
        self.problems = tuple(Problem(each) if isinstance(each, str) else each for each in problems)

    def __str__(self) -> str:
        return "\n".join(problem.message for problem in self.problems if problem.severity == "error")


def warn(message: str) -> None:
    """Warn of something in a call or a file that does nothing, where no list of problems is returned."""
    warnings.warn(message, stacklevel=2)


@lru_cache(maxsize=4096)
def near_miss(word: str, known: tuple[str, ...]) -> str | None:
    """The known name that an unknown word is probably a misspelling of: one slip away, or two if it is long."""
    if word in known:
        return None
    allowed = 1 if len(word) < _TWO_SLIPS_FROM else 2
    for name in get_close_matches(word[:_LONGEST_NAME], known, n=5, cutoff=0.5):
        slips = _slips(word[:_LONGEST_NAME], name[:_LONGEST_NAME])
        # A short word with another first letter is another word: "init" is not "unit", nor "lock" "dock".
        if slips <= allowed and (word[0] == name[:1] or (slips == 1 and len(word) > 4) or word[1::-1] == name[:2]):
            return name
    return None


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """The sentence that ends a message about an unknown name."""
    names, word = {name.casefold(): name for name in sorted(known)}, word.casefold()
    longer = [name for name in names if len(word) > 2 and name.startswith(word)]
    meant = word if word in names else near_miss(word, tuple(names)) or (longer[0] if len(longer) == 1 else "")
    if meant:
        return tr('Did you mean "{meant}"?', meant=names[meant])
    listed = ", ".join([*names.values()][:_MOST_CHOICES]) + (", ..." if len(names) > _MOST_CHOICES else "")
    return tr("Choose from: {names}.", names=listed) if names else tr("There are none to choose from.")


def _slips(word: str, name: str) -> int:
    """How many letters must be added, dropped, changed or swapped with the next to turn one into the other."""
    rows = [list(range(len(name) + 1))]
    for i, letter in enumerate(word, 1):
        row = [i]
        for j, other in enumerate(name, 1):
            row.append(min(rows[-1][j] + 1, row[-1] + 1, rows[-1][j - 1] + (letter != other)))
            if i > 1 and j > 1 and (letter, word[i - 2]) == (name[j - 2], other):
                row[j] = min(row[j], rows[-2][j - 2] + 1)
        rows.append(row)
    return rows[-1][-1]
