"""Attacks made out of turn, as every ruleset has them."""

from collections.abc import Callable, Sequence
from typing import Any

from estoc.resolver.api.board_rules import BoardRules
from estoc.resolver.api.cards import Slot
from estoc.resolver.api.fighters import Fighter
from estoc.resolver.api.options import PASS, Ask, Exchange, Option, choose, perform
from estoc.resolver.api.topics import COUNTER
from estoc.resolver.common.percentile import comes_up
from estoc.resolver.dice.rolling import Dice
from estoc.text import phrase, say


def polearm_strikes(dice: Dice, rules: BoardRules) -> bool:
    """Whether a polearm gets its attack on a foe who has only just stepped into its zone."""
    return comes_up(dice, rules.polearm_strikes_under - 1, phrase("polearm"))


def offer_counter(
    fighter: Fighter[Any], foe: Fighter[Any], *counters: Option, slots: Callable[[], Sequence[Slot]] | None = None
) -> Exchange[None]:
    """Let a fighter strike back with one of these attacks, or pass."""
    prompt = say("{unit} has an opening against {other}. Strike back?")
    yield from perform((yield from choose(Ask(fighter, COUNTER, prompt, (*counters, PASS), foe, slots=slots))).act)
