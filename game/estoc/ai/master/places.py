"""What each cell in reach is worth to master for its own sake: progress, company, objectives and hazards."""

from estoc.ai.master.centre import CentreRace
from estoc.ai.master.model import BattleModel
from estoc.ai.roles import health_share, shoots, zone_cells
from estoc.ai.turn import Situation
from estoc.ai.weights import WEIGHTS
from estoc.grid.board import Board
from estoc.grid.cells import Cell, distance, neighbours
from estoc.world.actions.hazards import drop_between

_WEIGHTS = WEIGHTS.master


class CellWorths:
    """`worth` has every cell in reach, a sprint's included. Each step from the goal costs `pull`."""

    def __init__(self, situation: Situation, model: BattleModel, race: CentreRace, quiet_rounds: int) -> None:
        self._situation, self._view, self._model = situation, situation.view, model
        self._keeps_off = shoots(situation.me)
        advance = _WEIGHTS.advance
        if not race.waits:
            advance *= 1 + _WEIGHTS.impatience * quiet_rounds
            advance += _WEIGHTS.outshot * model.outshot / max(1, model.me.unit.pace)
        self.pull = max(advance, _WEIGHTS.pulls.get(situation.goal.purpose, 0))
        gaps = situation.ways.steps_to_go(situation.goal, [*situation.view.reach, *self._sprint_cells()])
        self.worth = {cell: race.worth(cell) - self.pull * self._steps_to_go(cell, gap) for cell, gap in gaps.items()}
        self.errands = self._errands()
        """The cells from which it might tend an ally or pick something up, with that ally's or that thing's cell."""
        self._add_company()
        self._add_objectives()
        self._add_drops()
        self._add_barrels()
        if race.waits and not model.charges & model.ally_cells:
            self._add(model.charges, -_WEIGHTS.starting_melee)

    def _sprint_cells(self) -> list[Cell]:
        """The further cells that a sprint would get it to unharmed and, in a fight, out of the foes' reach."""
        view, model, sprint, ways = self._view, self._model, self._situation.sprint, self._situation.ways
        # In a fight it keeps its action for getting ready or, in fog, for whoever may come into sight.
        fights = self._situation.goal.purpose in ("fight", "follow")
        if not sprint or (fights and (view.fog or self._situation.worth > _WEIGHTS.preparation)):
            return []
        masks, zones = model.masks, 0
        for foe in model.foes if self._situation.goal.purpose != "escape" else ():
            zones |= masks.ring(foe.unit.cell, foe.unit.reach)
        blocked = (
            masks.bits.mask(foe.cell for foe in self._situation.foes) | ways.barrels | masks.bits.mask(ways.harmful)
        )
        cells = masks.moves(model.me.unit.cell, view.movement_left + sprint.extra_movement, blocked, zones)
        if fights:
            cells &= ~model.charges
        taken = {unit.cell for unit in view.units if unit.standing}
        return [cell for cell in masks.bits.cells(cells) if cell not in view.reach and cell not in taken]

    def _errands(self) -> dict[Cell, Cell]:
        hurt = (ally.unit.cell for ally in self._model.allies if health_share(ally.unit) <= WEIGHTS.turn.badly_hurt)
        items = (prop.cell for prop in self._view.props if prop.kind == "item")
        return {cell: there for there in (*hurt, *items) for cell in (there, *neighbours(there))}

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
        view = self._view
        for team in view.teams:
            if team.side == view.side or not (cells := zone_cells(view, team.name)):
                continue
            if team.objective.kind == "escape":
                self._bar_exit(cells)
            else:
                self._stay_near(cells, team.objective.count - view.rounds_held.get(team.name, 0))

    def _stay_near(self, zone: list[Cell], rounds_left: int) -> None:
        """Be able to get to a foe's zone before it is held, unless an ally is there. Its holders may be hidden."""
        if any(ally.unit.cell in zone for ally in self._model.allies):
            return
        time_for = self._situation.me.pace * (rounds_left - 1)
        for cell, gap in self._situation.ways.distances(zone, self.worth).items():
            if gap > time_for:
                self.worth[cell] -= (_WEIGHTS.too_far + _WEIGHTS.barring * (gap - time_for)) / rounds_left

    def _bar_exit(self, exits: list[Cell]) -> None:
        """Keep ahead of the foes who are making for an exit, since none can be caught from behind."""
        ways, foes = self._situation.ways, self._model.foes
        ahead = min(ways.distances(exits, [foe.unit.cell])[foe.unit.cell] - 2 * foe.unit.pace for foe in foes)
        for cell, gap in ways.distances(exits, self.worth).items():
            self.worth[cell] -= _WEIGHTS.barring * max(0, gap - max(0, ahead))

    def _add_barrels(self) -> None:
        """Keep out of the blast of a barrel that a foe could shoot."""
        shooters = [foe.unit for foe in self._model.foes if shoots(foe.unit)]
        for barrel in (prop for prop in self._view.props if prop.kind == "barrel"):
            if any(distance(foe.cell, barrel.cell) <= foe.pace + foe.attack_range for foe in shooters):
                self._add(self._model.masks.disc(barrel.cell, barrel.radius), -_WEIGHTS.barrel)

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
