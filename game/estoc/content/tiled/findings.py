"""Gathering a map's problems, so that all are reported at once."""

from collections.abc import Iterator
from contextlib import contextmanager

from estoc.content.tiled.limits import OverLimit
from estoc.content.tiled.places import Place
from estoc.errors import FileError, Problem


class Findings:
    """The problems found so far, each once."""

    def __init__(self) -> None:
        self._problems: dict[Problem, None] = {}

    @property
    def problems(self) -> tuple[Problem, ...]:
        """Errors and then warnings, each in the order found."""
        return tuple(sorted(self._problems, key=lambda problem: problem.severity))

    @property
    def failed(self) -> bool:
        """Whether any is an error."""
        return any(problem.severity == "error" for problem in self._problems)

    def add(self, *problems: Problem) -> None:
        """Note problems that are already worded."""
        self._problems.update(dict.fromkeys(problems))

    def error(self, place: Place, text: str) -> None:
        """Note what keeps the map from being played."""
        self.add(Problem(place.says(text)))

    def warn(self, place: Place, text: str) -> None:
        """Note what is probably not meant."""
        self.add(Problem(place.says(text), "warning"))

    @contextmanager
    def carrying_on(self) -> Iterator[None]:
        """Note a fault raised in the block, and go on after it."""
        try:
            yield
        except OverLimit:
            raise
        except FileError as error:
            self.add(*error.problems)
