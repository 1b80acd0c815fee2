"""Implements the `Field` protocol, whose methods are described there."""

from collections.abc import Collection, Sequence
from itertools import count
from typing import Any

from estoc.grid.board import Board
from estoc.grid.cells import Cell, is_behind, towards
from estoc.resolver.api.cards import EventSort, Highlight, Motion
from estoc.resolver.api.fighters import HEALTH, Fighter, Gauge
from estoc.resolver.api.options import Exchange
from estoc.resolver.dice.rolling import Dice
from estoc.text import Text, say
from estoc.world.actions import hazards, placing, rewinding, routes, visibility
from estoc.world.ecs.components import Identity, Item
from estoc.world.ecs.unit import Unit
from estoc.world.ecs.world import World
from estoc.world.events import kinds
from estoc.world.events.event import Change

AnyFighter = Fighter[Any]


class Battlefield:
    """Answers the resolver's questions from the components, and applies its effects to them."""

    def __init__(self, world: World) -> None:
        self._world = world

    def _unit(self, fighter: AnyFighter) -> Unit:
        return self._world.units.get(fighter.name) or self._world.forgotten[fighter.name]

    @property
    def dice(self) -> Dice:
        return self._world.dice

    @property
    def board(self) -> Board:
        return self._world.things.board

    @property
    def round(self) -> int:
        return self._world.clock.round

    @property
    def active(self) -> Unit | None:
        return self._world.active

    @property
    def imagined(self) -> bool:
        return bool(self._world.clock.imagined_by)

    def fighters(self) -> list[Unit]:
        return self._world.standing()

    def fighter(self, name: str) -> Unit | None:
        return self._world.units.get(name)

    def foes(self, fighter: AnyFighter) -> list[Unit]:
        return self._world.seen_foes(fighter.side)

    def allies(self, fighter: AnyFighter) -> list[Unit]:
        return [unit for unit in self._world.standing() if unit.side == fighter.side and unit.name != fighter.name]

    def knows(self, fighter: AnyFighter, other: AnyFighter) -> bool:
        return fighter.side in self._unit(other).vision.seen_by

    def has_cover(self, shooter: AnyFighter, target: AnyFighter) -> bool:
        # Only those whom the shooter's side sees give cover, or the odds would betray the others.
        side, name, units = shooter.side, shooter.name, self._world.standing()
        seen = [unit.position.cell for unit in units if side in unit.vision.seen_by and unit.name != name]
        return self.board.has_cover(shooter.cell, target.cell, seen)

    def is_back_stab(self, attacker: AnyFighter, target: AnyFighter) -> bool:
        began_behind = target.name in self._world.footwork.behind and attacker.name == self._world.clock.active
        return began_behind and is_behind(target.cell, target.facing, attacker.cell)

    def free_cells(self, fighter: AnyFighter, movement: int) -> dict[Cell, int]:
        return routes.costs(self._world, fighter, movement, fighter.side)

    def tell(
        self,
        kind: str,
        text: Text,
        unit: AnyFighter | None = None,
        other: AnyFighter | None = None,
        *,
        motion: Motion = "",
        sort: EventSort = "",
        highlight: Highlight = "",
        incoming: int | None = None,
        cells: Sequence[Cell] = (),
        secret: bool = False,
    ) -> None:
        first, second = self._unit(unit) if unit else None, self._unit(other) if other else None
        self._world.log.tell(
            str(kind),
            text,
            first,
            second,
            secret=secret,
            motion=motion,
            sort=sort,
            highlight=highlight,
            incoming=incoming,
            cells=tuple(cells),
        )

    def attack(self, attacker: AnyFighter, target: AnyFighter | Cell, *, melee: bool) -> None:
        world = self._world
        world.log.attackers.append(attacker.name)
        self.turn_to(attacker, target if isinstance(target, tuple) else target.cell)
        if world.setup.has_sentries and not isinstance(target, tuple):
            world.struck.append(self._unit(target))
        if melee and not isinstance(target, tuple) and attacker.name == world.clock.active:
            world.footwork.behind = [name for name in world.footwork.behind if name != target.name]

    def reveal(self, fighter: AnyFighter) -> None:
        visibility.reveal(self._world, self._unit(fighter))

    def hide(self, fighter: AnyFighter) -> None:
        visibility.hide(self._world, self._unit(fighter))

    def hurt(self, fighter: AnyFighter, amount: int, by: AnyFighter | None = None, gauge: str = HEALTH) -> None:
        unit = self._unit(fighter)
        if not unit.on_board:
            return
        if amount <= 0:
            self._world.log.tell(kinds.UNHARMED, say("{unit} is unharmed"), unit)
            return
        text = say("{unit} takes {amount} damage", amount=amount)
        if gauge != HEALTH:
            text = say("{unit} loses {amount} ({gauge})", amount=amount, gauge=self._gauge_title(gauge))
        change = self._change_gauge(unit, gauge, unit.gauges[gauge].left - amount)
        dealer = self._unit(by) if by else None
        self._world.log.tell(kinds.HURT, text, unit, dealer, amount=amount, gauge=gauge, change=change)
        self._world.triggers.notice("hurt", unit)
        if unit.gauges[HEALTH].left == 0:
            self.down(unit)

    def heal(self, fighter: AnyFighter, amount: int, gauge: str = HEALTH) -> None:
        unit = self._unit(fighter)
        left, full = unit.gauges[gauge]
        if unit.on_board:
            amount = max(0, min(amount, full - left))
            text = say("{unit} regains {amount} ({gauge})", amount=amount, gauge=self._gauge_title(gauge))
            change = self._change_gauge(unit, gauge, left + amount)
            self._world.log.tell(kinds.HEALED, text, unit, amount=amount, gauge=gauge, change=change, motion="heal")

    def set_gauge(self, fighter: AnyFighter, gauge: str, left: int, full: int | None = None) -> None:
        unit = self._unit(fighter)
        if full is not None:
            unit.gauges[gauge] = Gauge(left, full)
        change = self._change_gauge(unit, gauge, left)
        text = say("{unit} has {left} left ({gauge})", left=unit.gauges[gauge].left, gauge=self._gauge_title(gauge))
        self._world.log.tell(kinds.GAUGE, text, unit, gauge=gauge, change=change, minor=True)

    def _change_gauge(self, unit: Unit, gauge: str, left: int) -> Change:
        unit.gauges[gauge] = unit.gauges[gauge]._replace(left=max(0, left))
        return Change(gauges={gauge: unit.gauges[gauge]})

    def _gauge_title(self, gauge: str) -> Text:
        term = self._world.ruleset.data.gauges.get(gauge)
        return say(term.title if term else gauge)

    def set_status(self, fighter: AnyFighter, status: str, level: int = 1, *, quietly: bool = False) -> None:
        unit = self._unit(fighter)
        levels = unit.statuses
        if levels.get(status, 0) == level or not unit.on_board:
            return
        term = self._world.ruleset.statuses.get(status)
        title, is_new = say(term.title if term else status), status not in levels
        if level:
            levels[status] = level
        else:
            del levels[status]
        text = say("{unit}: {status}", status=title) if level else say("{unit}: {status} ends", status=title)
        minor = quietly or not is_new
        self._world.log.tell(kinds.STATUS, text, unit, change=Change(statuses={status: level}), minor=minor)

    def equip(self, fighter: AnyFighter, **gear: str) -> None:
        unit = self._unit(fighter)
        for slot, key in gear.items():
            setattr(unit.equipment, slot, key)
        change = Change(look=self._world.ruleset.look(unit))
        self._world.log.tell(kinds.GEAR, say("{unit}'s gear changes"), unit, change=change, minor=True)

    def drop(self, item: str, cell: Cell) -> None:
        self._world.things.add(Item(item), cell)

    def down(self, fighter: AnyFighter) -> None:
        placing.take_out(self._world, self._unit(fighter), "down", say("{unit} is down"))

    def dismiss(self, fighter: AnyFighter, *, beaten: bool = False) -> None:
        placing.take_out(self._world, self._unit(fighter), "gone", say("{unit} leaves the battle"), beaten=beaten)

    def turn_to(self, fighter: AnyFighter, cell: Cell) -> None:
        if cell != fighter.cell:
            placing.face(self._world, self._unit(fighter), towards(fighter.cell, cell))

    def place(self, fighter: AnyFighter, cell: Cell) -> bool:
        unit = self._unit(fighter)
        if free := self._world.is_free(cell, besides=unit):
            left = unit.cell
            placing.place(self._world, unit, cell)
            if cell != left:
                hazards.step_onto(self._world, self, unit, left)
        return free

    def push(self, fighter: AnyFighter, away_from: Cell) -> Exchange[None]:
        return hazards.push(self._world, self, self._unit(fighter), away_from)

    def blast(self, cells: Collection[Cell]) -> Exchange[None]:
        return hazards.set_off(self._world, self, cells)

    def conjure(self, unit: str, maker: AnyFighter, cell: Cell) -> Exchange[Unit | None]:
        world, conjurer = self._world, self._unit(maker)
        if not world.is_free(cell):
            return None
        title, taken = world.ruleset.roster[unit].title or unit, {name.casefold() for name in world.units}
        names = (f"{title} {number}" if number > 1 else title for number in count(1))
        name = next(name for name in names if name.casefold() not in taken)
        made = world.create_unit(Identity(name, conjurer.team, maker.side, unit, conjured=True), cell, maker.facing)
        placing.put_on_board(world, made)
        yield from placing.make_entry_rolls(world, self, made)
        visibility.review_after_change(world, made)
        return made

    def grant_turn(self, fighter: AnyFighter) -> None:
        if fighter.standing:
            self._world.clock.queue.insert(0, fighter.name)

    def end_turn(self) -> None:
        if self._world.clock.phase == "acting":
            self._world.clock.phase = "turn-ends"

    def rewind(self) -> None:
        rewinding.rewind(self._world)
