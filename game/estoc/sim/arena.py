"""Playing a plan's battles in this process."""

import traceback
from collections.abc import Iterable
from functools import lru_cache

import msgspec
from msgspec import Struct

from estoc.ai.players import make_player, player_seed
from estoc.errors import EstocError
from estoc.sim.plan import Plan, release
from estoc.sim.rows import Row, fill_in
from estoc.world.battle import Battle
from estoc.world.setup import Setup

# Turning on the spot is free, so a tester's player could do it for ever.
MOST_DECISIONS_A_UNIT_A_ROUND = 500


class Outcome(Struct, array_like=True):
    """A battle's row and, if it crashed, what it takes to look into that."""

    row: Row
    trace: str = ""
    decisions: tuple[str, ...] = ()


class Arena:
    """A plan with its set-ups built."""

    def __init__(self, plan: Plan) -> None:
        self.plan, self.run = plan, plan.fingerprint()
        self.setups = [Setup.from_data(matchup.setup) for matchup in plan.matchups]

    def blank_row(self, number: int, error: str = "") -> Row:
        """A battle's row, without figures."""
        matchup = self.plan.matchups[self.plan.matchup_index(number)]
        seed = self.plan.battle_seed(number)
        return Row(run=self.run, battle=number, seed=seed, value=matchup.value, swapped=matchup.swapped, error=error)

    def lost(self, number: int) -> Outcome:
        """The outcome of a battle that no worker has survived."""
        return Outcome(self.blank_row(number, "it killed every worker that played it"))

    def play(self, number: int) -> Outcome:
        """Play one battle. A crash is caught and described."""
        return self.play_and_keep(number)[0]

    def play_and_keep(self, number: int) -> tuple[Outcome, Battle | None]:
        """The same, with the battle as far as it got."""
        index, row, battle = self.plan.matchup_index(number), self.blank_row(number), None
        try:
            battle = Battle(self.setups[index], row.seed)
            deciders = _play_out(battle, self.plan.matchups[index].players.values())
            fill_in(row, battle, deciders)
        except (Exception, SystemExit) as error:
            row = self.blank_row(number, " ".join(f"{type(error).__name__}: {error}".split()))
            return Outcome(row, traceback.format_exc(), tuple(battle.decisions) if battle else ()), battle
        return Outcome(row), battle


def _play_out(battle: Battle, names: Iterable[str]) -> list[str]:
    """Returns the unit behind each decision."""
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
            battle.play(players[decision.team].choose(battle.view(decision.team), decision))
        if battle.decision and battle.round == round_before:
            raise RuntimeError(f'round {battle.round} does not end. Does {battle.decision.team} ever choose "end"?')


def pack(plan: Plan) -> bytes:
    """A plan as it travels to a worker."""
    return msgspec.json.encode(plan)


def play_batch(packed_plan: bytes, numbers: range) -> bytes:
    """A worker's whole job. `unpack` reads what it returns."""
    arena = _arena_for(packed_plan)
    return msgspec.json.encode([arena.play(number) for number in numbers])


def unpack(batch: bytes) -> list[Outcome]:
    """The outcomes of a batch."""
    return msgspec.json.decode(batch, type=list[Outcome])


@lru_cache(maxsize=2)
def _arena_for(packed_plan: bytes) -> Arena:
    plan = msgspec.json.decode(packed_plan, type=Plan)
    if plan.release != release():
        raise EstocError(f"the run needs Estoc {plan.release}, and a worker has {release()}")
    return Arena(plan)
