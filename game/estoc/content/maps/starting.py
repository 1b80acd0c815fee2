"""A scenario as it stands before the first turn, for checking and for pictures, without starting a battle."""

from typing import Any

from estoc.content.maps.scenario import Placement, Scenario
from estoc.content.maps.sheets import sheet_for
from estoc.content.rules.loading import Rules
from estoc.grid.board import Board
from estoc.grid.cells import Cell
from estoc.grid.paths import reachable
from estoc.grid.shapes import Cone
from estoc.resolver.api.cards import Look
from estoc.resolver.api.fighters import StandIn


def board_of(scenario: Scenario, rules: Rules) -> Board:
    """The board of a scenario, with every door open."""
    return Board([[rules.terrain[name] for name in row] for row in scenario.terrain], scenario.storeys)


def starts_in_play(unit: Placement) -> bool:
    """Whether a unit is on the board and free in the first round."""
    return unit.arrives == 1 and not (unit.reserve or unit.captive)


class StartingPosition:
    """What each unit looks like, threatens, sees and can reach under one ruleset."""

    def __init__(self, scenario: Scenario, rules: Rules, ruleset: str) -> None:
        self.scenario = scenario
        self._rules, self._name = rules, ruleset
        self.ruleset = rules.ruleset(ruleset)
        shut = frozenset(thing.cell for thing in scenario.things if thing.kind == "door" and not thing.open)
        self.board = board_of(scenario, rules).with_doors_shut(shut)

    def look(self, unit: Placement) -> Look:
        """How a unit is drawn."""
        return self.ruleset.look(self._fighter(unit))

    def aggro_zone(self, unit: Placement) -> frozenset[Cell]:
        """The cells that a unit threatens."""
        return self.board.aggro_zone(unit.cell, unit.facing, self.ruleset.reach(self._fighter(unit)))

    def cone(self, unit: Placement) -> Cone:
        """A unit's vision cone and that cone's edge."""
        return self.board.vision_cone(unit.cell, unit.facing, self.ruleset.cone_ranks(self._fighter(unit)))

    def reach(self, unit: Placement) -> frozenset[Cell]:
        """Where a unit can walk in one turn and still attack."""
        sides = self.scenario.sides
        foes = [
            each.cell for each in self.scenario.units if starts_in_play(each) and sides[each.team] != sides[unit.team]
        ]
        barrels = [thing.cell for thing in self.scenario.things if thing.kind == "barrel"]
        return frozenset(reachable(self.board, unit.cell, self.ruleset.pace(self._fighter(unit)), foes + barrels))

    def _fighter(self, unit: Placement) -> StandIn[Any]:
        return self.ruleset.stand_in(sheet_for(self._rules, self._name, unit).sheet)
