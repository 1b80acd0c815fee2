"""The Tiled project: a class for each kind of object, drop-downs for their properties, and commands."""

import json

from estoc.content.maps.interpret import vocabulary
from estoc.content.maps.interpret.vocabulary import BATTLE, CLASSES, DEFAULT_ITEM, GROUND, Members, Property
from estoc.content.rules.loading import Rules
from estoc.grid.cells import Direction

_STOREYS = 4


def with_values(members: Members, **values: str | int) -> Members:
    """The members of a class, some with other values."""
    return members | {name: members[name]._replace(value=value) for name, value in values.items()}


def object_classes(rules: Rules) -> dict[str, Members]:
    """The classes of objects. A default is what the game would assume anyway, except for a unit's team and kind."""
    sheets = {name: Property({}, _sheet_class(name)) for name in rules.rulesets}
    unit = with_values(CLASSES["unit"], unit=rules.board.shared_units[0]) | sheets
    return {name.title(): members for name, members in (CLASSES | {"unit": unit}).items()}


def battle_class(rules: Rules) -> Members:
    """The properties of a map."""
    return with_values(BATTLE, ruleset=rules.board.default_ruleset, round_limit=rules.board.round_limit)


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
        "Team": ["", *vocabulary.TEAMS],
        "UnitKind": list(rules.unit_kinds),
        "Facing": list(Direction.__members__),
        "Ruleset": list(rules.rulesets),
        "Objective": list(vocabulary.OBJECTIVES),
        "Purpose": ["", *vocabulary.PURPOSES],
        "ItemKind": sorted({DEFAULT_ITEM, *(item for name in rules.rulesets for item in rules.items(name))}),
        "Terrain": ["", *rules.terrain],
        "Storey": ["", *map(str, range(_STOREYS))],
    }


def _classes(rules: Rules) -> list[dict[str, object]]:
    return [
        *(
            _class(_sheet_class(name), ["property"], dict.fromkeys(rules.sheet_numbers(name), Property(0)))
            for name in rules.rulesets
        ),
        _class("Battle", ["map"], battle_class(rules)),
        _class("Ground", ["layer", "tile"], GROUND),
        *(_class(name, ["object", "tile"], members) for name, members in object_classes(rules).items()),
    ]


def _sheet_class(ruleset: str) -> str:
    return f"{ruleset.title()}Sheet"


def _enum(name: str, values: list[str]) -> dict[str, object]:
    return {"name": name, "type": "enum", "storageType": "string", "values": values, "valuesAsFlags": False}


def _class(name: str, uses: list[str], members: Members) -> dict[str, object]:
    listed = [
        {"name": key, "type": each.type, "value": each.value} | ({"propertyType": each.kind} if each.kind else {})
        for key, each in members.items()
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
