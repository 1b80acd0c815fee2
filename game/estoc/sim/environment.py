"""`estoc.env`. It imports PettingZoo only when called, since that is an extra."""

from collections.abc import Mapping
from os import PathLike
from typing import TYPE_CHECKING

from estoc.sim.extras import require
from estoc.world.setup import Folders, Setup

if TYPE_CHECKING:
    from estoc.sim.learning.aec import BattleEnv


def env(
    map: str | PathLike[str] = "ford",
    ruleset: str | None = None,
    *,
    rules: Folders = (),
    options: Mapping[str, str] | None = None,
    max_steps: int = 100_000,
    render_mode: str | None = None,
) -> "BattleEnv":
    """A PettingZoo AEC environment whose agents are a map's teams. An episode is cut short after `max_steps`."""
    require("env", "pettingzoo", "estoc.env")
    from estoc.sim.learning.aec import BattleEnv

    return BattleEnv(Setup.load(map, ruleset, rules, options), max_steps, render_mode)
