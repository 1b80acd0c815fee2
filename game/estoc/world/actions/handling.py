"""The manoeuvres that handle things: doors, barrels, items and horses."""

from collections.abc import Sequence
from functools import partial

from estoc.grid.cells import Cell
from estoc.resolver.api.fighters import HEALTH, MOUNTED
from estoc.resolver.api.options import Exchange, Option
from estoc.resolver.api.state import QUEST
from estoc.text import folded, say
from estoc.world.actions import visibility
from estoc.world.actions.battlefield import Battlefield
from estoc.world.ecs.components import Door, Horse, Item
from estoc.world.ecs.items import carries, item_name, item_term
from estoc.world.ecs.unit import Unit
from estoc.world.ecs.world import World
from estoc.world.events import kinds

# Rough worths for the AI, where all of a foe's health is 1. They are advice, not rules.
_WORTH_OF_A_HORSE = 0.05
_WORTH_OF_A_QUEST_ITEM = 0.005  # Too little to tempt the computer, which fetches one only when its mission needs it.


class Handling:
    """Lists what a unit may do with the things around it."""

    def __init__(self, world: World, field: Battlefield) -> None:
        self._world, self._field, self._ruleset = world, field, world.ruleset

    def options(self, unit: Unit) -> list[Option]:
        """Those that it can make now."""
        if not (self._world.things.entities or MOUNTED in unit.statuses):
            return []
        return [*self._doors(unit), *self._barrels(unit), *self._items(unit), *self._horses(unit)]

    def _at_hand(self, unit: Unit, cell: Cell) -> bool:
        return self._world.things.board.reaches(unit.cell, cell, 1)

    def _doors(self, unit: Unit) -> list[Option]:
        doors = ((cell, door) for cell, door in self._world.things.doors.items() if self._at_hand(unit, cell))
        verbs = {cell: "shut" if door.open else "open" for cell, door in doors if _can_move(unit, door)}
        return [
            Option(verb, cell=cell, act=partial(self._swing_door, unit, cell, verb))
            for cell, verb in verbs.items()
            if cell != unit.cell and visibility.seems_empty(self._world, unit, cell) and self._ruleset.may(unit, verb)
        ]

    def _swing_door(self, unit: Unit, cell: Cell, verb: str) -> None:
        self._ruleset.spend(self._field, unit, verb)
        if not visibility.bumps_into(self._world, unit, cell):
            self._field.tell(
                kinds.DOOR, say("{unit} opens a door") if verb == "open" else say("{unit} shuts a door"), unit
            )
            self._world.things.swing_door(cell, open=verb == "open")
            visibility.review_all(self._world)
            if verb == "open":
                self._world.triggers.notice("open", unit, cell)

    def _barrels(self, unit: Unit) -> list[Option]:
        things = self._world.things
        if not things.barrels or not self._ruleset.may(unit, "detonate"):
            return []
        furthest, options = self._ruleset.barrel_range(unit), []
        for cell, barrel in things.barrels.items():
            if things.board.in_range(unit.cell, cell, furthest) or self._within_reach(unit, cell):
                area = things.board.burst(cell, barrel.radius)
                worth = partial(self._blast_worth, unit, area, barrel.damage)
                options.append(
                    Option("detonate", cell=cell, act=partial(self._detonate, unit, cell), weigh=worth, area=area)
                )
        return options

    def _within_reach(self, unit: Unit, cell: Cell) -> bool:
        return self._world.things.board.reaches(unit.cell, cell, max(1, self._ruleset.reach(unit)))

    def _blast_worth(self, unit: Unit, area: Sequence[Cell], damage: int) -> float:
        worth = 0.0
        for caught in (unit, *self._field.allies(unit), *self._field.foes(unit)):
            if caught.cell in area:
                left, full = caught.gauges[HEALTH]
                worth += min(left, damage / 2) / full * (-1.5 if caught.side == unit.side else 1)
        return worth

    def _detonate(self, unit: Unit, cell: Cell) -> Exchange[None]:
        field = self._field
        self._ruleset.spend(field, unit, "detonate")
        field.attack(unit, cell, melee=False)
        near = self._within_reach(unit, cell)
        field.tell(kinds.DETONATE, say("{unit} hits a barrel"), unit, motion="blow" if near else "shot", cells=(cell,))
        if not near:
            self._ruleset.shoot_barrel(field, unit, cell)
        yield from field.blast((cell,))

    def _items(self, unit: Unit) -> list[Option]:
        """One option for each pile: a quest item, or else the item that the unit has most use for."""
        options = []
        for cell, pile in self._world.things.items.items():
            if self._at_hand(unit, cell) and self._ruleset.may(unit, "pick-up"):
                quest = [item for item in pile if item.key.startswith(QUEST)]
                usable = [option for item in quest or pile if (option := self._item(unit, cell, item))]
                options += [max(usable, key=Option.worth)] if usable else []
        return options

    def _item(self, unit: Unit, cell: Cell, item: Item) -> Option | None:
        worth = _WORTH_OF_A_QUEST_ITEM if item.key.startswith(QUEST) else self._ruleset.item_worth(unit, item.key)
        if worth is None:
            return None
        detail = partial(say, item_term(self._ruleset, item.key).title)
        return Option("pick-up", cell=cell, act=partial(self._pick_up, unit, cell, item), weigh=worth, detail=detail)

    def _pick_up(self, unit: Unit, cell: Cell, item: Item) -> None:
        self._ruleset.spend(self._field, unit, "pick-up")
        self._field.tell(
            kinds.PICK_UP, say("{unit} picks up: {item}", item=say(item_term(self._ruleset, item.key).title)), unit
        )
        self._world.things.remove(item, cell)
        if item.key.startswith(QUEST):
            unit.inventory.add(item.key)
        else:
            self._ruleset.take(self._field, unit, item.key)
        self._world.triggers.notice("take", unit, folded(item_name(item.key)))

    def _horses(self, unit: Unit) -> list[Option]:
        if MOUNTED in unit.statuses:
            may = self._ruleset.may(unit, "dismount")
            return [Option("dismount", act=partial(self._dismount, unit), weigh=-_WORTH_OF_A_HORSE)] if may else []
        return [
            Option("mount", cell=cell, act=partial(self._mount, unit, cell), weigh=_WORTH_OF_A_HORSE)
            for cell in self._world.things.horses
            if self._at_hand(unit, cell) and self._ruleset.may(unit, "mount")
        ]

    def _mount(self, unit: Unit, cell: Cell) -> None:
        self._ruleset.spend(self._field, unit, "mount")
        self._field.tell(kinds.MOUNT, say("{unit} mounts a horse"), unit)
        self._world.things.remove(self._world.things.horses[cell], cell)
        self._field.set_status(unit, MOUNTED)

    def _dismount(self, unit: Unit) -> None:
        self._ruleset.spend(self._field, unit, "dismount")
        self._field.tell(kinds.DISMOUNT, say("{unit} dismounts"), unit)
        self._field.set_status(unit, MOUNTED, 0)
        self._world.things.add(Horse(), unit.cell)


def _can_move(unit: Unit, door: Door) -> bool:
    return door.open or not door.locked or (bool(door.key) and carries(unit, door.key))
