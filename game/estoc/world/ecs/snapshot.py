"""The whole world as JSON, taken between actions. It serves saves, copies, undo, rewinds and look-ahead."""

from functools import cache, reduce
from operator import or_
from typing import Any, Generic

import esper
import msgspec
from msgspec import Struct, field

from estoc.resolver.api.state import C, Component
from estoc.world.ecs.components import BOARD_COMPONENTS, Clock, Position
from estoc.world.ecs.world import World

NEW_BATTLE = b"null"
"""Stands for the world before the opening, which the map alone describes."""


class Snapshot(Struct, Generic[C], forbid_unknown_fields=True):
    """Each entity's components, in order of creation, and the state of the dice."""

    entities: list[list[C]] = field(name="entities")
    dice: int = field(name="dice")


def snapshot_type(ruleset_components: tuple[type[Component], ...]) -> Any:
    """The type of a snapshot under a ruleset that has these components."""
    kinds: tuple[Any, ...] = (*BOARD_COMPONENTS, *ruleset_components)
    return Snapshot[reduce(or_, kinds)]  # type: ignore[misc]


@cache
def _decoder(ruleset_components: tuple[type[Component], ...]) -> msgspec.json.Decoder[Snapshot[Component]]:
    return msgspec.json.Decoder(snapshot_type(ruleset_components))


def take(world: World) -> bytes:
    """The world now."""
    entities = sorted(entity for kind in (Clock, Position) for entity, _ in esper.get_component(kind))
    by_entity: list[list[Component]] = [sorted(esper.components_for_entity(entity), key=_tag) for entity in entities]
    by_entity += ([state] for state in world.triggers.states.values())
    return msgspec.json.encode(Snapshot(by_entity, world.dice.state))


def _tag(component: Component) -> str:
    return str(component.__struct_config__.tag)


def load(world: World, snapshot: bytes) -> None:
    """Replace every entity, and the state of the dice, with a snapshot's."""
    stored = _decoder(world.ruleset.components).decode(snapshot)
    esper.clear_database()
    for components in stored.entities:
        esper.create_entity(*components)
    world.dice.state = stored.dice
    world.index_entities()
