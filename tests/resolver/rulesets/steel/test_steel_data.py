import copy

import pytest

from estoc.content.rules.loading import Rules, load_rules
from estoc.errors import FileError
from tests.resolver.rulesets.steel.sparring import (
    FAIL,
    PASS,
    bout,
    lost,
    next_round,
    rules,
    statuses,
    target_of,
    weapon,
)
from tests.support.staging import staged, unit

STEEL = load_rules().ruleset("steel")
INVENTIONS = """
[techniques.pommel]
kind = "offensive"
damage = -2
inflicts = ["guard-broken"]

[techniques.crouch]
kind = "posture"
handling = 20

[techniques.duck]
kind = "defensive"
defence = "dodge"
dodge = 30

[techniques.one-two]
kind = "chain"
steps = [{ handling = -10 }, { handling = 40 }]

[spells.hail]
title = "Hail"
dice = "2d4"
damage_type = "blunt"
range = 3

[units.hedge-knight]
title = "Hedge knight"
stands_in = "knight"
weapon = { class = "one-handed" }
techniques = ["pommel", "crouch", "duck", "one-two"]
spells = ["hail"]
"""
SCRATCH = {"title": "any", "damage": 1, "bleeds": 3, "staunch": 0, "fracture": -5, "set_bone": 0}


@pytest.fixture
def hedge_knights(tmp_path):
    (tmp_path / "steel").mkdir()
    (tmp_path / "steel" / "inventions.toml").write_text(INVENTIONS)
    units = {"A": unit("hedge-knight", facing="E"), "B": unit("hedge-knight", facing="W")}
    return staged("A B", rules=load_rules(tmp_path), **units)


def test_a_designer_adds_a_posture_a_chain_and_a_defence_in_toml_alone(hedge_knights):
    battle = hedge_knights
    battle.act("crouch")
    next_round(battle)
    assert (target_of(battle, "strike B"), target_of(battle, "one-two B")) == (70, 40)
    battle.act("one-two B", "duck", rolls=[40, 1, 80])
    next_round(battle)
    assert (lost(battle), target_of(battle, "one-two B")) == (0, 90)


def test_a_designer_adds_a_technique_and_a_spell_in_toml_alone(hedge_knights):
    battle = hedge_knights
    events = battle.act("pommel B", "soak", rolls=[PASS, 4, FAIL, FAIL])
    assert (lost(battle), statuses(battle)) == (4 + 1 - 2, {"guard-broken": 1})
    assert any("A uses pommel on B" in str(event) for event in events)
    next_round(battle)
    battle.act("hail B", "soak", rolls=[PASS, 2, 3, FAIL])
    assert lost(battle) == 3 + 5


def test_injuries_may_have_fewer_grades():
    battle = bout(weapon(inflicts=["bleeding"]), overlay={"numbers": {"injuries": [SCRATCH]}})
    battle.act("strike B", "soak", "end", rolls=[PASS, 6, FAIL])
    assert lost(battle) == 6 + 3


@pytest.mark.parametrize(
    ("keys", "value", "reason"),
    [
        ("numbers.injuries", [], "length >= 1"),
        ("numbers.injuries", [SCRATCH, SCRATCH], 'higher "damage"'),
        ("numbers.degree", 0, ">= 1"),
        ("numbers.sprint", 0, ">= 1"),
        ("weapon_classes.thrown.ammunition", 0, 'needs "ammunition"'),
        ("weapon_classes.thrown.in_melee", "club", '"club" is unknown'),
        ("armour_classes.medium.second_layer", ["lihgt"], 'Did you mean "light"'),
        ("unarmed", "claws", '"claws" is unknown'),
        ("techniques.dodge", {"kind": "offensive"}, "name of its own"),
        ("techniques.Big swing", {"kind": "offensive"}, "name of its own"),
        ("spells.cleave", {"dice": "d6"}, "name of its own"),
        ("techniques.dance", {"kind": "chain"}, 'needs "steps"'),
        ("techniques.cleave.steps", [{}], "only a chain"),
        ("techniques.anvil.using", "missile", "using: does nothing here. This chain technique takes: steps"),
        ("techniques.high-guard.sweep", True, "sweep: does nothing here"),
        ("techniques.cleave.instant", True, "instant: does nothing here"),
        ("techniques.bind.dodge", 10, "dodge: does nothing here"),
        ("techniques.bodkin.sweep", True, "only a melee attack can sweep"),
        ("mailed_fists", "claws", '"claws" is unknown'),
        ("techniques.bind.inflicts", ["bleeding"], "deals no damage"),
    ],
)
def test_data_that_could_not_be_played_is_refused_at_load(keys, value, reason):
    with pytest.raises(FileError, match=reason):
        rules().with_value(("steel", *keys.split(".")), value).ruleset("steel")


@pytest.mark.parametrize(("heading", "key"), [("statuses", "prone"), ("verbs", "parry"), ("gauges", "health")])
def test_a_glossary_with_a_gap_is_refused_at_load(heading, key):
    data = copy.deepcopy(rules().data_for("steel"))
    del data["steel"][heading][key]
    with pytest.raises(FileError, match=f'{heading}: "{key}" is missing'):
        Rules.from_data(data, "save").ruleset("steel")


def test_some_unit_carries_each_class_of_weapon_shield_and_armour():
    gear, fighters = STEEL.stats.gear, [STEEL.stand_in(sheet) for sheet in STEEL.roster.values()]
    for item, classes in (
        (gear.weapon, STEEL.data.weapon_classes.keys() - {"kick"}),
        (gear.kick, ["kick"]),
        (gear.shield, STEEL.data.shield_classes),
        (gear.armour, STEEL.data.armour_classes),
    ):
        assert {each.entry.kind for each in map(item, fighters) if each} == set(classes)
