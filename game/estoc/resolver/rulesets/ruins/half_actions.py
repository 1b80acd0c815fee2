"""A turn's half actions. `turn.actions` counts those spent."""

from estoc.resolver.rulesets.ruins.data import RuinsFighter
from estoc.resolver.rulesets.ruins.state import RuinsTurn
from estoc.resolver.rulesets.ruins.stats import Stats


def left(stats: Stats, fighter: RuinsFighter) -> int:
    """The half actions that it may still take."""
    allowed = max(0, stats.numbers.halves + stats.conditions.total(fighter, "halves"))
    return max(0, allowed + fighter.get(RuinsTurn).extra_halves - fighter.turn.actions)


def spend(fighter: RuinsFighter, halves: int = 1) -> None:
    """Pay for an action, which ends any move under way."""
    fighter.turn.actions += halves
    fighter.get(RuinsTurn).cells_paid_for = 0


def grant(fighter: RuinsFighter, halves: int) -> None:
    """Add half actions to this turn."""
    fighter.get(RuinsTurn).extra_halves += halves


def movement_left(stats: Stats, fighter: RuinsFighter) -> int:
    """The rest of the move under way, and a move for each half action left."""
    move = stats.move(fighter)
    return fighter.get(RuinsTurn).cells_paid_for + move * left(stats, fighter) if move else 0


def walk(stats: Stats, fighter: RuinsFighter, cost: int) -> None:
    """Pay for steps, beginning as many moves as they need."""
    turn, move = fighter.get(RuinsTurn), max(1, stats.move(fighter))
    moves, turn.cells_paid_for = divmod(turn.cells_paid_for - cost, move)
    fighter.turn.actions -= moves
    fighter.turn.walked += cost


def refresh(fighter: RuinsFighter) -> None:
    """Give back its half actions as its turn ends, so that its card shows those of the next."""
    turn = fighter.get(RuinsTurn)
    fighter.turn.actions = turn.cells_paid_for = turn.extra_halves = 0
