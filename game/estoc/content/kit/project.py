"""The Tiled project: a class for each kind of object, drop-downs for their properties, and commands."""

import json
from typing import NamedTuple

from estoc.content.maps.interpret.vocabulary import DEFAULT_ITEM, OBJECTIVES, PURPOSES, TEAMS
from estoc.content.rules.loading import Rules
from estoc.grid.cells import Direction

_STOREYS = 4


class Member(NamedTuple):
    """A property of a class, with its default. `kind` names its drop-down or its own class."""

    name: str
    value: str | int | dict[str, int]
    kind: str = ""
    link: bool = False

    @property
    def type(self) -> str:
        """Tiled's name for the value's type."""
        return "object" if self.link else {bool: "bool", int: "int", dict: "class"}.get(type(self.value), "string")


def object_classes(rules: Rules) -> dict[str, list[Member]]:
    """The classes of objects. A default is what the game would assume anyway, except for a unit's team and kind."""
    return {
        "Unit": [
            Member("team", TEAMS[0], "Team"),
            Member("unit", rules.board.shared_units[0], "UnitKind"),
            Member("facing", "N", "Facing"),
            Member("hidden", False),
            Member("leader", False),
            Member("arrives", 1),
            Member("guard", False),
            Member("patrol", 0, link=True),
            *(Member(name, {}, _sheet_class(name)) for name in rules.rulesets),
        ],
        "Zone": [Member("purpose", "", "Purpose"), Member("team", "", "Team")],
        "Door": [Member("open", False)],
        "Barrel": [Member("damage", 0), Member("radius", 0)],
        "Item": [Member("item", DEFAULT_ITEM, "ItemKind")],
        "Horse": [],
        "Patrol": [Member("unit", 0, link=True)],
        "Hint": [Member("text", ""), Member("round", 1), Member("team", "", "Team")],
    }


def battle_class(rules: Rules) -> list[Member]:
    """The properties of a map."""
    return [
        Member("title", ""),
        Member("briefing", ""),
        Member("ruleset", rules.board.default_ruleset, "Ruleset"),
        Member("fog", False),
        Member("objective", "rout", "Objective"),
        Member("objective_count", 0),
        Member("round_limit", rules.board.round_limit),
        Member("limit_winner", "", "Team"),
        Member("allies", ""),
    ]


def project_file(rules: Rules, program: str) -> bytes:
    """The project, whose commands run `program`."""
    types = [*(_enum(name, values) for name, values in _drop_downs(rules).items()), *_classes(rules)]
    project = {
        "automappingRulesFile": "",
        "commands": [
            _command("Check in Estoc", program, "check %mapfile", "F6"),
            _command("Play in Estoc", program, "play %mapfile --watch", "F5"),
        ],
        "extensionsPath": "extensions",
        "folders": ["."],
        "propertyTypes": [{"id": number, **each} for number, each in enumerate(types, 1)],
    }
    return (json.dumps(project, indent=2, ensure_ascii=False) + "\n").encode()


def _drop_downs(rules: Rules) -> dict[str, list[str]]:
    """A blank choice stands for "not given"."""
    return {
        "Team": ["", *TEAMS],
        "UnitKind": list(rules.unit_kinds),
        "Facing": list(Direction.__members__),
        "Ruleset": list(rules.rulesets),
        "Objective": list(OBJECTIVES),
        "Purpose": ["", *PURPOSES],
        "ItemKind": sorted({DEFAULT_ITEM, *(item for name in rules.rulesets for item in rules.items(name))}),
        "Terrain": ["", *rules.terrain],
        "Storey": ["", *map(str, range(_STOREYS))],
    }


def _classes(rules: Rules) -> list[dict[str, object]]:
    ground = [Member("terrain", "", "Terrain"), Member("storey", "", "Storey")]
    return [
        *(
            _class(_sheet_class(name), ["property"], [Member(number, 0) for number in rules.sheet_numbers(name)])
            for name in rules.rulesets
        ),
        _class("Battle", ["map"], battle_class(rules)),
        _class("Ground", ["layer", "tile"], ground),
        *(_class(name, ["object", "tile"], members) for name, members in object_classes(rules).items()),
    ]


def _sheet_class(ruleset: str) -> str:
    return f"{ruleset.title()}Sheet"


def _enum(name: str, values: list[str]) -> dict[str, object]:
    return {"name": name, "type": "enum", "storageType": "string", "values": values, "valuesAsFlags": False}


def _class(name: str, uses: list[str], members: list[Member]) -> dict[str, object]:
    listed = [
        {"name": each.name, "type": each.type, "value": each.value} | ({"propertyType": each.kind} if each.kind else {})
        for each in members
    ]
    return {"name": name, "type": "class", "color": "#fff0c75e", "drawFill": True, "useAs": uses, "members": listed}


def _command(name: str, program: str, arguments: str, shortcut: str) -> dict[str, object]:
    return {
        "name": name,
        "command": program,
        "arguments": arguments,
        "workingDirectory": "%mappath",
        "shortcut": shortcut,
        "enabled": True,
        "saveBeforeExecute": True,
        "showOutput": True,
    }
