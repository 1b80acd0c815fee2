"""A member's gear: what it is called, what it is worth, and what a craftsman makes of it."""

import json
from typing import Any

from estoc.campaign.company import Company, Member, Spare
from estoc.campaign.sheets import values_of
from estoc.content.user.armies import armoury
from estoc.resolver.api.advancement import Craft
from estoc.resolver.api.cards import NO_GEAR, Gear
from estoc.resolver.api.ruleset import AnyRuleset
from estoc.resolver.common.catalogue import Entry
from estoc.text import say


def worn(ruleset: AnyRuleset, member: Member, slot: str) -> Entry:
    """What a member has under a key of its sheet. A bare number, as some rulesets allow, is no piece of gear."""
    value = values_of(ruleset, member).get(slot)
    return value if isinstance(value, str | dict) else ""


def entry_of(key: str) -> Entry:
    """Gear as a sheet writes it, from the key that it has in a battle."""
    entry: Entry = json.loads(key) if key.startswith("{") else key
    return entry


def describe(ruleset: AnyRuleset, slot: str, entry: Entry) -> Gear:
    """The title, detail and price of any gear, for sale or not."""
    if isinstance(entry, dict):
        title = str(entry.get("title") or entry.get("like") or slot)
        return Gear("", say("{gear} (improved)", gear=say(title)), "", int(entry.get("cost", 0)))
    listed = (gear for gear in armoury(ruleset).get(slot, ()) if gear.value == entry)
    return next(listed, Gear(entry, say(entry.replace("-", " ").capitalize()), "", 0) if entry else NO_GEAR)


def fits(ruleset: AnyRuleset, spare: Spare, slot: str) -> bool:
    """Whether spare gear is of a kind that goes under this key."""
    return spare.slot == slot or any(gear.value == spare.entry for gear in armoury(ruleset).get(slot, ()))


def wear(ruleset: AnyRuleset, company: Company, member: Member, slot: str, entry: Entry) -> None:
    """Put gear on a member. What it replaces goes among the spares, if it is worth anything."""
    old = worn(ruleset, member, slot)
    if isinstance(old, dict) or describe(ruleset, slot, old).cost:
        company.spares.append(Spare(slot, old))
    member.sheet[slot] = entry


def crafted(ruleset: AnyRuleset, entry: Entry, craft: Craft) -> dict[str, Any] | None:
    """Gear spelt out with the craft's work on it; None if it costs nothing, as fists do."""
    listed = getattr(ruleset.data, craft.table, {})
    table = listed.get(entry) if isinstance(entry, str) else entry
    if not isinstance(table, dict):
        return None
    table = listed.get(table.get("like"), {}) | table
    value = table.get(craft.key, 0)
    if not table.get("cost") or not isinstance(value, int):
        return None
    return {**table, craft.key: value + craft.add, "cost": table["cost"] + craft.cost}
