"""What a map does to a unit, and the gear that it leaves on the ground."""

import pytest

from estoc.content.rules.loading import load_rules
from tests.resolver.rulesets.steel import sparring
from tests.support import ruins, wits
from tests.support.staging import options, staged, unit

each_ruleset = pytest.mark.parametrize("name", ["steel", "wits", "ruins"])


def knight_and_foe(name):
    battle = staged("A B . D", ruleset=name, A=unit("knight", facing="E"), B=unit(facing="W"), D=unit())
    return battle, battle.view("blue").ruleset


def give(battle, item):
    with battle.rigging() as field:
        battle.view("blue").ruleset.give(field, battle.fighter("A"), item)


def ground(battle):
    return sorted(item.key for pile in battle._engine.world.things.items.values() for item in pile)


@each_ruleset
def test_harm_passes_armour_and_downs_at_no_health(name):
    battle, ruleset = knight_and_foe(name)
    knight = battle.fighter("A")
    with battle.rigging() as field:
        ruleset.start_hurt(field, knight, 5)
        ruleset.harm(field, knight, 3)
        ruleset.restore(field, knight, 1)
        assert knight.gauges["health"].left == 3
        ruleset.harm(field, knight, 3)
    assert not knight.standing


@each_ruleset
def test_a_unit_can_start_with_any_status_at_any_level_and_be_given_any_item(name):
    battle, ruleset = knight_and_foe(name)
    knight = battle.fighter("A")
    with battle.rigging() as field:
        knight.inventory.add("quest:Iron key")
        for item in ruleset.items():
            ruleset.give(field, knight, item)
            assert ruleset.item(item).title
            assert ruleset.card(knight)
        for status in sorted(ruleset.starting_statuses()):
            ruleset.start_with(field, knight, status, 9)
    assert all(ruleset.item(item).title for item in ground(battle))
    assert ruleset.card(knight)
    assert knight.inventory.count("quest:Iron key") == 1
    assert all(isinstance(option.worth(), int | float) for option in battle.decision.options if option.act)


@each_ruleset
def test_every_armour_may_lie_on_the_ground(name):
    ruleset = load_rules().ruleset(name)
    assert set(ruleset.data.armours) <= set(ruleset.items())


def test_harm_that_downs_a_duellist_frees_the_other():
    battle, ruleset = knight_and_foe("ruins")
    battle.act("challenge B", "accept")
    with battle.rigging() as field:
        ruleset.harm(field, battle.fighter("B"), 99)
    assert ruins.statuses(battle, "A") == {}


def test_a_steel_crossbow_keeps_its_bolts_and_its_load_on_the_ground():
    battle = sparring.bout({"weapon": "crossbow"}, picture="A . . B")
    battle.act("shoot B", rolls=[sparring.FAIL])
    give(battle, "mace")
    assert (battle.fighter("A").weapon, sparring.statuses(battle, "A")) == ("mace", {})
    sparring.next_round(battle)
    battle.act("pick-up 0,0")
    assert (battle.fighter("A").gauges["ammunition"], sparring.statuses(battle, "A")) == ((11, 12), {"unloaded": 1})
    assert ground(battle) == ["mace"]


def test_a_steel_weapon_that_a_unit_cannot_wield_lands_at_its_feet():
    battle = sparring.bout({"weapon": "mace"})
    give(battle, "great-axe")
    assert (battle.fighter("A").weapon, ground(battle)) == ("mace", ["great-axe"])


def test_a_swordsman_who_takes_a_bow_can_shoot_it():
    battle = sparring.bout(picture="A . . B")
    give(battle, "longbow")
    assert options(battle, "shoot") == ["shoot B"]


def test_wits_armour_keeps_its_dents():
    battle = wits.duel({"armour": "plate"})
    sparring.give(battle, "A", "dented", 2)
    give(battle, "mail")
    assert (battle.fighter("A").armour, wits.statuses(battle, "A")) == ("mail", {})
    battle.act("pick-up 0,0")
    assert (battle.fighter("A").armour, wits.statuses(battle, "A")) == ("plate", {"dented": 2})


def test_ruins_armour_brings_its_points_and_its_weight():
    battle = ruins.pair()
    give(battle, "plate")
    assert battle.fighter("A").gauges["armour"] == (8, 8)
    assert battle.view("blue").movement_left == 2 * (2 + 3 - 2)
