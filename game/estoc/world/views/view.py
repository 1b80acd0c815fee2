"""What one team knows. The window, the terminal and the AI get nothing else, so nothing can leak through them."""

from collections.abc import Sequence
from functools import cached_property

from estoc.content.maps.scenario import Hint, Objective, Zone
from estoc.grid.board import Board
from estoc.grid.cells import Cell, distance, within
from estoc.grid.paths import Route
from estoc.grid.shapes import Cone
from estoc.resolver.api.cards import Line, Look
from estoc.resolver.api.options import Option
from estoc.resolver.api.topics import TURN
from estoc.resolver.dice.rolling import SeededDice
from estoc.world.actions import routes, visibility
from estoc.world.ecs import snapshot
from estoc.world.ecs.agenda import Decision
from estoc.world.ecs.unit import Unit
from estoc.world.engine import Engine
from estoc.world.events.event import Event, Prop, witnessed
from estoc.world.lookahead import as_known_to
from estoc.world.systems.turns import by_initiative
from estoc.world.views.unit_view import UnitView, view_of


class View:
    """A team's knowledge at one decision. It is worked out on demand, so take a new one after each `play`."""

    def __init__(self, engine: Engine, team: str) -> None:
        self._engine, self._world = engine, engine.world
        self.team, self.side = team, engine.world.setup.sides[team]
        self.ruleset = engine.world.ruleset
        scenario = engine.world.setup.scenario
        self.fog, self.round_limit, self.teams = scenario.fog, scenario.round_limit, scenario.teams
        self.round = engine.world.clock.round

    @property
    def decision(self) -> Decision | None:
        """The decision, if it is this team's."""
        decision = self._world.decision
        return decision if decision and decision.team == self.team else None

    @property
    def board(self) -> Board:
        """The ground, with shut doors as walls."""
        return self._world.things.board

    @property
    def bare_board(self) -> Board:
        """The ground with every door open."""
        return self._world.setup.board

    @property
    def props(self) -> Sequence[Prop]:
        """Doors, barrels, items and horses."""
        return self._world.things.props

    @property
    def zones(self) -> Sequence[Zone]:
        """The map's zones."""
        return self._world.setup.scenario.zones

    @property
    def hints(self) -> list[Hint]:
        """The map's advice for this team this round."""
        hints = self._world.setup.scenario.hints
        return [hint for hint in hints if hint.team in ("", self.team) and hint.round == max(1, self.round)]

    @property
    def objective(self) -> Objective:
        """How this team wins, besides by a rout."""
        return next(team.objective for team in self.teams if team.name == self.team)

    @property
    def rounds_held(self) -> dict[str, int]:
        """For each team out to hold a zone, the rounds running that it has."""
        return dict(self._world.score.rounds_held)

    @cached_property
    def _seen(self) -> dict[str, Unit]:
        units = self._world.units.items()
        return {name: unit for name, unit in units if self.side in unit.vision.seen_by and unit.health.state != "gone"}

    @cached_property
    def units(self) -> Sequence[UnitView]:
        """Every unit that the team sees, standing or down."""
        return [self.unit(name) for name in self._seen]

    def unit(self, name: str) -> UnitView:
        """One unit that the team sees. Raises `KeyError` for any other."""
        return view_of(self._world, self._seen[name], self.side)

    @property
    def foes(self) -> list[UnitView]:
        """The standing foes in sight."""
        return [self.unit(name) for name, unit in self._seen.items() if unit.side != self.side and unit.standing]

    @property
    def active(self) -> str:
        """Whose turn it is; "" if the team cannot see that unit."""
        return self._world.clock.active if self._world.clock.active in self._seen else ""

    @property
    def order(self) -> list[str]:
        """The units in sight: whoever is playing, those still to play this round, and then the rest."""
        clock = self._world.clock
        names = dict.fromkeys([clock.active, *clock.queue, *(unit.name for unit in by_initiative(self._world))])
        return [name for name in names if name in self._seen and self._seen[name].standing]

    @property
    def last_seen(self) -> dict[str, Cell]:
        """Where each foe that has slipped from sight was last."""
        units = self._world.units.items()
        return {name: unit.vision.last_seen[self.side] for name, unit in units if self.side in unit.vision.last_seen}

    def events(self, since: int = 0) -> list[Event]:
        """What the team has witnessed, from an index into the whole log on."""
        return witnessed(self._world.log.events[since:], self.side)

    def sees(self, cell: Cell) -> bool:
        """Whether a cell is clear of the fog."""
        return visibility.side_sees_cell(self._world, self.side, cell)

    def look(self, name: str) -> Look:
        """A unit's miniature."""
        return self.ruleset.look(self._seen[name])

    def card(self, name: str) -> Sequence[Line]:
        """A unit's sheet as it stands."""
        return self.ruleset.card(self._seen[name])

    def aggro_zone(self, name: str) -> frozenset[Cell]:
        """A unit's aggro zone."""
        unit = self._seen[name]
        return self.board.aggro_zone(unit.cell, unit.facing, self.ruleset.reach(unit) if unit.standing else 0)

    def cone(self, name: str) -> Cone:
        """A unit's vision cone and its edge."""
        unit = self._seen[name]
        return self.board.vision_cone(unit.cell, unit.facing, self.ruleset.cone_ranks(unit) if unit.standing else 0)

    def range_of(self, name: str) -> dict[Cell, int]:
        """Where a unit could go on a fresh turn, with the cost of each cell."""
        unit = self._seen[name]
        return routes.costs(self._world, unit, self.ruleset.pace(unit), self.side)

    def threat(self, name: str) -> set[Cell]:
        """The cells that a unit could attack on a fresh turn."""
        board, furthest = self.board, self.ruleset.attack_range(self._seen[name])
        threatened: set[Cell] = set()
        offsets = within((0, 0), furthest)
        for x, y in self.range_of(name):
            fresh = {(x + east, y + south) for east, south in offsets} - threatened
            threatened |= {cell for cell in fresh if board.terrain(cell).passable and board.sees((x, y), cell)}
        return threatened

    def plain_blow(self, attacker: str, target: str) -> float:
        """What one unit's plain melee attack on another would be worth, both being in sight."""
        attack = self.ruleset.free_attack(self._engine.field, self._seen[attacker], self._seen[target])
        return attack.worth() if attack else 0

    # Previews for the unit whose turn it is. They need the decision to be this team's, and that unit's turn.

    @cached_property
    def _mover(self) -> Unit:
        if not self.decision or self.decision.topic != TURN:
            raise LookupError(f"It is not the turn of a unit of {self.team}.")
        return self._seen[self.decision.unit]

    @property
    def movement_left(self) -> int:
        """How far it may still go."""
        return max(0, self.ruleset.movement_left(self._mover))

    @property
    def walked(self) -> int:
        """How much movement it has spent this turn."""
        return self._mover.turn.walked

    @cached_property
    def reach(self) -> dict[Cell, int]:
        """The least cost of each cell on which it could end a move, its own included."""
        return routes.costs(self._world, self._mover, self.movement_left, self.side)

    def route(self, goal: Cell, via: Sequence[Cell] = ()) -> Route | None:
        """The way that `move` would take, and the attacks that it would provoke from foes in sight."""
        return routes.route(self._world, self._mover, goal, via)

    def routes(self) -> dict[Cell, Route]:
        """A route to every cell in reach at once, each provoking as few attacks as the one that `move` takes."""
        return routes.all_routes(self._world, self._mover)

    def options_from(self, cell: Cell, cost: int | None = None) -> list[Option]:
        """The actions and manoeuvres that it would have after moving to a cell. Play them by notation, once there."""
        return self._engine.turn_options.deeds(self._after_walking(cell, self.reach[cell] if cost is None else cost))

    def actions_after(self, cost: int) -> int:
        """How many times it could attack after spending this much movement."""
        return self.ruleset.actions_left(self._after_walking(self._mover.cell, cost))

    def _after_walking(self, cell: Cell, cost: int) -> Unit:
        double = self._mover.supposed_at(cell)
        if cost:
            self.ruleset.walk(double, cost)
        return double

    def free_attack(self, holder: str, cell: Cell) -> Option | None:
        """The free attack that a foe in sight would make on it there, for its odds."""
        foe = self._seen[holder]
        at = cell if distance(foe.cell, cell) <= self.ruleset.reach(foe) else self._mover.cell
        return self.ruleset.free_attack(self._engine.field, foe, self._mover.supposed_at(at))

    def imagine(self, seed: int) -> "Daydream":
        """A battle to look ahead in, holding only what this team knows, with dice of its own."""
        known = as_known_to(
            self._mover.side,
            snapshot.Snapshot(snapshot.components(snapshot.read(self._snapshot), self.ruleset.components), 0),
            seed,
        )
        return Daydream(Engine(self._world.setup, SeededDice(seed), known))

    @cached_property
    def _snapshot(self) -> bytes:
        return self._engine.snapshot()

    def may_back_stab(self, name: str) -> bool:
        """Whether it began its turn at this foe's back, and has yet to strike that foe."""
        return name in self._seen and self._mover.standing and name in self._world.footwork.behind


class Daydream:
    """An imagined battle. With no foe in sight it is over at once."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    @property
    def decision(self) -> Decision | None:
        """Who must choose now."""
        return self._engine.world.decision

    def play(self, option: Option | str) -> None:
        """Answer the decision."""
        self._engine.play(self._engine.find(option))

    def view(self, team: str) -> View:
        """What a team would know."""
        return View(self._engine, team)
