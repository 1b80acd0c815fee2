"""Called shots, their impacts and lasting injuries."""

import pytest

from tests.support.staging import kinds, options
from tests.support.wits import duel, left, statuses, target_of

BLADE = {"strength": 90, "weapon": "sword"}
POINT = {"strength": 90, "weapon": "dagger"}


def call(battle, spot, rolls, defence="none"):
    return battle.act("strike B", f"spot {spot}", defence, rolls=rolls)


def test_each_spot_has_its_modifier_and_the_body_comes_last():
    battle = duel(BLADE)
    battle.act("strike B")
    targets = [(option.word, option.odds().chance * 100) for option in battle.decision.options]
    assert targets == [("head", 50), ("eye", 30), ("arm", 70), ("hand", 50), ("leg", 70), ("knee", 50), ("body", 90)]


def test_the_head_adds_five_after_a_critical_has_doubled_the_levels():
    battle = duel(BLADE, {"health": 30})
    call(battle, "head", [1, 2])
    assert left(battle, "B") == 30 - (10 + 2 + 5)


def test_damage_adds_up_on_a_part_until_a_quarter_of_full_health():
    battle = duel(BLADE, {"health": 13, "strength": 70})
    call(battle, "arm", [70, 3])
    assert statuses(battle, "B") == {}
    battle.act("end", "end")
    call(battle, "arm", [70, 1])
    battle.act("end")
    assert (statuses(battle, "B"), target_of(battle, "strike A")) == ({"maimed-arm": 1}, 20)


def test_damage_of_another_type_disables_nothing():
    battle = duel(POINT)
    call(battle, "arm", [10, 4])
    assert (left(battle, "B"), statuses(battle, "B")) == (2, {})


def test_a_lost_eye_spoils_shots_and_shortens_the_cone():
    battle = duel(POINT, {"perception": 70, "weapon": "bow"})
    call(battle, "eye", [30, 1])
    battle.act("end")
    assert (target_of(battle, "shoot A"), battle.setup.ruleset.cone_ranks(battle.fighter("B"))) == (20, 2)


@pytest.mark.parametrize(("roll", "weapon"), [(70, "sword"), (71, "")])
def test_a_hit_on_the_hand_tests_the_better_of_agility_and_constitution(roll, weapon):
    battle = duel(POINT, {"weapon": "sword", "constitution": 70})
    call(battle, "hand", [50, 1, roll])
    assert battle.fighter("B").weapon == weapon


@pytest.mark.parametrize("weapon", ["sword", {"damage": "d8"}])
def test_a_dropped_weapon_can_be_picked_up(weapon):
    battle = duel(POINT, {"weapon": weapon})
    held = battle.fighter("B").weapon
    call(battle, "hand", [50, 1, 90])
    battle.act("end", "pick-up 1,0")
    assert battle.fighter("B").weapon == held


@pytest.mark.parametrize(
    ("gear", "can_rearm"),
    [({"weapon": "sword"}, True), ({"weapon": "maul"}, False), ({"weapon": "sword", "shield": "buckler"}, False)],
)
def test_a_maimed_hand_drops_its_weapon_and_leaves_one_hand(gear, can_rearm):
    battle = duel(BLADE, gear)
    call(battle, "hand", [50, 3, 10])
    battle.act("end")
    assert (battle.fighter("B").weapon, bool(options(battle, "pick-up"))) == ("", can_rearm)


def test_a_maimed_hand_loses_a_second_shield():
    battle = duel(BLADE, {"shield": "buckler", "second_shield": "pavise"})
    call(battle, "hand", [50, 3])
    assert battle.setup.ruleset.stats.gear.shield_points(battle.fighter("B")) == 1


def test_a_maimed_hand_leaves_the_other_its_shield():
    battle = duel(BLADE, {"shield": "pavise"})
    assert "disarm" not in kinds(call(battle, "hand", [50, 3]))
    assert statuses(battle, "B") == {"maimed-hand": 1}


def test_a_hit_on_the_leg_can_knock_down_and_standing_costs_the_move():
    battle = duel(POINT)
    call(battle, "leg", [70, 1, 51])
    battle.act("end")
    assert (target_of(battle, "strike A"), options(battle, "move")) == (30, [])
    assert battle.setup.ruleset.reach(battle.fighter("B")) == 0
    battle.act("stand-up")
    assert (target_of(battle, "strike A"), options(battle, "move")) == (50, [])


def test_a_dodged_called_shot_has_no_impact_but_an_endured_one_has():
    dodged, endured = duel(POINT), duel(POINT)
    call(dodged, "leg", [70, 1, 10], "dodge")
    call(endured, "leg", [70, 1, 10, 51], "endure")
    assert (statuses(dodged, "B"), statuses(endured, "B"), left(endured, "B")) == ({}, {"prone": 1}, 12)


@pytest.mark.parametrize(("agility", "pace"), [(80, 3), (40, 1)])
def test_a_lamed_unit_moves_on_fifty_less_agility_but_at_least_a_cell(agility, pace):
    battle = duel(BLADE, {"agility": agility})
    call(battle, "leg", [70, 3, 10])
    assert battle.setup.ruleset.pace(battle.fighter("B")) == pace


def test_a_pierced_knee_is_announced_and_halves_will():
    battle = duel(POINT, {"will": 65})
    assert "lament" in kinds(call(battle, "knee", [50, 3]))
    battle.act("end", "end")
    battle.act("intimidate B", rolls=[10])
    assert target_of(battle, "endure") == 32
