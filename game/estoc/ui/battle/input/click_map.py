"""What a click on each cell would do in a unit's turn. Everything here comes from its own team's view."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import islice, takewhile

from estoc.grid.cells import Cell, distance, neighbours
from estoc.grid.paths import Route
from estoc.resolver.api.options import Option
from estoc.text import Text, say
from estoc.ui.battle.panels.appraisal import Appraiser
from estoc.world.ecs.agenda import Decision
from estoc.world.events import kinds
from estoc.world.views.unit_view import UnitView
from estoc.world.views.view import View

BACK_STAB, USE, _SHOVE, _OPEN, _PICK_UP = "back-stab", "use", "shove", "open", "pick-up"
HANDLING = (_OPEN, "shut", "pick-up", "mount")
_ATTACK_ROLLS = ("hit", "miss", "contest-roll")
_NOT_ACTIONS = ("move", "face", "end")
# Listing a unit's options from another cell is real work, so only the likeliest cells are tried.
_MOST_STANDS_TRIED = 40
_MOST_UNITS_SCOUTED = _MOST_THINGS_SCOUTED = 8


@dataclass(frozen=True)
class Intent:
    """A move, an action, or a move and then an action."""

    route: Route | None = None
    via: tuple[Cell, ...] = ()
    action: Option | None = None

    @property
    def move(self) -> Option | None:
        """The move, if there is one."""
        return Option("move", cell=self.route.cells[-1], via=self.via) if self.route else None


class ClickMap:
    """Turns a clicked cell into an `Intent`. It holds for one decision."""

    def __init__(self, view: View, decision: Decision, appraiser: Appraiser) -> None:
        self.view, self.unit = view, view.unit(decision.unit)
        self.actions = [option for option in decision.options if option.verb not in _NOT_ACTIONS]
        self.waypoints: tuple[Cell, ...] = ()
        self.standing = {unit.cell: unit for unit in view.units if unit.standing}
        self._appraiser = appraiser
        self._actions_from: dict[tuple[Cell, int], list[Option]] = {(self.unit.cell, 0): self.actions}
        self._intents: dict[tuple[object, ...], Intent | None] = {}
        self._free_attacks: dict[tuple[str, Cell], Option | None] = {}

    @cached_property
    def verbs(self) -> dict[str, list[Option]]:
        """Its options by verb, and with no options the verbs that it could use on someone or something after a move."""
        near = sorted(self.standing, key=lambda cell: distance(cell, self.unit.cell))[1 : _MOST_UNITS_SCOUTED + 1]
        reach = self.view.reach
        stands = dict.fromkeys(min(reach, key=lambda at: (distance(at, cell), reach[at])) for cell in near)
        scouted = [action for stand in stands for action in self._from(stand, reach[stand]) if action.unit]
        scouted += [action for cell in self._things for _, action in self._handlings(cell)]
        verbs: dict[str, list[Option]] = {action.verb: [] for action in (*self.actions, *scouted)}
        for action in self.actions:
            verbs[action.verb].append(action)
        return verbs

    @cached_property
    def slots(self) -> dict[str, Text]:
        """Every verb that it could ever use, in an order that holds all battle, with the reason for when it cannot."""
        slots = dict(self.view.action_slots())
        return slots | {verb: say("Not on offer now") for verb in self.verbs if verb not in slots}

    @cached_property
    def forfeits(self) -> dict[Cell, int]:
        """The cells to which walking costs it an attack, each with the number of attacks that it would have left."""
        view = self.view
        left = {cost: view.actions_after(cost) for cost in {0, *view.reach.values()}}
        return {cell: left[cost] for cell, cost in view.reach.items() if left[cost] < left[0]}

    @cached_property
    def too_far(self) -> list[Cell]:
        """The cells that leave it the fewest attacks, if walking can cost it any."""
        fewest = min(self.forfeits.values(), default=0)
        return [cell for cell, left in self.forfeits.items() if left == fewest]

    @cached_property
    def spent(self) -> bool:
        """Whether it has nowhere to walk and nothing to do that would gain it anything."""
        useful = (action.cell or action.verb == USE or self._appraiser(action).worth > 0 for action in self.actions)
        return len(self.view.reach) <= 1 and not any(useful)

    @cached_property
    def ground(self) -> Collection[Cell]:
        """Its reach as one shape, without a hole for each unit that stands in it."""
        reach = self.view.reach
        amid = (cell for cell in self.standing if sum(beside in reach for beside in neighbours(cell)) >= 4)
        return {*reach, *amid} if len(reach) > 1 else ()

    @cached_property
    def unused_attack(self) -> Option | None:
        """An attack that it could make from where it stands, if it has made none this turn."""
        turn = takewhile(lambda event: event.kind != kinds.TURN, reversed(self.view.events()))
        if any(event.unit == self.unit.name and event.sort in _ATTACK_ROLLS for event in turn):
            return None
        foes = {foe.name for foe in self.view.foes}
        return next((each for each in self.actions if each.unit in foes and self._appraiser(each).worth > 0), None)

    @cached_property
    def back_stabs(self) -> list[Cell]:
        """Where the foes stand that it could stab in the back this turn."""
        open_backs = (foe for foe in self.view.foes if self.view.may_back_stab(foe.name))
        return [foe.cell for foe in open_backs if self.intent(foe.cell, BACK_STAB)]

    def targets(self, verb: str) -> list[Cell]:
        """The cells on which a click would use this verb."""
        cells = [action.cell for action in self.verbs.get(verb, ()) if action.cell]
        cells += [cell for cell in self._things if cell not in cells and self._handling(cell, (verb,))]
        near = sorted(self.standing, key=lambda cell: distance(cell, self.unit.cell))
        return cells or [cell for cell in near[: 3 * _MOST_UNITS_SCOUTED] if self.intent(cell, verb)]

    def intent(self, cell: Cell, verb: str = "", side: Cell | None = None) -> Intent | None:
        """What a click on a cell means with a verb in hand, or none. `side` is where the player would rather stand."""
        key = (cell, verb, side if cell in self.standing else None, self.waypoints)
        if key not in self._intents:
            self._intents[key] = self._intent(cell, verb, side)
        return self._intents[key]

    def toggle_waypoint(self, cell: Cell) -> None:
        """Make the path go through a cell, or no longer."""
        if cell in self.waypoints:
            self.waypoints = self.waypoints[: self.waypoints.index(cell)]
        elif self.view.route(cell, self.waypoints):
            self.waypoints += (cell,)

    def free_attack(self, holder: str, cell: Cell) -> Option | None:
        """The attack that a step would provoke."""
        if (holder, cell) not in self._free_attacks:
            self._free_attacks[holder, cell] = self.view.free_attack(holder, cell)
        return self._free_attacks[holder, cell]

    def _intent(self, cell: Cell, verb: str, side: Cell | None) -> Intent | None:
        on_cell = [action for action in self.actions if action.cell == cell and verb in ("", action.verb)]
        if verb and on_cell:
            return Intent(action=on_cell[0])
        if verb and (handling := self._handling(cell, (verb,))):
            return handling
        if target := self.standing.get(cell):
            if verb or (target.side != self.unit.side and not target.captive):
                return self._approach(target, verb, side)
            return self._handling(cell, (USE,)) if target.captive or target.team != self.unit.team else None
        if verb:
            return None
        is_a_lever = any(usable.cells == (cell,) for usable in self.view.usable)
        is_a_prize = any(prop.cell == cell and prop.quest_items for prop in self.view.props)
        wanted = [USE] * is_a_lever + [_PICK_UP] * is_a_prize
        if walk := (wanted and self._handling(cell, wanted)) or self._walk(cell):
            return walk
        blocked = any(prop.cell == cell and prop.blocks for prop in self.view.props)
        return Intent(action=on_cell[-1]) if blocked and on_cell else self._handling(cell, (_OPEN, USE))

    @cached_property
    def _things(self) -> list[Cell]:
        """The nearest cells with a door, an item, a horse or something to use, that it could walk up to."""
        view = self.view
        cells = {prop.cell for prop in view.props if prop.kind != "barrel"}
        cells |= {cell for usable in view.usable for cell in usable.cells}
        near = [cell for cell in cells if any(each in view.reach for each in (cell, *neighbours(cell)))]
        return sorted(near, key=lambda cell: (distance(cell, self.unit.cell), cell))[:_MOST_THINGS_SCOUTED]

    def _handlings(self, cell: Cell) -> Iterator[tuple[Cell, Option]]:
        """Where it could stand to do something with the thing on a cell, and what."""
        reach = self.view.reach
        # Straight in front of a door comes first, since no step cuts the corner of its wall.
        for stand in sorted((each for each in (cell, *neighbours(cell)) if each in reach), key=partial(_gap, cell)):
            for action in self._from(stand, reach[stand]):
                if cell in action.area if action.verb == USE else action.cell == cell and action.verb in HANDLING:
                    yield stand, action

    def _handling(self, cell: Cell, verbs: Collection[str]) -> Intent | None:
        """The safest and shortest way to walk up to a thing and use one of these verbs on it."""
        intents = []
        for stand, action in self._handlings(cell) if cell in self._things else ():
            if action.verb in verbs and (walk := Intent() if stand == self.unit.cell else self._walk(stand)):
                intents.append(Intent(walk.route, walk.via, action))
        return min(intents, key=_effort, default=None)

    def _walk(self, cell: Cell) -> Intent | None:
        via = self.waypoints[:-1] if self.waypoints[-1:] == (cell,) else self.waypoints
        route = self.view.route(cell, via) if cell in self.view.reach else None
        return Intent(route, via) if route else None

    def _approach(self, target: UnitView, verb: str, side: Cell | None) -> Intent | None:
        if self.waypoints and (intent := self._action_from(self.waypoints[-1], target, verb)):
            return intent
        if not verb and self.view.may_back_stab(target.name) and (stab := self._approach(target, BACK_STAB, side)):
            return stab
        here = self._action_from(self.unit.cell, target, verb)
        if here and (verb or distance(self.unit.cell, target.cell) <= self.unit.attack_range):
            return here
        tried = (self._action_from(stand, target, verb) for stand in self._stands(target, verb, side))
        intents = [intent for intent in (here, next(filter(None, tried), None)) if intent]
        return max(
            intents, key=lambda intent: self._appraiser(intent.action).worth if intent.action else 0, default=None
        )

    def _stands(self, target: UnitView, verb: str, side: Cell | None) -> Iterator[Cell]:
        """Where to try from: within the weapon's range, the safest first, and then for a verb anywhere nearer."""
        # Routing the whole reach is slow after a sprint, which is just when there is nothing to walk up and do.
        if not self.verbs.keys() - {*HANDLING, USE}:
            return
        routes, span = self._routes, self.unit.attack_range
        cells = [cell for cell in routes if self.view.board.sees(cell, target.cell)]
        if span > self.unit.reach:
            side = None
        in_range = [cell for cell in cells if distance(cell, target.cell) <= span]
        in_range.sort(key=lambda cell: (routes[cell].attacks, cell != side, routes[cell].cost, _gap(cell, target.cell)))
        yield from islice(in_range, _MOST_STANDS_TRIED // 2)
        if verb:
            yield from sorted(cells, key=lambda cell: _gap(cell, target.cell))[: _MOST_STANDS_TRIED // 2]

    @cached_property
    def _routes(self) -> dict[Cell, Route]:
        return self.view.routes()

    def _action_from(self, stand: Cell, target: UnitView, verb: str) -> Intent | None:
        walk = Intent() if stand == self.unit.cell else self._walk(stand)
        if not walk:
            return None
        actions = self._from(stand, walk.route.cost if walk.route else 0)
        # A plain click is an attack. It never falls back on a shove, which the player did not ask for.
        meant = (action for action in actions if (action.verb == verb if verb else action.verb != _SHOVE))
        action = next((action for action in meant if action.unit == target.name), None)
        return Intent(walk.route, walk.via, action) if action else None

    def _from(self, cell: Cell, cost: int) -> Sequence[Option]:
        if (cell, cost) not in self._actions_from:
            self._actions_from[cell, cost] = self.view.options_from(cell, cost)
        return self._actions_from[cell, cost]


def _effort(intent: Intent) -> tuple[int, int]:
    return (intent.route.attacks + len(intent.route.harmful), intent.route.cost) if intent.route else (0, 0)


def _gap(one: Cell, other: Cell) -> int:
    return (one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2
