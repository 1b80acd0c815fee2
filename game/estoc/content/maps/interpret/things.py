"""Doors, barrels, items, horses and hints."""

from collections.abc import Collection, Sequence
from typing import get_args

from estoc.content.maps.interpret.context import MapContext
from estoc.content.maps.interpret.units import PlacedUnit
from estoc.content.maps.interpret.values import Values
from estoc.content.maps.interpret.vocabulary import DEFAULT_ITEM, MOST_ROUNDS
from estoc.content.maps.scenario import Hint, Thing, ThingKind
from estoc.grid.cells import Cell
from estoc.text import folded, tidy, tr

MOST_DAMAGE = 1000
WIDEST_BLAST = 20


def read_things(context: MapContext, units: Sequence[PlacedUnit]) -> tuple[Thing, ...]:
    """The things, in order of object id."""
    things = []
    standing = {unit.placement.cell: unit.place for unit in units if not unit.placement.reserve}
    bulky: dict[Cell, str] = {}
    for each, values in context.objects(*get_args(ThingKind)):
        cell = context.cell_of(each)
        thing = _thing(context, each.kind, values, cell or (0, 0))
        if cell is None:
            continue
        name, label = context.name_cell(cell), each.place.within[-1]
        if obstacle := context.obstacle(cell):
            values.warn(
                tr("it is in {name}, which is {obstacle}. Paint open ground under it.", name=name, obstacle=obstacle)
            )
        if thing.kind != "item" and bulky.setdefault(cell, label) != label:
            values.error(tr("it shares {name} with {bulky}. Move one of them.", name=name, bulky=bulky[cell]))
        if cell in standing and (thing.kind == "barrel" or (thing.kind == "door" and not thing.open)):
            context.error(
                standing[cell],
                tr(
                    "it shares {name} with a {kind}, {label}. Move one of them.",
                    name=name,
                    kind=thing.kind,
                    label=label,
                ),
            )
        things.append(thing)
    return tuple(things)


def read_hints(context: MapContext, teams: Collection[str]) -> tuple[Hint, ...]:
    """The hints. A text object's own words serve when it has no `text` property."""
    hints = []
    for each, values in context.objects("hint"):
        text, cell = values.text("text", each.text), context.cell_of(each)
        first_round, team = values.whole("round", 1, 0, MOST_ROUNDS) or 1, values.choice("team", teams)
        if not text:
            values.warn(tr('the Hint says nothing. Give it a "text" property.'))
        elif cell:
            hints.append(Hint(text, cell, first_round, team))
    return tuple(hints)


def _thing(context: MapContext, kind: str, values: Values, cell: Cell) -> Thing:
    match kind:
        case "door":
            locked, key = values.optional.flag("locked"), context.item_name(values.text("key"))
            return Thing("door", cell, open=values.flag("open"), locked=locked, key=key)
        case "barrel":
            damage, radius = values.whole("damage", 0, 0, MOST_DAMAGE), values.whole("radius", 0, 0, WIDEST_BLAST)
            return Thing("barrel", cell, damage=damage, radius=radius)
        case "item":
            quest, item = values.optional.flag("quest"), values.text("item", DEFAULT_ITEM)
            return Thing("item", cell, item=tidy(item) if quest else folded(item), quest=quest)
    return Thing("horse", cell)
