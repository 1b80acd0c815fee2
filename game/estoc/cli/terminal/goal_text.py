"""What a team must do, put into lines."""

from collections.abc import Iterable, Iterator

from estoc.cli.terminal.describe import cell_text
from estoc.content.maps.scenario import Hint
from estoc.grid.cells import Cell
from estoc.text import plural, say, team_name, tr
from estoc.world.views.mission import Task
from estoc.world.views.view import View

_MOST_CELLS = 12


def goal_lines(view: View) -> Iterator[str]:
    """How the team wins and where, its tasks, what it can use, and the map's advice."""
    objective = view.objective
    yield {
        "rout": tr("Objective: rout the enemy."),
        "hold": str(
            plural(
                "Objective: hold the zone alone for {count} round.",
                "Objective: hold the zone alone for {count} rounds running.",
                objective.count,
            )
        ),
        "escape": str(
            plural(
                "Objective: bring {count} unit to the zone.",
                "Objective: bring {count} units to the zone.",
                objective.count,
            )
        ),
        "assassinate": tr("Objective: down the enemy leader."),
    }[objective.kind]
    if objective.units:
        yield tr("These must get out: {units}.", units=", ".join(objective.units))
    if heroes := [unit.name for unit in view.units if unit.hero and unit.side == view.side]:
        yield tr("The battle is lost if one of these falls: {units}.", units=", ".join(heroes))
    for zone in view.zones:
        if zone.purpose in ("hold", "escape"):
            yield tr("Zone: {cells}", cells=" ".join(map(cell_text, zone.cells)))
    yield from _tie_break_lines(view)
    yield from _task_lines(view)
    yield from map(hint_line, view.hints)


def task_cells(view: View, task: Task) -> tuple[Cell, ...]:
    """Where a task is marked: on its own cells, or else on its doors or on the items that would do."""
    wanted = {item.casefold() for item in task.items}
    piles = (prop.cell for prop in view.props if wanted & {item.casefold() for item in prop.quest_items})
    return task.cells or task.doors or tuple(piles)


def hint_line(hint: Hint) -> str:
    """A map's advice, and the cell that it is about."""
    return tr("Hint at {cell}: {text}", cell=cell_text(hint.cell), text=say(hint.text))


def _task_lines(view: View) -> Iterator[str]:
    for task in view.tasks:
        cells = _cells_text(task_cells(view, task))
        yield (
            tr("Task: {task} (at {cells})", task=task.text, cells=cells)
            if cells
            else tr("Task: {task}", task=task.text)
        )
    for thing in view.usable:
        where = _cells_text(thing.cells)
        label = f" ({thing.text})" if str(thing.text) != thing.name else ""
        yield tr("At or beside {cells}, type: {command}", cells=where, command=f"use {thing.name}") + label


def _tie_break_lines(view: View) -> Iterator[str]:
    if view.tie_breaks:
        yield tr("If nobody has won after round {round}, these decide, in order:", round=view.round_limit)
    for rule in view.tie_breaks:
        if rule == "health":
            yield tr("  Having lost least health.")
            continue
        yield tr("  Having ended most rounds nearest to {cells}.", cells=_cells_text(view.centre))
        for side, rounds in view.centre_rounds.items():
            yield tr("    Rounds so far for {team}: {rounds}", team=team_name(side), rounds=rounds)


def _cells_text(cells: Iterable[Cell]) -> str:
    listed = [*map(cell_text, cells)]
    return " ".join(listed if len(listed) <= _MOST_CELLS else [listed[0], "…", listed[-1]])
