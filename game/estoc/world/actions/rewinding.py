"""Undoing an action within the game: the world goes back, while the dice and the log go on."""

from estoc.text import say, team_name
from estoc.world.actions.forgetting import forget_mission, forget_units
from estoc.world.ecs import snapshot
from estoc.world.ecs.world import World
from estoc.world.events import kinds
from estoc.world.events.event import Change


def rewind(world: World) -> None:
    """Load the world as it was before the action, and tell each side how things stand again."""
    undone, props, conceded, dice = world.units, world.things.props, world.score.conceded, world.dice.state
    imagined_by, known_triggers = world.clock.imagined_by, list(world.triggers.states)
    played = [each for each in world.triggers.happenings if each.moment == "play"]
    snapshot.load(world, world.before_action)
    # What was chosen still counts as played, or no trigger could hear of the rewind itself.
    world.triggers.happenings += [each._replace(unit=world.units.get(each.unit.name)) for each in played if each.unit]
    world.score.conceded, world.dice.state = conceded, dice
    if imagined_by:
        forget_units(world, imagined_by, list(world.forgotten))
        forget_mission(world, imagined_by, known_triggers)
    log = world.log
    log.attackers.clear()
    for name, was in undone.items():
        unit = world.units.get(name)
        if unit is None:
            log.tell(kinds.GONE, say("{unit} leaves the battle"), was, change=Change(state="gone"), minor=True)
        elif (restored := world.describe(unit)) != world.describe(was) or unit.vision != was.vision:
            for side in was.vision.seen_by:
                if side not in unit.vision.seen_by:
                    unit.vision.last_seen[side] = was.cell
                    log.tell_side(
                        side, kinds.LOST, say("{unit} passes out of sight of {team}", team=team_name(side)), unit
                    )
            log.tell(kinds.RESTORED, say("{unit} is as before"), unit, change=restored, minor=True)
    now = world.things.props
    world.things.announce({prop.cell for prop in (*props, *now) if prop not in props or prop not in now})
