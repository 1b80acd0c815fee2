"""The places that the board's manoeuvres keep among a unit's actions, and why each may be unavailable."""

from estoc.resolver.api.cards import Slot
from estoc.resolver.api.fighters import MOUNTED
from estoc.text import Text, say
from estoc.world.ecs.unit import Unit
from estoc.world.ecs.world import World


def manoeuvre_slots(world: World, unit: Unit) -> list[Slot]:
    """A slot for each manoeuvre that this map could ever offer."""
    scenario = world.setup.scenario
    things = {thing.kind for thing in scenario.things}
    horses = "horse" in things or any(MOUNTED in placed.statuses for placed in scenario.units)
    storeys = bool(scenario.storeys) or any(layer.storeys for layer in scenario.ground_layers)
    possible = {
        "shove": (True, say("No foe is adjacent")),
        "hide": (True, say("Already hidden") if unit.hidden else say("A foe is watching")),
        "pick-up": (True, say("Nothing to take on or beside this cell")),
        "jump": (storeys, say("Needs the edge of a drop, and some movement")),
        "open": ("door" in things, _why_no_door_opens(world, unit)),
        "shut": ("door" in things, say("No empty, open doorway is adjacent")),
        "detonate": ("barrel" in things, say("No barrel is in range")),
        "mount": (horses, say("Already riding") if MOUNTED in unit.statuses else say("No horse is adjacent")),
        "dismount": (horses, say("Not riding")),
        "use": (bool(world.setup.use_numbers), say("Nothing to use is adjacent")),
    }
    return [Slot(verb, _unless_spent(world, unit, verb, why)) for verb, (ever, why) in possible.items() if ever]


def _unless_spent(world: World, unit: Unit, verb: str, why: Text) -> Text:
    affordable = verb == "jump" or world.ruleset.may(unit, "open" if verb == "use" else verb)
    return why if affordable else say("Too late this turn")


def _why_no_door_opens(world: World, unit: Unit) -> Text:
    for cell, door in world.things.doors.items():
        if door.locked and not door.open and world.things.board.reaches(unit.cell, cell, 1):
            if door.key:
                return say("The door is locked, and needs: {key}", key=say(door.key))
            return say("The door is locked, and opens by some other means than a key")
    return say("No closed door is adjacent")
