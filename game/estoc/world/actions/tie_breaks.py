"""Who wins when the rounds run out, so that running away does not earn a draw."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import repeat

from estoc.grid.cells import distance
from estoc.resolver.api.fighters import HEALTH
from estoc.text import phrase
from estoc.world.ecs.world import World

_WORDINGS = {
    "centre": phrase("{team} wins: time has run out, and they were nearest the centre for longest"),
    "health": phrase("{team} wins: time has run out, and they have most of their health left"),
}


def score_centre(world: World) -> None:
    """Count this round for the side that has a unit nearer the centre than any other side has."""
    if not (centre := world.setup.centre):
        return
    nearness: dict[str, int] = {}
    for unit in world.standing():
        near = -min(map(distance, repeat(unit.cell), centre))
        nearness[unit.side] = max(near, nearness.get(unit.side, near))
    if len(nearest := _best(nearness)) == 1:
        world.score.centre_rounds[nearest[0]] = world.score.centre_rounds.get(nearest[0], 0) + 1


def break_tie(world: World, sides: Sequence[str]) -> tuple[str | None, str]:
    """The one of these sides that the map's tie-breaks favour, if any, and the line that says why."""
    for rule in world.setup.scenario.tie_breaks:
        if rule == "centre":
            sides = _best({side: world.score.centre_rounds.get(side, 0) for side in sides})
        else:
            sides = _best({side: _share_of_health(world, side) for side in sides})
        if len(sides) == 1:
            return sides[0], _WORDINGS[rule]
    return None, ""


def _best(scores: Mapping[str, int | Fraction]) -> list[str]:
    most = max(scores.values(), default=0)
    return [side for side, score in scores.items() if score == most]


def _share_of_health(world: World, side: str) -> Fraction:
    own = (unit for unit in world.units.values() if unit.side == side and not unit.identity.conjured)
    gauges = [unit.gauges[HEALTH] for unit in own if unit.health.state in ("standing", "down")]
    return Fraction(sum(gauge.left for gauge in gauges), sum(gauge.full for gauge in gauges) or 1)
