"""Gathering a map's problems, so that all are reported at once."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from estoc.content.maps.tiled.limits import OverLimit
from estoc.content.maps.tiled.places import Place
from estoc.errors import FileError, Problem
from estoc.text import plural

MOST_LISTED = 500


class Findings:
    """The problems found so far, each once."""

    def __init__(self, *, strict: bool = False) -> None:
        self.strict = strict
        self.rejections = 0
        self._found: dict[str, dict[Problem, None]] = {"error": {}, "warning": {}}

    @property
    def failed(self) -> bool:
        """Whether any is an error."""
        return bool(self._found["error"])

    def problems(self, place: Place) -> tuple[Problem, ...]:
        """Errors and then warnings, each in the order found. A flood of either is cut short."""
        listed: list[Problem] = []
        for found in map(list, self._found.values()):
            listed += found[:MOST_LISTED]
            if rest := found[MOST_LISTED:]:
                kind = rest[0].severity
                listed.append(
                    Problem(
                        place.message(
                            str(
                                plural(
                                    "{count} more problem is not listed.",
                                    "{count} more problems are not listed.",
                                    len(rest),
                                )
                            )
                        ),
                        kind,
                    )
                )
        return tuple(listed)

    def add(self, *problems: Problem) -> None:
        """Note problems that are already worded."""
        for problem in problems:
            self._found[problem.severity][problem] = None

    def error(self, place: Place, text: str) -> None:
        """Note what keeps the map from being played."""
        self.add(Problem(place.message(text)))

    def warn(self, place: Place, text: str) -> None:
        """Note what is probably not meant."""
        self.add(Problem(place.message(text), "warning"))

    def reject(self, place: Place, text: str) -> None:
        """Note a fault in something that may be another game's: an error in a pack, and elsewhere a warning."""
        self.reject_all([Problem(place.message(text))])

    def reject_all(self, problems: Iterable[Problem]) -> None:
        """`reject` problems that are already worded."""
        for problem in problems:
            self.rejections += 1
            self.add(problem if self.strict else problem.ignored())

    @contextmanager
    def collecting(self) -> Iterator[None]:
        """Note a fault raised in the block, and go on after it."""
        try:
            yield
        except OverLimit:
            raise
        except FileError as error:
            self.add(*error.problems)
