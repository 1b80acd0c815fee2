"""The options of a unit's own turn, and what choosing one starts."""

import re
from functools import lru_cache

from estoc.grid.cells import DIRECTIONS, Cell, Direction
from estoc.resolver.api.options import Exchange, Option, perform
from estoc.world.actions import placing, routes, visibility
from estoc.world.actions.battlefield import Battlefield
from estoc.world.actions.manoeuvres import Manoeuvres
from estoc.world.ecs import snapshot
from estoc.world.ecs.agenda import Walk
from estoc.world.ecs.unit import Unit
from estoc.world.ecs.world import World

END = Option("end")
FACINGS = [Option("face", word=direction.name) for direction in DIRECTIONS]
_CELL = re.compile(r"(\d{1,4}) ?, ?(\d{1,4})")
_MOVE = re.compile(rf"move {_CELL.pattern}( via( {_CELL.pattern}( via|;|,)?)+)?")


@lru_cache(maxsize=1 << 14)
def move_to(cell: Cell) -> Option:
    """Moves are by far the commonest options, so each is made once."""
    return Option("move", cell=cell)


@lru_cache(maxsize=1 << 13)
def _moves_in_row(y: int, row: int) -> list[Option]:
    """A whole reach seldom comes up twice, but each of its rows often does."""
    return [move_to((x, y)) for x in range(row.bit_length()) if row >> x & 1]


def parse_move(notation: str) -> Option | None:
    """Read `move 4,7` or `move 4,7 via 2,5 3,5`, in lower case with single spaces."""
    if not _MOVE.fullmatch(notation):
        return None
    goal, *via = ((int(x), int(y)) for x, y in _CELL.findall(notation))
    return Option("move", cell=goal, via=tuple(via))


class TurnOptions:
    """Everything that the unit whose turn it is may do."""

    def __init__(self, world: World, field: Battlefield) -> None:
        self._world, self._field = world, field
        self._manoeuvres = Manoeuvres(world, field)
        self._offered: tuple[Option, ...] = ()
        self._turned_at: int | None = None

    def actions(self, unit: Unit) -> list[Option]:
        """Its actions and manoeuvres."""
        return [*self._world.ruleset.actions(self._field, unit), *self._manoeuvres.options(unit)]

    def options(self, unit: Unit) -> tuple[Option, ...]:
        """All its options. After a turn on the spot that led to nothing else they are the same, and are reused."""
        if self._turned_at != len(self._world.log.events):
            self._offered = self._list(unit)
        return self._offered

    def forget_cached(self) -> None:
        """List the options afresh next time."""
        self._turned_at = None

    def _list(self, unit: Unit) -> tuple[Option, ...]:
        """`end` comes straight after the actions, so that always taking the first option ends a battle."""
        world = self._world
        options = [*world.ruleset.actions(self._field, unit), END, *self._manoeuvres.options(unit)]
        for y, row in world.setup.board.bits.rows(routes.stops(world, unit, world.ruleset.movement_left(unit))):
            options += _moves_in_row(y, row)
        options += FACINGS
        return tuple(options)

    def take(self, unit: Unit, option: Option) -> None:
        """Start carrying out a legal option."""
        world, self._turned_at = self._world, None
        if option is END:
            self._field.end_turn()
        elif option.act:
            world.before_action = snapshot.take(world) if world.ruleset.may_rewind(self._field) else b""
            world.start(self._act(unit, option))
        elif option.cell:
            route = routes.route(world, unit, option.cell, option.via)
            assert route
            world.agenda.append(Walk(unit, list(route.cells[1:])))
        else:
            facing = Direction[option.word]
            self._turned_at = len(world.log.events) + (facing != unit.facing)
            placing.face(world, unit, facing)

    def _act(self, unit: Unit, option: Option) -> Exchange[None]:
        world = self._world
        yield from perform(option.act)
        world.log.show_dice(world.active)
        visibility.reveal_attackers(world)
        yield from perform(lambda: world.ruleset.after_action(self._field, unit, option))
