"""A snapshot with everything that one side cannot know taken out, for an AI to look ahead in."""

from typing import TypeVar

import msgspec

from estoc.world.ecs.components import Clock, Footwork, Hidden, Identity, Stored, Vision
from estoc.world.ecs.snapshot import Snapshot

C = TypeVar("C")


def as_known_to(side: str, whole: Snapshot, seed: int) -> Snapshot:
    """Only the units that the side sees, all taken to be seen by everyone unless hidden, and new dice."""
    units = [(entity, _first(entity, Identity), _first(entity, Vision)) for entity in whole.entities]
    entities = [entity for entity, _, vision in units if vision is None or side in vision.seen_by]
    known = [who for _, who, vision in units if who and vision and side in vision.seen_by]
    names, sides = {who.name for who in known}, tuple(dict.fromkeys(who.side for who in known))
    for entity in entities:
        for component in entity:
            if isinstance(component, Vision):
                component.seen_by, component.last_seen = (side,) if _first(entity, Hidden) else sides, {}
            else:
                _forget_strangers(component, names)
    return Snapshot(msgspec.to_builtins(entities), seed)


def _forget_strangers(component: Stored, known: set[str]) -> None:
    match component:
        case Clock():
            component.queue = [name for name in component.queue if name in known]
        case Hidden():
            component.passed = [name for name in component.passed if name in known]
        case Footwork():
            component.behind = [name for name in component.behind if name in known]
            component.followed_by = [name for name in component.followed_by if name in known]
            component.steps_in_zone = {name: n for name, n in component.steps_in_zone.items() if name in known}
            component.looks = [look for look in component.looks if known.issuperset(look)]


def _first(entity: list[Stored], kind: type[C]) -> C | None:
    return next((component for component in entity if isinstance(component, kind)), None)
