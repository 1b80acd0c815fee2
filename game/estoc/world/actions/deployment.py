"""Bringing units onto the board: the opening, deployment, later arrivals and changes of side."""

from estoc.grid.cells import Cell
from estoc.resolver.api.options import Ask, Exchange, Option, choose
from estoc.resolver.api.topics import DEPLOY
from estoc.text import say, team_name
from estoc.world.actions import hazards, placing, visibility
from estoc.world.actions.battlefield import Battlefield
from estoc.world.ecs.components import Alarm, Arrival, Leader, Post, Reserve
from estoc.world.ecs.unit import Unit
from estoc.world.ecs.world import World
from estoc.world.events import kinds

STAY = Option("stay")


def open_battle(world: World, field: Battlefield) -> Exchange[None]:
    """Set out everyone who starts on the board, let the players deploy, and make the opening rolls."""
    starting = _due(world, 1)
    if hidden := world.ground.hidden_layers:
        world.log.tell(kinds.GROUND, say("The ground changes"), hidden_layers=hidden, minor=True)
    if world.things.entities:
        world.things.announce(world.things.entities)
    for unit in starting:
        placing.put_on_board(world, unit, quietly=True)
        placing.give_starting_state(world, field, unit)
    visibility.review_all(world)
    # A team at a time, so that players who share a screen swap seats only once.
    starting.sort(key=lambda unit: list(world.setup.sides).index(unit.team))
    for unit in starting:
        if unit.standing:
            yield from _deploy(world, unit)
        hazards.kill_if_deadly(world, unit)
        if unit.on_board:
            yield from placing.make_entry_rolls(world, field, unit)


def _due(world: World, round_: int) -> list[Unit]:
    waiting = world.units_with(Arrival)
    return [unit for unit, arrival in waiting if arrival.round <= round_ and Reserve not in unit.components]


def deployment_cells(world: World, team: str) -> list[Cell]:
    """The cells within which a team may set its units."""
    zones = (zone for zone in world.setup.scenario.zones if zone.purpose == "deploy" and zone.team in ("", team))
    return list(dict.fromkeys(cell for zone in zones for cell in zone.cells))


def _deploy(world: World, unit: Unit) -> Exchange[None]:
    cells = deployment_cells(world, unit.team)
    if not cells:
        return
    taken = {other.cell for other in world.on_board() if unit.side in other.vision.seen_by} | set(world.things.barrels)
    free = [Option("deploy", cell=at) for at in cells if world.things.board.terrain(at).walkable and at not in taken]
    chosen = yield from choose(Ask(unit, DEPLOY, say("Where does {unit} start?"), (STAY, *free)))
    if chosen.cell and (cell := placing.room_for(world, unit, chosen.cell)):
        placing.place(world, unit, cell)


def bring_arrivals(world: World, field: Battlefield) -> Exchange[None]:
    """Bring on those due this round."""
    for unit in _due(world, world.clock.round):
        yield from bring_on(world, field, unit)


def bring_on(world: World, field: Battlefield, unit: Unit) -> Exchange[None]:
    """Bring a waiting unit on, as near its cell as there is room."""
    if unit.health.state != "waiting" or unit.team in world.score.conceded:
        return
    if cell := placing.room_for(world, unit, unit.cell):
        unit.position.cell = cell
        placing.put_on_board(world, unit)
        placing.give_starting_state(world, field, unit)
        yield from placing.make_entry_rolls(world, field, unit)
        visibility.review_after_change(world, unit)


def change_sides(world: World, field: Battlefield, unit: Unit, team: str) -> Exchange[None]:
    """Move a unit on the board to a team, and free it if it is a captive."""
    was_captive, side = not unit.standing, world.setup.sides[team]
    if side != unit.side:
        visibility.reveal(world, unit)
        world.halt(unit.side, say("a unit has changed sides"))
    for orders in (Post, Alarm, Leader):
        unit.remove(orders)
    unit.change_team(team, side)
    unit.health.state = "standing"
    visibility.review(world, side, unit)
    text = say("{unit} joins {team}", team=team_name(team))
    world.log.tell(kinds.JOIN, text, unit, change=world.describe(unit))
    visibility.review_all(world)
    if was_captive:
        yield from placing.enter_the_fight(world, field, unit)
