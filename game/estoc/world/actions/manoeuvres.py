"""What a unit may do under every ruleset: hide, shove, jump, and handle things."""

from functools import partial

from estoc.grid.cells import Cell
from estoc.resolver.api.odds import Odds
from estoc.resolver.api.options import Exchange, Option
from estoc.text import say
from estoc.world.actions import hazards, placing, visibility
from estoc.world.actions.battlefield import Battlefield
from estoc.world.actions.handling import Handling
from estoc.world.actions.triggers.using import use_options
from estoc.world.ecs.unit import Unit
from estoc.world.ecs.world import World
from estoc.world.events import kinds

# Rough worths for the AI, where all of a foe's health is 1. They are advice, not rules.
_WORTH_OF_HIDING = 0.03
_WORTH_OF_A_PIT = 1.5
_WORTH_OF_THE_HIGH_GROUND = 0.25


class Manoeuvres:
    """Lists a unit's manoeuvres from what its side knows. A hidden fact may foil one when it is played."""

    def __init__(self, world: World, field: Battlefield) -> None:
        self._world, self._field, self._ruleset = world, field, world.ruleset
        self._handling = Handling(world, field)

    def options(self, unit: Unit) -> list[Option]:
        """The manoeuvres that a unit can make now."""
        world, foes = self._world, self._world.seen_foes(unit.side)
        options = self._shoves(unit, foes)
        if not unit.hidden and self._ruleset.may(unit, "hide") and not self._watched(unit, foes):
            options.append(Option("hide", act=partial(self._hide, unit), weigh=_WORTH_OF_HIDING))
        if world.things.board.has_storeys:
            options += self._jumps(unit)
        options += self._handling.options(unit)
        if world.triggers.states:
            options += use_options(world, self._field, unit)
        return options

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
            if self._world.things.board.reaches(unit.cell, foe.cell, 1) and not self._ruleset.untouchable(foe)
        ]

    def _shove_odds(self, unit: Unit, foe: Unit) -> Odds:
        return Odds(self._ruleset.shove_chance(unit, foe))

    def _shove_worth(self, unit: Unit, foe: Unit) -> float:
        stake = self._shove_stake(unit, foe)
        if not stake or not visibility.seems_empty(self._world, unit, hazards.behind(foe.cell, unit.cell)):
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
            for cell, storeys in board.landings(unit.cell)
            if board.terrain(cell).cost <= self._ruleset.movement_left(unit)
            and cell not in world.things.barrels
            and visibility.seems_empty(self._world, unit, cell)
        ]

    def _jump(self, unit: Unit, cell: Cell) -> Exchange[None]:
        world, board = self._world, self._world.things.board
        if not visibility.bumps_into(world, unit, cell):
            left, storeys = unit.cell, hazards.drop_between(board, unit.cell, cell)
            self._ruleset.walk(unit, board.terrain(cell).cost)
            self._field.turn_to(unit, cell)
            placing.place(world, unit, cell)
            hazards.step_onto(world, self._field, unit, left)
            yield from hazards.fall(world, self._field, unit, storeys)
