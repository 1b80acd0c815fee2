import json

import pytest
from hypothesis import HealthCheck, given, settings
from msgspec.structs import replace

from estoc.content.maps.loading import shipped_maps
from estoc.content.rules.loading import load_rules
from estoc.content.user import armies, army_files, posts
from estoc.content.user.armies import Soldier
from estoc.errors import FileError, UsageError
from estoc.world.battle import Battle
from estoc.world.setup import Setup
from tests.support.mutation import damaged

RULES = load_rules()
STEEL = RULES.ruleset("steel")
DAGGER_KNIGHT = Soldier("knight", {"weapon": "dagger"})
FILE = {"version": 1, "ruleset": "steel", "soldiers": [{"unit": "knight", "gear": {"weapon": "dagger"}}]}


@pytest.mark.parametrize(("trade_in", "with_dagger", "unarmoured"), [(50, 24, 22), (100, 19, 20), (0, 28, 24)])
def test_new_gear_costs_its_price_less_the_trade_in_of_the_units_own(tmp_path, trade_in, with_dagger, unarmoured):
    (tmp_path / "board.toml").write_text(f"trade_in = {trade_in}")
    costs = {"units.knight": 11, "weapons.greatsword": 9, "weapons.dagger": 4, "armours.cuirass": 4}
    (tmp_path / "steel.toml").write_text("".join(f"{key}.cost = {cost}\n" for key, cost in costs.items()))
    soldiers = Soldier("knight", {"weapon": "greatsword"}), DAGGER_KNIGHT, Soldier("knight", {"armour": ""})
    steel = load_rules(tmp_path).ruleset("steel")
    assert [armies.price(steel, each) for each in soldiers] == [24, with_dagger, unarmoured]


def test_an_army_may_spend_its_whole_budget_and_no_more():
    scenario, army = Setup.load("ford").scenario, (Soldier("knight"),)
    cost = armies.price(STEEL, *army)
    assert posts.army_fault(STEEL, army, cost, scenario, "blue") is None
    assert "is 1 point over the budget" in str(posts.army_fault(STEEL, army, cost - 1, scenario, "blue"))


def test_an_escort_needs_as_many_units_as_must_escape():
    scenario = Setup.load("ambush").scenario
    assert "at least 2" in str(posts.army_fault(STEEL, (Soldier("rogue"),), 100, scenario, "blue"))


@pytest.mark.parametrize("name", shipped_maps())
def test_large_armies_stand_on_free_ground_on_every_map(name):
    bare = Setup.load(name)
    scenario, army = bare.scenario, (Soldier("archer"),) * 9
    for team in bare.sides:
        scenario = posts.fielded(scenario, bare.rules, bare.ruleset_name, team, army)
    starting = [unit.cell for unit in scenario.units if unit.arrives == 1]
    assert len({unit.name for unit in scenario.units}) == 9 * len(bare.sides)
    assert len(set(starting)) == len(starting)
    assert all(bare.board.terrain(unit.cell).passable for unit in scenario.units)
    assert Battle(Setup(scenario, bare.rules, bare.ruleset_name), seed=1).decision


def test_the_first_soldier_takes_the_leaders_post_with_its_own_gear():
    bare = Setup.load("gatehouse")
    captain = next(unit for unit in bare.scenario.units if unit.leader)
    scenario = posts.fielded(bare.scenario, RULES, "steel", captain.team, (DAGGER_KNIGHT,))
    [soldier] = [unit for unit in scenario.units if unit.team == captain.team]
    assert (soldier.leader, soldier.cell) == (True, captain.cell)
    assert soldier.sheets == {"steel": {"weapon": "dagger"}}


def test_an_army_too_large_for_the_ground_is_refused():
    bare = Setup.load("duel").scenario
    walled = replace(bare, terrain=tuple(("wall",) * len(row) for row in bare.terrain))
    with pytest.raises(UsageError, match="room for only 1"):
        posts.fielded(walled, RULES, "steel", bare.teams[0].name, (DAGGER_KNIGHT,) * 2)


@pytest.mark.parametrize("name", RULES.rulesets)
def test_every_ruleset_has_units_for_hire_whose_own_gear_is_lawful(name):
    ruleset = RULES.ruleset(name)
    assert armies.for_hire(ruleset)
    assert not any(armies.loadout_fault(ruleset, Soldier(kind)) for kind in armies.for_hire(ruleset))


def test_the_first_format_of_army_file_is_written_and_read(tmp_path):
    army_files.write_army(tmp_path / "army.json", "steel", (DAGGER_KNIGHT,))
    assert json.loads((tmp_path / "army.json").read_text()) == FILE
    assert army_files.read_army(tmp_path / "army.json", RULES, "steel") == (DAGGER_KNIGHT,)


def test_an_army_edited_by_hand_is_read(tmp_path):
    (tmp_path / "army.json").write_text(json.dumps(FILE | {"version": 1.0, "ruleset": "Steel "}), "utf-16")
    assert army_files.read_army(tmp_path / "army.json", RULES, "steel") == (DAGGER_KNIGHT,)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"soldiers": [{"unit": 3}]}, r"army\.json: soldiers\.1\.unit: Expected text, got a whole number"),
        ({"version": 2}, "newer Estoc"),
        ({"ruleset": "wits"}, 'for the ruleset "wits"'),
        ({"soldiers": [{"unit": "knigt"}]}, 'soldier 1: .*Did you mean "knight"'),
        ({"soldiers": [{"unit": "knight", "gear": {"agility": "99"}}]}, "no agility"),
    ],
)
def test_an_unusable_army_file_says_why(tmp_path, change, message):
    (tmp_path / "army.json").write_text(json.dumps(FILE | change))
    with pytest.raises(FileError, match=message):
        army_files.read_army(tmp_path / "army.json", RULES, "steel")


@settings(derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(content=damaged(FILE))
def test_a_damaged_army_can_be_priced_or_is_refused_by_name(tmp_path, content):
    path = tmp_path / "army.json"
    path.write_bytes(content)
    try:
        army = army_files.read_army(path, RULES, "steel")
    except FileError as error:
        assert str(error).startswith(str(path))
    else:
        assert armies.price(STEEL, *army) >= len(army)


@pytest.mark.parametrize("name", shipped_maps())
def test_the_usual_budget_affords_each_team_the_maps_own_units(name):
    scenario = Setup.load(name).scenario
    for ruleset in RULES.rulesets:
        own = (posts.army_on_map(scenario, RULES, ruleset, team.name) for team in scenario.teams)
        dearest = max(armies.price(RULES.ruleset(ruleset), *army) for army in own)
        assert posts.usual_budget(scenario, RULES, ruleset) >= max(dearest, RULES.board.army_budget)


def test_named_soldiers_keep_distinct_names_and_remember_their_posts():
    bare = Setup.load("ford").scenario
    first, second, *_ = (unit.name for unit in bare.units if unit.team == "blue")
    scenario = posts.fielded(bare, RULES, "steel", "blue", (Soldier("knight", name="Ida"),) * 2)
    named = [(unit.name, unit.post) for unit in scenario.units if unit.team == "blue"]
    assert named == [("Ida", first), ("Ida 2", second)]
