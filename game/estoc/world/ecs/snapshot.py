"""The whole world as plain data, taken between actions. It serves saves, undo, rewinds and look-ahead."""

from functools import cache, reduce
from operator import or_
from typing import Any

import esper
import msgspec
from msgspec import Struct

from estoc.resolver.api.state import Component
from estoc.world.ecs.components import Clock, Position, Stored
from estoc.world.ecs.world import World


class Snapshot(Struct):
    """Each entity's components, in order of creation, and the state of the dice."""

    entities: list[list[Any]]
    dice: int


@cache
def _stored(kinds: tuple[type[Component], ...]) -> Any:
    return list[list[reduce(or_, kinds, Stored)]]  # type: ignore[misc]


def components(snapshot: Snapshot, kinds: tuple[type[Component], ...]) -> list[list[Any]]:
    """Fresh components from plain data."""
    entities: list[list[Any]] = msgspec.convert(snapshot.entities, _stored(kinds))
    return entities


_decoder = msgspec.json.Decoder(Snapshot)


def take(world: World) -> bytes:
    """The world as JSON, which no later change can touch."""
    entities = sorted(entity for kind in (Clock, Position) for entity, _ in esper.get_component(kind))
    by_entity: list[list[Stored]] = [
        sorted(esper.components_for_entity(entity), key=lambda c: type(c).__name__) for entity in entities
    ]
    return write(Snapshot(by_entity, world.dice.state))


def write(snapshot: Snapshot) -> bytes:
    """A snapshot as JSON."""
    return msgspec.json.encode(snapshot)


def read(snapshot: bytes) -> Snapshot:
    """Fresh components from what `take` wrote."""
    return _decoder.decode(snapshot)


def load(world: World, snapshot: Snapshot) -> None:
    """Replace every entity with the snapshot's. The dice are the caller's to set."""
    esper.clear_database()
    for entity in components(snapshot, world.ruleset.components):
        esper.create_entity(*entity)
    world.take_stock()
