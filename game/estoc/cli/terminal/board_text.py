"""The board drawn in characters."""

from collections.abc import Iterator

from rich.cells import cell_len

from estoc.cli.terminal.goal_text import task_cells
from estoc.grid.cells import Cell
from estoc.grid.terrain import Terrain
from estoc.resolver.api.topics import TURN
from estoc.text import tr
from estoc.world.views.view import View

_MOST_COLUMNS, _MOST_ROWS = 24, 24
_ARROWS = "↑↗→↘↓↙←↖"
_STAND_INS = "UVWXYZQKJHGFEDCBALMN"
"""The letters of the marks for units whose own initials do not fit."""
_THINGS = {
    "door-shut": "+",
    "door-locked": "++",
    "key": "!!",
    "quest": "!!",
    "door-open": "/",
    "barrel": "O",
    "horse": "&",
}


def draw_board(view: View, centre: Cell) -> Iterator[str]:
    """As much of the board around a cell as fits an 80-column terminal, and its key."""
    columns, rows = _span(centre[0], view.board.width, _MOST_COLUMNS), _span(centre[1], view.board.height, _MOST_ROWS)
    marks = {prop.cell: _THINGS.get(prop.picture, "!") for prop in view.props}
    key: list[str] = []
    for unit in (unit for unit in view.units if unit.standing):
        case = str.upper if unit.side == view.side else str.lower
        if not _fits(initials := case(unit.name[0] + unit.name[-1] if unit.name[-1].isdigit() else unit.name[:2])):
            initials = case(_STAND_INS[len(key) // 10 % len(_STAND_INS)]) + str(len(key) % 10)
            key.append(f"{initials} {unit.name}")
        marks[unit.cell] = initials + _ARROWS[unit.direction]
    decision = view.decision
    reach = view.reach if decision and decision.topic == TURN else {}
    signs = _signs(view)
    yield "   " + "".join(f"{x:>3}" for x in columns)
    for y in rows:
        drawn = (marks.get((x, y)) or _ground(view, (x, y), (x, y) in reach) for x in columns)
        yield f"{y:>3}" + "".join(
            f"{signs.get((x, y), '') + each:>3}"[-3:] for x, each in zip(columns, drawn, strict=True)
        )
    yield tr("CAPITALS your side, * in reach, # wall, = low wall, ~ slow, % thicket, _ pit, ^ stairs,")
    yield tr("+ shut door, / open door, O barrel, & horse, ! item, ? fog. A digit is a storey.")
    if signs or {"++", "!!"} & {*marks.values()}:
        yield tr("@ a goal or task, $ a thing to use, x harm, ++ locked door, !! quest item. Type goal for more.")
    yield from key


def _signs(view: View) -> dict[Cell, str]:
    """What goes in front of a cell's own mark, where there is room."""
    zones = (cell for zone in view.zones if zone.purpose in ("hold", "escape") for cell in zone.cells)
    tasks = (cell for task in view.tasks for cell in task_cells(view, task))
    usable = (cell for thing in view.usable for cell in thing.cells)
    return (
        dict.fromkeys(zones, "@")
        | dict.fromkeys(usable, "$")
        | dict.fromkeys(tasks, "@")
        | dict.fromkeys(view.harmful_cells, "x")
    )


def _fits(initials: str) -> bool:
    """Whether they take one column each and have capitals, which Chinese, Arabic and emoji do not."""
    narrow = initials.isprintable() and all(cell_len(letter) == 1 for letter in initials)
    return narrow and len(initials) <= 2 and initials.upper() != initials.lower()


def _span(centre: int, size: int, most: int) -> range:
    start = max(0, min(centre - most // 2, size - most))
    return range(start, min(size, start + most))


def _ground(view: View, cell: Cell, in_reach: bool) -> str:
    terrain, storey = view.board.terrain(cell), view.board.storey(cell)
    note = "*" if in_reach else "?" if terrain.passable and not view.sees(cell) else ""
    return f"{note}{storey or ''}{_symbol(terrain)}"[-3:]


def _symbol(terrain: Terrain) -> str:
    if not terrain.walkable:
        return "_" if terrain.deadly else "#" if terrain.blocks_sight else "="
    return "^" if terrain.stairs else "%" if terrain.blocks_sight else "~" if terrain.cost > 1 else "."
