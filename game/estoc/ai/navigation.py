"""Where a unit can get to over many turns, and how far it has to go."""

from collections.abc import Collection, Iterable, Sequence
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple

from estoc.ai.roles import allies_of
from estoc.ai.weights import WEIGHTS
from estoc.grid.bits import Bits
from estoc.grid.board import Board
from estoc.grid.cells import Cell, distance, neighbours
from estoc.grid.paths import Route
from estoc.world.views.unit_view import UnitView
from estoc.world.views.view import View

Purpose = Literal["fight", "hold", "escape", "task", "cover", "follow", "patrol", "search"]
_WEIGHTS = WEIGHTS.goals


class Goal(NamedTuple):
    """Cells to make for, and why."""

    cells: Sequence[Cell]
    purpose: Purpose
    name: str = ""
    """Of the trigger that it is meant to set off."""
    actions: Collection[str] = ()
    """The notation of the options to take as soon as one is offered."""
    company: Sequence[Cell] = ()
    """The cells of allies, one of whom it should stay near."""
    keep_clear: Collection[Cell] = ()
    """Cells to leave to others."""
    bold: bool = False
    """Whether it fights for another's sake, and so makes light of its own risks."""
    stalled: int = 0
    """The rounds for which it has got no nearer. It takes more risks as they add up."""


@lru_cache(maxsize=256)
def _connected(bits: Bits, start: int, blocked: int) -> int:
    region = 0
    for wave in bits.waves(start, blocked):
        region |= wave
    return region


@lru_cache(maxsize=8)
def _ledges(board: Board) -> list[tuple[Cell, Cell]]:
    """Every jump that the ground allows, as its top and its landing."""
    cells = board.bits.cells(board.bits.passable) if board.has_storeys else []
    lowest = min(map(board.storey, cells), default=0)
    return [(top, landing) for top in cells if board.storey(top) > lowest for landing, _ in board.landings(top)]


