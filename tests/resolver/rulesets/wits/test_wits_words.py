"""Intimidation and manipulation."""

import pytest

from estoc.ai.players import make_player, play_out
from tests.support.staging import kinds, options, staged, unit
from tests.support.wits import duel, fighter, left, scene, statuses, target_of


@pytest.mark.parametrize(("verb", "attribute"), [("intimidate", "charisma"), ("manipulate", "guile")])
def test_words_cut_resolve_past_sword_shield_and_plate_but_not_mental_armour(verb, attribute):
    defender = {"will": 40, "shield": "pavise", "armour": {"physical": 5, "mental": 1}}
    battle = duel({attribute: 80, "weapon": "sword"}, defender)
    battle.act(f"{verb} B", "endure", rolls=[34, 25])
    assert (left(battle, "B"), left(battle, "B", "resolve")) == (12, 12 - (5 - 1 - 2))


def test_words_are_endured_with_will_and_dodged_with_guile():
    battle = duel({}, {"will": 31, "guile": 62})
    battle.act("intimidate B", rolls=[10])
    assert (target_of(battle, "endure"), target_of(battle, "dodge")) == (31, 62)


def test_a_social_weapon_adds_its_dice_and_is_endured_with_rapport():
    battle = duel({"guile": 80, "weapon": "mocking-lute"}, {"will": 90, "rapport": 20})
    battle.act("manipulate B", "endure", rolls=[34, 3, 21])
    assert left(battle, "B", "resolve") == 12 - 8


def test_a_unique_weapon_helps_only_its_own_kind_of_words():
    battle = duel({"weapon": "mocking-lute"})
    battle.act("intimidate B", "none", rolls=[10])
    assert left(battle, "B", "resolve") == 12 - 4


def test_the_book_of_names_wears_mental_armour_away():
    battle = duel({"charisma": 80, "weapon": "book-of-names"}, {"armour": "vestments"})
    battle.act("intimidate B", "none", rolls=[34, 1])
    assert statuses(battle, "B") == {"rattled": 1}


@pytest.mark.parametrize(("between", "heard"), [(". . . . .", True), (". . . . . .", False), (". # .", False)])
def test_words_need_sight_and_carry_six_cells(between, heard):
    battle = scene(f"A {between} B", A=fighter(), B=fighter())
    assert options(battle, "intimidate") == (["intimidate B"] if heard else [])


def test_a_unit_without_resolve_leaves_and_the_battle_is_won_without_a_wound():
    battle = duel({"charisma": 80}, {"resolve": 5}, gap=3)
    events = battle.act("intimidate B", "none", rolls=[34])
    assert "break" in kinds(events)
    assert (battle.result.winner, battle.unit("B").state, left(battle, "B")) == ("blue", "gone", 12)


def test_a_critical_dodge_answers_words_with_words():
    battle = duel({}, {"weapon": "sword"}, gap=3)
    battle.act("manipulate B", "dodge", rolls=[10, 1])
    assert options(battle) == ["intimidate A", "manipulate A", "pass"]


def test_words_cannot_set_off_a_barrel():
    battle = scene("A . . @ B", A=fighter(weapon="mocking-lute"), B=fighter())
    assert options(battle, "detonate", "manipulate") == ["manipulate B"]


def test_feeble_words_are_worth_nothing_to_one_who_could_walk_up_and_strike():
    assert duel({"strength": 70, "weapon": "sword"}, gap=3).option("intimidate B").worth() == 0
    assert duel({"strength": 70, "weapon": "sword", "agility": 10}, gap=3).option("intimidate B").worth() > 0


def test_a_greedy_jester_often_talks_a_knight_off_the_field():
    breaks = 0
    for seed in range(10):
        battle = staged("A . . . . . B", ruleset="wits", seed=seed, A=unit("jester"), B=unit("knight", facing="W"))
        play_out(battle, {team: make_player("greedy", seed) for team in battle.teams})
        breaks += battle.unit("B").state == "gone"
    assert breaks >= 3
