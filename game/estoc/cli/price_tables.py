"""What `estoc prices` prints, as tables or as JSON."""

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import msgspec

from estoc.cli.common import complain, out
from estoc.cli.sim_tables import new_table
from estoc.content.user.armies import Soldier
from estoc.sim.intervals import wilson
from estoc.sim.pricing.checking import LEAST_FOR_SOME_ARMY, MOST_FOR_ONE_KIND, ArmyScore
from estoc.sim.pricing.price_list import PriceList
from estoc.sim.pricing.recruiting import described
from estoc.text import printable


def price_summary(ruleset: str, prices: PriceList, kinds: Iterable[str]) -> dict[str, Any]:
    """The prices of these units with their gear, and of all gear by its table."""
    gear: dict[str, dict[str, int]] = {}
    for (table, key), points in prices.gear.items():
        gear.setdefault(table, {})[key] = round(points)
    return {"ruleset": ruleset, "units": {kind: round(prices.units[kind]) for kind in kinds}, "gear": gear}


def print_prices(ruleset: str, prices: PriceList, *, as_json: bool) -> None:
    """Each unit for hire, with the parts of its price."""
    if as_json:
        print(json.dumps(price_summary(ruleset, prices, prices.units)))
        return
    table = new_table(f"{ruleset} unit", "price", "bare", "its gear", words=(0, 3))
    for kind, points in prices.units.items():
        items = filter(None, (prices.item(Soldier(kind), slot) for slot in prices.tables))
        gear = ", ".join(f"{item[1]} {prices.gear[item]:g}" for item in items)
        table.add_row(printable(kind), f"{points:g}", f"{points - prices.own_gear(kind):g}", printable(gear))
    out.print(table)


def print_proposal(
    ruleset: str, old: PriceList, new: PriceList, kinds: Sequence[str], battles: int, *, with_gear: bool, as_json: bool
) -> None:
    """New prices for these units, and perhaps for gear, as a rules file."""
    toml = new.toml(kinds, with_gear=with_gear)
    if as_json:
        print(json.dumps(price_summary(ruleset, new, kinds) | {"battles": battles, "toml": toml}))
        return
    print(f"# Prices from {battles} battles. Save this as {ruleset}.toml at the top of a rules folder.")
    print("# A unit's cost leaves out its gear.")
    print(toml, end="")
    changes = (f"{kind} {old.units[kind]:g} to {new.units[kind]:g}" for kind in kinds)
    complain(f"With their gear: {', '.join(changes)}.")


def print_check(
    prices: PriceList, maps: Sequence[str], scores: Mapping[str, tuple[ArmyScore, ArmyScore]], *, as_json: bool
) -> None:
    """How each unit did alone, on each map and in all, and in company."""
    if as_json:
        units = {
            kind: {
                "one_kind": _summary(prices, alone) | {"maps": {map: _wins(alone.on(map)) for map in maps}},
                "some_army": _summary(prices, helped),
            }
            for kind, (alone, helped) in scores.items()
        }
        print(json.dumps({"units": units}))
        return
    table = new_table("army", *maps, "in all", "wins", "95% interval", "in company", "", words=(0, len(maps) + 5))
    for alone, helped in scores.values():
        low, high = wilson(alone.wins, len(alone.trials))
        too_dear = wilson(helped.wins, len(helped.trials))[1] < LEAST_FOR_SOME_ARMY
        verdict = "too cheap" if low > MOST_FOR_ONE_KIND else "too dear" if too_dear else ""
        rates = (f"{score.rate:.0%}" for score in (*map(alone.on, maps), alone))
        company = "" if helped is alone else f"{helped.rate:.0%}"
        wins, interval = f"{alone.wins}/{len(alone.trials)}", f"{low:.0%} to {high:.0%}"
        table.add_row(printable(described(alone.army)), *rates, wins, interval, company, verdict)
    out.print("How armies of one kind do against mixed armies of their price.")
    out.print(table)


def print_best(prices: PriceList, score: ArmyScore, *, as_json: bool) -> None:
    """The best army found, and how it did."""
    if as_json:
        print(json.dumps(_summary(prices, score)))
        return
    low, high = wilson(score.wins, len(score.trials))
    print(printable(f"The best army found, for {prices.of(score.army):g} points: {described(score.army)}."))
    wins = f"{score.wins} of {len(score.trials)} fresh battles"
    print(f"It won {wins} against mixed armies of its price (95% interval {low:.0%} to {high:.0%}).")


def _wins(score: ArmyScore) -> dict[str, Any]:
    interval = [round(end, 4) for end in wilson(score.wins, len(score.trials))]
    return {"wins": score.wins, "battles": len(score.trials), "interval": interval}


def _summary(prices: PriceList, score: ArmyScore) -> dict[str, Any]:
    return {"soldiers": msgspec.to_builtins(score.army), "price": round(prices.of(score.army))} | _wins(score)
