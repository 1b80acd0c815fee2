"""What the names in a trigger stand for: an object, else an object layer, else a team, else `it`."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TypeVar

from estoc.content.maps.interpret.context import MapContext
from estoc.content.maps.interpret.units import PlacedUnit
from estoc.content.maps.interpret.values import split_list
from estoc.content.maps.tiled.objects import MapObject
from estoc.content.maps.tiled.places import quoted
from estoc.content.maps.triggers import Names
from estoc.errors import did_you_mean
from estoc.grid.cells import Cell
from estoc.text import folded, phrase, tr

T = TypeVar("T")
IT = "it"


class Mistake(Exception):
    """What is wrong with one line or value. Whoever catches it knows the place."""


class Directory:
    """The units, doors, tile layers and teams of a map, by name. A name that several objects share means them all."""

    def __init__(self, context: MapContext, units: Sequence[PlacedUnit], teams: Sequence[str]) -> None:
        self._context, self._teams = context, teams
        self._spelling = {team: team for team in teams}
        placed = [(unit.source, unit.placement.name) for unit in units]
        self._units = self._index(placed, str)
        self.unit_layers = {key: tuple(names) for key, names in self._by_layer(placed).items() if key}
        doors = [(each, context.document.cell_at(each.centre)) for each, _ in context.objects("door")]
        self._doors = self._index(doors, lambda _: "")
        self._layers: dict[str, list[str]] = defaultdict(list)
        for index, switch in context.ground.switches.items():
            for name in context.document.layers[index].layer.names:
                self._layers[self._key(name)].append(switch.name)

    def units(self, text: str) -> Names:
        """The units in a list of names."""
        known = {IT: [], **{team: list[str]() for team in self._teams}, **self._units}
        names = self._known(text, known, phrase("{name} is no unit, layer of units or team. {advice}"))
        others = [name for name in names if name not in self._units]
        teams = tuple(name for name in others if name in self._teams)
        return Names(_gathered(names, known), teams, len(others) > len(teams))

    def is_unit(self, name: str) -> bool:
        """Whether it names some unit or layer of units."""
        return folded(name) in self._units

    def doors(self, text: str) -> tuple[Cell, ...]:
        """The cells of the doors in a list of names."""
        unknown = phrase("{name} is no door, nor a layer of doors. {advice}")
        return _gathered(self._known(text, self._doors, unknown), self._doors)

    def layers(self, text: str) -> tuple[str, ...]:
        """The tile layers in a list of the names of layers or of their groups."""
        return _gathered(self._known(text, self._layers, phrase("{name} is no tile layer. {advice}")), self._layers)

    def team(self, text: str) -> str:
        """One team."""
        if len(teams := self.teams(text)) > 1:
            raise Mistake(tr("name one team only."))
        return teams[0]

    def teams(self, text: str) -> tuple[str, ...]:
        """The teams in a list of names."""
        return tuple(self._known(text, dict.fromkeys(self._teams), phrase("{name} is no team of the map. {advice}")))

    def _known(self, text: str, known: Mapping[str, object], unknown: str) -> list[str]:
        names = [text] if text and folded(text) in known else split_list(text)
        choices = [self._spelling.get(name, name) for name in known if name and not name.startswith("#")]
        if not names:
            raise Mistake(tr("a name is missing. {advice}", advice=did_you_mean("", choices)))
        wrong = [name for name in names if folded(name) not in known]
        if wrong:
            raise Mistake(*(tr(unknown, name=quoted(name), advice=did_you_mean(name, choices)) for name in wrong))
        return list(dict.fromkeys(map(folded, names)))

    def _index(self, objects: Sequence[tuple[MapObject, T]], given_name: Callable[[T], str]) -> dict[str, list[T]]:
        by_object: dict[str, list[T]] = defaultdict(list)
        for each, value in objects:
            for key in dict.fromkeys(map(self._key, (each.name, given_name(value), f"#{each.id}"))):
                by_object[key].append(value)
        return {key: found for key, found in (self._by_layer(objects) | by_object).items() if key}

    def _by_layer(self, objects: Sequence[tuple[MapObject, T]]) -> dict[str, list[T]]:
        by_layer: dict[str, list[T]] = defaultdict(list)
        values = {id(each): value for each, value in objects}
        for contents in self._context.document.layers:
            if found := [values[id(each)] for each in contents.objects if id(each) in values]:
                for name in contents.layer.names:
                    by_layer[self._key(name)] += found
        return by_layer

    def _key(self, name: str) -> str:
        self._spelling.setdefault(folded(name), name)
        return folded(name)


def _gathered(names: Iterable[str], known: Mapping[str, Sequence[T]]) -> tuple[T, ...]:
    return tuple(dict.fromkeys(each for name in names for each in known[name]))
