"""The player that takes the best attack open to it this turn, and ignores what foes may do next."""

from estoc.ai.goals import walking_distances
from estoc.ai.turn import Situation, TurnTaker, best_action, is_pressing, pressing, striking_cells, watched_cells
from estoc.grid.cells import Cell, arc

_PRICE_OF_A_FREE_ATTACK = 0.12
_FOES_CONSIDERED = 3


class Greedy(TurnTaker):
    """Attacks whoever it can hurt most this turn. With nobody to hit, it closes in or searches."""

    def destination(self, situation: Situation) -> Cell:
        me, goal = situation.me, situation.goal
        if goal.purpose == "escape":
            return self._approach(situation)
        if pressing(situation) and not self._back_in_reach(situation):
            return me.cell
        best, most = (me.cell, situation.worth) if pressing(situation) else (None, 0.0)
        for cell in self._attack_cells(situation):
            action, worth = best_action(situation.view.options_from(cell), situation.priorities)
            if worth > most and is_pressing(action, worth, situation.foes):
                route = situation.view.route(cell)
                worth -= _PRICE_OF_A_FREE_ATTACK * route.attacks if route else worth
                if worth > most:
                    best, most = cell, worth
        return best or self._approach(situation)

    def _back_in_reach(self, situation: Situation) -> bool:
        view, me = situation.view, situation.me
        return not view.walked and any(view.may_back_stab(foe.name) for foe in situation.foes) and me.attack_range <= 2

    def _attack_cells(self, situation: Situation) -> list[Cell]:
        """For each of the nearest foes, the cheapest cell to attack it from: behind it, if that is a back-stab."""
        view, me, goal, cells = situation.view, situation.me, situation.goal, []
        holding = goal.purpose == "hold" and me.cell in goal.cells
        for foe in situation.foes:
            if max(abs(foe.x - me.x), abs(foe.y - me.y)) > view.movement_left + me.attack_range:
                continue
            near = [cell for cell in striking_cells(view, me, foe) if cell != me.cell]
            if holding and foe.cell not in goal.cells:
                near = [cell for cell in near if cell in goal.cells]
            if view.may_back_stab(foe.name):
                near.sort(key=lambda cell: arc(foe.cell, foe.direction, cell) != "rear")
            cells += near[:1]
        return sorted(dict.fromkeys(cells), key=view.reach.__getitem__)[:_FOES_CONSIDERED]

    def _approach(self, situation: Situation) -> Cell:
        view, me = situation.view, situation.me
        cells = list(view.reach)
        if me.hidden and situation.foes:
            inside, _ = watched_cells(view, situation.foes)
            routes = view.routes()
            cells = [cell for cell in cells if inside.isdisjoint(routes[cell].cells[1:])]
        gaps = walking_distances(view, situation.goal.cells, cells, nearest_only=True)
        middle = (view.board.width - 1) / 2, (view.board.height - 1) / 2

        def rank(cell: Cell) -> tuple[float, ...]:
            # Ties go to the straighter way and then to the middle of the board, which favours neither end of it.
            straight = min((cell[0] - x) ** 2 + (cell[1] - y) ** 2 for x, y in situation.goal.cells)
            return gaps[cell], straight, view.reach[cell], abs(cell[0] - middle[0]) + abs(cell[1] - middle[1])

        return min(gaps, key=rank)
