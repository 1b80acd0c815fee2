"""Any map made into a mission, with reserves, captives, locks, tile layers and triggers drawn at random."""

from typing import get_args

from msgspec.structs import replace

from estoc.content.maps import triggers as t
from estoc.content.maps.ground_layers import GroundLayer
from estoc.content.maps.objectives import Objective
from estoc.content.maps.scenario import Thing
from estoc.grid.cells import within

FLAGS = ("red", "green", "black")
KEY = "Iron key"


def with_mission(setup, chance, count=14):
    """The same set-up with so many random triggers, and the things that they work on."""
    scenario = setup.scenario
    taken = {thing.cell for thing in scenario.things}
    cells = [cell for cell in setup.board.bits.cells(setup.board.bits.passable) if cell not in taken]
    empty = chance.sample([cell for cell in cells if cell not in {unit.cell for unit in scenario.units}], 3)
    added = (
        Thing("door", empty[0], key=KEY),
        Thing("door", empty[1], open=True),
        Thing("item", empty[2], item=KEY, quest=True),
    )
    scenario = replace(
        scenario,
        units=(*scenario.units[:1], *(with_role(unit, chance) for unit in scenario.units[1:])),
        things=(*scenario.things, *added),
        ground_layers=layers_of(scenario, chance, cells),
        round_limit=min(scenario.round_limit, 12),
    )
    maker = TriggerMaker(scenario, chance, cells)
    return setup.changed(replace(scenario, triggers=tuple(map(maker.trigger, range(count)))))


def with_role(unit, chance):
    roles = [
        {"reserve": True},
        {"captive": True},
        {"guard": True},
        {"carries": (KEY, "potion")},
        {"gauges_left": {"health": 3}},
    ]
    return replace(unit, **chance.choice([*roles, *[{}] * 6]))


def layers_of(scenario, chance, cells):
    width = len(scenario.terrain[0])
    terrain = dict(enumerate(name for row in scenario.terrain for name in row))
    storeys = dict(enumerate(storey for row in scenario.storeys for storey in row))
    rubble = {
        y * width + x: chance.choice(["wall", "pit", "thicket"]) for x, y in chance.sample(cells, len(cells) // 12)
    }
    return GroundLayer(terrain=terrain, storeys=storeys), GroundLayer("rubble", reserve=True, terrain=rubble)


class TriggerMaker:
    def __init__(self, scenario, chance, cells):
        self.chance, self.cells = chance, cells
        self.units, self.teams = [unit.name for unit in scenario.units], [team.name for team in scenario.teams]
        self.doors = [thing.cell for thing in scenario.things if thing.kind == "door"]

    def trigger(self, number):
        chance = self.chance
        when = chance.choice([*get_args(t.When), "enter", "enter", "use"])
        area = set(within(chance.choice(self.cells), chance.randint(0, 3)))
        return t.Trigger(
            name=f"Trigger {number}",
            when=when,
            cells=tuple(cell for cell in self.cells if cell in area),
            who=chance.choice([None, None, t.Names(teams=(chance.choice(self.teams),))]),
            round=chance.choice([1, 1, 2]),
            conditions=tuple(self.condition() for _ in range(chance.choice([0, 0, 1]))),
            commands=tuple(self.command() for _ in range(chance.randint(1, 3))),
            repeat=when not in ("flag", "hurt") and chance.random() < 0.4,
            task=chance.choice(["", "", "Get it done"]),
        )

    def names(self):
        chance = self.chance
        one, team = t.Names(units=(chance.choice(self.units),)), t.Names(teams=(chance.choice(self.teams),))
        return chance.choice([one, one, one, t.Names(it=True), t.Names(it=True), team])

    def condition(self):
        chance, negated = self.chance, self.chance.random() < 0.5
        flag = t.FlagIs(chance.choice(FLAGS), chance.choice(get_args(t.Comparison)), 1, negated)
        return chance.choice([flag, t.Has(KEY, negated), t.Standing(self.names(), negated)])

    def command(self):
        chance, who, flag, team = self.chance, self.names(), self.chance.choice(FLAGS), self.chance.choice(self.teams)
        one = t.Names(units=(chance.choice(self.units),))
        common = [
            *(
                t.Say("Look {out}!", who),
                t.Say("Night falls."),
                t.AskPlayer(who, "Well?", (t.Answer("Yes", flag), t.Answer("No"))),
            ),
            *(t.SetFlag(flag, chance.randint(0, 2)), t.AddToFlag(flag), t.Arrive(who), t.Join(one, team), t.Alert(who)),
            *(t.Hurt(who, "d4"), t.Heal(who, "2"), t.Give(who, chance.choice([KEY, "potion"])), t.Leave(one)),
            t.WorkDoors(chance.choice(get_args(t.DoorVerb)), (chance.choice(self.doors),)),
            t.SwitchLayers(("rubble",), chance.random() < 0.6),
            t.SetGoal(team, Objective("assassinate")),
        ]
        return t.Win(team) if chance.random() < 0.005 else chance.choice(common)
