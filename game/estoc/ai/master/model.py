"""A battle simplified for forecasts: the units nearby, what each is worth, and what its attacks usually do."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import fsum, sqrt
from typing import NamedTuple

from estoc.ai.goals import is_vital, zone_cells
from estoc.ai.master.masks import Masks
from estoc.ai.weights import MasterWeights
from estoc.grid.cells import Cell, Direction, distance
from estoc.resolver.api.fighters import HEALTH
from estoc.world.views.matchups import Matchup
from estoc.world.views.unit_view import UnitView
from estoc.world.views.view import View

_LEAST_BLOW = 0.02
_LIGHTEST, _HEAVIEST = 0.5, 1.8


class Blows(NamedTuple):
    """What one piece's turn is worth against another that is unhurt."""

    near: float
    behind: float
    far: float


@dataclass(slots=True, eq=False)
class Piece:
    """A unit in a forecast. Its cell, facing, health and chance of standing change as that is played."""

    unit: UnitView
    cell: Cell
    facing: Direction
    health: float = 1.0
    """The share left of the gauge that is nearest to taking it out."""
    standing: float = 1.0
    weight: float = 1.0
    """What its health is worth, beside that of an average unit of its side."""
    range: int = 0
    extra_attacks: int = 0
    """Those that it gains by not moving."""
    blows: dict["Piece", Blows] = field(default_factory=dict)
    """Against each of its foes."""
    heading: Sequence[int] = ()
    """The masks of the cells within 0, 1, 2... steps of where it goes when it has nobody to attack."""
    zone: int = 0
    """The mask of the zone that it must hold or reach."""
    escapes: bool = False


class Matchups:
    """Remembers matchups for as long as neither unit's gear or empty gauges change."""

    def __init__(self) -> None:
        self._known: dict[object, Matchup] = {}

    def among(self, view: View, units: Sequence[UnitView]) -> dict[tuple[str, str], Matchup]:
        """The matchup of each of these units against each of its foes, by their names."""
        keys = {unit.name: (unit.name, view.gear(unit.name), *(not left for left, _ in unit.gauges.values())) for unit in units}
        found = {}
        for one in units:
            for other in units:
                if one.side != other.side:
                    key = keys[one.name], keys[other.name]
                    if key not in self._known:
                        self._known[key] = view.matchup(one.name, other.name)
                    found[one.name, other.name] = self._known[key]
        return found


class Model:
    """The pieces, in the order of their turns from the unit that is playing."""

    def __init__(self, view: View, me: UnitView, masks: Masks, matchups: Matchups, weights: MasterWeights) -> None:
        self.masks, self.weights = masks, weights
        units = _nearest(view, me, weights.units_weighed)
        self.pieces = [Piece(units[name], units[name].cell, units[name].direction) for name in view.order if name in units]
        self.by_name = {piece.unit.name: piece for piece in self.pieces}
        self.me = self.by_name[me.name]
        self.turns_left = sum(name in units for name in view.still_to_play)
        """In this round, after the present one."""
        self.barrels = masks.bits.mask(prop.cell for prop in view.props if prop.kind == "barrel")
        self.close = view.ruleset.board.back_stab_distance
        self._arm(matchups.among(view, list(units.values())))
        for side in dict.fromkeys(piece.unit.side for piece in self.pieces):
            self._weigh(view, [piece for piece in self.pieces if piece.unit.side == side])
        self.holds: list[tuple[str, int, int, int]] = []
        """For each team out to hold a zone: its side, the zone's mask, the rounds held and the rounds needed."""
        self._give_orders(view)

    def _arm(self, matchups: dict[tuple[str, str], Matchup]) -> None:
        for target in self.pieces:
            shares = {name: left / max(1, full) for name, (left, full) in target.unit.gauges.items()}
            against = {one: matchups[one.unit.name, target.unit.name] for one in self.pieces if one.unit.side != target.unit.side}
            at_stake = {HEALTH}.union(*(each.near.keys() | each.far.keys() for each in against.values()))
            target.health = health = min(shares[name] for name in at_stake if shares.get(name))
            # A blow on a fuller gauge brings its target that much less near to falling.
            scales = {name: health / shares[name] for name in at_stake if shares.get(name)}
            for one, matchup in against.items():
                one.range, one.extra_attacks = max(one.range, matchup.range), matchup.actions[0] - matchup.actions[1]
                kinds = (matchup.near, matchup.behind, matchup.far)
                one.blows[target] = Blows(*(max((worth * scales.get(name, 0) for name, worth in kind.items()), default=0) for kind in kinds))

    def _weigh(self, view: View, side: list[Piece]) -> None:
        """A piece is worth more for the harm that it does and, less so, for how long it lasts."""
        values = []
        for piece in side:
            dealt = _LEAST_BLOW + fsum(max(each.near, each.far) for each in piece.blows.values())
            taken = _LEAST_BLOW + fsum(max(foe.blows[piece].near, foe.blows[piece].far) for foe in piece.blows)
            values.append(sqrt(dealt / taken) * sqrt(sqrt(dealt)))
        mean = fsum(values) / len(values)
        for piece, value in zip(side, values, strict=True):
            piece.weight = min(_HEAVIEST, max(_LIGHTEST, value / mean))
            if is_vital(view, piece.unit):
                piece.weight += self.weights.vital

    def _give_orders(self, view: View) -> None:
        bits = self.masks.bits
        for team in view.teams:
            members = [piece for piece in self.pieces if piece.unit.team == team.name]
            zone = bits.mask(zone_cells(view, team.name))
            if zone and team.objective.kind == "hold":
                self.holds.append((team.side, zone, view.rounds_held.get(team.name, 0), team.objective.count))
            if members:
                heading = self._heading(view, zone or bits.mask(foe.cell for foe in members[0].blows), members)
                for piece in members:
                    piece.heading, piece.zone = heading, zone
                    piece.escapes = bool(zone) and team.objective.kind == "escape"

    def _heading(self, view: View, goal: int, members: list[Piece]) -> list[int]:
        bits, within, steps = view.bare_board.bits, 0, []
        wanted = bits.mask(piece.cell for piece in members)
        for wave in bits.waves(goal, self.barrels):
            within |= wave
            steps.append(within)
            if not wanted & ~within:
                break
        return steps


def _nearest(view: View, me: UnitView, most: int) -> dict[str, UnitView]:
    """The standing units nearest to it, with up to half of the places kept for foes."""

    def nearest(units: Sequence[UnitView], count: int) -> list[UnitView]:
        return sorted(units, key=lambda unit: distance(me.cell, unit.cell))[:count]

    friends = [unit for unit in view.units if unit.standing and unit.side == me.side]
    foes = nearest(view.foes, max(most // 2, most - len(friends)))
    return {unit.name: unit for unit in (*nearest(friends, most - len(foes)), *foes)}
