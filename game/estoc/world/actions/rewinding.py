"""Undoing an action within the game: the world goes back, while the dice and the log go on."""

from estoc.text import say, team_name
from estoc.world.ecs import snapshot
from estoc.world.ecs.world import World
from estoc.world.events.event import Change


def rewind(world: World) -> None:
    """Load the world as it was before the action, and tell each side how things stand again."""
    undone, conceded = world.units, world.score.conceded
    snapshot.load(world, snapshot.read(world.before_action))
    world.score.conceded = conceded
    log = world.log
    log.attackers.clear()
    for name, was in undone.items():
        unit = world.units.get(name)
        if unit is None:
            log.tell("gone", say("{unit} leaves the battle"), was, change=Change(state="gone"), minor=True)
        elif (portrait := world.portrait(unit)) != world.portrait(was) or unit.vision != was.vision:
            for side in was.vision.seen_by:
                if side not in unit.vision.seen_by:
                    unit.vision.last_seen[side] = was.cell
                    log.tell_side(side, "lost", say("{unit} passes out of sight of {team}", team=team_name(side)), unit)
            log.tell("restored", say("{unit} is as before"), unit, change=portrait, minor=True)
    world.things.announce()
