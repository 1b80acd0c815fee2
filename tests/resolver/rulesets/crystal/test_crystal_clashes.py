from fractions import Fraction
from itertools import product

import pytest

from estoc.resolver.rulesets.crystal.clash import chance_to_win
from tests.resolver.rulesets.crystal.lists import (
    asked,
    fighter,
    foe,
    lists,
    lost,
    next_round,
    statuses,
    win_clash,
)
from tests.support.staging import kinds, options

BETWEEN = "A B C"


def two_against_one(foe_roll, first, second):
    battle = lists(BETWEEN, B=foe(stance="neutral"), C=foe())
    return battle, battle.act("strike B", rolls=[first, second, foe_roll])


def test_a_clash_logs_each_roll_and_then_the_verdict():
    events = [event for event in win_clash(lists()) if not event.minor]
    assert kinds(events) == ["clash-roll", "clash-roll", "clash"]
    assert [event.rolls[0].total for event in events[:2]] == [10, 90]
    assert str(events[2]) == "A wins the clash: 10 is lower than 90"


def test_the_engaged_foe_attacks_if_it_rolls_lower_and_keeps_its_action():
    battle = lists()
    battle.act("strike B", rolls=[60, 59])
    assert asked(battle) == ("B", "attack")
    battle.act("pass", "end")
    assert options(battle, "shove", "strike") == ["shove A"]


def test_a_tie_rolls_again():
    battle = lists()
    assert kinds(battle.act("strike B", rolls=[40, 40, 70, 20])).count("clash") == 2
    assert asked(battle) == ("B", "attack")


def test_23_against_54_and_87_strikes_both_on_a_good_success():
    battle, events = two_against_one(23, 54, 87)
    assert "23 is lower than 71" in str(next(event for event in events if event.kind == "clash"))
    battle.act("strike A", "pass", "dodge", "dodge", rolls=[25, 90, 4, 90, 2])
    assert (lost(battle, "A"), lost(battle, "C")) == (4, 2)


def test_a_lone_winner_with_a_plain_success_strikes_one():
    battle, _ = two_against_one(23, 54, 87)
    battle.act("strike A", "pass", "dodge", rolls=[26, 90, 4])
    assert (lost(battle, "C"), asked(battle)) == (0, ("A", "turn"))


def test_54_against_23_and_64_is_two_separate_attacks():
    battle, events = two_against_one(54, 23, 64)
    assert "coordinated" not in kinds(events)
    events = battle.act("strike B", "dodge", "pass", "strike B", "parry", "pass", rolls=[40, 50, 40, 51, 3])
    assert (kinds(events).count("strike"), lost(battle, "B")) == (2, 3)


def test_65_against_59_and_93_cannot_attack_the_first_ally():
    battle, _ = two_against_one(65, 59, 93)
    assert options(battle, "strike") == ["strike C"]
    assert "sweep" not in kinds(battle.act("strike C", "pass", "dodge", rolls=[10, 10]))


@pytest.mark.parametrize(("dodge", "damage"), [(25, []), (26, [3])])
def test_91_against_41_and_23_is_met_only_by_a_good_success(dodge, damage):
    battle, events = two_against_one(91, 41, 23)
    assert "coordinated" in kinds(events)
    battle.act("strike B", "dodge", "pass", rolls=[40, dodge, *damage])
    assert lost(battle, "B") == sum(damage)


def test_each_clash_without_an_attack_takes_ten_off_the_next_until_one_is_won():
    battle = lists()
    for rolls in ([10, 90], [10, 21]):
        battle.act("strike B", "pass", rolls=rolls)
        next_round(battle)
    assert "B scores 29 rolled − 20 Eager = 9" in str(battle.act("strike B", rolls=[10, 29]).pop(1))
    battle.act("pass")
    assert (statuses(battle, "A")["eager"], "eager" in statuses(battle, "B")) == (1, False)


def test_a_clash_follows_links_of_reach_and_no_further():
    battle = lists("A B C D . E", C=fighter(), D=foe(), E=foe())
    events = battle.act("strike B", rolls=[50, 50, 60, 60])
    assert [event.unit for event in events if event.kind == "clash-roll"] == ["A", "C", "B", "D"]


def test_a_third_side_and_the_hidden_keep_out_of_a_clash():
    battle = lists("C A B E", C=foe(team="green"), E=fighter(hidden=True, dexterity=100))
    assert [event.unit for event in win_clash(battle) if event.kind == "clash-roll"] == ["A", "B"]


def test_a_foe_that_has_clashed_is_only_spared_by_winning():
    battle = lists("A B x C", C=foe())
    win_clash(battle)
    battle.act("pass", "end", "face E", "end", battle.move_to("x"))
    assert "spared" in kinds(battle.act("strike B", rolls=[90, 20]))
    assert asked(battle) == ("C", "turn")


def test_a_shot_needs_a_clash_only_within_a_foes_reach():
    free = lists("A . . B", A=fighter(weapon="gale-bow"))
    assert "clash" not in kinds(free.act("shoot B", rolls=[80]))
    pinned = lists("D A . . B", A=fighter(weapon="gale-bow"), D=fighter())
    pinned.act("shoot B", rolls=[10, 90])
    assert options(pinned, "shoot") == ["shoot B"]


def test_a_rally_takes_ten_off_one_clash_roll():
    battle = lists("A C B", C=fighter())
    battle.act("rally C", "end", rolls=[50])
    battle.act("strike C", rolls=[45, 54])
    assert asked(battle) == ("C", "attack")
    assert "rallied" not in statuses(battle, "C")


def test_the_chance_of_a_clash_is_exact():
    assert lists().option("strike B").odds().chance == Fraction(1, 2)
    pairs = [(a + b - 10 + 1) // 2 for a, b in product(range(1, 101), repeat=2)]
    wins = sum(100 - min(100, max(0, score)) for score in pairs)
    losses = sum(max(0, score - 1) for score in pairs)
    assert chance_to_win((2, 10), (1, 0)) == Fraction(wins, wins + losses)
