"""The arguments from which a field is made."""

from collections.abc import Iterable
from secrets import randbelow
from typing import NamedTuple, TypeVar

from estoc.content.generator.chance import Chance
from estoc.content.generator.settings import Extent, settings
from estoc.content.maps.objectives import ObjectiveKind
from estoc.errors import UsageError, did_you_mean

Name = TypeVar("Name", bound=str)


class Recipe(NamedTuple):
    """Checked arguments. Equal recipes give equal fields."""

    seed: int
    look: str
    size: str
    objective: ObjectiveKind
    teams: int

    @property
    def extent(self) -> Extent:
        """The measures of its field."""
        size = settings().sizes[self.size]
        return size.two_teams if self.teams == 2 else size.more_teams

    @property
    def command(self) -> str:
        """The command that writes its field, but for the file's name."""
        return "estoc generate " + " ".join(f"--{name} {value}" for name, value in self._asdict().items())


def recipe_for(
    seed: int, look: str | None = None, size: str = "medium", objective: str = "rout", teams: int = 2
) -> Recipe:
    """Check the arguments, and let the seed choose a look if none is given. Raises `UsageError`."""
    known = settings()
    if not 2 <= teams <= len(known.teams):
        raise UsageError(f"--teams: a field has 2 to {len(known.teams)} teams, not {teams}.")
    return Recipe(
        seed,
        Chance(seed, "look").pick(list(known.looks)) if look is None else _one_of("look", look, known.looks),
        _one_of("size", size, known.sizes),
        _one_of("objective", objective, known.objectives),
        teams,
    )


def fresh_seed() -> int:
    """A seed chosen at random, and short enough to pass on to a friend."""
    return randbelow(1_000_000)


def quick_recipe(seed: int) -> Recipe:
    """A field for two, whose look and objective the seed chooses."""
    quick = settings().quick_battle
    return recipe_for(seed, size=quick.size, objective=Chance(seed, "objective").pick(quick.objectives))


def _one_of(flag: str, word: str, names: Iterable[Name]) -> Name:
    for name in names:
        if name == word.strip().casefold():
            return name
    raise UsageError(f'--{flag}: there is no {flag} "{word}". {did_you_mean(word, names)}')
