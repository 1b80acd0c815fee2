"""What a designer adds under riposte: conditions, gear on the ground, and how units start."""

from tests.support.fencing import bonus, bout, fencer, lost, statuses
from tests.support.staging import options, staged

POISON = {"title": "Poisoned", "turns": 2, "attack": -10, "defence": -5, "damage": -3, "movement": -1, "hurts": "2"}
OVERLAY = {"conditions": {"poisoned": POISON}, "weapons": {"sword": {"inflicts": ["poisoned"]}}}


def test_a_weapons_condition_comes_with_its_wound_bears_on_the_numbers_and_wears_off():
    battle = staged("A B", ruleset="riposte", overlay=OVERLAY, A=fencer("E", offence=50), B=fencer("W"))
    battle.act("strike B", "none", "end", rolls=[21])
    assert (lost(battle, "B"), bonus(battle, "strike A")) == (1 + 2, 90)
    # A total of 110 gives 15 hits.
    assert battle.act("strike A", rolls=[20])[-1].incoming == 12
    battle.act("none", "end", "end", "end", rolls=[1])
    assert "poisoned" not in statuses(battle, "B")


def picked_up(item, **sheet):
    battle = bout("A . . B", a=sheet)
    with battle.rigging() as field:
        field.drop(item, (1, 0))
    battle.act("pick-up 1,0")
    return battle


def test_armour_that_is_picked_up_leaves_the_old_one():
    battle = picked_up("plate", armour="chain")
    battle.act("end", "end")
    assert (battle.fighter("A").armour, options(battle, "pick-up")) == ("plate", ["pick-up 0,0"])


def test_a_first_bow_comes_with_its_missiles():
    battle = picked_up("bow")
    battle.act("end", "end")
    assert (battle.fighter("A").gauges["missiles"], options(battle, "shoot")) == ((16, 16), ["shoot B"])


def test_a_unit_that_starts_injured_is_ten_worse():
    battle = bout()
    with battle.rigging() as field:
        battle.setup.ruleset.start_with(field, battle.fighter("A"), "injured")
    assert bonus(battle, "strike B") == 90
