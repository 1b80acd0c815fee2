"""The worth that options carry, which the computer and the order "best odds" go by."""

import pytest

from tests.resolver.rulesets.crystal.lists import fighter, foe, lists, next_round, win_clash
from tests.support.staging import best, worth


def hurt(battle, **amounts):
    with battle.rigging() as field:
        for name, amount in amounts.items():
            field.hurt(battle.fighter(name), amount)
    return battle


def test_a_clash_is_worth_more_with_a_harder_blow_or_an_ally_to_bring_in():
    plain = worth(lists(), "strike B")
    assert 0 < plain < worth(lists(A=fighter(damage="3d6")), "strike B")
    assert plain < worth(lists("A B C", C=fighter("W")), "strike B")


@pytest.mark.parametrize(("health", "answer"), [(6, "boost"), (100, "pass")])
def test_a_charge_goes_on_an_attack_that_it_could_make_decisive(health, answer):
    battle = lists(A=fighter(ring=True, strength=80), B=foe(health=health, strength=10, dexterity=10))
    win_clash(battle)
    battle.act("strike B")
    assert best(battle).split()[0] == answer


@pytest.mark.parametrize(("health", "answer"), [(1, "boost test"), (30, "pass")])
def test_a_charge_goes_on_a_defence_only_against_a_grave_blow(health, answer):
    battle = lists(B=foe(ring=True, health=health))
    win_clash(battle)
    battle.act("strike B", "dodge", rolls=[40])
    assert best(battle) == answer


@pytest.mark.parametrize(("behind", "answer"), [("_", "boost test"), (".", "pass")])
def test_a_charge_goes_on_resisting_a_shove_only_at_a_brink(behind, answer):
    battle = lists(f"A B {behind}", B=foe(ring=True))
    battle.act("shove B", rolls=[40])
    assert best(battle) == answer


@pytest.mark.parametrize(("own", "payer"), [(5, "pay B"), (3, "pay D")])
def test_a_knight_pays_for_itself_unless_that_leaves_too_little_to_bend_time(own, payer):
    battle = lists("A B . . D", B=foe(ring=True, charges=own), D=foe(ring=True))
    win_clash(battle)
    battle.act("strike B", "dodge", "boost test", rolls=[40])
    assert worth(battle, payer) > worth(battle, {"pay B": "pay D", "pay D": "pay B"}[payer])


def after_a_hit(*attack, rolls, **sheet):
    """D is asked about bending time for B, who has taken the blow."""
    battle = lists("A B . . D", B=foe(**sheet), D=foe(ring=True))
    win_clash(battle)
    battle.act(*attack, "dodge", "pass", rolls=rolls)
    return battle


@pytest.mark.parametrize(("health", "answer"), [(4, "rewind"), (7, "pass"), (30, "pass")])
def test_time_is_bent_for_a_death_and_not_for_a_wound_that_the_next_try_may_repeat(health, answer):
    assert best(after_a_hit("strike B", rolls=[40, 90, 4], health=health)) == answer


def test_bleeding_or_a_maimed_limb_makes_a_blow_more_worth_undoing():
    plain = worth(after_a_hit("strike B", rolls=[20, 90, 4]), "rewind")
    assert plain < worth(after_a_hit("precise B", "spot torso", rolls=[20, 90, 4, 3]), "rewind")
    assert plain < worth(after_a_hit("precise B", "spot limb", "spot leg", rolls=[20, 90, 4]), "rewind")


def test_a_discharge_is_worth_more_among_foes_than_among_friends_or_alone():
    def discharge(picture, **units):
        return worth(lists(picture, A=fighter(ring=True), B=foe(health=6), **units), "discharge")

    alone, at_the_edge, close = discharge("A . . . B"), discharge("A . . B"), discharge("A B")
    assert alone < min(0, at_the_edge)
    assert discharge("C A B", C=fighter(health=6)) < close < discharge("D A B", D=foe(health=6))


def test_care_is_worth_more_the_worse_the_wound_and_more_again_for_bleeding():
    def patient(lost):
        return hurt(lists("A . . B", A=fighter(potions=1)), A=lost)

    bleeding = patient(10)
    with bleeding.rigging() as field:
        field.set_status(bleeding.fighter("A"), "bleeding", 3)
    assert worth(patient(1), "drink") < 0.01 < worth(patient(10), "drink") < worth(patient(20), "drink")
    assert worth(patient(10), "drink") < worth(bleeding, "drink")


def test_a_weapon_is_worth_picking_up_only_to_one_who_has_lost_its_own():
    battle = lists()
    win_clash(battle)
    battle.act("strike B", "deflect", rolls=[40, 5])
    next_round(battle)
    assert best(battle) == "pick-up 1,0"
    battle.act("end")
    assert worth(battle, "pick-up 1,0") == 0


@pytest.mark.parametrize(("health", "steps_in"), [(1, True), (30, False)])
def test_a_turn_is_spent_stepping_in_only_for_an_ally_in_danger(health, steps_in):
    battle = lists("A B . D\n. . . .", B=foe(health=health), D=foe(stance="defensive"))
    win_clash(battle)
    battle.act("strike B")
    assert (best(battle) == "harry A") is steps_in
    battle.act("pass", rolls=[40])
    assert (best(battle) == "protect B") is steps_in


def test_a_charge_on_a_parry_is_worth_the_chance_that_it_adds_and_not_the_chance_already_there():
    def boost(strength):
        battle = lists("A B _", B=foe(ring=True, strength=strength))
        battle.act("shove B", rolls=[40])
        return worth(battle, "boost test")

    assert boost(30) == pytest.approx(boost(70))
