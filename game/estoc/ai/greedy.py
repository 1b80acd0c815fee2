"""The player that takes the best attack open to it this turn, and ignores what foes may do next."""

from estoc.ai.roles import allies_of, health_share, must_escape
from estoc.ai.turn import Situation, TurnTaker, avoids_fights, best_action, is_pressing, pressing, striking_cells
from estoc.ai.weights import WEIGHTS
from estoc.grid.cells import Cell, distance, is_behind

_WEIGHTS = WEIGHTS.greedy


class Greedy(TurnTaker):
    """Attacks whoever it can hurt most this turn. With nobody to hit, it makes for its goal."""

    def destination(self, situation: Situation) -> Cell:
        me = situation.me
        if _hangs_back(situation):
            return _safest(situation)
        if avoids_fights(situation):
            return _approach(situation)
        settled = pressing(situation) and me.cell not in situation.ways.harmful
        if settled and not self._back_in_reach(situation):
            return me.cell
        best, most = (me.cell, situation.worth) if settled else (None, 0.0)
        for cell in self.attack_cells(situation):
            action, worth = best_action(situation.view.options_from(cell), situation.priorities)
            if worth > most and is_pressing(action, worth, situation.foes) and (route := situation.view.route(cell)):
                worth -= _WEIGHTS.free_attack * route.attacks + WEIGHTS.turn.harm * len(route.harmful)
                if worth > most:
                    best, most = cell, worth
        return best or _approach(situation)

    def _back_in_reach(self, situation: Situation) -> bool:
        view, me = situation.view, situation.me
        return not view.walked and any(view.may_back_stab(foe.name) for foe in situation.foes) and me.attack_range <= 2

    def attack_cells(self, situation: Situation) -> list[Cell]:
        """For each of the nearest foes, the cheapest cell to attack it from: behind it, if that is a back-stab."""
        view, me, goal, cells = situation.view, situation.me, situation.goal, []
        holding, furthest = goal.purpose == "hold" and me.cell in goal.cells, view.movement_left + me.attack_range
        for foe in situation.foes:
            if max(abs(foe.x - me.x), abs(foe.y - me.y)) > furthest:
                continue
            near = [
                cell for cell in striking_cells(view, me, foe) if cell != me.cell and cell not in situation.ways.harmful
            ]
            if holding and foe.cell not in goal.cells:
                near = [cell for cell in near if cell in goal.cells]
            if view.may_back_stab(foe.name):
                near.sort(key=lambda cell: not is_behind(foe.cell, foe.direction, cell))
            cells += near[:1]
        return sorted(dict.fromkeys(cells), key=view.reach.__getitem__)[: _WEIGHTS.foes_weighed] if cells else []


def _hangs_back(situation: Situation) -> bool:
    """Whether it is a hero or an escapee, hurt or waiting, with a foe close by and an ally to do the fighting."""
    view, me = situation.view, situation.me
    in_need = situation.goal.purpose == "follow" or health_share(me) <= WEIGHTS.turn.badly_hurt
    if not (in_need and (me.hero or must_escape(view, me))):
        return False
    nearly_there = situation.goal.purpose in ("escape", "task") and not view.reach.keys().isdisjoint(
        situation.goal.cells
    )
    hard_pressed = any(distance(me.cell, foe.cell) <= me.pace + foe.pace + foe.reach for foe in situation.foes)
    return (
        hard_pressed
        and not nearly_there
        and situation.goal.stalled < WEIGHTS.goals.patience
        and bool(allies_of(view, me))
    )


def _safest(situation: Situation) -> Cell:
    """The cell that it can get to unharmed and that is furthest beyond the foes' next moves."""
    routes = situation.view.routes()

    def rank(cell: Cell) -> tuple[int, ...]:
        route = routes[cell]
        margin = min(distance(cell, foe.cell) - foe.pace - foe.reach for foe in situation.foes)
        return route.attacks + len(route.harmful) + (cell in situation.ways.harmful), -min(1, margin), route.cost

    return min(routes, key=rank)


def _approach(situation: Situation) -> Cell:
    view, me, goal, ways = situation.view, situation.me, situation.goal, situation.ways
    cells = list(view.reach)
    sneaking = me.hidden and situation.foes and goal.stalled <= WEIGHTS.goals.patience
    if sneaking or ways.harmful:
        routes = view.routes()
        unseen = [cell for cell in cells if not sneaking or ways.cones[0].isdisjoint(routes[cell].cells[1:])]
        harms = {cell: ways.needless_harm(routes[cell], goal) for cell in unseen}
        least = min(harms.values())
        cells = [cell for cell in unseen if harms[cell] == least]
    gaps = ways.steps_to_go(goal, cells, nearest_only=True)
    middle = (view.board.width - 1) / 2, (view.board.height - 1) / 2

    def rank(cell: Cell) -> tuple[float, ...]:
        # Ties go to the straighter way and then to the middle of the board, which favours neither end of it.
        straight = min((cell[0] - x) ** 2 + (cell[1] - y) ** 2 for x, y in goal.cells)
        return gaps[cell], straight, view.reach[cell], abs(cell[0] - middle[0]) + abs(cell[1] - middle[1])

    return min(gaps, key=rank)
