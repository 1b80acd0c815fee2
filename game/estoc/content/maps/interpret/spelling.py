"""Warnings of misspelt properties and classes. Other unknown names may serve another tool, and are left alone."""

from estoc.content.maps.interpret.builder import Draft
from estoc.content.maps.interpret.context import MapContext
from estoc.content.maps.interpret.values import Values, folded
from estoc.content.maps.interpret.vocabulary import BATTLE, CLASSES, GROUND, LAYER, TEAM_KEYS
from estoc.content.maps.tiled.objects import MapObject
from estoc.content.maps.tiled.places import quoted
from estoc.content.maps.tiled.properties import flattened
from estoc.errors import did_you_mean, near_miss
from estoc.text import tr


def check_spelling(draft: Draft) -> None:
    """Warn of every near miss in a map."""
    context, document = draft.context, draft.context.document
    for_teams = [f"{team.name}.{key}" for team in draft.scenario.teams for key in TEAM_KEYS]
    Values(document.properties, document.place, context.findings).check_spelling([*BATTLE, *for_teams])
    _check_ground(context)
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
