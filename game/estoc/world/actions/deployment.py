"""Bringing units onto the board: the opening, deployment and later arrivals."""

from estoc.grid.cells import Cell
from estoc.resolver.api.options import Ask, Exchange, Option, choose
from estoc.resolver.api.topics import DEPLOY
from estoc.text import say
from estoc.world.actions import placing, visibility
from estoc.world.actions.battlefield import Battlefield
from estoc.world.ecs.components import Arrival
from estoc.world.ecs.unit import Unit
from estoc.world.ecs.world import World

STAY = Option("stay")


def open_battle(world: World, field: Battlefield) -> Exchange[None]:
    """Set out everyone who starts on the board, let the players deploy, and make the opening rolls."""
    starting = [unit for unit, arrival in world.units_with(Arrival) if arrival.round <= 1]
    if world.things.entities:
        world.things.announce(world.things.entities)
    for unit in starting:
        placing.put_on_board(world, unit, quietly=True)
    visibility.review_all(world)
    # A team at a time, so that players who share a screen swap seats only once.
    starting.sort(key=lambda unit: list(world.setup.sides).index(unit.team))
    for unit in starting:
        if unit.standing:
            yield from _deploy(world, unit)
        if unit.standing:
            yield from placing.make_entry_rolls(world, field, unit)


def deployment_cells(world: World, team: str) -> list[Cell]:
    """The cells within which a team may set its units."""
    zones = (zone for zone in world.setup.scenario.zones if zone.purpose == "deploy" and zone.team in ("", team))
    return list(dict.fromkeys(cell for zone in zones for cell in zone.cells))


def _deploy(world: World, unit: Unit) -> Exchange[None]:
    cells = deployment_cells(world, unit.team)
    if not cells:
        return
    taken = {other.cell for other in world.standing() if unit.side in other.vision.seen_by} | set(world.things.barrels)
    free = [Option("deploy", cell=at) for at in cells if world.things.board.terrain(at).passable and at not in taken]
    chosen = yield from choose(Ask(unit, DEPLOY, say("Where does {unit} start?"), (STAY, *free)))
    if chosen.cell and (cell := world.nearest_free(chosen.cell, besides=unit)):
        placing.place(world, unit, cell)


def bring_arrivals(world: World, field: Battlefield) -> Exchange[None]:
    """Bring on those due this round, as near their cells as there is room."""
    for unit, arrival in world.units_with(Arrival):
        if unit.health.state != "waiting" or unit.team in world.score.conceded:
            continue
        if arrival.round <= world.clock.round and (cell := world.nearest_free(unit.cell)):
            unit.position.cell = cell
            placing.put_on_board(world, unit)
            yield from placing.make_entry_rolls(world, field, unit)
            visibility.review_after_change(world, unit)
