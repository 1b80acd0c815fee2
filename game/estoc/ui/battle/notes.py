"""What lies under the cursor, in words."""

from estoc.grid.cells import Cell
from estoc.text import phrase, tr
from estoc.ui.battle.lore import Lore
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
