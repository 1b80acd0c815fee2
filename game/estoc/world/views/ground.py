"""The part of a view that tells of the map: its ground, things and objectives."""

from collections.abc import Sequence

from estoc.content.maps.objectives import Objective
from estoc.content.maps.scenario import Hint, Zone
from estoc.grid.board import Board
from estoc.grid.cells import Cell
from estoc.world.actions import visibility
from estoc.world.ecs.items import item_name
from estoc.world.engine import Engine
from estoc.world.events.event import Prop


class GroundView:
    """What a team knows of the map."""

    def __init__(self, engine: Engine, team: str) -> None:
        self._engine, self._world = engine, engine.world
        self.team, self.side = team, engine.world.setup.sides[team]
        self.ruleset = engine.world.ruleset
        scenario = engine.world.setup.scenario
        self.fog, self.round_limit, self.teams = scenario.fog, scenario.round_limit, engine.world.teams
        self.tie_breaks = () if scenario.limit_winner else scenario.tie_breaks
        self.round = engine.world.clock.round

    @property
    def board(self) -> Board:
        """The ground, with shut doors as walls."""
        return self._world.things.board

    @property
    def bare_board(self) -> Board:
        """The ground with every door open."""
        return self._world.things.bare_board

    @property
    def props(self) -> Sequence[Prop]:
        """Doors, barrels, items and horses."""
        return self._world.things.props

    @property
    def barrels(self) -> list[Cell]:
        """The cells of the barrels among the props."""
        return list(self._world.things.barrels)

    @property
    def locked_doors(self) -> dict[Cell, str]:
        """The locked doors among the props, each with its key in lower case; "" if only a trigger opens it."""
        return {
            cell: door.key.casefold()
            for cell, door in self._world.things.doors.items()
            if door.locked and not door.open
        }

    def items_on(self, cell: Cell) -> list[str]:
        """The items in the pile on a cell, as a map names them."""
        return [item_name(item.key) for item in self._world.things.items.get(cell, ())]

    @property
    def zones(self) -> Sequence[Zone]:
        """The map's zones."""
        return self._world.setup.scenario.zones

    @property
    def hints(self) -> list[Hint]:
        """The map's advice for this team this round."""
        hints = self._world.setup.scenario.hints
        return [hint for hint in hints if hint.team in ("", self.team) and hint.round == max(1, self.round)]

    @property
    def objective(self) -> Objective:
        """How this team wins, besides by a rout."""
        return next(team.objective for team in self.teams if team.name == self.team)

    @property
    def rounds_held(self) -> dict[str, int]:
        """For each team out to hold a zone, the rounds running that it has."""
        return dict(self._world.score.rounds_held)

    @property
    def centre(self) -> list[Cell]:
        """The cells to be nearest to as each round ends, if that breaks a tie on this map."""
        return list(self._world.setup.centre)

    @property
    def centre_rounds(self) -> dict[str, int]:
        """For each side, the rounds that it has ended nearest the centre."""
        return dict(self._world.score.centre_rounds)

    def sees(self, cell: Cell) -> bool:
        """Whether a cell is clear of the fog."""
        return visibility.side_sees_cell(self._world, self.side, cell)
