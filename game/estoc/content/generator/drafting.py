"""Drawing plans until one is fit to fight on."""

from functools import cache
from heapq import heappop, heappush
from itertools import combinations, count
from typing import Any

from estoc.content.formats.toml_files import read_toml
from estoc.content.generator.chance import Chance
from estoc.content.generator.features import add_features, near_middle
from estoc.content.generator.layout import lay_out
from estoc.content.generator.plan import LEDGES, THINGS, Plan
from estoc.content.generator.recipe import Recipe
from estoc.content.generator.settings import settings
from estoc.files import shipped
from estoc.grid.cells import Cell, neighbours

_DRAFTS_PER_STEP = 20
"""After so many drafts, three teams' walks may differ by one more step."""


def draft(recipe: Recipe) -> Plan:
    """The first plan with cover, no ground that is cut off, and the same walks for every team."""
    for attempt in count():
        plan, chance = Plan(recipe), Chance(recipe.seed, recipe.look, attempt)
        lay_out(plan, chance)
        add_features(plan, chance)
        ground = _Ground(plan)
        if ground.has_cover() and ground.is_whole() and ground.unfairness() <= 1 + attempt // _DRAFTS_PER_STEP:
            break
    return plan


@cache
def _terrains() -> dict[str, dict[str, Any]]:
    """Always the shipped ones, so that nobody's own rules change the field that a seed gives."""
    return read_toml(shipped("rules") / "terrain.toml")


class _Ground:
    """Where a plan can be walked, and at what cost."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._terrain = {cell: _terrains()[plan.terrain(cell)] for cell in plan.cells}
        barrels = {cell for cell, mark in plan.layers[THINGS].items() if plan.look.marks[mark].thing == "Barrel"}
        self._open = {cell for cell, terrain in self._terrain.items() if terrain.get("passable", True)} - barrels

    def has_cover(self) -> bool:
        middle = [self._terrain[cell] for cell in near_middle(self._plan)]
        return sum("cover" in each or "blocks_sight" in each for each in middle) >= settings().least_cover

    def is_whole(self) -> bool:
        return len(self._walks_from(self._plan.seats[0].posts[0])) == len(self._open)

    def unfairness(self) -> int:
        """The most by which teams' walks differ: to each other, or to the middle. Symmetry makes it 0."""
        plan = self._plan
        if plan.recipe.teams != 3:
            return 0
        walks = [(seat, self._walks_from(seat.posts[0])) for seat in plan.seats]
        lengths = [
            [walk[other.posts[0]] for (_, walk), (other, _) in combinations(walks, 2)],
            [min(walk[cell] for cell in plan.centre(1, 1)) for _, walk in walks],
        ]
        return max(max(each) - min(each) for each in lengths)

    def _walks_from(self, start: Cell) -> dict[Cell, int]:
        """The cost of walking to each cell that can be reached."""
        walks: dict[Cell, int] = {}
        waiting = [(0, start)]
        while waiting:
            cost, cell = heappop(waiting)
            if cell not in walks:
                walks[cell] = cost
                for near in neighbours(cell):
                    if near not in walks and self._can_step(cell, near):
                        heappush(waiting, (cost + self._terrain[near].get("cost", 1), near))
        return walks

    def _can_step(self, cell: Cell, near: Cell) -> bool:
        if not self._open.issuperset((near, (cell[0], near[1]), (near[0], cell[1]))):
            return False
        ledges = self._plan.layers[LEDGES]
        return (cell in ledges) == (near in ledges) or "stairs" in self._terrain[cell] | self._terrain[near]
