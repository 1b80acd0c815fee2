"""The Tiled project: a class for each kind of object, drop-downs for their properties, and commands."""

import json

from msgspec import inspect

from estoc.content.maps.interpret import vocabulary
from estoc.content.maps.interpret.vocabulary import BATTLE, CLASSES, DEFAULT_ITEM, LAYER, TEAM, Members, Property
from estoc.content.rules.loading import Rules
from estoc.grid.cells import Direction

_STOREYS = 4
_SETS = ("TieBreak",)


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
    teams = dict.fromkeys(vocabulary.TEAMS, Property({}, "TeamSettings"))
    return with_values(BATTLE, ruleset=rules.board.default_ruleset, round_limit=rules.board.round_limit) | teams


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
    return project_json(project)


def project_json(project: object) -> bytes:
    """A project as a file."""
    return (json.dumps(project, indent=2, ensure_ascii=False) + "\n").encode()


def _drop_downs(rules: Rules) -> dict[str, list[str]]:
    """A blank choice stands for "not given"."""
    return {
        "Team": ["", *vocabulary.TEAMS],
        "UnitKind": list(rules.unit_kinds),
        "Facing": list(Direction.__members__),
        "Ruleset": list(rules.rulesets),
        "Objective": list(vocabulary.OBJECTIVES),
        "TeamObjective": ["", *vocabulary.OBJECTIVES],
        "Player": ["", *vocabulary.PLAYERS],
        "TieBreak": list(vocabulary.TIE_BREAKS),
        "When": ["", *vocabulary.MOMENTS],
        "Purpose": ["", *vocabulary.PURPOSES],
        "ItemKind": sorted({DEFAULT_ITEM, *(item for name in rules.rulesets for item in rules.items(name))}),
        "Terrain": ["", *rules.terrain],
        "Storey": ["", *map(str, range(_STOREYS))],
    }


def _classes(rules: Rules) -> list[dict[str, object]]:
    return [
        *(_class(_sheet_class(name), ["property"], _sheet_members(rules, name)) for name in rules.rulesets),
        _class("TeamSettings", ["property"], TEAM),
        _class("Battle", ["map"], battle_class(rules)),
        _class("Ground", ["layer", "tile"], LAYER),
        *(_class(name, ["object", "tile"], members) for name, members in object_classes(rules).items()),
    ]


def _sheet_members(rules: Rules, ruleset: str) -> Members:
    """A sheet's numbers and names. A tick-box has no blank, so it could not leave the sheet's own value alone."""
    texts = (
        key
        for key, kind in rules.sheet_keys(ruleset).items()
        if any(isinstance(each, inspect.StrType | inspect.VarTupleType) for each in getattr(kind, "types", [kind]))
    )
    names = {key: Property() for key in texts if key not in ("title", "text", "stands_in")}
    return names | dict.fromkeys(rules.sheet_numbers(ruleset), Property(0))


def _sheet_class(ruleset: str) -> str:
    return f"{ruleset.title()}Sheet"


def _enum(name: str, values: list[str]) -> dict[str, object]:
    return {"name": name, "type": "enum", "storageType": "string", "values": values, "valuesAsFlags": name in _SETS}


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
