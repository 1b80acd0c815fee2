"""A turn's half actions. `turn.actions` counts those spent."""

from estoc.resolver.api.cards import total
from estoc.resolver.rulesets.ruins import figures
from estoc.resolver.rulesets.ruins.data import RuinsFighter
from estoc.resolver.rulesets.ruins.lore import Lore

_STRIDE = "stride"
"""The cells left of a move that is already paid for."""
_GRANTED = "granted"


def left(lore: Lore, fighter: RuinsFighter) -> int:
    """The half actions that it may still take."""
    turn = fighter.turn
    allowed = max(0, lore.numbers.halves + total(figures.from_conditions(lore, fighter, "halves")))
    return max(0, allowed + turn.notes.get(_GRANTED, 0) - turn.actions)


def spend(fighter: RuinsFighter, halves: int = 1) -> None:
    """Pay for an action, which ends any move under way."""
    fighter.turn.actions += halves
    fighter.turn.notes.pop(_STRIDE, None)


def grant(fighter: RuinsFighter, halves: int) -> None:
    """Add half actions to this turn."""
    fighter.turn.notes[_GRANTED] = fighter.turn.notes.get(_GRANTED, 0) + halves


def movement_left(lore: Lore, fighter: RuinsFighter) -> int:
    """The rest of the move under way, and a move for each half action left."""
    move = figures.move(lore, fighter)
    return fighter.turn.notes.get(_STRIDE, 0) + move * left(lore, fighter) if move else 0


def walk(lore: Lore, fighter: RuinsFighter, cost: int) -> None:
    """Pay for steps, beginning as many moves as they need."""
    turn, move = fighter.turn, max(1, figures.move(lore, fighter))
    moves, turn.notes[_STRIDE] = divmod(turn.notes.get(_STRIDE, 0) - cost, move)
    turn.actions -= moves
    turn.walked += cost


def refresh(fighter: RuinsFighter) -> None:
    """Between turns its card shows what the next will bring."""
    fighter.turn.actions = 0
    fighter.turn.notes.clear()
