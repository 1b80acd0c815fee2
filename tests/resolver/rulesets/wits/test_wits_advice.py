"""What the computer is told that each choice is worth."""

import pytest

from estoc.resolver.api.options import Option
from tests.support.staging import best
from tests.support.wits import duel, fighter, scene

ARCHER = {"perception": 85, "weapon": "bow"}
BLADE = {"strength": 90, "weapon": "sword"}


def aimed(attacker, defender, attack="strike B", gap=0):
    battle = duel(attacker, {"health": 20} | defender, gap=gap)
    battle.act(attack)
    return battle


@pytest.mark.parametrize(
    ("defender", "spot"),
    [
        ({"weapon": "maul", "agility": 30}, "spot leg"),
        ({"weapon": "maul", "agility": 95}, "spot body"),
    ],
)
def test_an_archer_shoots_the_leg_of_a_clumsy_foe_who_must_walk_up(defender, spot):
    battle = aimed(ARCHER, defender, "shoot B", gap=5)
    assert str(max(map(battle.option, ("spot leg", "spot body")), key=Option.worth)) == spot


def test_a_trip_is_worth_most_against_one_who_needs_its_move_and_nothing_against_the_prone():
    def gain(weapon, prone=False):
        battle = duel(ARCHER, {"weapon": weapon, "health": 40}, gap=5)
        with battle.rigging() as field:
            field.set_status(battle.fighter("B"), "prone", int(prone))
        battle.act("shoot B")
        return battle.option("spot leg").worth() - battle.option("spot arm").worth()

    assert gain("maul") > gain("bow") > gain("maul", prone=True) == 0


@pytest.mark.parametrize(
    ("spot", "dreads", "shrugs"),
    [
        ("arm", {"weapon": "spear"}, {"weapon": "bow"}),
        ("hand", {"weapon": "sword", "off_hand": "dagger"}, {"weapon": "sword"}),
    ],
)
def test_an_injury_is_worth_more_where_it_spoils_the_victims_way_of_fighting(spot, dreads, shrugs):
    crippling, hampering = (aimed(BLADE, gear).option(f"spot {spot}").worth() for gear in (dreads, shrugs))
    assert crippling > hampering


def test_a_defender_minds_the_very_point_of_damage_that_would_disable_a_part():
    def worth_of_doing_nothing(die):
        battle = aimed(BLADE, {"weapon": "sword"})
        battle.act("spot arm", rolls=[70, die])
        return battle.option("none").worth()

    assert (worth_of_doing_nothing(4), worth_of_doing_nothing(5) < -5 / 20) == (-4 / 20, True)


def test_feeble_words_wait_until_the_walk_to_a_better_blow_has_been_made():
    battle = duel(BLADE, gap=5)
    assert battle.option("intimidate B").worth() == 0
    battle.act("move 1,0")
    assert battle.option("intimidate B").worth() > 0


def test_words_keep_their_worth_beside_a_blow_that_is_at_hand():
    assert duel(BLADE).option("intimidate B").worth() > 0


@pytest.mark.parametrize(("ground", "deed"), [(".2", "strike B"), (".", "shove B")])
def test_a_long_drop_makes_a_shove_better_than_a_blow(ground, deed):
    strong = fighter(strength=70, weapon="sword", facing="E")
    assert best(scene(f"A2 B2 {ground}", A=strong, B=fighter(facing="W"))) == deed


@pytest.mark.parametrize(("gap", "kept_away"), [(1, False), (2, True)])
def test_a_trip_keeps_a_foe_away_only_from_beyond_two_cells(gap, kept_away):
    def worth(weapon):
        return aimed(ARCHER, {"weapon": weapon}, "shoot B", gap).option("spot leg").worth()

    assert (worth("maul") > worth("bow")) is kept_away


@pytest.mark.parametrize(("defence", "gear"), [("none", {"armour": "mail"}), ("endure", {"shield": "kite-shield"})])
def test_a_defender_minds_the_armour_or_the_shield_that_would_break(defence, gear):
    def worth(breaks):
        battle = aimed({"strength": 90, "weapon": {"damage": "d6", "breaks_armour": breaks}}, gear)
        battle.act("spot body", rolls=[50, 6])
        return battle.option(defence).worth()

    assert worth(breaks=True) < worth(breaks=False)
