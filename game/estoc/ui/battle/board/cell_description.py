"""What lies under the cursor, in words."""

from estoc.grid.cells import Cell
from estoc.text import phrase, tr, unit_name
from estoc.ui.battle.legend import Legend
from estoc.world.events.event import Prop
from estoc.world.events.playback import Playback

_ZONES = {"hold": phrase("Zone to hold"), "escape": phrase("Exit"), "deploy": phrase("Deployment zone")}


def describe(cell: Cell, legend: Legend, playback: Playback) -> str:
    """The terrain, storey, zones, things and last sightings of a cell."""
    board = legend.ground(playback.hidden_layers)
    terrain = board.terrain(cell)
    facts = [tr(terrain.title)]
    if terrain.passable and terrain.cost > 1:
        facts.append(tr("costs {cost}", cost=terrain.cost))
    if legend.scenario.storeys or board.storey(cell):
        facts.append(tr("storey {storey}", storey=board.storey(cell)))
    zones = (zone for zone in legend.scenario.zones if zone.purpose != "deploy" or not playback.round)
    facts += [tr(_ZONES[zone.purpose]) for zone in zones if cell in zone.cells]
    facts += [_thing(prop) for prop in playback.props if prop.cell == cell]
    lost = (figure for figure in playback.figures.values() if figure.cell == cell and not figure.in_sight)
    facts += [tr("{unit} was last seen here", unit=unit_name(figure.name)) for figure in lost]
    return " · ".join(filter(None, (*facts, tr(terrain.text) if terrain.text else "")))


def _thing(prop: Prop) -> str:
    if prop.kind == "barrel":
        return tr("{thing}: {damage} damage within {radius}", thing=prop.title, damage=prop.damage, radius=prop.radius)
    return str(prop.title)
