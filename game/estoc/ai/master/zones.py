"""The zones to hold and the exits, as playouts see them."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import prod

from estoc.ai.master.model import BattleModel
from estoc.ai.master.pieces import Piece
from estoc.ai.roles import zone_cells
from estoc.ai.weights import WEIGHTS
from estoc.content.maps.scenario import Team


@dataclass(frozen=True, eq=False)
class TeamZone:
    """The cells that a team must hold, or escape by."""

    team: Team
    cells: int
    waves: list[int]
    """The cells at each distance from them."""
    escapees: list[str]

    @property
    def is_exit(self) -> bool:
        """Whether it is to escape by."""
        return self.team.objective.kind == "escape"

    def is_run_for_by(self, piece: Piece) -> bool:
        """Whether it is an exit that this unit has to reach."""
        listed = not self.escapees or piece.unit.name in self.escapees
        return self.is_exit and self.team.name == piece.unit.team and listed

    def is_nearly_held(self, rounds: float) -> bool:
        """Whether one more round would win it, after about so many."""
        return round(rounds) + 1 >= self.team.objective.count

    def chance_held(self, pieces: Sequence[Piece]) -> float:
        """The chance that one of its side stands in it, and nobody else does."""
        there = [piece for piece in pieces if piece.bit & self.cells]
        empty = prod(1 - piece.vitality.standing for piece in there if piece.unit.side == self.team.side)
        return (1 - empty) * prod(1 - piece.vitality.standing for piece in there if piece.unit.side != self.team.side)

    def chance_escaped(self, pieces: Sequence[Piece]) -> float:
        """The chance that all who are needed stand in it."""
        there = (piece for piece in pieces if piece.bit & self.cells and piece.unit.side == self.team.side)
        out, count = {piece.unit.name: piece.vitality.standing for piece in there}, self.team.objective.count
        if len(out) < count:
            return 0
        named = prod(out.pop(name, 0) for name in self.escapees)
        return named * prod(sorted(out.values(), reverse=True)[: max(0, count - len(self.escapees))])


def team_zones(model: BattleModel) -> list[TeamZone]:
    """One for each team that has a zone to hold or an exit."""
    view, masks = model.view, model.masks
    zones = ((team, masks.bits.mask(zone_cells(view, team.name))) for team in view.teams)
    return [
        TeamZone(team, cells, masks.waves(cells, WEIGHTS.master.furthest_goal), view.escapees(team.name))
        for team, cells in zones
        if cells
    ]