class Pathfinder:
    """Ways through every door that the unit's side can open, and round harmful cells and, for a sneak, cones."""

    def __init__(self, view: View, me: UnitView, regions: dict[object, int]) -> None:
        """`regions` is a memory that it shares with the player's other pathfinders."""
        self._view, self._me, self._regions = view, me, regions
        self.bits = bits = view.bare_board.bits
        self.locked = view.locked_doors
        """The doors that none of its side has the key to, with their keys."""
        self._doorsteps: set[Cell] = set()
        if self.locked:
            own = {item.casefold() for item in me.items}
            keys = own.union(item.casefold() for ally in allies_of(view, me) for item in ally.items)
            self._doorsteps = {at for door, key in self.locked.items() if key in keys - own for at in neighbours(door)}
            self.locked = {door: key for door, key in self.locked.items() if key not in keys}
        self.barrels = bits.mask(view.barrels)
        self.blocked = self.barrels | bits.mask(self.locked)
        self.harmful = view.harmful_cells
        self._shunned = self.harmful | self.cones[0] if me.hidden else self.harmful
        self._measured: tuple[Sequence[Cell], dict[Cell, int]] = (), {}

    @cached_property
    def region(self) -> int:
        """The mask of the cells that it can walk to."""
        here, key = self.bits.bit(self._me.cell), (self.bits, self.blocked)
        if not self._regions.get(key, 0) & here:
            self._regions[key] = _connected(self.bits, here, self.blocked)
        return self._regions[key]

    def reachable(self, cells: Iterable[Cell]) -> list[Cell]:
        """Those of these cells that it can walk to."""
        region, bit = self.region, self.bits.bit
        return [cell for cell in cells if region & bit(cell)]

    def beside(self, cells: Iterable[Cell]) -> list[Cell]:
        """The walkable cells from which a hand touches one of these."""
        board = self._view.bare_board
        near = (at for cell in cells for at in (cell, *neighbours(cell)) if board.reaches(at, cell, 1))
        return [at for at in dict.fromkeys(near) if board.terrain(at).walkable]

    def jumps_toward(self, cells: Sequence[Cell]) -> list[tuple[Cell, Cell]]:
        """The jumps from its region that lead to these cells, perhaps by way of more jumps."""
        bit, ledges = self.bits.bit, _ledges(self._view.bare_board)
        leads_there, fresh = 0, self.bits.mask(cells) & ~self.blocked
        while fresh and ledges:
            leads_there |= _connected(self.bits, fresh, self.blocked)
            jumps = [(top, landing) for top, landing in ledges if leads_there & bit(landing)]
            if ours := [(top, landing) for top, landing in jumps if self.region & bit(top)]:
                return ours
            fresh = self.bits.mask(top for top, _ in jumps) & ~(leads_there | self.blocked)
        return []

    def barrels_toward(self, cells: Sequence[Cell]) -> list[Cell]:
        """The barrels at the edge of its region that bar the way to these cells."""
        if not self.barrels:
            return []
        beyond = _connected(self.bits, self.bits.mask(cells), self.region | self.blocked & ~self.barrels)
        return self.bits.cells(beyond & self.barrels & self.bits.around(self.region))

    @cached_property
    def cones(self) -> tuple[set[Cell], set[Cell]]:
        """For a hidden unit, the cells inside the cones of the foes in sight, and those on their edges."""
        cones = [self._view.cone(foe.name) for foe in self._view.foes] if self._me.hidden else []
        return {cell for cone in cones for cell in cone.inside}, {cell for cone in cones for cell in cone.edge}

    def distances(
        self, goals: Sequence[Cell], cells: Collection[Cell], *, nearest_only: bool = False
    ) -> dict[Cell, int]:
        """How far some cells are from the goals on foot. If no way leads there, as the crow flies."""
        bits = self.bits
        wanted, found = bits.mask(cells), {}
        shunned = bits.mask(self._shunned)
        for cost, wave in enumerate(
            bits.waves(bits.mask(goals) & ~self.blocked, self.blocked, shunned, _WEIGHTS.detour)
        ):
            if wave & wanted:
                found.update(dict.fromkeys(bits.cells(wave & wanted), cost))
                wanted &= ~wave
                if nearest_only or not wanted:
                    break
        if not found:
            return {cell: min(distance(cell, goal) for goal in goals) for cell in cells}
        return found if nearest_only else dict.fromkeys(bits.cells(wanted), max(found.values())) | found

    def steps_to_go(self, goal: Goal, cells: Collection[Cell], *, nearest_only: bool = False) -> dict[Cell, int]:
        """The distance of cells from a goal, with steps added for leaving its company or getting in others' way."""
        company = goal.company if goal.stalled < _WEIGHTS.patience else ()
        keep_clear = self._doorsteps.union(goal.keep_clear)
        gaps = self.distances(goal.cells, cells, nearest_only=nearest_only and not (company or keep_clear))
        for cell in gaps if company or keep_clear else ():
            apart = min((distance(cell, at) for at in company), default=0)
            gaps[cell] += 2 * max(0, apart - _WEIGHTS.company) + _WEIGHTS.detour * (cell in keep_clear)
        if company and goal.purpose == "escape" and min(gaps.values()):
            # An escapee lets its escort go first.
            lead = min(self.distances(goal.cells, company).values())
            gaps = {cell: max(gap, lead) for cell, gap in gaps.items()}
        return gaps

    def price_of_harm(self, route: Route, goal: Goal, pull: float) -> float:
        """The worth lost to needless harm, which outweighs the detour that it saves at `pull` a step."""
        return self.needless_harm(route, goal) * (WEIGHTS.turn.harm + pull * _WEIGHTS.detour) if self.harmful else 0

    def needless_harm(self, route: Route, goal: Goal) -> int:
        """How often a route would hurt the unit. It counts for nothing if it is the best way to the goal."""
        stays_in_harm = route.cells[-1] in self.harmful
        if not route.harmful:
            return stays_in_harm
        if goal.cells is not self._measured[0]:
            self._measured = goal.cells, self.distances(goal.cells, self._view.reach)
        gaps, terrain = self._measured[1], self._view.bare_board.terrain

        def beyond(cell: Cell) -> int:
            # Distances are measured from the goal, and so include the price of entering the cell itself.
            return gaps[cell] - terrain(cell).cost - _WEIGHTS.detour * (cell in self._shunned) if gaps[cell] else -1

        price = route.cost + _WEIGHTS.detour * sum(cell in self._shunned for cell in route.cells[1:])
        return (
            0 if price + beyond(route.cells[-1]) <= beyond(route.cells[0]) + 1 else len(route.harmful) + stays_in_harm
        )
