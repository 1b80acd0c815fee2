"""Who wins when the rounds run out, so that running away does not earn a draw."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from estoc.grid.cells import Cell, distance
from estoc.resolver.api.fighters import HEALTH
from estoc.text import phrase
from estoc.world.ecs.world import World

_WORDINGS = {
    "centre": phrase("{team} wins: time has run out, and they were nearest the centre for longest"),
    "health": phrase("{team} wins: time has run out, and they have most of their health left"),
}


def centre_cells(world: World) -> list[Cell]:
    """The map's `centre` zones, or else the one to four cells in its middle."""
    if zones := [zone for zone in world.setup.scenario.zones if zone.purpose == "centre"]:
        return [cell for zone in zones for cell in zone.cells]
    width, height = world.setup.board.width, world.setup.board.height
    return sorted({(x, y) for x in ((width - 1) // 2, width // 2) for y in ((height - 1) // 2, height // 2)})


def score_centre(world: World) -> None:
    """Count this round for the side that has a unit nearer the centre than any other side has."""
    if "centre" not in world.setup.scenario.tie_breaks:
        return
    centre, nearness = centre_cells(world), dict[str, int]()
    for unit in world.standing():
        near = -min(distance(unit.cell, cell) for cell in centre)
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
    return [side for side, score in scores.items() if score == max(scores.values())]


def _share_of_health(world: World, side: str) -> Fraction:
    own = (unit for unit in world.units.values() if unit.side == side and not unit.identity.conjured)
    gauges = [unit.gauges[HEALTH] for unit in own if unit.health.state in ("standing", "down")]
    return Fraction(sum(gauge.left for gauge in gauges), sum(gauge.full for gauge in gauges) or 1)
