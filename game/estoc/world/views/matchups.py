"""What one unit's attacks on another are usually worth, wherever the two stand."""

from typing import Any, NamedTuple

from estoc.grid.board import Board
from estoc.grid.cells import Cell, Direction
from estoc.grid.terrain import Terrain
from estoc.resolver.api.fighters import Fighter, Gauge
from estoc.resolver.api.options import Option
from estoc.world.actions.battlefield import Battlefield
from estoc.world.ecs.components import Orientation
from estoc.world.ecs.unit import Unit
from estoc.world.ecs.world import World

_FURTHEST = 12
_OPEN_GROUND = Board([[Terrain()] * (_FURTHEST + 1)])


class Matchup(NamedTuple):
    """By gauge, the worth of a turn's best attack on an unhurt target. Passing statuses are left out."""

    near: dict[str, float]
    """From the next cell, face to face."""
    behind: dict[str, float]
    """As a back-stab."""
    far: dict[str, float]
    """From `range` cells away."""
    range: int
    """0 if it cannot attack from beyond its reach."""
    actions: tuple[int, int]
    """How many times it attacks in a turn: standing still, and after a step."""
    free: float = 0.0
    """The worth of its free attack."""
    splashes: bool = False
    """Whether its best attack from afar covers an area."""


class _Pair(Battlefield):
    """Two units alone on open ground, so that nobody else's secrets can touch their odds."""

    def __init__(self, world: World, attacker: Unit, target: Unit, *, behind: bool) -> None:
        super().__init__(world)
        self._units, self._behind = [attacker, target], behind

    @property
    def board(self) -> Board:
        return _OPEN_GROUND

    @property
    def active(self) -> Unit:
        return self._units[0]

    def fighters(self) -> list[Unit]:
        return list(self._units)

    def fighter(self, name: str) -> Unit | None:
        return next((unit for unit in self._units if unit.name == name), None)

    def foes(self, fighter: Fighter[Any]) -> list[Unit]:
        return [unit for unit in self._units if unit.name != fighter.name]

    def allies(self, fighter: Fighter[Any]) -> list[Unit]:
        return []

    def knows(self, fighter: Fighter[Any], other: Fighter[Any]) -> bool:
        return True

    def has_cover(self, shooter: Fighter[Any], target: Fighter[Any]) -> bool:
        return False

    def is_back_stab(self, attacker: Fighter[Any], target: Fighter[Any]) -> bool:
        return self._behind and attacker is self._units[0]


def matchup(world: World, attacker: Unit, target: Unit) -> Matchup:
    """Set rested copies of two units on open ground, and weigh the attacks that the first would have."""
    ruleset, striker = world.ruleset, _rested(world, attacker, (0, 0), Direction.E)
    victim = _rested(world, target, (1, 0), Direction.W)
    standing_still = ruleset.actions_left(striker)
    striker.turn.walked = 1  # Before a move, a ruleset may value a weak attack at nothing, to make the unit close in.

    def attacks(gap: int, *, behind: bool = False) -> list[Option]:
        victim.position.cell, victim.orientation.facing = (gap, 0), Direction.E if behind else Direction.W
        options = ruleset.actions(_Pair(world, striker, victim, behind=behind), striker)
        aimed = (each for each in options if each.unit == victim.name or victim.cell in each.area)
        return [option for option in aimed if option.worth() > 0]

    def best(options: list[Option]) -> dict[str, float]:
        worths: dict[str, float] = {}
        for option in options:
            worth = option.worth() * ruleset.attack_rate(striker, option.verb)
            worths[option.gauge] = max(worth, worths.get(option.gauge, 0.0))
        return worths

    reach, weapon_range = max(1, ruleset.reach(striker)), min(_FURTHEST, ruleset.attack_range(striker))
    # Words and some spells carry further than the weapon in hand.
    gaps = [weapon_range] if weapon_range > reach else range(_FURTHEST // 2, reach, -2)
    furthest = next((gap for gap in gaps if attacks(gap)), 0)
    # A much better spell may carry a little less far.
    ranged = {gap: attacks(gap) for gap in range(furthest, max(reach, furthest - 3), -1)}
    furthest = max(ranged, key=lambda gap: gap * max(map(Option.worth, ranged[gap]), default=0), default=0)
    shots = ranged.get(furthest, [])
    far, splashes = best(shots), bool(shots and max(shots, key=Option.worth).area)
    behind, near = best(attacks(1, behind=True)), best(attacks(1))
    free = ruleset.free_attack(_Pair(world, striker, victim, behind=False), striker, victim)
    free_worth = free.worth() if free else 0.0
    ruleset.walk(striker, 1)
    return Matchup(near, behind, far, furthest, (standing_still, ruleset.actions_left(striker)), free_worth, splashes)


def _rested(world: World, unit: Unit, cell: Cell, facing: Direction) -> Unit:
    """A copy with its gear, a fresh turn and its lasting statuses. Gauges that have not run out are full."""
    double = unit.supposed_at(cell)
    double.components = double.components | {kind: kind() for kind in (*world.ruleset.components, type(unit.turn))}
    double.turn, double.orientation, double.statuses = (
        double.get(type(unit.turn)),
        Orientation(facing),
        {status: unit.statuses[status] for status in world.ruleset.outlook(unit).lasting},
    )
    double.gauges = {name: Gauge(full if left else 0, full) for name, (left, full) in unit.gauges.items()}
    return double
