"""Battles drawn as ASCII boards, with dice that fall as a test says.

    battle = staged('''
        . . B . .
        A . . . x
    ''', A=unit("rogue"), B=unit("swordsman", facing="S"))

Capitals are units, named by their letter. A, C, E... are blue and B, D, F... orange, unless a unit says otherwise.
They play in the order in which they are passed. Other letters mark floor cells: `battle.at["x"]`.
A digit after a symbol is its storey: `.1`, `A2`.
"""

import copy
from contextlib import contextmanager

from estoc.content.formats.toml_files import Source
from estoc.content.maps.objectives import Objective
from estoc.content.maps.scenario import Placement, Scenario, Team, Thing
from estoc.content.rules.loading import Rules, load_rules
from estoc.grid.cells import Direction
from estoc.resolver.dice.rolling import SeededDice
from estoc.world.battle import Battle
from estoc.world.engine import Engine
from estoc.world.setup import Setup

TERRAIN = {"#": "wall", "~": "water", ":": "rough", "=": "low-wall", "*": "thicket", "_": "pit", "^": "stairs"}
THINGS = {
    "+": {"kind": "door"},
    "/": {"kind": "door", "open": True},
    "@": {"kind": "barrel"},
    "!": {"kind": "item", "item": "potion"},
    "&": {"kind": "horse"},
}


class ScriptedDice(SeededDice):
    """Dice that show the given faces and no more. With no script at all they are seeded."""

    def __init__(self, *faces, seed=1):
        super().__init__(seed)
        self.script = list(faces) if faces else None

    def face(self, sides):
        if self.script is None:
            return super().face(sides)
        assert self.script, f"a d{sides} was rolled that the test did not expect"
        face = self.script.pop(0)
        assert 1 <= face <= sides, f"the script's {face} cannot come up on a d{sides}"
        return face


class Staged(Battle):
    """A battle that tests may rig."""

    @property
    def field(self):
        """The world as the ruleset has it, for giving a unit a wound or a status."""
        return self._engine.field

    def fighter(self, name):
        return self.field.fighter(name)

    @contextmanager
    def rigging(self):
        """Change the world through the field. A turn's options are listed afresh afterwards."""
        engine = self._engine
        with engine._isolation:
            yield engine.field
            if not engine.world.agenda:
                engine.world.decision = None
                engine._run()

    def act(self, *notations, rolls=None):
        """Play some options, using up exactly these faces if any are given. Returns the events."""
        dice = self._engine.world.dice
        dice.script = None if rolls is None else list(rolls)
        events = [event for notation in notations for event in self.play(notation)]
        assert not dice.script, f"these faces were never rolled: {dice.script}"
        dice.script = None
        return events

    def move_to(self, mark, *via):
        cells = ["{},{}".format(*self.at[each]) for each in (mark, *via)]
        return f"move {cells[0]} via {' '.join(cells[1:])}" if via else f"move {cells[0]}"


def unit(kind="swordsman", *, facing="N", team=None, hidden=False, leader=False, arrives=1, **sheet):
    """A unit for `staged`. Other keywords replace values on its sheet."""
    placed = {"unit": kind, "facing": Direction[facing], "hidden": hidden, "leader": leader, "arrives": arrives}
    return {"team": team, "placed": placed, "sheet": sheet}


def staged(picture, *, ruleset="steel", rules=None, overlay=None, opening=(), seed=1, fixed_order=True, **rest):
    """A battle at its first decision.

    `overlay` is laid over the ruleset's data, `opening` scripts the dice up to that decision, capitals are units,
    `objectives` maps teams to objectives, `allies` maps teams to sides, and anything else goes to the `Scenario`.
    """
    units = {name: rest.pop(name) for name in list(rest) if name.isupper()}
    rules = rules or load_rules()
    if overlay:
        rules = Rules([*rules.sources, Source("overlay", (ruleset,), overlay)])
    scenario, at = drawn(picture, units, ruleset, **rest)
    setup = Setup(scenario, rules)
    if fixed_order:
        setup.ruleset = copy.copy(setup.ruleset)
        ranks = {name: -rank for rank, name in enumerate(units)}
        setup.ruleset.initiative = lambda fighter: (ranks.get(fighter.name, -99),)
    dice = ScriptedDice(*opening, seed=seed)
    battle = Staged(setup, seed, engine=Engine(setup, dice))
    dice.script, battle.at = None, at
    return battle


def drawn(picture, units, ruleset, *, objectives=None, allies=None, round_limit=30, **rest):
    rows = [line.split() for line in picture.strip().splitlines()]
    cells = {(x, y): token for y, row in enumerate(rows) for x, token in enumerate(row)}
    at = {token[0]: cell for cell, token in cells.items() if token[0].isalpha()}
    storeys = tuple(tuple(int(token[1:] or 0) for token in row) for row in rows)
    placements = tuple(
        Placement(
            name,
            spec["team"] or ("orange", "blue")[ord(name) % 2],
            cell=at[name],
            sheets={ruleset: spec["sheet"]},
            **spec["placed"],
        )
        for name, spec in units.items()
    )
    teams = tuple(
        Team(team, (allies or {}).get(team, team), (objectives or {}).get(team, Objective()))
        for team in dict.fromkeys(placement.team for placement in placements)
    )
    scenario = Scenario(
        ruleset=ruleset,
        round_limit=round_limit,
        terrain=tuple(tuple(TERRAIN.get(token[0], "floor") for token in row) for row in rows),
        storeys=storeys if any(map(any, storeys)) else (),
        teams=teams,
        units=placements,
        things=tuple(Thing(cell=cell, **THINGS[token[0]]) for cell, token in cells.items() if token[0] in THINGS),
        **rest,
    )
    return scenario, at


def best(battle):
    """The notation of the option of most worth. As for the computer, a tie goes to the later one."""
    return str(max(reversed(battle.decision.options), key=lambda option: option.worth()))


def worth(battle, notation):
    return battle.option(notation).worth()


def options(battle, *verbs):
    """The notation of the options on offer; of these verbs only, if any are given."""
    return [str(option) for option in battle.decision.options if not verbs or option.verb in verbs]


def kinds(events):
    return [event.kind for event in events]
