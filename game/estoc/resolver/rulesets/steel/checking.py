"""Refusing, as the rules are loaded, data that would go wrong in mid-battle."""

from msgspec.structs import fields, replace

from estoc.resolver.api.board_rules import BoardRules
from estoc.resolver.api.fighters import HEALTH
from estoc.resolver.api.schema import check_rising, check_word, refuse, under
from estoc.resolver.rulesets.steel.data import INJURIES, Condition, Edge, SteelData, Technique

_GLOSSARY = {
    "gauges": (HEALTH, "ammunition"),
    "statuses": (*Condition, "aiming", "unloaded"),
    "verbs": (
        *("strike", "second-strike", "shield-strike", "back-stab", "shoot", "counter"),
        *("parry", "weapon-parry", "dodge", "soak", "resist"),
        *("aim", "reload", "sprint", "stand-up", "drink", "first-aid", "set-bone"),
    ),
}
_OF_EVERY_KIND = ("kind", "title", "text", "icon", "level")
_OF_AN_ATTACK = ("handling", "damage", "pierce", "inflicts", "push", "using")
_KEYS = {
    "posture": (*_OF_AN_ATTACK, "parry", "dodge", "instant"),
    "offensive": (*_OF_AN_ATTACK, "sweep"),
    "defensive": ("defence", "damage", "counter", "inflicts"),
    "chain": ("steps",),
}


def checked(data: SteelData, board: BoardRules) -> SteelData:
    """The same data, with a title for each technique, step and spell. Raises `RuleError`."""
    for heading, keys in _GLOSSARY.items():
        if missing := [key for key in keys if key not in getattr(data, heading)]:
            raise refuse(f'"{missing[0]}" is missing. Add it.', heading)
    for table, column in (("soak_dice", "constitution"), ("injuries", "damage"), ("qualities", "smith")):
        check_rising(getattr(data.numbers, table), column, "numbers", table)
    for key, kind in data.weapon_classes.items():
        if kind.range and not kind.ammunition:
            raise refuse('a weapon with a "range" needs "ammunition". Add it.', "weapon_classes", key)
    taken = {*board.verbs, *board.statuses, *data.verbs, *data.statuses}
    for heading in ("techniques", "spells"):
        for key in getattr(data, heading):
            check_word(key, taken, heading)
            taken.add(key)
    return replace(
        data,
        techniques={key: _technique(key, each) for key, each in data.techniques.items()},
        spells={key: replace(spell, title=spell.title or key) for key, spell in data.spells.items()},
    )


def _technique(key: str, technique: Technique) -> Technique:
    with under("techniques", key):
        if technique.kind == "chain" and not technique.steps:
            raise refuse('a chain needs "steps". Add at least one.')
        if technique.kind != "chain" and technique.steps:
            raise refuse('only a chain has steps. Remove them, or write kind = "chain".', "steps")
        if technique.kind == "defensive" and any(each in INJURIES for each in technique.inflicts):
            raise refuse("a defence deals no damage, so it cannot cause bleeding or a fracture. Remove it.", "inflicts")
        _check_keys(technique)
    title = technique.title or key
    steps = tuple(replace(step, title=step.title or title) for step in technique.steps)
    return replace(technique, title=title, steps=steps)


def _check_keys(technique: Technique) -> None:
    """Refuse a key that would silently do nothing."""
    takes = _KEYS[technique.kind]
    if technique.kind == "defensive":
        takes = (*takes, technique.defence)
    for each in fields(technique):
        if each.name not in (*_OF_EVERY_KIND, *takes) and getattr(technique, each.name) != each.default:
            raise refuse(f"does nothing here. This {technique.kind} technique takes: {', '.join(takes)}.", each.name)
    edges: tuple[Edge, ...] = (technique, *technique.steps)
    if any(edge.sweep and edge.using != "melee" for edge in edges):
        raise refuse('only a melee attack can sweep. Remove "sweep" or "using".')
