"""Saving single battles of a run, for `estoc replay`."""

from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from estoc.ai.seats import player_key
from estoc.content.maps.scenery import Scenery
from estoc.sim.runner import Runner
from estoc.world.battle import Battle
from estoc.world.setup import Setup


def save_battle(runner: Runner, number: int, decisions: Sequence[str], scenery: Scenery | None, path: Path) -> None:
    """Save a battle from its decisions, with the scenery put back. If one crashes it, the save stops just before."""
    matchup = runner.schedule.matchup(number)
    bare = runner.setups[matchup.setup]
    setup = bare.changed(replace(bare.scenario, scenery=scenery)).with_armies(matchup.armies)
    battle = _replayed(setup, runner.schedule.battle_seed(number), decisions)
    battle.extra = {player_key(team): player for team, player in matchup.players.items()}
    battle.save(path)


def _replayed(setup: Setup, seed: int, decisions: Sequence[str]) -> Battle:
    battle = Battle(setup, seed)
    for played, decision in enumerate(decisions):
        try:
            battle.play(decision)
        except Exception:
            return _replayed(setup, seed, decisions[:played])
    return battle
