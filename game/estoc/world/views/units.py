"""The part of a view that tells of the units in sight."""

from collections.abc import Sequence
from functools import cached_property
from itertools import product

from estoc.grid.cells import Cell, within
from estoc.grid.shapes import Cone
from estoc.resolver.api.cards import Line, Look
from estoc.resolver.api.outlook import Outlook
from estoc.world.actions import routes
from estoc.world.ecs.unit import Unit
from estoc.world.systems.turns import order_of_round
from estoc.world.views.ground import GroundView
from estoc.world.views.matchups import Matchup, matchup
from estoc.world.views.unit_view import UnitView, view_of


class UnitsView(GroundView):
    """What a team knows of the units that it sees."""

    @cached_property
    def _seen(self) -> dict[str, Unit]:
        units = self._world.units.items()
        return {name: unit for name, unit in units if self.side in unit.vision.seen_by and unit.health.state != "gone"}

    @cached_property
    def units(self) -> Sequence[UnitView]:
        """Every unit that the team sees, standing or down."""
        return [self.unit(name) for name in self._seen]

    def unit(self, name: str) -> UnitView:
        """One unit that the team sees. Raises `KeyError` for any other."""
        return view_of(self._world, self._seen[name], self.side)

    @property
    def foes(self) -> list[UnitView]:
        """The standing foes in sight."""
        return [self.unit(name) for name, unit in self._seen.items() if unit.side != self.side and unit.standing]

    @property
    def active(self) -> str:
        """Whose turn it is; "" if the team cannot see that unit."""
        return self._world.clock.active if self._world.clock.active in self._seen else ""

    @property
    def order(self) -> list[str]:
        """The units in sight: whoever is playing, those still to play this round, and then the rest."""
        clock = self._world.clock
        next_round = order_of_round(self._world, clock.round + 1)
        names = dict.fromkeys([clock.active, *clock.queue, *(unit.name for unit in next_round)])
        return [name for name in names if name in self._seen and self._seen[name].standing]

    @property
    def still_to_play(self) -> list[str]:
        """The units in sight whose turn in this round is yet to come."""
        return [name for name in self._world.clock.queue if name in self._seen and self._seen[name].standing]

    @property
    def last_seen(self) -> dict[str, Cell]:
        """Where each foe that has slipped from sight was last."""
        units = self._world.units.items()
        return {name: unit.vision.last_seen[self.side] for name, unit in units if self.side in unit.vision.last_seen}

    def look(self, name: str) -> Look:
        """A unit's figure."""
        return self.ruleset.look(self._seen[name])

    def gear(self, name: str) -> tuple[str, ...]:
        """The keys of a unit's weapon, second weapon, armour and shield."""
        unit = self._seen[name]
        return unit.weapon, unit.off_hand, unit.armour, unit.shield

    def card(self, name: str) -> Sequence[Line]:
        """A unit's sheet as it stands."""
        return self.ruleset.card(self._seen[name])

    def aggro_zone(self, name: str) -> frozenset[Cell]:
        """A unit's aggro zone."""
        unit = self._seen[name]
        return self.board.aggro_zone(unit.cell, unit.facing, self.ruleset.reach(unit) if unit.standing else 0)

    def cone(self, name: str) -> Cone:
        """A unit's vision cone and its edge."""
        unit = self._seen[name]
        return self.board.vision_cone(unit.cell, unit.facing, self.ruleset.cone_ranks(unit) if unit.standing else 0)

    def range_of(self, name: str) -> dict[Cell, int]:
        """Where a unit could go on a fresh turn, with the cost of each cell."""
        unit = self._seen[name]
        return routes.costs(self._world, unit, self.ruleset.pace(unit), self.side)

    def threat(self, name: str) -> set[Cell]:
        """The cells that a unit could attack on a fresh turn."""
        board, furthest = self.board, self.ruleset.attack_range(self._seen[name])
        if (2 * furthest + 1) ** 2 > board.width * board.height:
            # So long a range holds more cells than the board does.
            starts, cells = self.range_of(name), product(range(board.width), range(board.height))
            ground = (cell for cell in cells if board.terrain(cell).passable)
            return {cell for cell in ground if any(board.in_range(start, cell, furthest) for start in starts)}
        threatened: set[Cell] = set()
        offsets = within((0, 0), furthest)
        for x, y in self.range_of(name):
            fresh = {(x + east, y + south) for east, south in offsets} - threatened
            threatened |= {cell for cell in fresh if board.terrain(cell).passable and board.sees((x, y), cell)}
        return threatened

    def matchup(self, attacker: str, target: str) -> Matchup:
        """What one unit's attacks on another are usually worth, both being in sight. It is slow: keep the answer."""
        return matchup(self._world, self._seen[attacker], self._seen[target])

    def outlook(self, name: str) -> Outlook:
        """The ruleset's advice on a unit's next few turns."""
        return self.ruleset.outlook(self._seen[name])

    def is_untouchable(self, name: str) -> bool:
        """Whether a rule shields a unit from attack for now."""
        return self.ruleset.untouchable(self._seen[name])

    def plain_blow(self, attacker: str, target: str) -> float:
        """What one unit's plain melee attack on another would be worth, both being in sight."""
        attack = self.ruleset.free_attack(self._engine.field, self._seen[attacker], self._seen[target])
        return attack.worth() if attack else 0
