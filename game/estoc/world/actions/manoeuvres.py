"""What a unit may do under every ruleset: hide, shove, jump, and handle doors, barrels, items and horses."""

from collections.abc import Sequence
from functools import partial

from estoc.grid.cells import Cell, neighbours
from estoc.resolver.api.fighters import HEALTH, MOUNTED
from estoc.resolver.api.odds import Odds
from estoc.resolver.api.options import Exchange, Option
from estoc.text import folded, say
from estoc.world.actions import hazards, placing, visibility
from estoc.world.actions.battlefield import Battlefield
from estoc.world.actions.triggers.using import use_options
from estoc.world.ecs.components import Door, Horse, Item
from estoc.world.ecs.items import QUEST, carries, item_name, item_term
from estoc.world.ecs.unit import Unit
from estoc.world.ecs.world import World
from estoc.world.events import kinds

# Rough worths for the AI, where all of a foe's health is 1. They are advice, not rules.
_WORTH_OF_HIDING = 0.03
_WORTH_OF_A_HORSE = 0.05
_WORTH_OF_A_QUEST_ITEM = 0.005  # Too little to tempt the computer, which fetches one only when its mission needs it.
_WORTH_OF_A_PIT = 1.5
_WORTH_OF_THE_HIGH_GROUND = 0.25


class Manoeuvres:
    """Lists a unit's manoeuvres from what its side knows. A hidden fact may foil one when it is played."""

    def __init__(self, world: World, field: Battlefield) -> None:
        self._world, self._field, self._ruleset = world, field, world.ruleset

    def options(self, unit: Unit) -> list[Option]:
        """The manoeuvres that a unit can make now."""
        world, foes = self._world, self._world.seen_foes(unit.side)
        options = self._shoves(unit, foes)
        if not unit.hidden and self._ruleset.may(unit, "hide") and not self._watched(unit, foes):
            options.append(Option("hide", act=partial(self._hide, unit), weigh=_WORTH_OF_HIDING))
        if world.things.board.has_storeys:
            options += self._jumps(unit)
        if world.things.entities or MOUNTED in unit.statuses:
            options += [*self._doors(unit), *self._barrels(unit), *self._items(unit), *self._horses(unit)]
        if world.triggers.states:
            options += use_options(world, self._field, unit)
        return options

    def _at_hand(self, unit: Unit, cell: Cell) -> bool:
        return self._world.things.board.reaches(unit.cell, cell, 1)

    def _seems_empty(self, unit: Unit, cell: Cell) -> bool:
        occupant = self._world.occupant(cell)
        return not occupant or unit.side not in occupant.vision.seen_by

    def _bumps_into(self, unit: Unit, cell: Cell) -> bool:
        if occupant := self._world.occupant(cell):
            visibility.reveal(self._world, occupant, by=unit)
        return occupant is not None

    def _watched(self, unit: Unit, foes: list[Unit]) -> bool:
        board = self._world.things.board
        return any(board.watches(foe.cell, foe.facing, unit.cell) for foe in foes)

    def _hide(self, unit: Unit) -> None:
        self._ruleset.spend(self._field, unit, "hide")
        if self._watched(unit, self._world.foes_of(unit)):
            self._field.tell(kinds.HIDE_FOILED, say("{unit} cannot hide: someone is watching"), unit)
        else:
            visibility.hide(self._world, unit)

    def _shoves(self, unit: Unit, foes: list[Unit]) -> list[Option]:
        x, y = unit.cell
        beside = [foe for foe in foes if -1 <= (at := foe.position.cell)[0] - x <= 1 and -1 <= at[1] - y <= 1]
        if not beside or not self._ruleset.may(unit, "shove"):
            return []
        return [
            Option(
                "shove",
                foe.name,
                act=partial(self._shove, unit, foe),
                reckon=partial(self._shove_odds, unit, foe),
                weigh=partial(self._shove_worth, unit, foe),
                area=(hazards.behind(foe.cell, unit.cell),),
            )
            for foe in beside
            if self._at_hand(unit, foe.cell) and not self._ruleset.untouchable(foe)
        ]

    def _shove_odds(self, unit: Unit, foe: Unit) -> Odds:
        return Odds(self._ruleset.shove_chance(unit, foe))

    def _shove_worth(self, unit: Unit, foe: Unit) -> float:
        stake = self._shove_stake(unit, foe)
        if not stake or not self._seems_empty(unit, hazards.behind(foe.cell, unit.cell)):
            return 0.0
        return stake * float(self._ruleset.shove_chance(unit, foe))

    def _shove_stake(self, unit: Unit, foe: Unit) -> float:
        """What a winning shove is worth, going only by the ground, which both sides know."""
        board, landing = self._world.things.board, hazards.behind(foe.cell, unit.cell)
        if board.terrain(landing).deadly:
            return _WORTH_OF_A_PIT
        storeys = hazards.drop_between(board, foe.cell, landing)
        return self._price_of_falling(foe, storeys) if storeys > 0 and board.terrain(landing).passable else 0.0

    def _price_of_falling(self, unit: Unit, storeys: int) -> float:
        return _WORTH_OF_THE_HIGH_GROUND + self._ruleset.fall_loss(unit, storeys)

    def _shove(self, unit: Unit, foe: Unit) -> Exchange[None]:
        field = self._field
        self._ruleset.spend(field, unit, "shove")
        field.attack(unit, foe.cell, melee=True)
        if (yield from self._ruleset.play_shove(field, unit, foe, self._shove_stake(unit, foe))):
            field.tell(kinds.SHOVE, say("{unit} shoves {other}"), unit, foe, motion="blow")
            yield from field.push(foe, unit.cell)
        else:
            field.tell(kinds.SHOVE, say("{unit} fails to shove {other}"), unit, foe, motion="blow")

    def _jumps(self, unit: Unit) -> list[Option]:
        world, board = self._world, self._world.things.board
        return [
            Option("jump", cell=cell, act=partial(self._jump, unit, cell), weigh=-self._price_of_falling(unit, storeys))
            for cell in neighbours(unit.cell)
            if (storeys := hazards.drop_between(board, unit.cell, cell)) > 0
            and board.terrain(cell).walkable
            and board.terrain(cell).cost <= self._ruleset.movement_left(unit)
            and board.sees(unit.cell, cell)
            and cell not in world.things.barrels
            and self._seems_empty(unit, cell)
        ]

    def _jump(self, unit: Unit, cell: Cell) -> Exchange[None]:
        world, board = self._world, self._world.things.board
        if not self._bumps_into(unit, cell):
            left, storeys = unit.cell, hazards.drop_between(board, unit.cell, cell)
            self._ruleset.walk(unit, board.terrain(cell).cost)
            self._field.turn_to(unit, cell)
            placing.place(world, unit, cell)
            hazards.step_onto(world, self._field, unit, left)
            yield from hazards.fall(world, self._field, unit, storeys)

    def _doors(self, unit: Unit) -> list[Option]:
        doors = self._world.things.doors.items()
        verbs = {cell: "shut" if door.open else "open" for cell, door in doors if _can_move(unit, door)}
        return [
            Option(verb, cell=cell, act=partial(self._swing_door, unit, cell, verb))
            for cell, verb in verbs.items()
            if self._at_hand(unit, cell)
            and cell != unit.cell
            and self._seems_empty(unit, cell)
            and self._ruleset.may(unit, verb)
        ]

    def _swing_door(self, unit: Unit, cell: Cell, verb: str) -> None:
        self._ruleset.spend(self._field, unit, verb)
        if not self._bumps_into(unit, cell):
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
