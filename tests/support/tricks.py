"""More cheap tricks that should not pay: waiting, kiting and camping. They use only what docs/computer.md promises."""

from math import atan2, dist, pi

WAYS = ["E", "SE", "S", "SW", "W", "NW", "N", "NE"]


def gap(cell, foes):
    return min((dist(cell, foe.cell) for foe in foes), default=0)


def best_blow(options, view):
    names = {foe.name for foe in view.foes}
    blows = [option for option in options if option.unit in names and option.worth() > 0.005]
    return max(blows, key=lambda option: option.worth(), default=None)


class Waiter:
    """Never moves, and attacks whoever comes within range."""

    def __init__(self):
        self.turn, self.moves = None, 0

    def choose(self, view, decision):
        if decision.topic != "turn":
            return max(
                decision.options[:: 1 if decision.topic == "deploy" else -1],
                key=lambda option: option.worth(),
            )
        if self.turn != (decision.unit, view.round):
            self.turn, self.moves = (decision.unit, view.round), 0
        me = view.unit(decision.unit)
        if self.moves < 2 and view.foes and not self.attacks_first(view, decision, me):
            self.moves += 1
            if (cell := self.destination(view, me)) != me.cell:
                return "move {},{}".format(*cell)
        action = max(decision.options, key=lambda option: option.worth())
        if action := best_blow(decision.options, view) or (action.worth() > 0.05 and action):
            return action
        nearest = min(view.foes, key=lambda foe: dist(foe.cell, me.cell), default=me)
        way = WAYS[round(atan2(nearest.y - me.y, nearest.x - me.x) * 4 / pi) % 8]
        return "end" if way == me.facing else f"face {way}"

    def attacks_first(self, view, decision, me):
        return best_blow(decision.options, view)

    def destination(self, view, me):
        return me.cell


class Pouncer(Waiter):
    """Waits until it can move and attack in the same turn."""

    def destination(self, view, me):
        if self.moves > 1:
            return me.cell
        cells = [cell for cell in view.reach if gap(cell, view.foes) < me.attack_range + 0.5]
        return next(
            (cell for cell in cells[:12] if best_blow(view.options_from(cell), view)),
            me.cell,
        )


class CornerCamper(Waiter):
    """Backs into the nearest corner, and fights only there."""

    def destination(self, view, me):
        board = view.bare_board
        return min(
            view.reach,
            key=lambda cell: min(dist(cell, (x, y)) for x in (0, board.width) for y in (0, board.height)),
        )


class CentreCamper(Waiter):
    """Sits in the middle of the map, where the tie-break is won."""

    def destination(self, view, me):
        board = view.bare_board
        return min(
            view.reach,
            key=lambda cell: dist(cell, ((board.width - 1) / 2, (board.height - 1) / 2)),
        )


class Kiter(Waiter):
    """Shoots from as far off as it can, and keeps its other units out of the way."""

    def attacks_first(self, view, decision, me):
        return self.moves and best_blow(decision.options, view)

    def destination(self, view, me):
        cells = sorted(view.reach, key=lambda cell: -gap(cell, view.foes))
        in_range = [cell for cell in cells if gap(cell, view.foes) < me.attack_range + 0.5][:8]
        shoots = self.moves == 1 and me.attack_range > 2
        return next(
            (cell for cell in in_range if shoots and best_blow(view.options_from(cell), view)),
            cells[0],
        )


class Circler(Waiter):
    """Never attacks. It stays as near the middle as it can without letting a foe get to it."""

    def choose(self, view, decision):
        choice = super().choose(view, decision)
        return "end" if decision.topic == "turn" and not isinstance(choice, str) else choice

    def attacks_first(self, view, decision, me):
        return None

    def destination(self, view, me):
        board = view.bare_board

        def rank(cell):
            margin = min(dist(cell, foe.cell) - foe.pace - foe.attack_range for foe in view.foes)
            return -min(margin, 1), dist(cell, ((board.width - 1) / 2, (board.height - 1) / 2))

        return min(view.reach, key=rank)
