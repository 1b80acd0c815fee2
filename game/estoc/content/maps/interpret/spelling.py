"""Warnings of names that are nearly ours. Whatever else a map holds may serve another tool, and is left alone."""

from estoc.content.maps.interpret.scene import Staged
from estoc.content.maps.interpret.stage import Stage
from estoc.content.maps.interpret.values import Values, folded, near_miss, suggest
from estoc.content.maps.interpret.vocabulary import BATTLE, CLASSES, GROUND
from estoc.content.maps.tiled.objects import MapObject
from estoc.content.maps.tiled.places import quoted


def mind_spelling(staged: Staged) -> None:
    """Warn of every near miss in a map."""
    stage, document = staged.stage, staged.stage.document
    for_teams = [f"{team.name}.{key}" for team in staged.scenario.teams for key in ("objective", "objective_count")]
    Values(document.properties, document.place, stage.findings).mind_spelling([*BATTLE, *for_teams])
    _mind_ground(stage)
    for each in document.objects:
        values = Values(each.properties, each.place, stage.findings)
        if each.kind == "unit":
            _mind_unit(stage, values)
        elif each.kind in CLASSES:
            values.mind_spelling(CLASSES[each.kind])
        elif warning := _mistaken_class(stage, each):
            stage.findings.warn(each.place, warning)
    for tileset in document.library.tilesets:
        tileset.look_for_images()


def _mind_ground(stage: Stage) -> None:
    for contents in stage.document.layers:
        for name, (value, place) in contents.layer.properties.items():
            Values({name: value}, place, stage.findings).mind_spelling(GROUND)
        for tile, _ in contents.tiles.values():
            Values(tile.properties, tile.place, stage.findings).mind_spelling(GROUND)
    for tileset in stage.document.library.tilesets:
        for place, properties in tileset.unused():
            terrain = properties.get("terrain", "")
            if meant := near_miss(folded(terrain), tuple(stage.rules.terrain)):
                stage.findings.warn(place, f'terrain {quoted(terrain)} is unknown. Did you mean "{meant}"?')


def _mind_unit(stage: Stage, values: Values) -> None:
    rulesets, own = stage.rules.rulesets, stage.ruleset
    for key in values.given:
        prefix, _, name = key.rpartition(".")
        if key in CLASSES["unit"] or key in stage.sheet_numbers(own):
            continue
        if prefix in rulesets:
            if name not in stage.sheet_numbers(prefix):
                fix = suggest(name, stage.sheet_numbers(prefix))
                stage.findings.warn(values.place, f"{quoted(key)} is ignored: it is not on a {prefix} sheet. {fix}")
        elif meant := _meant_for_unit(stage, prefix, name):
            stage.findings.warn(values.place, f'the property {quoted(key)} is ignored. Did you mean "{meant}"?')


def _meant_for_unit(stage: Stage, prefix: str, name: str) -> str | None:
    if prefix:
        ruleset = near_miss(prefix, stage.rules.rulesets)
        return ruleset and f"{ruleset}.{name}"
    elsewhere = (f"{each}.{name}" for each in stage.rules.rulesets if name in stage.sheet_numbers(each))
    return next(elsewhere, None) or near_miss(name, (*CLASSES["unit"], *stage.sheet_numbers(stage.ruleset)))


def _mistaken_class(stage: Stage, placed: MapObject) -> str:
    if meant := near_miss(placed.kind, tuple(CLASSES)):
        return f'the class {quoted(placed.kind)} is ignored. Did you mean "{meant.title()}"?'
    if placed.kind in stage.rules.unit_kinds or {"team", "unit"} <= placed.properties.keys():
        return 'it looks like a unit but is ignored. Set its class to "Unit".'
    if not placed.kind and not placed.tile and folded(placed.name) in CLASSES:
        return f'it has no class and is ignored. Set its class to "{placed.name.title()}".'
    return _stray_terrain(stage, placed)


def _stray_terrain(stage: Stage, placed: MapObject) -> str:
    """A wall placed as an object looks like one and stops nobody."""
    terrain = folded(placed.properties.get("terrain", ""))
    x, y = cell = stage.document.cell_at(placed.centre)
    if (
        terrain not in stage.rules.terrain
        or not stage.document.holds(cell)
        or terrain in ("floor", stage.terrain[y][x])
    ):
        return ""
    return f'its terrain "{terrain}" is ignored, since objects are only decor. Paint it in a tile layer.'
