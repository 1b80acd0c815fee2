"""A scenario drawn as an ASCII picture, for testing one rule."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from estoc.content.maps.scenario import Placement, Scenario, Team, Thing
from estoc.content.rules.loading import Rules
from estoc.errors import UsageError, did_you_mean, warn
from estoc.grid.cells import Cell, parse_direction
from estoc.resolver.api.fighters import MOUNTED
from estoc.resolver.api.ruleset import AnyRuleset

TERRAIN = {
    ".": "floor",
    "#": "wall",
    "~": "water",
    ":": "rough",
    "=": "low-wall",
    "*": "thicket",
    "_": "pit",
    "^": "stairs",
}
THINGS: dict[str, dict[str, Any]] = {
    "+": {"kind": "door"},
    "/": {"kind": "door", "open": True},
    "@": {"kind": "barrel"},
    "!": {"kind": "item", "item": "potion"},
    "&": {"kind": "horse"},
}
_TOKEN = re.compile(rf"[A-Za-z{re.escape(''.join([*TERRAIN, *THINGS]))}]\d?")
_PLACING_KEYS = (
    "hidden",
    "leader",
    "arrives",
    "reserve",
    "captive",
    "guard",
    "hero",
    "carries",
    "gauges_left",
    "statuses",
)


_EXAMPLES = {"statuses": '{"prone": 1}', "gauges_left": '{"health": 3}'}


class AsciiMap(NamedTuple):
    """A picture's scenario, and the cell of each letter in it."""

    scenario: Scenario
    letters: dict[str, Cell]


def read_picture(picture: str, units: Mapping[str, Mapping[str, Any]], rules: Rules, ruleset: str) -> AsciiMap:
    """Capitals are units, described in `units`, which also gives their order. Raises `UsageError`."""
    rows = _rows(picture)
    cells = {(x, y): token[0] for y, row in enumerate(rows) for x, token in enumerate(row)}
    letters = {symbol: cell for cell, symbol in cells.items() if symbol.isalpha()}
    if missing := [name for name in units if name not in letters or not name.isupper()]:
        raise UsageError(f"The picture has no capital {missing[0]} for the unit of that name.")
    placements = tuple(
        _placement(name, letters[name], _table(name, unit, '{"unit": "knight"}'), ruleset)
        for name, unit in units.items()
    )
    for placed in placements:
        _warn_of_unknown_names(placed, rules.ruleset(ruleset))
    storeys = tuple(tuple(int(token[1:] or 0) for token in row) for row in rows)
    scenario = Scenario(
        ruleset=ruleset,
        round_limit=rules.board.round_limit,
        terrain=tuple(tuple(TERRAIN.get(token[0], "floor") for token in row) for row in rows),
        storeys=storeys if any(map(any, storeys)) else (),
        teams=tuple(Team(team, team) for team in dict.fromkeys(placed.team for placed in placements)),
        units=placements,
        things=tuple(Thing(cell=cell, **THINGS[symbol]) for cell, symbol in cells.items() if symbol in THINGS),
        fixed_order=tuple(units),
    )
    return AsciiMap(scenario, letters)


def capitals_in(picture: str) -> list[str]:
    """The units that a picture holds, in alphabetical order. Raises `UsageError` if one is there twice."""
    capitals = sorted(symbol for symbol in picture if symbol.isupper())
    if twice := [name for name in capitals if capitals.count(name) > 1]:
        raise UsageError(f"The picture has the unit {twice[0]} twice.")
    return capitals


def _rows(picture: str) -> list[list[str]]:
    rows = [line.split() for line in picture.strip().splitlines()] or [[]]
    for number, row in enumerate(rows, 1):
        if bad := [token for token in row if not _TOKEN.fullmatch(token)]:
            symbols = " ".join([*TERRAIN, *THINGS])
            raise UsageError(
                f'Row {number} of the picture has "{bad[0]}". Cells are separated by spaces, and each is a letter '
                f"or one of {symbols}, with a digit after it for its storey."
            )
        if not row or len(row) != len(rows[0]):
            raise UsageError(f"Row {number} of the picture has {len(row)} cells, and row 1 has {len(rows[0])}.")
    return rows


def _placement(name: str, cell: Cell, unit: dict[str, Any], ruleset: str) -> Placement:
    """Whatever is not about placing the unit replaces a value on its sheet."""
    team = unit.pop("team", None) or ("orange", "blue")[ord(name) % 2]
    kind, way = unit.pop("unit", "swordsman"), unit.pop("facing", "N")
    if (facing := parse_direction(str(way))) is None:
        raise UsageError(f'Unit {name} cannot face "{way}". Write N, NE, E, SE, S, SW, W or NW.')
    placing = {key: unit.pop(key) for key in _PLACING_KEYS if key in unit}
    placing |= {
        key: _table(f"{name}: {key}", placing[key], example) for key, example in _EXAMPLES.items() if key in placing
    }
    return Placement(name, team, kind, cell, facing, sheets={ruleset: unit}, **placing)


def _table(place: str, value: object, example: str) -> dict[str, Any]:
    if not isinstance(value, Mapping):
        raise UsageError(f"Unit {place}: give a dictionary, such as {example}, not {value!r}.")
    return dict(value)


def _warn_of_unknown_names(placed: Placement, ruleset: AnyRuleset) -> None:
    statuses = [*ruleset.starting_statuses(), MOUNTED]
    for key, known in (("statuses", statuses), ("gauges_left", [*ruleset.data.gauges])):
        for name in getattr(placed, key).keys() - known:
            warn(f'Unit {placed.name}: {key}: "{name}" is ignored. {did_you_mean(name, known)}')
