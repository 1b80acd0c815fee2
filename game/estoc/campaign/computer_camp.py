"""The computer in camp. It picks advances, heals, hires, and then spends what is left on gear and potions."""

from collections import Counter
from collections.abc import Callable

from estoc.campaign.advances import best_advance
from estoc.campaign.camp import Camp, Offer
from estoc.campaign.company import Member


def make_camp(camp: Camp) -> None:
    """Do all that a camp allows."""
    pick_advances(camp)
    for sale in camp.sales():
        camp.take(sale)
    heal_everyone(camp)
    while recruit := _next_recruit(camp):
        camp.take(recruit)
    # While there is room, a fighter is worth more than gear, so the points are saved for one.
    if all(offer.fault for offer in camp.recruits()):
        _buy_for_all(camp, camp.crafts)
        _buy_for_all(camp, camp.potions)


def pick_advances(camp: Camp) -> None:
    """Spend every member's levels on the offers that are worth most."""
    for member in camp.company.members:
        while offers := {offer.key: offer for offer in camp.advances(member)}:
            camp.take(offers[best_advance(camp.ruleset, offers) or ""])


def heal_everyone(camp: Camp) -> None:
    """Heal and treat all that can be paid for, heroes first."""
    for member in _heroes_first(camp):
        for offer in camp.care(member):
            if not camp.refusal(offer):
                camp.take(offer)


def _heroes_first(camp: Camp) -> list[Member]:
    return sorted(camp.company.members, key=lambda member: not member.hero)


def _next_recruit(camp: Camp) -> Offer | None:
    """The dearest that can be paid for, of the kinds that the company has fewest of."""
    kinds = Counter(member.unit for member in camp.company.members)
    affordable = [offer for offer in camp.recruits() if not camp.refusal(offer)]
    return max(affordable, key=lambda offer: (-kinds[offer.key], offer.cost), default=None)


def _buy_for_all(camp: Camp, offers_for: Callable[[Member], list[Offer]]) -> None:
    """Buy one thing for each member in turn, until nothing more can be bought."""
    bought = True
    while bought:
        bought = False
        for member in _heroes_first(camp):
            if offer := next((each for each in offers_for(member) if not camp.refusal(each)), None):
                camp.take(offer)
                bought = True
