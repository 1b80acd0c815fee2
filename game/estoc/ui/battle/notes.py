"""What the board says of itself: the ground under the cursor, and the zones and cones of those in sight."""

from estoc.grid.cells import Cell
from estoc.text import phrase, tr
from estoc.ui.battle.easel import SKY
from estoc.ui.battle.lore import Lore
from estoc.ui.battle.marks import Marks, Tag
from estoc.ui.battle.survey import Dossier, Survey
from estoc.world.events import Prop
from estoc.world.tableau import Tableau

_ZONES = {"hold": phrase("Zone to hold"), "escape": phrase("Exit"), "deploy": phrase("Deployment zone")}


def describe(cell: Cell, lore: Lore, tableau: Tableau) -> str:
    """The terrain, storey, zones, things and last sightings of a cell."""
    terrain = lore.board.terrain(cell)
    facts = [tr(terrain.title)]
    if terrain.passable and terrain.cost > 1:
        facts.append(tr("costs {cost}", cost=terrain.cost))
    if lore.scenario.storeys:
        facts.append(tr("storey {storey}", storey=lore.board.storey(cell)))
    zones = (zone for zone in lore.scenario.zones if zone.purpose != "deploy" or not tableau.round)
    facts += [tr(_ZONES[zone.purpose]) for zone in zones if cell in zone.cells]
    facts += [_thing(prop) for prop in tableau.props if prop.cell == cell]
    lost = (figure for figure in tableau.figures.values() if figure.cell == cell and not figure.in_sight)
    facts += [tr("{unit} was last seen here", unit=figure.name) for figure in lost]
    return " · ".join(filter(None, (*facts, tr(terrain.text) if terrain.text else "")))


def _thing(prop: Prop) -> str:
    if prop.kind == "barrel":
        return tr("{thing}: {damage} damage within {radius}", thing=prop.title, damage=prop.damage, radius=prop.radius)
    return str(prop.title)


def mark_watch(marks: Marks, dossier: Dossier, side: str, *, zone: bool = True, cone: bool = True) -> None:
    """Add a unit's aggro zone and vision cone."""
    if zone:
        (marks.own_zones if dossier.unit.side == side else marks.foe_zones).update(dossier.zone)
    if cone:
        marks.cones |= dossier.cone.inside
        marks.cone_edges |= dossier.cone.edge


def mark_dangers(marks: Marks, survey: Survey, mover: Dossier) -> None:
    """Add what a move must mind: the cones of its foes if it is hidden, or else the zones within its reach."""
    side, hidden = mover.unit.side, mover.unit.hidden
    for foe in survey.units.values():
        if foe.unit.side != side and (hidden or not foe.zone.isdisjoint(marks.reach)):
            mark_watch(marks, foe, side, zone=not hidden, cone=hidden)


def mark_hints(marks: Marks, survey: Survey) -> None:
    """Pin the map's advice, out of the way of any preview."""
    if not (marks.path or marks.tags or marks.compass):
        marks.tags += [Tag(hint.cell, tr(hint.text), SKY, "speech") for hint in survey.hints]
