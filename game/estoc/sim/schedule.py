"""What a run plays: plain data from which any process can play any of its battles."""

from collections.abc import Mapping
from hashlib import blake2b
from importlib.metadata import version

import msgspec
from msgspec import Struct, field
from msgspec.structs import replace

from estoc.ai.players import PLAYERS, make_player
from estoc.content.user.armies import Army
from estoc.errors import UsageError
from estoc.sim.swapping import swap_sides
from estoc.sim.sweeps import Sweep
from estoc.world.setup import Setup, SetupData

DEFAULT_PLAYER = "greedy"


def release() -> str:
    """Estoc's version. A run records it, since another release may play the same seed differently."""
    return version("estoc")


class Matchup(Struct, frozen=True):
    """One way of playing each seed: a set-up, and a player for each team."""

    setup: int
    """Its place among the schedule's set-ups."""
    players: dict[str, str]
    value: str = ""
    """The value that `--vary` gives this matchup."""
    swapped: bool = False
    armies: dict[str, Army] = {}
    """The armies that replace the units of some teams."""
    own_dice: bool = False
    """Whether its battles have seeds of their own, and so are independent of the other matchups'."""


class Schedule(Struct, frozen=True):
    """A run's battles, numbered from 1. Each seed plays every matchup in turn, so a run cut short is still fair."""

    setups: tuple[SetupData, ...]
    matchups: tuple[Matchup, ...]
    seed: int
    seeds: int
    varied: str = ""
    release: str = field(default_factory=release)

    @property
    def numbers(self) -> range:
        """The number of every battle."""
        return range(1, self.seeds * len(self.matchups) + 1)

    @property
    def values(self) -> list[str]:
        """The values of the sweep; one empty one if nothing is varied."""
        return list(dict.fromkeys(matchup.value for matchup in self.matchups))

    @property
    def trades_players(self) -> bool:
        """Whether the players change teams from battle to battle."""
        return any(matchup.players != self.matchups[0].players for matchup in self.matchups)

    def matchup(self, number: int) -> Matchup:
        """The matchup that a battle plays."""
        return self.matchups[(number - 1) % len(self.matchups)]

    def battle_seed(self, number: int) -> int:
        """A battle's seed. Hashing keeps runs independent, and six bytes fit a spreadsheet's numbers."""
        place = f"{self.seed}/{(number - 1) // len(self.matchups)}"
        if self.matchup(number).own_dice:
            place += f"/{number}"
        return int.from_bytes(blake2b(place.encode(), digest_size=6).digest())

    def fingerprint(self) -> str:
        """Identifies the run, whatever its length. It begins with a letter so that spreadsheets keep it as text."""
        described = msgspec.json.encode([self.setups, self.matchups, str(self.seed), self.varied, self.release])
        return "r" + blake2b(described, digest_size=5).hexdigest()


def make_schedule(
    setup: Setup, named: Mapping[str, str], seed: int, seeds: int, sweep: Sweep | None = None, *, swap: bool = False
) -> Schedule:
    """The schedule of a run, with a player `named` for some teams. Raises `UsageError`."""
    players, setups, matchups = _seat_players(setup, named), list[SetupData](), []
    for value, variant in (sweep.setups if sweep else {"": setup}).items():
        matchups.append(Matchup(len(setups), players, value))
        setups.append(without_scenery(variant))
        if swap:
            scenario, traded = swap_sides(variant, players)
            matchups.append(Matchup(len(setups), traded, value, swapped=True))
            setups.append(without_scenery(variant.changed(scenario)))
    return Schedule(tuple(setups), tuple(matchups), seed, seeds, sweep.key if sweep else "")


def without_scenery(setup: Setup) -> SetupData:
    """A set-up as data without its scenery, which no battle reads."""
    data = setup.data()
    return replace(data, scenario=replace(data.scenario, scenery=None))


def _seat_players(setup: Setup, named: Mapping[str, str]) -> dict[str, str]:
    """A player for every team, from those that a user named and then those that the map names."""
    players = {team.name: team.player if team.player in PLAYERS else DEFAULT_PLAYER for team in setup.scenario.teams}
    return players | {setup.team_name(team): checked_player(name) for team, name in named.items()}


def checked_player(name: str) -> str:
    """A player's name made exact, once it is known that the player can be made. Raises `UsageError`."""
    try:
        make_player(name)
    except UsageError:
        raise
    except Exception as error:
        raise UsageError(f'The player "{name}" cannot be made: {type(error).__name__}: {error}') from error
    return name if ":" in name else name.casefold()
