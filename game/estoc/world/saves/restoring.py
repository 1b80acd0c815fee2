"""From a save's record back to a battle's history."""

from msgspec.structs import replace

from estoc.world.ecs.snapshot import NEW_BATTLE
from estoc.world.events.event import Change, Event
from estoc.world.history import Checkpoint, History
from estoc.world.saves.save_file import Record
from estoc.world.setup import Setup


def history_of(record: Record, origin: str) -> History:
    """The history that a record holds, starting at its snapshot."""
    at, world = record.snapshot_at, bytes(record.snapshot)
    past = list(record.decisions), list(record.marks), list(record.events), dict(record.reseeds)
    unfinished = [at] if at < len(record.decisions) and world != NEW_BATTLE else []
    setup = Setup.from_data(record.setup, origin)
    return History(setup, record.seed, Checkpoint(at, world), *past, unfinished, scripts=dict(record.scripts))


def effect_of(event: Event) -> Change | None:
    """What an event does to its unit, but for the picture, which a release may redraw."""
    return event.change and replace(event.change, look=None)
