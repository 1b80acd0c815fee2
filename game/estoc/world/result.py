"""How a battle ended."""

from dataclasses import dataclass

from estoc.world.ecs.world import World


@dataclass(frozen=True)
class Result:
    """How a battle ended."""

    winner: str | None
    """The winning team, or the first of the winning allies. None for a draw."""
    rounds: int
    reason: str
    """`rout`, `hold`, `escape`, `assassinate`, `mission`, `limit` or `concede`."""
    winners: tuple[str, ...]


def result_of(world: World) -> Result | None:
    """None while the battle goes on."""
    if world.clock.phase != "over":
        return None
    winners = tuple(team for team, side in world.setup.sides.items() if side == world.score.winner)
    return Result(world.score.winner, world.clock.round, world.score.reason, winners)
