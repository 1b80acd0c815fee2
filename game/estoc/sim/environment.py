"""`estoc.env` and `estoc.gym_env`. They import PettingZoo and Gymnasium only when called, since those are an extra."""

from collections.abc import Mapping
from os import PathLike
from typing import TYPE_CHECKING

from estoc.content.user.army_sources import ArmySource
from estoc.sim.extras import require
from estoc.sim.schedule import checked_player
from estoc.world.setup import Folders, Setup

if TYPE_CHECKING:
    from estoc.sim.learning.aec import BattleEnv
    from estoc.sim.learning.one_team import OneTeamEnv


def env(
    map: str | PathLike[str] = "ford",
    ruleset: str | None = None,
    *,
    rules: Folders = (),
    options: Mapping[str, str] | None = None,
    armies: Mapping[str, ArmySource] | None = None,
    max_steps: int = 100_000,
    render_mode: str | None = None,
) -> "BattleEnv":
    """A PettingZoo AEC environment whose agents are a map's teams. An episode is cut short after `max_steps`."""
    require("env", "pettingzoo", "estoc.env")
    from estoc.sim.learning.aec import BattleEnv

    return BattleEnv(Setup.load(map, ruleset, rules, options, armies), max_steps, render_mode)


def gym_env(
    map: str | PathLike[str] = "ford",
    ruleset: str | None = None,
    *,
    team: str | None = None,
    opponent: str = "greedy",
    rules: Folders = (),
    options: Mapping[str, str] | None = None,
    armies: Mapping[str, ArmySource] | None = None,
    max_steps: int = 100_000,
    render_mode: str | None = None,
) -> "OneTeamEnv":
    """A Gymnasium environment for one team, the map's first by default. The player `opponent` plays all the others."""
    require("env", "pettingzoo", "estoc.gym_env")
    from gymnasium.envs.registration import EnvSpec

    from estoc.sim.learning.aec import BattleEnv
    from estoc.sim.learning.one_team import OneTeamEnv

    setup = Setup.load(map, ruleset, rules, options, armies)
    team = setup.team_name(team) if team else next(iter(setup.sides))
    made = OneTeamEnv(BattleEnv(setup, max_steps, render_mode), team, checked_player(opponent))
    battle = {"map": map, "ruleset": ruleset, "rules": rules, "options": options, "armies": armies}
    episode = {"team": team, "opponent": opponent, "max_steps": max_steps, "render_mode": render_mode}
    made.spec = EnvSpec("estoc/Battle-v0", "estoc:gym_env", kwargs=battle | episode)
    return made
