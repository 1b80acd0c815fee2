"""A map under a ruleset, ready for any number of battles."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import product
from os import PathLike
from pathlib import Path
from typing import Any

from msgspec import Struct, field
from msgspec.structs import replace

from estoc.content.maps.ground_layers import Rows, stack_layers
from estoc.content.maps.loading import find_map, load_map
from estoc.content.maps.scenario import Scenario
from estoc.content.maps.sheets import sheet_for
from estoc.content.rules.finding import rules_for_map
from estoc.content.rules.loading import Rules
from estoc.content.user.armies import Army
from estoc.content.user.army_sources import ArmySource, find_army
from estoc.content.user.posts import check_suits, fielded
from estoc.errors import FileError, UsageError, did_you_mean
from estoc.grid.board import Board
from estoc.grid.cells import Cell
from estoc.text import Context, tr
from estoc.world.trigger_index import index_triggers

Folders = str | PathLike[str] | Sequence[str | PathLike[str]]


def paths_of(folders: Folders) -> list[Path]:
    """One folder or several, as paths."""
    return [Path(folders)] if isinstance(folders, str | PathLike) else [Path(folder) for folder in folders]


def _centre_of(scenario: Scenario, board: Board) -> tuple[Cell, ...]:
    """The map's `centre` zones, or else the one to four cells in its middle. None, unless they break a tie."""
    if "centre" not in scenario.tie_breaks:
        return ()
    if zones := [zone for zone in scenario.zones if zone.purpose == "centre"]:
        return tuple(cell for zone in zones for cell in zone.cells)
    columns, rows = ({(size - 1) // 2, size // 2} for size in (board.width, board.height))
    return tuple(sorted(product(columns, rows)))


class SetupData(Struct, frozen=True, forbid_unknown_fields=True):
    """A set-up as plain data that needs no file, for saves and for workers on other machines."""

    scenario: Scenario = field(name="scenario")
    ruleset: str = field(name="ruleset")
    rules: dict[str, Any] = field(name="rules")

    @property
    def context(self) -> Context:
        """Whose words its texts are translated with."""
        return Context(self.ruleset, self.scenario.translations)


class Setup:
    """What battles share and never change. `origin` names the file in messages."""

    def __init__(self, scenario: Scenario, rules: Rules, ruleset: str | None = None, origin: str = "map") -> None:
        self.scenario, self.rules, self.origin = scenario, rules, origin
        self.without_armies = scenario
        """The map with its own units, if `with_armies` has replaced any."""
        self.ruleset_name = rules.ruleset_name(ruleset or scenario.ruleset)
        self.ruleset = rules.ruleset(self.ruleset_name)
        self.sides = {team.name: team.side for team in scenario.teams}
        self.side_names = tuple(dict.fromkeys(self.sides.values()))
        self.placements = {placement.name: placement for placement in scenario.units}
        try:
            self.recruits = {unit.name: sheet_for(rules, self.ruleset_name, unit) for unit in scenario.units}
        except FileError as error:
            raise FileError(*(f"{origin}: {problem.message}" for problem in error.problems)) from None
        painted = (*scenario.terrain, *(layer.terrain.values() for layer in scenario.ground_layers))
        if missing := {name for row in painted for name in row} - rules.terrain.keys():
            raise FileError(
                tr(
                    "{path}: terrain: the rules lack {names}, which the map uses.",
                    path=origin,
                    names=", ".join(sorted(missing)),
                )
            )
        self.board = self._board_of(scenario.terrain, scenario.storeys)
        self.reserve_layers = tuple(sorted({layer.switch for layer in scenario.ground_layers if layer.reserve}))
        self.board_without = lru_cache(maxsize=16)(self._board_without)
        self.trigger_index = index_triggers(scenario.triggers)
        self.task_numbers = [number for number, trigger in enumerate(scenario.triggers) if trigger.task]
        self.use_numbers = [number for number, trigger in enumerate(scenario.triggers) if trigger.when == "use"]
        self.centre = _centre_of(scenario, self.board)
        self.unit_on_post = {unit.post: unit.name for unit in scenario.units if unit.post}
        self.has_heroes = any(unit.hero for unit in scenario.units)
        self.has_sentries = any(unit.guard or unit.patrol for unit in scenario.units)

    def _board_of(self, terrain: Rows[str], storeys: Rows[int]) -> Board:
        return Board([[self.rules.terrain[name] for name in row] for row in terrain], storeys)

    def _board_without(self, hidden_layers: tuple[str, ...]) -> Board:
        """The ground while these tile layers are hidden, with every door open."""
        if hidden_layers == self.reserve_layers:
            return self.board
        size = self.board.width, self.board.height
        return self._board_of(*stack_layers(self.scenario.ground_layers, hidden_layers, *size))

    @classmethod
    def load(
        cls,
        map: str | PathLike[str],
        ruleset: str | None = None,
        rules: Folders = (),
        options: Mapping[str, str] | None = None,
        armies: Mapping[str, ArmySource] | None = None,
    ) -> "Setup":
        """Read a map, with the rules beside it and then these folders laid over ours."""
        path = find_map(Path(map) if isinstance(map, PathLike) else map)
        in_force = rules_for_map(path, *paths_of(rules))
        scenario = load_map(path, in_force)
        name = in_force.ruleset_name(ruleset or scenario.ruleset)
        setup = cls(scenario, in_force.with_options(name, options or {}), name, str(path))
        found = {setup.team_name(team): find_army(army, setup.rules, name) for team, army in (armies or {}).items()}
        return setup.with_armies(found)

    def with_armies(self, armies: Mapping[str, Army]) -> "Setup":
        """This set-up with an army in place of the units of some teams. Raises `UsageError`."""
        scenario = self.scenario
        for team in filter(armies.__contains__, self.sides):
            check_suits(armies[team], scenario, self.rules, self.ruleset_name, team)
            scenario = fielded(scenario, self.rules, self.ruleset_name, team, armies[team])
        return self.changed(scenario) if armies else self

    def changed(self, scenario: Scenario | None = None, rules: Rules | None = None) -> "Setup":
        """This set-up with other units, limits or rules, on the same ground."""
        setup = Setup(scenario or self.scenario, rules or self.rules, self.ruleset_name, self.origin)
        setup.without_armies = self.without_armies
        if setup.rules.terrain is self.rules.terrain:
            # So that lines of sight and zones need not be worked out again for each army.
            setup.board = self.board
        return setup

    @classmethod
    def from_data(cls, data: SetupData, origin: str = "map") -> "Setup":
        """The set-up that `data()` described."""
        return cls(data.scenario, Rules.from_data(data.rules, origin), data.ruleset, origin)

    @property
    def context(self) -> Context:
        """Whose words its texts are translated with."""
        return Context(self.ruleset_name, self.scenario.translations)

    def data(self) -> SetupData:
        """This set-up as plain data. It holds one ruleset only, so other rulesets' units become their stand-ins."""
        units = tuple(replace(unit, unit=self.recruits[unit.name].kind) for unit in self.scenario.units)
        return SetupData(replace(self.scenario, units=units), self.ruleset_name, self.rules.data_for(self.ruleset_name))

    def __reduce__(self) -> tuple[Any, ...]:
        return Setup.from_data, (self.data(), self.origin)

    def __deepcopy__(self, _memo: object) -> "Setup":
        return self

    def team_name(self, name: str) -> str:
        """A team's name as a user typed it, made exact."""
        for team in self.sides:
            if team.casefold() == name.strip().casefold():
                return team
        raise UsageError(f'There is no team "{name}" on this map. {did_you_mean(name, self.sides)}')
