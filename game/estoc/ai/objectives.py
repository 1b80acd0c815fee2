"""Goals that a team's objective gives: a zone to hold, an exit, or an escort."""

from collections.abc import Iterator, Sequence

from estoc.ai.navigation import Goal, Pathfinder
from estoc.ai.roles import allies_of, zone_cells
from estoc.ai.weights import WEIGHTS
from estoc.grid.cells import Cell, distance
from estoc.world.views.unit_view import UnitView
from estoc.world.views.view import View

_WEIGHTS = WEIGHTS.goals


def objective_goals(
    view: View, me: UnitView, foes: Sequence[UnitView], ways: Pathfinder, quiet_rounds: int
) -> Iterator[Goal]:
    """A unit's goals under its team's objective, best first."""
    kind = view.objective.kind
    if kind == "hold":
        yield Goal(zone_cells(view, view.team), "hold")
    if kind != "escape" or not (exits := zone_cells(view, view.team)):
        return
    if not (names := view.escapees(view.team)):
        yield Goal(exits, "escape")
    elif me.name in names:
        escorts = [ally.cell for ally in allies_of(view, me) if ally.name not in names and not ally.patrol]
        if escorts and quiet_rounds <= _WEIGHTS.patience and _way_is_barred(view, me, foes, ways, exits):
            yield Goal(escorts, "follow")
        yield Goal(exits, "escape", company=escorts)
    elif wards := [ally.cell for ally in allies_of(view, me) if ally.name in names]:
        if view.objective.count > len(names) and all(cell in exits for cell in wards):
            yield Goal(exits, "escape")
        near = (foe for foe in foes if min(distance(foe.cell, cell) for cell in wards) <= _WEIGHTS.escort_radius)
        yield Goal([] if me.hidden else [foe.cell for foe in near], "fight", bold=True)
        yield Goal(exits, "task", company=wards, keep_clear=exits)


def _way_is_barred(view: View, me: UnitView, foes: Sequence[UnitView], ways: Pathfinder, exits: Sequence[Cell]) -> bool:
    """Whether an escapee had better wait for its escort to deal with a foe close ahead."""
    near = [foe.cell for foe in foes if distance(foe.cell, me.cell) <= _WEIGHTS.escort_radius]
    if me.hidden or not near:
        return False
    gaps = ways.distances(exits, [me.cell, *near])
    gap = gaps.pop(me.cell)
    return gap > me.pace and not is_late(view, me, gap) and min(gaps.values()) < gap


def centre_lead(view: View) -> int:
    """By how many rounds nearest the centre its side leads the best of the others."""
    rounds = view.centre_rounds
    return rounds.pop(view.side, 0) - max(rounds.values(), default=0)


def is_late(view: View, me: UnitView, gap: int) -> bool:
    """Whether it must hurry to walk this far before the rounds run out."""
    return gap / max(1, me.pace) + _WEIGHTS.spare_rounds > view.round_limit - view.round
