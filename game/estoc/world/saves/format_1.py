"""Turns a battle's JSON from format 1 into format 2. It speaks only of stored names, so it never needs to change.

Format 1 kept a ruleset's state as numbers under string keys, and its events repeated all statuses and all things.
"""

from collections import Counter, defaultdict
from typing import Any

import msgspec

from estoc.world.saves.format_1_notes import components_from_notes
from estoc.world.setup import Setup, SetupData

Json = dict[str, Any]

_COMPONENTS = {
    "Facing": ("orientation", {"direction": "facing"}),
    "Weapon": ("equipment", {"main": "weapon"}),
    "Armour": ("equipment", {"worn": "armour"}),
    "Hidden": ("hiding", {}),
    "Footwork": ("footwork", {"looks": "spot_rolls"}),
}
"""New tags and field names. Every other tag only goes into lower case."""
_SORTS = {"clash-roll": "contest-roll", "clash": "contest"}


def upgrade(battle: Json, origin: str) -> Json:
    """The same battle in format 2."""
    _record_only_changes(battle["events"])
    if snapshot := battle["snapshot"]:
        setup = Setup.from_data(msgspec.convert(battle["setup"], SetupData), origin)
        snapshot["entities"] = [_entity(components, setup) for components in snapshot["entities"]]
    return battle


def _entity(components: list[Json], setup: Setup) -> list[Json]:
    by_tag: dict[str, Json] = defaultdict(dict)
    for component in components:
        old = component.pop("is")
        tag, renamed = _COMPONENTS.get(old, (old.lower(), {}))
        by_tag[tag] |= {renamed.get(name, name): value for name, value in component.items()}
    if "identity" in by_tag:
        _split_memory(by_tag, setup)
        _add_orders(by_tag, setup)
    return [{"is": tag, **fields} for tag, fields in by_tag.items()]


def _split_memory(unit: dict[str, Json], setup: Setup) -> None:
    who, memory = unit["identity"], unit.pop("memory")
    notes, unit["turn"] = memory["notes"], memory["turn"]
    sheet = setup.ruleset.roster[who["kind"]] if who["conjured"] else setup.recruits[who["name"]].sheet
    items = Counter(setup.ruleset.outfit(sheet).items)
    items["potion"] = notes.pop("potions", items["potion"])
    for key in [key for key in notes if key.startswith("packed:")]:
        items[key.removeprefix("packed:")] += notes.pop(key)
    unit["inventory"] = {"items": dict(+items)}
    unit |= components_from_notes(setup.ruleset_name, notes, unit["turn"].pop("notes"))


def _add_orders(unit: dict[str, Json], setup: Setup) -> None:
    """Add the components that format 1 read from the map each time."""
    if unit["identity"].pop("leader"):
        unit["leader"] = {}
    if placed := setup.placements.get(unit["identity"]["name"]):
        if unit["health"]["state"] == "waiting":
            unit["arrival"] = {"round": placed.arrives, "hidden": placed.hidden}
        if placed.patrol or placed.guard:
            unit["post"] = {"patrol": placed.patrol or [placed.cell], "facing": placed.facing if placed.guard else None}


def _record_only_changes(events: list[Json]) -> None:
    statuses: dict[str, dict[str, int]] = {}
    things: dict[tuple[int, ...], list[Json]] = {}
    for event in events:
        if event["kind"] in _SORTS:
            event["sort"] = _SORTS[event["kind"]]
        if "props" in event:
            things = _keep_changed_things(event, things)
        change = event.get("change", {})
        if "state" in change and "statuses" in change:
            change["whole"], statuses[event["unit"]] = True, change["statuses"]
        elif "statuses" in change:
            was, now = statuses.get(event["unit"], {}), change["statuses"]
            change["statuses"] = {key: now.get(key, 0) for key in was | now if was.get(key) != now.get(key)}
            statuses[event["unit"]] = now
        elif "gauges" in change:
            change["gauges"] = {event["gauge"]: change["gauges"][event["gauge"]]}


def _keep_changed_things(event: Json, was: dict[tuple[int, ...], list[Json]]) -> dict[tuple[int, ...], list[Json]]:
    """Cut the event down to the cells that changed, and return all the things by cell."""
    now: dict[tuple[int, ...], list[Json]] = {}
    for prop in event["props"]:
        now.setdefault(tuple(prop["cell"]), []).append(prop)
    event["cells"] = sorted(cell for cell in was | now if was.get(cell) != now.get(cell))
    event["props"] = [prop for cell in event["cells"] for prop in now.get(cell, ())]
    return now
