"""What the computer is told that each choice is worth, and what a player is shown of it."""

import pytest

from tests.support.ruins import fighter, pair, ruins
from tests.support.staging import best


@pytest.mark.parametrize(("health", "choice"), [(6, "boost 2"), (7, "boost 3"), (8, "pass")])
def test_glaive_boosts_a_blow_only_to_fell_the_foe(health, choice):
    battle = pair({"glaive": 3}, {"health": health})
    battle.act("strike B", rolls=[15, 4])
    assert best(battle) == choice


def test_an_absorb_shows_the_health_that_it_would_leave():
    battle = pair(b={"glaive": 3})
    battle.act("strike B", rolls=[15, 5])
    absorb = battle.option("absorb 2")
    assert (absorb.odds().damage, str(absorb.detail()), best(battle)) == ({3: 1}, "17 health left", "pass")


@pytest.mark.parametrize(("lost", "worthwhile"), [(6, False), (7, True)])
def test_a_second_wind_waits_until_none_of_it_would_be_wasted(lost, worthwhile):
    battle = pair({"talents": ["second-wind"]})
    with battle.rigging() as field:
        field.hurt(battle.fighter("A"), lost)
    assert (battle.option("second-wind").worth() > 0) == worthwhile


@pytest.mark.parametrize(
    ("picture", "challenger", "answer"),
    [
        ("A B . . C . D", {}, "accept"),
        ("A B . . C . D", {"melee": 5}, "refuse"),
        ("A B D . . . C", {}, "refuse"),
        ("A B C . . . D", {"melee": 2}, "accept"),
    ],
)
def test_a_duel_is_accepted_by_an_equal_or_the_outnumbered(picture, challenger, answer):
    battle = ruins(picture, A=fighter(**challenger), B=fighter(), C=fighter(), D=fighter())
    battle.act("challenge B")
    assert best(battle) == answer


def test_a_burst_is_weighed_by_the_foes_and_the_friends_inside_it():
    mage = fighter(spells=["fireball"], glaive=3)
    battle = ruins("A . . C B . . . D", A=mage, B=fighter(), C=fighter(), D=fighter())
    alone = ruins("A . . . B .", A=mage, B=fighter()).option("fireball 5,0").worth()
    assert battle.option("fireball 5,0").worth() == alone > 0 > battle.option("fireball 4,0").worth()


def test_a_shove_is_weighed_by_the_fall():
    def worth(storeys):
        return ruins(f"A{storeys} B{storeys} .", A=fighter(), B=fighter()).option("shove B").worth()

    wins = 15 / 36
    assert (worth(0), worth(2) - worth(1)) == (0, pytest.approx(wins * 3.5 / 20))


@pytest.mark.parametrize(("picture", "draws"), [("A B", True), ("A . B", False)])
def test_an_archer_wants_its_blade_only_with_a_foe_next_to_it(picture, draws):
    archer = fighter(weapon={"class": "ranged"}, sidearm="mace", ranged=5, melee=2)
    assert (ruins(picture, A=archer, B=fighter()).option("draw mace").worth() > 0) is draws


@pytest.mark.parametrize(("rule", "worthwhile"), [("pool", True), ("reduction", False)])
def test_a_blow_that_armour_stops_is_worth_making_only_if_armour_wears(rule, worthwhile):
    battle = pair({"weapon": {"class": "light"}}, {"armour": 10}, overlay={"options": {"armour": rule}})
    assert (battle.option("strike B").worth() > 0) is worthwhile
