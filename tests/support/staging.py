"""`estoc.position` with more to rig: the ruleset's data, the scenario, and the world itself.

    battle = staged('''
        . . B . .
        A . . . x
    ''', A=unit("rogue"), B=unit("swordsman", facing="S"))

The picture is as `docs/testing-rules.md` describes it.
"""

from contextlib import contextmanager

from msgspec.structs import replace

from estoc.content.formats.toml_files import Source
from estoc.content.maps.ascii_map import read_picture
from estoc.content.maps.objectives import Objective
from estoc.content.maps.scenario import Team
from estoc.content.rules.loading import Rules, load_rules
from estoc.resolver.dice.rolling import SeededDice
from estoc.world.position import ScriptedBattle
from estoc.world.setup import Setup


class ScriptedDice(SeededDice):
    """Dice that show the given faces and no more, for a rule that is tested outside any battle."""

    def __init__(self, *faces):
        super().__init__(1)
        self.script = list(faces)

    def face(self, sides):
        assert self.script, f"a d{sides} was rolled that the test did not expect"
        return super().face(sides)


class Staged(ScriptedBattle):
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

    def move_to(self, mark, *via):
        cells = ["{},{}".format(*self.at[each]) for each in (mark, *via)]
        return f"move {cells[0]} via {' '.join(cells[1:])}" if via else f"move {cells[0]}"


def unit(kind="swordsman", **rest):
    """A unit for `staged`."""
    return {"unit": kind, **rest}


def staged(picture, *, ruleset="steel", rules=None, overlay=None, opening=(), seed=1, fixed_order=True, **rest):
    """A battle at its first decision.

    `overlay` is laid over the ruleset's data, `opening` scripts the dice up to that decision, capitals are units,
    `objectives` maps teams to objectives, `allies` maps teams to sides, and anything else goes to the `Scenario`.
    """
    units = {name: rest.pop(name) for name in list(rest) if name.isupper()}
    rules = rules or load_rules()
    if overlay:
        rules = Rules([*rules.sources, Source("overlay", (ruleset,), overlay)])
    scenario, at = read_picture(picture, units, rules, ruleset)
    allies, objectives = rest.pop("allies", None) or {}, rest.pop("objectives", None) or {}
    names = [team.name for team in scenario.teams]
    teams = tuple(Team(name, allies.get(name, name), objectives.get(name, Objective())) for name in names)
    order = scenario.fixed_order if fixed_order else ()
    return Staged(Setup(replace(scenario, **{"teams": teams, "fixed_order": order, **rest}), rules), seed, at, opening)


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
