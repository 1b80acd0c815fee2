"""The player that takes the best odds in front of it, and thinks no further."""

from estoc.ai.goals import walking_distances
from estoc.ai.turn import Moment, TurnTaker, best_deed, is_pressing, pressing, striking_cells, watched_cells
from estoc.grid.cells import Cell, arc

_PRICE_OF_A_FREE_ATTACK = 0.12
_FOES_CONSIDERED = 3


class Greedy(TurnTaker):
    """Attacks whoever it can hurt most this turn. With nobody to hit, it closes in or searches."""

    def destination(self, moment: Moment) -> Cell:
        me, goal = moment.me, moment.goal
        if goal.purpose == "escape":
            return self._approach(moment)
        if pressing(moment) and not self._back_in_reach(moment):
            return me.cell
        best, most = (me.cell, moment.worth) if pressing(moment) else (None, 0.0)
        for cell in self._attack_cells(moment):
            deed, worth = best_deed(moment.view.options_from(cell), moment.prizes)
            if worth > most and is_pressing(deed, worth, moment.foes):
                route = moment.view.route(cell)
                worth -= _PRICE_OF_A_FREE_ATTACK * route.attacks if route else worth
                if worth > most:
                    best, most = cell, worth
        return best or self._approach(moment)

    def _back_in_reach(self, moment: Moment) -> bool:
        view, me = moment.view, moment.me
        return not view.walked and any(view.may_back_stab(foe.name) for foe in moment.foes) and me.attack_range <= 2

    def _attack_cells(self, moment: Moment) -> list[Cell]:
        """For each of the nearest foes, the cheapest cell to attack it from: behind it, if that is a back-stab."""
        view, me, goal, cells = moment.view, moment.me, moment.goal, []
        holding = goal.purpose == "hold" and me.cell in goal.goals
        for foe in moment.foes:
            if max(abs(foe.x - me.x), abs(foe.y - me.y)) > view.movement_left + me.attack_range:
                continue
            near = [cell for cell in striking_cells(view, me, foe) if cell != me.cell]
            if holding and foe.cell not in goal.goals:
                near = [cell for cell in near if cell in goal.goals]
            if view.may_back_stab(foe.name):
                near.sort(key=lambda cell: arc(foe.cell, foe.direction, cell) != "rear")
            cells += near[:1]
        return sorted(dict.fromkeys(cells), key=view.reach.__getitem__)[:_FOES_CONSIDERED]

    def _approach(self, moment: Moment) -> Cell:
        view, me = moment.view, moment.me
        cells = list(view.reach)
        if me.hidden and moment.foes:
            inside, _ = watched_cells(view, moment.foes)
            routes = view.routes()
            cells = [cell for cell in cells if inside.isdisjoint(routes[cell].cells[1:])]
        gaps = walking_distances(view, moment.goal.goals, cells, nearest_only=True)
        middle = (view.board.width - 1) / 2, (view.board.height - 1) / 2

        def rank(cell: Cell) -> tuple[float, ...]:
            # Ties go to the straighter way and then to the middle of the board, which favours neither end of it.
            crow = min((cell[0] - x) ** 2 + (cell[1] - y) ** 2 for x, y in moment.goal.goals)
            return gaps[cell], crow, view.reach[cell], abs(cell[0] - middle[0]) + abs(cell[1] - middle[1])

        return min(gaps, key=rank)
