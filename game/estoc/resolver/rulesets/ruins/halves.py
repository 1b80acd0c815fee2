"""A turn's half actions. `turn.actions` counts those spent."""

from estoc.resolver.api.cards import total
from estoc.resolver.rulesets.ruins import figures
from estoc.resolver.rulesets.ruins.data import RuinsFighter
from estoc.resolver.rulesets.ruins.lore import Lore
from estoc.resolver.rulesets.ruins.state import RuinsTurn


def left(lore: Lore, fighter: RuinsFighter) -> int:
    """The half actions that it may still take."""
    allowed = max(0, lore.numbers.halves + total(figures.from_conditions(lore, fighter, "halves")))
    return max(0, allowed + fighter.get(RuinsTurn).extra_halves - fighter.turn.actions)


def spend(fighter: RuinsFighter, halves: int = 1) -> None:
    """Pay for an action, which ends any move under way."""
    fighter.turn.actions += halves
    fighter.get(RuinsTurn).cells_paid_for = 0


def grant(fighter: RuinsFighter, halves: int) -> None:
    """Add half actions to this turn."""
    fighter.get(RuinsTurn).extra_halves += halves


def movement_left(lore: Lore, fighter: RuinsFighter) -> int:
    """The rest of the move under way, and a move for each half action left."""
    move = figures.move(lore, fighter)
    return fighter.get(RuinsTurn).cells_paid_for + move * left(lore, fighter) if move else 0


def walk(lore: Lore, fighter: RuinsFighter, cost: int) -> None:
    """Pay for steps, beginning as many moves as they need."""
    turn, move = fighter.get(RuinsTurn), max(1, figures.move(lore, fighter))
    moves, turn.cells_paid_for = divmod(turn.cells_paid_for - cost, move)
    fighter.turn.actions -= moves
    fighter.turn.walked += cost


def refresh(fighter: RuinsFighter) -> None:
    """Between turns its card shows what the next will bring."""
    turn = fighter.get(RuinsTurn)
    fighter.turn.actions = turn.cells_paid_for = turn.extra_halves = 0
