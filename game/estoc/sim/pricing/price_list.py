"""A ruleset's prices, real or proposed, in a form that can be changed and written as TOML."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import ceil
from statistics import median
from typing import Any

import tomli_w

from estoc.content.rules.loading import Rules, load_rules
from estoc.content.user.armies import Soldier, armoury, carried, for_hire, price
from estoc.resolver.api.cards import Gear
from estoc.resolver.api.ruleset import AnyRuleset

Item = tuple[str, str]
"""A piece of gear, by its table in the rules and its key there."""
HIGHEST_COST = 1000
_MOST_ROUNDED_OFF = 0.025


@dataclass(frozen=True)
class PriceList:
    """`units` are priced with their own gear. `gear` leaves out what is free, which stays so."""

    ruleset: AnyRuleset
    tables: Mapping[str, str]
    """The table of the rules that fills each key of the armoury."""
    units: Mapping[str, float]
    gear: Mapping[Item, float]

    def of(self, soldiers: Iterable[Soldier]) -> float:
        """What soldiers cost, as in the army builder."""
        total, trade_in = 0.0, self.ruleset.board.trade_in
        for soldier in soldiers:
            changes = (self.cost(new) - self.cost(own) * trade_in // 100 for new, own in self.trades(soldier))
            total += self.units[soldier.unit] + sum(changes)
        return total

    def cost(self, item: Item | None) -> float:
        """The price of a piece of gear; 0 for none."""
        return self.gear[item] if item else 0

    def trades(self, soldier: Soldier) -> list[tuple[Item | None, Item | None]]:
        """Under each key where a soldier has changed its gear: what it has taken up, and what it has put down."""
        pairs = ((self.item(soldier, slot), self.item(Soldier(soldier.unit), slot)) for slot in soldier.gear)
        return [(new, own) for new, own in pairs if new != own]

    def item(self, soldier: Soldier, slot: str) -> Item | None:
        """What a soldier carries under a key of the armoury, if it has a price."""
        gear = carried(self.ruleset, soldier, slot)
        return item if gear and (item := (self.tables[slot], gear.value)) in self.gear else None

    def own_gear(self, kind: str) -> float:
        """What a unit's own gear costs."""
        return sum(self.gear[item] for slot in self.tables if (item := self.item(Soldier(kind), slot)))

    def rounded(self) -> "PriceList":
        """In whole points. Nothing falls to 0, which would take it off sale."""
        gear = {item: _whole(points) for item, points in self.gear.items()}
        own = PriceList(self.ruleset, self.tables, self.units, gear).own_gear
        units = {kind: own(kind) + _whole(_not_cheapened(points) - own(kind)) for kind, points in self.units.items()}
        return PriceList(self.ruleset, self.tables, units, gear)

    def toml(self, kinds: Iterable[str], *, with_gear: bool) -> str:
        """The `cost` of these units, and perhaps of all gear, as a ruleset's file would give them."""
        data: dict[str, Any] = {
            "units": {kind: {"cost": round(self.units[kind] - self.own_gear(kind))} for kind in kinds}
        }
        for (table, key), points in self.gear.items() if with_gear else ():
            data.setdefault(table, {})[key] = {"cost": round(points)}
        return tomli_w.dumps(data).replace("\n\n", "\n")


def _not_cheapened(points: float) -> int:
    """Half a point is a tenth of a peasant, so the cheapest units are mostly rounded up."""
    return ceil(points - min(0.5, points * _MOST_ROUNDED_OFF))


def _whole(points: float) -> int:
    return min(HIGHEST_COST, max(1, round(points)))


def _stocks(table: object, shelf: Sequence[Gear]) -> bool:
    """Whether a table of the rules lists all this gear, and sets the price of some."""
    if not isinstance(table, dict) or not all(isinstance(table.get(gear.value), dict) for gear in shelf if gear.value):
        return False
    return any(table[gear.value].get("cost") == gear.cost for gear in shelf if gear.value)


def price_list(rules: Rules, ruleset_name: str, *, with_unpriced: bool = False) -> PriceList:
    """The prices in force. `with_unpriced` adds a designer's units that have no `cost` yet, at a middling one."""
    ruleset, data = rules.ruleset(ruleset_name), rules.data[ruleset_name]
    tables, gear = {}, dict[Item, float]()
    for slot, shelf in armoury(ruleset).items():
        tables[slot] = next((name for name, table in data.items() if _stocks(table, shelf)), "")
        gear |= {(tables[slot], each.value): each.cost for each in shelf if each.cost and tables[slot]}
    units: dict[str, float] = {kind: price(ruleset, Soldier(kind)) for kind in for_hire(ruleset)}
    if with_unpriced:
        known = {*units, *load_rules().ruleset(ruleset_name).roster}
        new = [kind for kind in ruleset.roster if kind not in known and "cost" not in data["units"][kind]]
        usual = round(median([ruleset.roster[kind].cost for kind in units] or [1]))
        units |= {kind: usual + price(ruleset, Soldier(kind)) for kind in new}
    return PriceList(ruleset, tables, units, gear)
