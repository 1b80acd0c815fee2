"""Playing a schedule's battles in this process."""

import traceback
from collections.abc import Iterable
from functools import lru_cache

import msgspec
from msgspec import Struct

from estoc.ai.players import make_player, player_seed
from estoc.ai.seats import HandChanges
from estoc.errors import EstocError
from estoc.sim.rows import Row, fill_in, shares_left
from estoc.sim.schedule import Schedule, release
from estoc.world.battle import Battle
from estoc.world.setup import Setup

# Turning on the spot is free, so a tester's player could do it for ever.
MOST_DECISIONS_A_UNIT_A_ROUND = 500


class Outcome(Struct, array_like=True):
    """A battle's row and, if it crashed, its traceback and decisions."""

    row: Row
    trace: str = ""
    decisions: tuple[str, ...] = ()
    left: dict[str, float] = {}
    """The share of each team that is left at the end, from 0 to 1."""


class Runner:
    """Plays the battles of a schedule, whose set-ups it builds once."""

    def __init__(self, schedule: Schedule) -> None:
        self.schedule, self.run = schedule, schedule.fingerprint()
        self.setups = [Setup.from_data(data) for data in schedule.setups]

    def blank_row(self, number: int, error: str = "") -> Row:
        """A battle's row, without figures."""
        matchup = self.schedule.matchup(number)
        seed = self.schedule.battle_seed(number)
        return Row(run=self.run, battle=number, seed=seed, value=matchup.value, swapped=matchup.swapped, error=error)

    def lost(self, number: int) -> Outcome:
        """The outcome of a battle that no worker has survived."""
        return Outcome(self.blank_row(number, "it killed every worker that played it"))

    def play(self, number: int) -> Outcome:
        """Play one battle. A crash is caught and described."""
        return self.play_with_battle(number)[0]

    def play_with_battle(self, number: int) -> tuple[Outcome, Battle | None]:
        """Like `play`, and also return the battle as far as it got."""
        matchup, row, battle = self.schedule.matchup(number), self.blank_row(number), None
        try:
            battle = Battle(self.setups[matchup.setup].with_armies(matchup.armies), row.seed)
            hands = HandChanges(battle)
            deciders = play_to_the_end(battle, matchup.players.values(), hands)
            fill_in(row, battle, deciders, hands.count)
        except (Exception, SystemExit) as error:
            row = self.blank_row(number, " ".join(f"{type(error).__name__}: {error}".split()))
            return Outcome(row, traceback.format_exc(), tuple(battle.decisions) if battle else ()), battle
        return Outcome(row, left=shares_left(battle)), battle


def play_to_the_end(battle: Battle, names: Iterable[str], hands: HandChanges) -> list[str]:
    """Play a battle to its end, and return the unit that made each decision."""
    seats = enumerate(zip(battle.teams, names, strict=True))
    players = {team: make_player(name, player_seed(battle.seed, seat)) for seat, (team, name) in seats}
    allowance = MOST_DECISIONS_A_UNIT_A_ROUND * len(battle.setup.placements)
    deciders: list[str] = []
    while True:
        round_before = battle.round
        for _ in range(allowance):
            if not (decision := battle.decision):
                return deciders
            deciders.append(decision.unit)
            hands.note(decision)
            battle.play(players[decision.team].choose(battle.view(decision.team), decision))
        if battle.decision and battle.round == round_before:
            raise RuntimeError(f'round {battle.round} does not end. Does {battle.decision.team} ever choose "end"?')


def pack(schedule: Schedule) -> bytes:
    """Encode a schedule for a worker."""
    return msgspec.json.encode(schedule)


def play_batch(packed_schedule: bytes, numbers: range) -> bytes:
    """Play some battles on a worker, and encode their outcomes for `unpack`."""
    runner = _runner_for(packed_schedule)
    return msgspec.json.encode([runner.play(number) for number in numbers])


def unpack(batch: bytes) -> list[Outcome]:
    """The outcomes of a batch."""
    return msgspec.json.decode(batch, type=list[Outcome])


@lru_cache(maxsize=2)
def _runner_for(packed_schedule: bytes) -> Runner:
    schedule = msgspec.json.decode(packed_schedule, type=Schedule)
    if schedule.release != release():
        raise EstocError(f"the run needs Estoc {schedule.release}, and a worker has {release()}")
    return Runner(schedule)
