"""The kit's list of every key and name, drawn from the rules so that it is never out of date."""

from collections.abc import Iterable, Iterator

from msgspec import inspect

from estoc.content.maps.interpret import vocabulary
from estoc.content.maps.interpret.commands import USAGE
from estoc.content.maps.triggers import UNHEARD_VERBS
from estoc.content.rules.loading import Rules
from estoc.content.rules.pictures import picture_names
from estoc.grid.terrain import Terrain

_DEEPEST = 3
_KINDS = {
    inspect.BoolType: "true or false",
    inspect.StrType: "text",
    inspect.FloatType: "number",
    inspect.CustomType: "dice",
    inspect.VarTupleType: "list",
    inspect.TupleType: "list",
}


def reference_file(rules: Rules) -> bytes:
    """The reference, in Markdown."""
    lines = [
        "# Every key and name",
        "",
        "`estoc new --update` writes this page again. Estoc's manual says what each key means.",
        *_of_maps(rules),
        *_section("## Pictures", {_picture_key(key): _names(names) for key, names in picture_names().items()}),
        "",
        "`look.image` is the path of a PNG or SVG of your own. The `look` of a weapon or an armour is a `look.weapon` "
        "or a `look.body`.",
        *_section("## rules/terrain.toml", {"names": _names(rules.terrain), **dict(_keys(inspect.type_info(Terrain)))}),
        *_section("## rules/board.toml", dict(_keys(inspect.type_info(type(rules.board))))),
    ]
    for name in rules.rulesets:
        lines += _of_ruleset(rules, name)
    return ("\n".join(lines) + "\n").encode()


def _of_maps(rules: Rules) -> Iterator[str]:
    classes = {name.title(): _names(members) or "none" for name, members in vocabulary.CLASSES.items()}
    team = _names(f"TEAM.{key}" for key in vocabulary.TEAM)
    holders = {"the map": f"{_names(vocabulary.BATTLE)}, {team}", "a tile layer": _names(vocabulary.LAYER)}
    holders["a tile, a shape or an object layer"] = _names(vocabulary.GROUND)
    yield from _section("## Properties", holders | classes)
    values = {
        "when": vocabulary.MOMENTS,
        "objective": vocabulary.OBJECTIVES,
        "purpose": vocabulary.PURPOSES,
        "tie_break": vocabulary.TIE_BREAKS,
        "TEAM.player": vocabulary.PLAYERS,
        "ruleset": rules.rulesets,
        "if": ("FLAG", "FLAG >= 3", "has ITEM", "standing NAME", "not CONDITION"),
        "do": USAGE.values(),
    }
    yield from _section("## Values", {f"`{key}`": _names(names) for key, names in values.items()})


def _of_ruleset(rules: Rules, name: str) -> Iterator[str]:
    ruleset = rules.ruleset(name)
    on_map = {"`unit`": ruleset.roster, "`item`": rules.items(name), "`statuses`": sorted(ruleset.starting_statuses())}
    on_map |= {"`what`, for `play`": [verb for verb in ruleset.verbs if verb not in UNHEARD_VERBS]}
    on_map |= {"`TEAM.asked`": list(ruleset.topics)}
    yield from _section(f"## {name}", {key: _names(names) for key, names in on_map.items()})
    sheet = {"`like`": "a unit", **dict(_keys(inspect.type_info(ruleset.sheet_type)))}
    yield from _section(f"### rules/{name}/units/NAME.toml, and properties of a Unit", sheet)
    tables = {key: kind for key, kind in _keys(inspect.type_info(type(ruleset.data))) if not key.startswith("`units")}
    for key, table in rules.data[name].items():
        if key != "units" and isinstance(table, dict) and all(isinstance(each, dict) for each in table.values()):
            tables[f"names in `{key}`"] = _names(table)
    yield from _section(f"### rules/{name}/ANY.toml", dict(sorted(tables.items(), key=_by_table)))


def _by_table(entry: tuple[str, str]) -> str:
    return entry[0].split("`")[1]


def _keys(kind: inspect.Type, path: tuple[str, ...] = ()) -> Iterator[tuple[str, str]]:
    if isinstance(kind, inspect.DictType) and isinstance(kind.value_type, inspect.StructType):
        yield from _keys(kind.value_type, (*path, "NAME"))
    elif isinstance(kind, inspect.StructType) and len(path) <= _DEEPEST:
        for field in kind.fields:
            yield from _keys(field.type, (*path, field.encode_name))
    else:
        yield f"`{'.'.join(path)}`", _described(kind)


def _described(kind: inspect.Type) -> str:
    match kind:
        case inspect.UnionType():
            kinds = (each for each in kind.types if not isinstance(each, inspect.NoneType))
            return ", or ".join(dict.fromkeys(map(_described, kinds)))
        case inspect.IntType():
            return "whole number" if None in (kind.ge, kind.le) else f"{kind.ge} to {kind.le}"
        case inspect.LiteralType():
            return _names(str(each) for each in kind.values if each)
        case inspect.EnumType():
            return _names(str(each.value) for each in kind.cls)
    return _KINDS.get(type(kind), "table")


def _picture_key(key: str) -> str:
    return "`icon`" if key == "icon" else f"`look.{key}`"


def _section(heading: str, entries: dict[str, str]) -> list[str]:
    return ["", heading, "", *(f"- {key}: {value}" for key, value in entries.items())]


def _names(names: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)
