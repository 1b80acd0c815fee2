"""Warnings of misspelt properties and classes. Other unknown names may serve another tool, and are left alone."""

import re
from collections import Counter

from estoc.content.maps.interpret.builder import UncheckedScenario
from estoc.content.maps.interpret.context import MapContext
from estoc.content.maps.interpret.teams import MOST_TEAMS
from estoc.content.maps.interpret.values import Values
from estoc.content.maps.interpret.vocabulary import BATTLE, CLASSES, GROUND, LAYER, TEAM_KEYS, TEAMS
from estoc.content.maps.tiled.document import LayerContents
from estoc.content.maps.tiled.objects import MapObject
from estoc.content.maps.tiled.places import Place, quoted
from estoc.content.maps.tiled.properties import flattened
from estoc.errors import did_you_mean, near_miss
from estoc.text import folded, phrase, tr

_NUMBERING = re.compile(r"(\d+|[ _-]\w|[ _-][iv]+)$")


def check_spelling(draft: UncheckedScenario) -> None:
    """Warn of every near miss in a map."""
    context, document = draft.context, draft.context.document
    for_teams = [f"{team.name}.{key}" for team in draft.scenario.teams for key in TEAM_KEYS]
    Values(document.properties, document.place, context.findings).check_spelling([*BATTLE, *for_teams])
    _check_ground(context)
    _check_layers(context)
    _check_teams(draft)
    for each in document.objects:
        values = Values(each.properties, each.place, context.findings)
        if each.kind == "unit":
            _check_unit(context, values)
        elif each.kind in CLASSES:
            values.check_spelling(CLASSES[each.kind])
        elif warning := _mistaken_class(context, each):
            context.warn(each.place, warning)
    for tileset in document.cache.tilesets:
        tileset.look_for_images()


def _check_ground(context: MapContext) -> None:
    for contents in context.document.layers:
        for name, (value, place) in contents.layer.properties.items():
            Values({name: value}, place, context.findings).check_spelling(LAYER)
        for tile, _ in contents.tiles.values():
            Values(flattened(tile.properties), tile.place, context.findings).check_spelling(GROUND)
    for tileset in context.document.cache.tilesets:
        for place, properties in tileset.unused():
            terrain = properties.get("terrain", "")
            if meant := near_miss(folded(terrain), tuple(context.rules.terrain)):
                context.warn(
                    place,
                    tr('terrain {terrain} is unknown. Did you mean "{meant}"?', terrain=quoted(terrain), meant=meant),
                )


def _check_layers(context: MapContext) -> None:
    """Warn of a layer's or a group's property that nothing in it takes."""
    taken: dict[tuple[Place, str], bool] = {}
    for contents in context.document.layers:
        for name, (value, place) in contents.layer.properties.items():
            if name in LAYER and folded(value) != "false" and (takers := _takers(context, contents, name, value)):
                taken[place, name] = taken.get((place, name), False) or any(takers)
    for place, name in (key for key, used in taken.items() if not used):
        if name == "reserve":
            context.warn(place, tr('"reserve" does nothing here. Set it on a tile layer, or on each unit.'))
        else:
            cause = phrase('its "{name}" does nothing: it serves only shapes and tiles that have none of their own.')
            context.warn(place, tr(cause, name=name))
    for name in sorted(GROUND.keys() & context.document.properties):
        context.warn(context.place, tr('the map\'s "{name}" does nothing. Set it on a layer.', name=name))


def _takers(context: MapContext, contents: LayerContents, name: str, value: str) -> list[bool]:
    """For each thing on a layer, whether it ends with the layer's value."""
    if contents.layer.node.tag == "imagelayer":
        return [False]
    if name == "reserve":
        return [bool(contents.gids)]
    own = [context.ground.marks_of(tile).get(name) for tile, _ in contents.tiles.values()]
    own += [
        each.properties.get(name) if not each.tile and each.kind not in CLASSES else "" for each in contents.objects
    ]
    return [each is None or folded(str(each)) == folded(value) for each in own]


def _check_teams(draft: UncheckedScenario) -> None:
    """A team's name is free, so a slip makes a new team. The smaller of the two is blamed."""
    sizes = Counter(unit.placement.team for unit in draft.units)
    by_size = sorted(sizes, key=lambda team: (-sizes[team], team not in TEAMS))
    for index, team in enumerate(by_size[: MOST_TEAMS + 1]):
        meant = near_miss(team, tuple(by_size[:index]))
        # "team 1" and "team 2", or "side a" and "side b", differ on purpose.
        if meant and len(team) > 2 and _NUMBERING.sub("", team) != _NUMBERING.sub("", meant):
            draft.context.warn(
                next(unit.place for unit in draft.units if unit.placement.team == team),
                tr('{team} makes a team of its own. Did you mean "{meant}"?', team=quoted(team), meant=meant),
            )


def _check_unit(context: MapContext, values: Values) -> None:
    rulesets, own = context.rules.rulesets, context.ruleset
    for key in values.given:
        prefix, name = key.split(".")[:2] if "." in key else ("", key)
        if key in CLASSES["unit"] or (prefix or name) in context.rules.sheet_keys(own):
            continue
        if prefix in rulesets:
            if name not in context.rules.sheet_keys(prefix):
                fix = did_you_mean(name, context.rules.sheet_keys(prefix))
                values.warn(
                    tr(
                        "{key} is ignored: it is not on a {prefix} sheet. {fix}",
                        key=quoted(key),
                        prefix=prefix,
                        fix=fix,
                    )
                )
        elif meant := _meant_for_unit(context, prefix, name):
            values.warn(tr('the property {key} is ignored. Did you mean "{meant}"?', key=quoted(key), meant=meant))


def _meant_for_unit(context: MapContext, prefix: str, name: str) -> str | None:
    if prefix:
        ruleset = near_miss(prefix, context.rules.rulesets)
        return ruleset and f"{ruleset}.{name}"
    if f"{name}_left" in CLASSES["unit"]:
        return f"{name}_left"
    elsewhere = (f"{each}.{name}" for each in context.rules.rulesets if name in context.rules.sheet_keys(each))
    return next(elsewhere, None) or near_miss(name, (*CLASSES["unit"], *context.rules.sheet_keys(context.ruleset)))


def _mistaken_class(context: MapContext, placed: MapObject) -> str:
    if meant := near_miss(placed.kind, tuple(CLASSES)):
        return tr('the class {kind} is ignored. Did you mean "{meant}"?', kind=quoted(placed.kind), meant=meant.title())
    if placed.kind in context.rules.unit_kinds or {"team", "unit"} <= placed.properties.keys():
        return tr('it looks like a unit but is ignored. Set its class to "Unit".')
    if not placed.kind and not placed.tile and folded(placed.name) in CLASSES:
        return tr('it has no class and is ignored. Set its class to "{name}".', name=placed.name.title())
    return _stray_terrain(context, placed)


def _stray_terrain(context: MapContext, placed: MapObject) -> str:
    """A wall's tile placed as an object looks like one and stops nobody."""
    terrain = folded(placed.properties.get("terrain", ""))
    x, y = cell = context.document.cell_at(placed.centre)
    if not placed.tile or terrain not in context.rules.terrain or not context.document.holds(cell):
        return ""
    if terrain in ("floor", context.ground.terrain[y][x]):
        return ""
    return tr(
        'its terrain "{terrain}" is ignored: a tile object is decor. Paint it in a tile layer.',
        terrain=terrain,
    )
