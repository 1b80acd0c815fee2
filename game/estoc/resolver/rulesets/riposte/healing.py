"""First aid and potions."""

from functools import partial

from estoc.resolver.api.cards import Sum, Terms
from estoc.resolver.api.fighters import HEALTH
from estoc.resolver.api.odds import Odds
from estoc.resolver.api.options import Option
from estoc.resolver.common.healing import missing
from estoc.resolver.common.potions import drink, potions
from estoc.resolver.dice.distribution import chance_of
from estoc.resolver.rulesets.riposte import ai_values, messages
from estoc.resolver.rulesets.riposte.data import RiposteFighter
from estoc.resolver.rulesets.riposte.fast_odds import chance
from estoc.resolver.rulesets.riposte.modifiers import Combat
from estoc.resolver.rulesets.riposte.names import Kind, Status
from estoc.resolver.rulesets.riposte.rolls import Trial, succeeds
from estoc.resolver.rulesets.riposte.stats import injuries, terms
from estoc.text import phrase, say


def options(combat: Combat, fighter: RiposteFighter) -> list[Option]:
    """For itself and each adjacent ally."""
    found = []
    for patient in (fighter, *combat.field.allies(fighter)):
        bleeds, needs_potion = Status.BLEEDING in patient.statuses, potions(fighter) and missing(patient)
        if (bleeds or needs_potion) and (patient is fighter or combat.beside(fighter, patient)):
            found += [_aid_option(combat, fighter, patient)] if bleeds else []
            found += [_potion_option(combat, fighter, patient)] if needs_potion else []
    return found


def _aid_option(combat: Combat, fighter: RiposteFighter, patient: RiposteFighter) -> Option:
    bonus = terms((phrase("intuition"), fighter.sheet.intuition), injuries(fighter))
    trial = combat.stats.manoeuvre(combat.stats.marks[combat.stats.numbers.first_aid], bonus)
    return Option(
        "first-aid",
        patient.name,
        act=partial(_give_aid, combat, fighter, patient, trial, bonus),
        reckon=lambda: Odds(chance_of(succeeds, trial)),
        weigh=lambda: chance(trial) * patient.statuses[Status.BLEEDING] * ai_values.STAUNCHING_A_HIT,
        detail=partial(messages.needs, trial),
        sums=lambda: [Sum(say("Manoeuvre bonus"), bonus)],
    )


def _give_aid(combat: Combat, fighter: RiposteFighter, patient: RiposteFighter, trial: Trial, bonus: Terms) -> None:
    field = combat.field
    fighter.turn.actions += 1
    works = succeeds(field.dice, trial)
    outcome = say("{other}'s bleeding is stopped" if works else "{unit}'s first aid does no good")
    text = messages.tested(outcome, trial, bonus, field.dice.peek())
    field.tell(Kind.FIRST_AID, text, fighter, patient, motion="heal" if works else "")
    if works:
        field.set_status(patient, Status.BLEEDING, 0)


def _potion_option(combat: Combat, fighter: RiposteFighter, patient: RiposteFighter) -> Option:
    """A potion is worth little until the patient has lost about as much as it gives back."""
    (left, full), dice, own = patient.gauges[HEALTH], combat.stats.numbers.potion, patient is fighter
    return Option(
        "drink" if own else "give-potion",
        "" if own else patient.name,
        act=partial(drink, combat.field, fighter, dice, patient),
        weigh=dice.mean / full * (1 - left / full) if full - left >= dice.mean else 0.0,
        detail=partial(say, phrase("heals {dice}, {count} left"), dice=str(dice), count=potions(fighter)),
    )
