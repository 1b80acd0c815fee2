"""The camp between battles: everything that a company can choose or buy, as offers that any screen can list."""

import math
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from copy import deepcopy
from functools import partial
from itertools import count
from typing import NamedTuple

from msgspec.structs import asdict

from estoc.campaign import gear
from estoc.campaign.advances import offered_advances, take_advance
from estoc.campaign.company import Company, Member, Spare
from estoc.campaign.rest import mend
from estoc.campaign.seeds import shuffled
from estoc.campaign.sheets import enlist, lasting_gauges, sheet_fault, values_of
from estoc.content.rules.campaign_settings import CampaignSettings
from estoc.content.user.armies import Soldier, armoury, for_hire, price
from estoc.errors import IllegalOption
from estoc.resolver.api.ruleset import AnyRuleset
from estoc.resolver.common.catalogue import Entry
from estoc.text import Text, folded, plural, say


class Offer(NamedTuple):
    """Something to do in camp. A negative `cost` brings points in."""

    key: str
    title: Text
    detail: Text | str
    icon: str
    cost: int
    carry_out: Callable[[], object]
    fault: Text | str = ""
    """The rule that forbids it, if any, whatever the company can pay."""


class Camp:
    """One company's camp.

    `taken` gives names that a new member must not be given, and `barred` the units that cannot be hired, with why.
    """

    def __init__(
        self,
        company: Company,
        ruleset: AnyRuleset,
        settings: CampaignSettings,
        seed: int,
        *,
        hire: Iterable[str] | None = None,
        most: int | None = None,
        taken: Callable[[], Collection[str]] = tuple,
        barred: Callable[[], Mapping[str, Text]] = dict,
    ) -> None:
        self.company, self.ruleset, self.settings, self._seed, self._taken = company, ruleset, settings, seed, taken
        self._checkpoints: list[Company] = []
        self._barred = barred
        self.most = most or settings.most_fighters
        self._hire = [kind for kind in dict.fromkeys(for_hire(ruleset) if hire is None else hire) if kind]

    def refusal(self, offer: Offer) -> Text | str:
        """Why an offer cannot be taken, or "" if it can."""
        short = offer.cost - self.company.points
        return offer.fault or (
            plural("You are {count} point short.", "You are {count} points short.", short) if short > 0 else ""
        )

    def take(self, offer: Offer) -> None:
        """Pay for an offer and carry it out. Raises `IllegalOption`."""
        if refusal := self.refusal(offer):
            raise IllegalOption(str(refusal))
        offer.carry_out()
        self.company.points -= offer.cost

    def checkpoint(self) -> None:
        """Remember the company as it is, for `undo`."""
        self._checkpoints.append(deepcopy(self.company))

    @property
    def can_undo(self) -> bool:
        """Whether there is a `checkpoint` to go back to."""
        return bool(self._checkpoints)

    def undo(self) -> None:
        """Put the company back as it was at the last `checkpoint`. Its members are then other objects."""
        for key, value in asdict(self._checkpoints.pop()).items():
            setattr(self.company, key, value)

    def advances(self, member: Member) -> list[Offer]:
        """The choice that a new level gives a member, if it has one to make."""
        listed = self.ruleset.data.advancement.advances
        keys = offered_advances(self.ruleset, member, self.settings.advances_offered, self._seed)
        take = partial(take_advance, self.ruleset, member)
        return [Offer(k, say(listed[k].title), say(listed[k].text), listed[k].icon, 0, partial(take, k)) for k in keys]

    def care(self, member: Member) -> list[Offer]:
        """Filling each of a member's gauges, and treating each of its wounds."""
        ruleset, offers = self.ruleset, []
        for key, (left, full) in lasting_gauges(ruleset, member).items():
            if cost := math.ceil(ruleset.lasting_gauges()[key].cost * (full - left) / full):
                term = ruleset.data.gauges[key]
                title = say("Restore: {gauge}", gauge=say(term.title))
                detail = say("From {left} to {full}.", left=left, full=full)
                offers.append(Offer(key, title, detail, term.icon, cost, partial(mend, member, key)))
        for key, level in member.wounds.items():
            wound, status = ruleset.data.advancement.wounds.get(key), ruleset.statuses.get(key)
            if wound and status and wound.cost:
                title, cost = say("Treat: {wound}", wound=say(status.title)), math.ceil(wound.cost * level)
                offers.append(Offer(key, title, say(status.text), status.icon, cost, partial(mend, member, key)))
        return offers

    def crafts(self, member: Member) -> list[Offer]:
        """The work that can be done on a member's gear. Work that has reached its limit is listed, with a fault."""
        offers = []
        for key, craft in self.ruleset.data.advancement.crafts.items():
            better = gear.crafted(self.ruleset, gear.worn(self.ruleset, member, craft.slot), craft)
            if better:
                too_good = better[craft.key] > craft.most or sheet_fault(self.ruleset, member, {craft.slot: better})
                fault = say("It cannot be improved any further.") if too_good else ""
                work = partial(member.sheet.update, {craft.slot: better})
                offers.append(Offer(key, say(craft.title), say(craft.text), "cog", craft.cost, work, fault))
        return offers

    def potions(self, member: Member) -> list[Offer]:
        """One more potion for a member, if its ruleset has them."""
        held, cost = values_of(self.ruleset, member).get("potions"), self.settings.potion_cost
        if held is None:
            return []
        detail = say("Heals in battle, for an action. Carried now: {count}.", count=held)
        fault = say("No room for more than {count}.", count=held) if held >= self.settings.most_potions else ""
        buy = partial(member.sheet.update, {"potions": held + 1})
        return [Offer("potion", say("Buy a potion"), detail, "potion", cost, buy, fault)]

    def gear(self, member: Member, slot: str) -> list[Offer]:
        """What a member could have under a key of its sheet: spares for nothing, then the armoury, dearest first."""
        now, spares = gear.worn(self.ruleset, member, slot), self.company.spares
        owned = [
            each for at, each in enumerate(spares) if each not in spares[:at] and gear.fits(self.ruleset, each, slot)
        ]
        offers = [self._gear_offer(member, slot, spare.entry, spare) for spare in owned if spare.entry != now]
        unowned = [each.value for each in armoury(self.ruleset)[slot] if each.value not in [s.entry for s in owned]]
        for_sale = [self._gear_offer(member, slot, value) for value in unowned if value != now]
        return offers + sorted(for_sale, key=lambda offer: -offer.cost)

    def _gear_offer(self, member: Member, slot: str, entry: Entry, spare: Spare | None = None) -> Offer:
        def put_on() -> None:
            if spare:
                self.company.spares.remove(spare)
            gear.wear(self.ruleset, self.company, member, slot, entry)

        shown, fault = gear.describe(self.ruleset, slot, entry), sheet_fault(self.ruleset, member, {slot: entry})
        title = say("{gear} (spare)", gear=shown.title) if spare else shown.title
        return Offer(shown.value, title, shown.detail, "", 0 if spare else shown.cost, put_on, fault)

    def sales(self) -> list[Offer]:
        """Selling each piece of spare gear."""
        offers = []
        for spare in self.company.spares:
            shown, sell = gear.describe(self.ruleset, spare.slot, spare.entry), self.company.spares.remove
            fetches = math.ceil(shown.cost * self.settings.resale / 100)
            title = say("Sell: {gear}", gear=shown.title)
            offers.append(Offer(shown.value, title, shown.detail, "", -fetches, partial(sell, spare)))
        return offers

    def recruits(self) -> list[Offer]:
        """Each unit that can be hired, with its own gear."""
        full = len(self.company.members) >= self.most
        no_room = (
            plural("The company is full: {count} fighter.", "The company is full: {count} fighters.", self.most)
            if full
            else ""
        )
        offers, barred = [], self._barred()
        for kind in self._hire:
            sheet, cost = self.ruleset.roster[kind], price(self.ruleset, Soldier(kind))
            fault = barred.get(kind) or no_room
            offers.append(
                Offer(kind, say(sheet.title or kind), say(sheet.text), "", cost, partial(self._add, kind), fault)
            )
        return offers

    def has_offers(self) -> bool:
        """Whether there is an advance to choose, a spare, or any care, craft, potion or fighter that can be had."""
        lists = (self.advances, self.care, self.crafts, self.potions)
        offers = [offer for member in self.company.members for offers_for in lists for offer in offers_for(member)]
        return not all(map(self.refusal, [*offers, *self.sales(), *self.recruits()]))

    def can_dismiss(self, member: Member) -> bool:
        """A company keeps its heroes, and its last member."""
        return not member.hero and len(self.company.members) > 1

    def dismiss(self, member: Member) -> None:
        """Send a member away for good. Raises `IllegalOption`."""
        if not self.can_dismiss(member):
            raise IllegalOption(str(say("{name} cannot be dismissed.", name=member.name)))
        self.company.members.remove(member)

    def new_name(self) -> str:
        """A name that nobody here has or had."""
        company = self.company
        taken = {folded(name) for name in (*self._taken(), *(each.name for each in (*company.members, *company.dead)))}
        return next(name for name in self._names() if folded(name) not in taken)

    def _names(self) -> Iterator[str]:
        names = shuffled(self.settings.names, self._seed)
        return (f"{name} {number}" if number > 1 else name for number in count(1) for name in names)

    def _add(self, kind: str) -> None:
        self.company.add(enlist(self.ruleset, self.new_name(), kind))
