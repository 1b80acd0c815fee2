"""Placing a look's drawings on a plan, and growing its fringe."""

from collections.abc import Callable, Sequence

from estoc.content.generator.chance import Chance
from estoc.content.generator.plan import LEDGES, OPEN, STAIRS, Plan, block
from estoc.content.generator.settings import Features, size_of
from estoc.grid.cells import Cell, distance, neighbours

_CELLS_PER_COUNT = 200
_USES_OF_A_DRAWING = 2
_BARREL_FROM_START = 3
_FRINGE_THINNING = (1, 0.45, 0.1)
"""The share of the fringe that is left at each distance from the edge."""


def add_features(plan: Plan, chance: Chance) -> None:
    """Place each group of drawings in turn, as far as there is room. A cell is left between any two."""
    crowded: set[Cell] = set()
    copies = len(plan.twins((0, 0)))
    for group in plan.look.features:
        wanted = int(group.count * len(plan.cells) / _CELLS_PER_COUNT * 2 / copies + chance.fraction())
        for drawing in chance.shuffled(group.drawings) * _USES_OF_A_DRAWING:
            if wanted and _place(plan, group, _turned(plan, drawing, chance), crowded, chance):
                wanted -= 1
    _grow_fringe(plan, chance)


def near_middle(plan: Plan) -> list[Cell]:
    """The ground between the teams, where most of the fighting is."""
    return plan.centre(plan.recipe.extent.start[0] - 1, plan.middle[1] - 2)


def _turned(plan: Plan, rows: Sequence[str], chance: Chance) -> dict[Cell, str]:
    """A drawing's marks, flipped at random. One with a house or a cart is never stood on end."""
    marks = {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row) if mark != " "}
    sizes = [size_of(plan.look.marks[mark]) for mark in marks.values()]
    if chance.happens(0.5) and all(columns == lines for columns, lines in sizes):
        marks = {(y, x): mark for (x, y), mark in marks.items()}
    east, south = chance.pick((1, -1)), chance.pick((1, -1))
    return {(x * east, y * south): mark for (x, y), mark in marks.items()}


def _place(plan: Plan, group: Features, marks: dict[Cell, str], crowded: set[Cell], chance: Chance) -> bool:
    paved = {*plan.layers["Roads"], *plan.layers["Paving"]}
    free = {cell for cell in plan.cells if (cell in paved) == (group.where == "square")} - plan.taken - crowded
    suits = _test_of_place(plan, group)
    for left, top in chance.shuffled(plan.cells):
        cells = [(left + x, top + y) for x, y in marks]
        if not (free.issuperset(cells) and suits(cells) and _is_apart_from_twins(plan, cells)):
            continue
        placed = dict(zip(cells, marks.values(), strict=True))
        if all(_may_go(plan, mark, cell) for cell, mark in placed.items()):
            for cell, mark in placed.items():
                plan.put(mark, [cell])
            crowded.update(plan.with_twins(near for cell in cells for near in neighbours(cell)))
            return True
    return False


def _may_go(plan: Plan, mark: str, cell: Cell) -> bool:
    """Stairs do not hug the field's edge, and nobody starts within a barrel's blast."""
    if plan.look.marks[mark].thing == "Barrel":
        return all(distance(cell, post) >= _BARREL_FROM_START for seat in plan.seats for post in seat.posts)
    return mark != STAIRS or plan.inset(cell) >= 2


def _test_of_place(plan: Plan, group: Features) -> Callable[[list[Cell]], bool]:
    if group.where == "middle":
        return set(near_middle(plan)).issuperset
    if group.where == "edge":
        return lambda cells: min(map(plan.inset, cells)) <= bool(plan.look.border)
    return lambda cells: True


def _is_apart_from_twins(plan: Plan, cells: list[Cell]) -> bool:
    twins = {twin for cell in cells for twin in plan.twins(cell)[1:]}
    return twins.isdisjoint(near for cell in cells for near in (cell, *neighbours(cell)))


def _grow_fringe(plan: Plan, chance: Chance) -> None:
    fringe = plan.look.fringe
    # The game draws a ledge's face over the cell to its south.
    plan.put(OPEN, [(x, y + 1) for x, y in plan.layers[LEDGES]])
    for cell in chance.shuffled(plan.cells):
        inset = plan.inset(cell)
        if inset >= len(_FRINGE_THINNING) or cell != min(plan.twins(cell)):
            continue
        # Thickest towards the corners, which frames the field and leaves its flanks open.
        outwards = abs(2 * cell[0] + 1 - plan.width) / plan.width * abs(2 * cell[1] + 1 - plan.height) / plan.height
        if chance.happens(fringe.share * _FRINGE_THINNING[inset] * (0.45 + 1.3 * outwards)):
            mark = chance.pick(fringe.marks)
            columns, rows = size_of(plan.look.marks[mark])
            left, top = min(cell[0], plan.width - columns), min(cell[1], plan.height - rows)
            cells = block(left, top, columns, rows)
            bare = all(each not in plan.taken and plan.top_mark(each) == OPEN for each in cells)
            if bare and _is_apart_from_twins(plan, cells):
                plan.put(mark, cells)
