"""What each cell in reach is worth to master for its own sake: progress, company, zones and drops."""

from estoc.ai.master.model import BattleModel
from estoc.ai.roles import zone_cells
from estoc.ai.turn import Situation
from estoc.ai.weights import WEIGHTS
from estoc.grid.board import Board
from estoc.grid.cells import Cell, distance, neighbours
from estoc.world.actions.hazards import drop_between

_WEIGHTS = WEIGHTS.master


class CellWorths:
    """`worth` has every cell in reach, and `to_go` its steps from the goal, each of which costs `pull`."""

    def __init__(self, situation: Situation, model: BattleModel, quiet_rounds: int) -> None:
        self._situation, self._view, self._model = situation, situation.view, model
        self._keeps_off = any(blows.far >= blows.near > 0 for blows in model.me.blows.values())
        advance = _WEIGHTS.advance * (1 + _WEIGHTS.impatience * quiet_rounds)
        advance += _WEIGHTS.outshot * model.outshot / max(1, model.me.unit.pace)
        self.pull = _WEIGHTS.pulls.get(situation.goal.purpose, advance)
        self.gaps = situation.ways.steps_to_go(situation.goal, situation.view.reach)
        self.to_go = {cell: self._steps_to_go(cell, gap) for cell, gap in self.gaps.items()}
        self.worth = {cell: -self.pull * steps for cell, steps in self.to_go.items()}
        self._add_company()
        self._add_objectives()
        self._add_drops()

    def gain_of_sprint(self, planned: Cell) -> float:
        """What a second move would bring. Nothing, if the way is barred or if it means to hold back from a fight."""
        pace, reach = self._situation.me.pace, self._view.reach
        cell = planned if self._situation.goal.purpose == "fight" else min(reach, key=self.gaps.__getitem__)
        if reach[cell] < self._view.movement_left - 1:
            return 0
        return self.pull * (self.to_go[cell] if self.gaps[cell] <= pace else min(pace, self.to_go[cell]))

    def _add(self, cells: int, worth: float) -> None:
        for cell in self._model.masks.bits.cells(cells):
            if cell in self.worth:
                self.worth[cell] += worth

    def _steps_to_go(self, cell: Cell, gap: int) -> int:
        """In a fight, being able to attack is near enough."""
        me, goal = self._situation.me, self._situation.goal
        if goal.purpose == "escape":
            return gap and gap + _WEIGHTS.arrival
        if goal.purpose != "fight":
            return gap
        furthest = self._model.me.range if self._keeps_off else 0
        if furthest and any(self._view.board.in_range(cell, at, furthest) for at in goal.cells):
            return 0
        return max(1, gap - furthest // 2) if furthest else max(0, gap - me.attack_range)

    def _add_company(self) -> None:
        model = self._model
        for ally in model.allies:
            self._add(model.masks.disc(ally.unit.cell, 2), _WEIGHTS.side_by_side)
        if self._keeps_off:
            for cell in self.worth:
                nearest = min(distance(cell, foe.unit.cell) for foe in model.foes)
                self.worth[cell] += _WEIGHTS.keep_distance * min(model.me.range, nearest)

    def _add_objectives(self) -> None:
        view, bits = self._view, self._model.masks.bits
        for team in view.teams:
            if not (cells := zone_cells(view, team.name)):
                continue
            if team.objective.kind == "hold":
                self._add_hold(
                    bits.mask(cells), team.side, (view.rounds_held.get(team.name, 0) + 1) / team.objective.count
                )
            elif team.side != view.side:
                self._bar_exit(cells)

    def _add_hold(self, zone: int, side: str, share: float) -> None:
        """Being the only one of its side in a zone starts its count, or stops that of foes."""
        model = self._model
        foes_in = any(foe.bit & zone for foe in model.foes)
        if any(ally.bit & zone and ally.health > WEIGHTS.turn.badly_hurt for ally in model.allies):
            return
        foes_may_come = any(foe.unit.name in self._view.still_to_play for foe in model.foes)
        likely = (not foes_in) / (1 + foes_may_come) if side == self._view.side else foes_in or foes_may_come / 2
        self._add(zone, _WEIGHTS.holding * share * share * likely)

    def _bar_exit(self, exits: list[Cell]) -> None:
        """Keep ahead of the foes who are making for an exit, since none can be caught from behind."""
        ways, foes = self._situation.ways, self._model.foes
        ahead = min(ways.distances(exits, [foe.unit.cell])[foe.unit.cell] - 2 * foe.unit.pace for foe in foes)
        for cell, gap in ways.distances(exits, self.worth).items():
            self.worth[cell] -= _WEIGHTS.barring * max(0, gap - max(0, ahead))

    def _add_drops(self) -> None:
        board, foes = self._view.board, self._model.foes
        if not (board.has_storeys or self._model.masks.has_pits):
            return
        for cell in self.worth:
            if any(is_drop(board, cell, at) for at in neighbours(cell)):
                near = any(
                    distance(cell, foe.unit.cell) <= foe.unit.pace + 1 and board.level_with(cell, foe.unit.cell)
                    for foe in foes
                )
                self.worth[cell] -= _WEIGHTS.brink * near


def is_drop(board: Board, top: Cell, landing: Cell) -> bool:
    """Whether a shove from one cell to the next would be a fall."""
    ground = board.terrain(landing)
    return ground.deadly or (ground.passable and drop_between(board, top, landing) > 0)
