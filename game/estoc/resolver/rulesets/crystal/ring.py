"""Spending a ring's charges, one's own or an ally's."""

from collections.abc import Sequence
from functools import partial

from estoc.resolver.api.cards import QuestionSort, Slot
from estoc.resolver.api.options import PASS, Ask, Exchange, Option, choose
from estoc.resolver.rulesets.crystal import ai_values
from estoc.resolver.rulesets.crystal.data import CHARGES, CrystalFighter
from estoc.resolver.rulesets.crystal.names import Kind, Question
from estoc.resolver.rulesets.crystal.stats import Combat, charges
from estoc.text import Text, phrase, plural, say


def price(combat: Combat, payer: CrystalFighter, count: int) -> float:
    """What so many charges of this ring are worth."""
    left, bending = charges(payer), combat.stats.data.ring.bending
    ends_bending = left >= bending > left - count
    return ai_values.SPARE_CHARGE * count + (ai_values.RESERVE_CHARGE - ai_values.SPARE_CHARGE) * ends_bending


def cost(count: int) -> Text:
    """So many charges, in words."""
    return plural("{count} charge of a ring", "{count} charges of a ring", count)


def payers(combat: Combat, fighter: CrystalFighter, count: int) -> list[CrystalFighter]:
    """Those on its side whose rings hold so many charges, itself first."""
    return [each for each in (fighter, *combat.field.allies(fighter)) if each.standing and charges(each) >= count]


def _price_for(combat: Combat, fighter: CrystalFighter, payer: CrystalFighter, count: int) -> float:
    return price(combat, payer, count) + ai_values.BORROWING * (payer.name != fighter.name)


def lowest_price(combat: Combat, fighter: CrystalFighter, count: int) -> float:
    """What so many charges are worth, from the ring on its side that can best spare them."""
    return min(_price_for(combat, fighter, payer, count) for payer in payers(combat, fighter, count))


def choose_payer(combat: Combat, fighter: CrystalFighter, count: int) -> Exchange[CrystalFighter]:
    """Whose ring pays. Its own, if it can, is the passive answer."""
    able = {payer.name: payer for payer in reversed(payers(combat, fighter, count))}
    options = [
        Option(
            "pay",
            name,
            weigh=-_price_for(combat, fighter, payer, count),
            detail=partial(say, phrase("{count} left"), count=charges(payer)),
        )
        for name, payer in able.items()
    ]
    return able[(yield from choose(Ask(fighter, Question.PAYER, say("Whose ring pays for {unit}?"), options))).unit]


def spend(combat: Combat, payer: CrystalFighter, count: int) -> None:
    combat.field.set_gauge(payer, CHARGES, charges(payer) - count)


def recharge(combat: Combat, fighter: CrystalFighter) -> None:
    """A ring regains a charge, if it has room."""
    if fighter.sheet.ring and charges(fighter) < combat.stats.data.ring.charges:
        combat.field.tell(Kind.RECHARGE, say("The critical gives {unit}'s ring a charge back"), fighter)
        combat.field.set_gauge(fighter, CHARGES, charges(fighter) + 1)


def boost_title(combat: Combat, boost: str) -> Text:
    """One of the three things that a charge buys."""
    ring = combat.stats.data.ring
    if boost == "test":
        return say("+{bonus} to the test", bonus=ring.test)
    return say("+{dice} damage", dice=str(ring.damage)) if boost == "damage" else say("Any hit is a critical")


def _boost_slots() -> list[Slot]:
    return [Slot(verb, say("It would not change this roll")) for verb in ("boost", PASS.verb)]


def offer_boost(
    combat: Combat, fighter: CrystalFighter, options: Sequence[Option], sort: QuestionSort
) -> Exchange[str]:
    """Offer to spend one charge on the coming roll. Returns the word of the boost bought, if any."""
    prompt = say("Spend a charge on {unit}'s roll?")
    chosen = yield from choose(Ask(fighter, Question.BOOST, prompt, options, sort=sort, slots=_boost_slots))
    if chosen == PASS:
        return ""
    payer = yield from choose_payer(combat, fighter, 1)
    if payer.name != fighter.name:
        combat.field.tell(Kind.LEND, say("{unit} lends {other} a charge"), payer, fighter, motion="spell")
    combat.field.tell(
        Kind.BOOST, say("{unit} spends a charge: {boost}", boost=boost_title(combat, chosen.word)), fighter
    )
    spend(combat, payer, 1)
    return chosen.word
