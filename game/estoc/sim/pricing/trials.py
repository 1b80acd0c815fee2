"""Battles between two armies, and the file that keeps them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from random import Random
from typing import Annotated, Literal, NamedTuple

import msgspec
from msgspec import Meta, Struct

from estoc.content.user.armies import Army
from estoc.errors import EstocError, FileError, UsageError
from estoc.files import MEGABYTE, decode_text, read_bytes
from estoc.sim.runner import Outcome, Runner
from estoc.sim.schedule import DEFAULT_PLAYER, Matchup, Schedule, without_scenery
from estoc.world.setup import Setup

Play = Callable[[Runner], Iterable[Outcome]]
"""Plays all of a runner's battles, here or elsewhere, and gives them in order."""
LARGEST_RECORD = 200 * MEGABYTE


class Trial(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """How an army did against a rival."""

    format: Literal[1] = 1
    ruleset: str
    map: str
    player: str = DEFAULT_PLAYER
    army: Army
    rival: Army
    first: bool
    """Whether the army was the map's first team."""
    won: bool
    lead: Annotated[float, Meta(ge=-1, le=1)]
    """What was left of the army if it won, or minus what was left of the rival. After a draw, the difference."""


class Pairing(NamedTuple):
    """A battle to be played."""

    map: str
    army: Army
    rival: Army
    first: bool


class Arena:
    """Plays armies against each other on some maps, with one player on both sides, and keeps every trial."""

    def __init__(self, maps: dict[str, Setup], player: str, seed: int, play: Play, record: Path | None = None) -> None:
        for name, setup in maps.items():
            if len(setup.sides) != 2 or len(setup.side_names) != 2:
                raise UsageError(f"Armies are tried on maps with two teams at odds, which {name} does not have.")
        self.maps, self._player, self._play, self._record = maps, player, play, record
        self._setups = tuple(map(without_scenery, maps.values()))
        self._ruleset = self._setups[0].ruleset
        self.budget = next(iter(maps.values())).rules.board.army_budget
        kept = read_trials(record) if record and record.exists() else ()
        self.trials = [trial for trial in kept if trial.ruleset == self._ruleset]
        self.chance = Random(f"{seed}/{len(self.trials)}")
        """A run that adds to a record draws other armies and dice than those already in it."""

    def grounds(self) -> Iterator[tuple[str, bool]]:
        """Each map from each side, for ever."""
        while True:
            yield from ((name, first) for first in (True, False) for name in self.maps)

    def fight(self, pairings: Sequence[Pairing]) -> list[Trial]:
        """Play each pairing once. Raises `EstocError` if a battle cannot be played."""
        schedule = Schedule(self._setups, tuple(map(self._matchup, pairings)), self.chance.getrandbits(48), 1)
        before = len(self.trials)
        for outcome, pairing in zip(self._play(Runner(schedule)), pairings, strict=True) if pairings else ():
            if outcome.row.error:
                raise EstocError(f"A battle on {pairing.map} cannot be played: {outcome.row.error}")
            self.trials.append(trial := self._trial(pairing, outcome))
            if self._record:
                with self._record.open("ab") as file:
                    file.write(msgspec.json.encode(trial) + b"\n")
        return self.trials[before:]

    def _teams(self, pairing: Pairing) -> list[str]:
        return list(self.maps[pairing.map].sides)[:: 1 if pairing.first else -1]

    def _matchup(self, pairing: Pairing) -> Matchup:
        armies = dict(zip(self._teams(pairing), (pairing.army, pairing.rival), strict=True))
        players = dict.fromkeys(self.maps[pairing.map].sides, self._player)
        return Matchup(list(self.maps).index(pairing.map), players, armies=armies, own_dice=True)

    def _trial(self, pairing: Pairing, outcome: Outcome) -> Trial:
        (ours, theirs), winner = self._teams(pairing), outcome.row.winner
        lead = outcome.left[ours] * (winner != theirs) - outcome.left[theirs] * (winner != ours)
        won = winner == ours
        return Trial(ruleset=self._ruleset, player=self._player, **pairing._asdict(), won=won, lead=round(lead, 3))


def read_trials(path: Path) -> list[Trial]:
    """The trials of a record, which has one on each line. Raises `FileError`."""
    trials = []
    for number, line in enumerate(decode_text(read_bytes(path, LARGEST_RECORD)).splitlines(), 1):
        try:
            trials += [msgspec.json.decode(line, type=Trial)] if line.strip() else []
        except msgspec.DecodeError as error:
            raise FileError(
                f"{path}: line {number}: is not a trial: {error}. Delete it, or name another file."
            ) from None
    return trials
