from fractions import Fraction

import pytest

from estoc.world.battle import Battle
from tests.support.ruins import fighter, left, pair, ruins, statuses
from tests.support.staging import kinds, options


def duel(a=None, b=None):
    """Accepted, with B to play."""
    battle = pair(a, b)
    battle.act("challenge B", "accept", "end", rolls=[])
    return battle


def crowd():
    """A and B duel beside a barrel, with an archer and a mage looking on."""
    units = {
        "A": fighter(facing="E"),
        "C": fighter(weapon="bow"),
        "D": fighter(spells=["fireball", "ward"], glaive=3),
        "B": fighter(facing="W", health=6),
    }
    battle = ruins("A B @ . .\n. . . . .\n. . . . C\n. . . . .\nD . . . .", **units)
    battle.act("challenge B", "accept", "end")
    return battle


def test_a_refused_challenge_costs_a_half_action_and_cannot_be_repeated():
    battle = pair()
    battle.act("challenge B")
    assert (battle.decision.unit, options(battle)) == ("B", ["accept", "refuse"])
    battle.act("refuse", "strike B", rolls=[2])
    assert not options(battle, "strike")
    battle.act("end", "end")
    assert not options(battle, "challenge")


def test_a_duellist_can_do_nothing_but_its_exchange():
    battle = duel(b={"potions": 1, "sidearm": "dagger", "talents": ["surge"]})
    assert [each for each in options(battle) if not each.startswith("face")] == ["exchange A", "end"]


def test_nobody_else_may_touch_a_duellist_and_it_has_no_zone():
    battle = crowd()
    assert options(battle, "shoot") == ["shoot D"]
    assert "free-attack" not in kinds(battle.act("move 0,1 via 2,1 1,1")) and battle.decision.unit == "C"
    assert not options(battle, "strike", "back-stab", "shove", "challenge")
    battle.act("detonate 2,0")
    assert (left(battle, "A"), left(battle, "B")) == (20, 6)


def test_an_area_spell_and_a_ward_pass_duellists_by():
    battle = crowd()
    battle.act("move 0,1", "end")
    assert options(battle, "ward") == ["ward D"]
    battle.act("fireball 0,0", rolls=[2])
    assert (left(battle, "A"), left(battle, "B")) == (20, 6)


def test_ties_roll_again_and_neither_evasion_nor_a_natural_twenty_counts():
    battle = duel({"melee": 2, "evasion": 40}, {"evasion": 40})
    battle.act("exchange A", rolls=[12, 10, 20, 19, 2, 4])
    assert (left(battle, "A"), left(battle, "B")) == (20, 16)


def test_the_odds_of_an_exchange_leave_ties_out():
    # With +2, 229 of the 400 throws win and 18 tie.
    odds = duel(b={"melee": 2}).option("exchange A").odds()
    assert odds.chance == Fraction(229, 382)
    assert odds.mean == odds.chance * (1 + 4 * Fraction(7, 2) + 6) / 6


@pytest.mark.parametrize(
    ("rolls", "armour", "health"),
    [([1], 2, 20), ([2, 4], 0, 18), ([3, 4], 0, 18), ([4, 4], 0, 18), ([5, 4], 3, 15), ([6], 3, 13)],
)
def test_the_winner_rolls_on_the_duel_table(rolls, armour, health):
    battle = duel({"armour": 3}, {"weapon": "sword"})
    battle.act("exchange A", rolls=[15, 5, *rolls])
    assert (left(battle, "A", "armour"), left(battle, "A")) == (armour, health)
    assert bool(battle.fighter("A").weapon) == (rolls[0] != 6)


def test_a_four_gives_two_on_the_next_exchange_only():
    battle = duel()
    battle.act("exchange A", "end", rolls=[15, 5, 4, 1])
    battle.act("exchange B", "end", rolls=[11, 10, 1])
    assert left(battle, "A") == 18 and battle.option("exchange A").odds().chance == Fraction(1, 2)


def test_ending_the_turn_does_not_dodge_the_exchange():
    battle = duel()
    battle.act("end", rolls=[5, 15, 1])
    assert left(battle, "B") == 19


def test_the_winner_is_free_once_its_rival_is_down():
    battle = crowd()
    battle.act("end", "end")
    assert "duel-won" in kinds(battle.act("exchange A", rolls=[5, 15, 6]))
    assert statuses(battle, "A") == {} and options(battle, "move")


def test_a_duel_saved_at_every_question_goes_on_the_same_way(tmp_path):
    battle = pair({"glaive": 2, "health": 6}, {"glaive": 2, "health": 6}, fixed_order=False)
    battle.play(options(battle, "challenge")[0])
    topics = set()
    while battle.decision:
        topics.add(battle.decision.topic)
        battle.save(tmp_path / "twin.estoc")
        twin, choice = Battle.restore(tmp_path / "twin.estoc"), options(battle)[0]
        assert twin.notice is None and twin.play(choice) == battle.play(choice)
    assert topics == {"duel", "turn", "boost", "absorb"}
