"""Estoc: grid-based tactical combat under five tabletop rulesets. The names in `__all__` are the public API."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from estoc.errors import EstocError, FileError, IllegalOption, UsageError

if TYPE_CHECKING:
    from estoc.ai.players import player
    from estoc.campaign.campaign import Campaign
    from estoc.sim.environment import env, gym_env
    from estoc.world.battle import Battle
    from estoc.world.position import position

__all__ = [
    "Battle",
    "Campaign",
    "EstocError",
    "FileError",
    "IllegalOption",
    "UsageError",
    "env",
    "gym_env",
    "player",
    "position",
]

# Imported on first use: the map reader brings in pygame, which `estoc odds` and `--help` can do without.
_HOMES = {
    "player": "estoc.ai.players",
    "position": "estoc.world.position",
    "Battle": "estoc.world.battle",
    "Campaign": "estoc.campaign.campaign",
    "env": "estoc.sim.environment",
    "gym_env": "estoc.sim.environment",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'estoc' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
