"""Defensive units step into the others' turns, to harry a foe or protect an ally."""

from collections.abc import Callable, Sequence
from functools import partial

from estoc.resolver.api.odds import Odds
from estoc.resolver.api.options import PASS, Ask, Exchange, Option
from estoc.resolver.rulesets.crystal import ai_values, stances
from estoc.resolver.rulesets.crystal.data import CrystalFighter, Stance
from estoc.resolver.rulesets.crystal.names import Kind, Question, Status
from estoc.resolver.rulesets.crystal.stats import Combat, stance_of
from estoc.text import Text, say

Appraisal = Callable[[CrystalFighter], tuple[float, Callable[[], Odds] | None]]
"""What a given unit would gain its side by stepping in, and the odds that would follow."""


def _price(combat: Combat, fighter: CrystalFighter) -> float:
    if combat.stats.weapon(fighter).range:
        return ai_values.SHOOTERS_TURN
    return ai_values.BANKED_TURN if stances.banked(fighter) else ai_values.OWN_TURN


def _is_ready(combat: Combat, fighter: CrystalFighter) -> bool:
    """It may step into the turns of units in attack or neutral stance."""
    active = combat.field.active
    on_its_feet = Stance.DEFENSIVE.status in fighter.statuses and Status.PRONE not in fighter.statuses
    if not on_its_feet or (active and stance_of(active) is Stance.DEFENSIVE):
        return False
    return stances.has_a_turn(combat, fighter)


def _offer(
    combat: Combat, verb: str, allies: Sequence[CrystalFighter], goal: CrystalFighter, prompt: Text, appraise: Appraisal
) -> Exchange[CrystalFighter | None]:
    """Ask each of these allies who could get to the goal, until one goes. Returns who got there."""
    field = combat.field
    for ally in allies:
        if not (_is_ready(combat, ally) and field.knows(ally, goal)):
            continue
        if not (cell := stances.cell_beside(combat, ally, goal)):
            continue
        gain, reckon = appraise(ally)
        cost = partial(stances.cost_of_a_turn, ally)
        option = Option(verb, goal.name, weigh=gain - _price(combat, ally), reckon=reckon, cost=cost, area=(cell,))
        if (yield Ask(ally, Question.STEP_IN, prompt, (option, PASS), goal, "intervention")) is option:
            stances.spend_a_turn(combat, ally)
            field.reveal(ally)
            if cell == ally.cell or field.place(ally, cell):
                return ally
            field.tell(Kind.FOILED, say("{unit} finds the way blocked"), ally)
    return None


def harry(
    combat: Combat, harriers: Sequence[CrystalFighter], foe: CrystalFighter, appraise: Appraisal
) -> Exchange[bool]:
    """Let one of these spoil the test that a foe is about to make."""
    prompt = say("{other} is about to roll. Does {unit} step in to harry?")
    if harrier := (yield from _offer(combat, "harry", harriers, foe, prompt, appraise)):
        combat.field.turn_to(harrier, foe.cell)
        penalty = -combat.stats.data.stances.harried
        text = say("{unit} spends a turn to harry {other}, whose test is at −{penalty}", penalty=penalty)
        combat.field.tell(Kind.HARRY, text, harrier, foe, motion="blow")
    return harrier is not None


def protect(combat: Combat, ally: CrystalFighter, appraise: Appraisal) -> Exchange[CrystalFighter]:
    """Let someone defend in the place of an ally who has been hit. Returns who defends."""
    prompt = say("{other} is hit. Does {unit} step in to defend instead?")
    if not (protector := (yield from _offer(combat, "protect", combat.field.allies(ally), ally, prompt, appraise))):
        return ally
    combat.field.tell(
        Kind.PROTECT, say("{unit} spends a turn to defend in the place of {other}"), protector, ally, motion="parry"
    )
    return protector
