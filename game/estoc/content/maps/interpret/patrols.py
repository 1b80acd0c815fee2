"""The routes of units that patrol."""

from collections.abc import Sequence
from itertools import groupby

from estoc.content.maps.interpret.context import MapContext
from estoc.content.maps.interpret.values import Values
from estoc.content.maps.tiled.objects import MapObject
from estoc.grid.cells import Cell
from estoc.text import folded, tr


def read_patrols(context: MapContext, units: Sequence[MapObject], names: Sequence[str]) -> list[tuple[Cell, ...]]:
    """Each unit's patrol. A unit names or links to its Patrol, or the Patrol to its unit."""
    patrols = [each for each, _ in context.objects("patrol")]
    routes = [_route(context, each) for each in patrols]
    chosen: dict[int, int] = {}
    for index, patrol in enumerate(patrols):
        walker = _linked(context, patrol, "unit", units, names)
        if walker is not None:
            chosen[walker] = index
    for index, unit in enumerate(units):
        route = _linked(context, unit, "patrol", patrols, [each.name for each in patrols])
        if route is not None:
            chosen[index] = route
    for index, patrol in enumerate(patrols):
        if index not in chosen.values():
            context.warn(patrol.place, tr('no unit walks this Patrol. Point a unit\'s "patrol" property at it.'))
    return [routes[chosen[index]] if index in chosen else () for index in range(len(units))]


def _linked(
    context: MapContext, source: MapObject, kind: str, targets: Sequence[MapObject], names: Sequence[str]
) -> int | None:
    """The index of the target that the property called `kind` names or links to."""
    link = folded(source.properties.get(kind, ""))
    if not link:
        return None
    for index, (target, name) in enumerate(zip(targets, names, strict=True)):
        if link in (folded(name), f"#{target.id}", str(target.id)):
            return index
    if context.document.lost_objects or link == "0":
        return None
    values = Values(source.properties, source.place, context.findings)
    if link.startswith("#"):
        values.refuse(kind, tr("No object of class {kind} has that id. Link it again.", kind=kind.title()))
    else:
        values.choice(kind, [folded(name) for name in names if name])
    return None


def _route(context: MapContext, patrol: MapObject) -> tuple[Cell, ...]:
    document = context.document
    if patrol.shape not in ("polyline", "polygon"):
        context.error(patrol.place, tr("a Patrol must be a polyline. Draw it with the Insert Polygon tool."))
        return ()
    cells = [cell for cell, _ in groupby(map(document.cell_at, patrol.outline))]
    for cell in dict.fromkeys(cells):
        if why := context.obstacle(cell) if document.holds(cell) else tr("off the map"):
            cells = [each for each in cells if each != cell]
            (context.findings.reject if cell in context.ground.shaped else context.error)(
                patrol.place,
                tr(
                    "it has a point in {cell}, which is {why}. Move it to open ground.",
                    cell=document.name_cell(cell),
                    why=why,
                ),
            )
    return tuple(cells[:-1] if len(cells) > 1 and cells[0] == cells[-1] else cells)
