"""What a team's objective makes of each unit: an ally, a shooter, one to keep alive."""

from estoc.grid.cells import Cell
from estoc.resolver.api.fighters import HEALTH
from estoc.world.views.unit_view import UnitView
from estoc.world.views.view import View


def allies_of(view: View, me: UnitView) -> list[UnitView]:
    """The others of its side who are free and on their feet."""
    return [unit for unit in view.units if unit.side == me.side and unit.state == "standing" and unit.name != me.name]


def shoots(unit: UnitView) -> bool:
    """Whether it fights from beyond the reach of any polearm."""
    return unit.attack_range > max(2, unit.reach)


def health_share(unit: UnitView) -> float:
    """How much of its health it has left, from 0 to 1."""
    left, full = unit.gauges[HEALTH]
    return left / max(1, full)


def is_hunted(view: View, unit: UnitView) -> bool:
    """Whether it is a leader whom some foe is out to assassinate."""
    return unit.leader and any(team.side != unit.side and team.objective.kind == "assassinate" for team in view.teams)


def must_escape(view: View, unit: UnitView) -> bool:
    """Whether an objective names it among those who have to get out."""
    return any(team.objective.kind == "escape" and unit.name in view.escapees(team.name) for team in view.teams)


def is_vital(view: View, unit: UnitView) -> bool:
    """Whether its fall would cost its side the battle."""
    return unit.hero or is_hunted(view, unit) or must_escape(view, unit)


def zone_cells(view: View, team: str) -> list[Cell]:
    """The walkable cells of the zones that a team must hold or reach."""
    sides = {each.name: each.side for each in view.teams}
    kind = next(each.objective.kind for each in view.teams if each.name == team)
    zones = (zone for zone in view.zones if zone.purpose == kind and sides.get(zone.team, sides[team]) == sides[team])
    return [cell for zone in zones for cell in zone.cells if view.bare_board.terrain(cell).walkable]
