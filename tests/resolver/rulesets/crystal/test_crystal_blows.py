from fractions import Fraction

import pytest

from estoc.resolver.common.percentile import Percentile
from estoc.resolver.rulesets.crystal.rolls import Grade, grade_of
from tests.resolver.rulesets.crystal.lists import (
    asked,
    charges,
    fighter,
    foe,
    lists,
    lost,
    next_round,
    statuses,
    target,
    win_clash,
)
from tests.support.staging import options


def winning(**units):
    battle = lists(**units)
    win_clash(battle)
    return battle


def aimed(*spots, rolls, **attacker):
    """A, whose precise attack is at 50, hits B, who fails to dodge and takes 2."""
    battle = winning(A=fighter(dexterity=100, **attacker))
    battle.act("precise B", *(f"spot {spot}" for spot in spots), "dodge", rolls=[rolls[0], 90, 2, *rolls[1:]])
    return battle


@pytest.mark.parametrize(
    ("face", "against", "grade"),
    [(5, 2, "CRITICAL"), (28, 55, "GOOD"), (29, 55, "SUCCESS"), (56, 55, "FAILURE"), (96, 120, "FUMBLE")],
)
def test_a_roll_is_graded_with_halves_rounded_up(face, against, grade):
    assert grade_of(face, Percentile(5, 96), against) is Grade[grade]


def test_each_attack_has_its_own_test():
    battle = winning(A=fighter(strength=71, dexterity=40, receptivity=33, weapon="ember-blade"))
    assert [target(battle, f"{verb} B") for verb in ("strike", "power", "special")] == [56, 36, 33]
    battle.act("precise B")
    assert {spot: target(battle, spot) for spot in options(battle)} == {"spot torso": 30, "spot limb": 20}


def test_strength_70_adds_d6_and_8_to_a_power_attack_and_a_critical_doubles_it_all():
    battle = winning(A=fighter(strength=70))
    battle.act("power B", "dodge", rolls=[5, 90, 2, 3])
    assert lost(battle, "B") == 2 * (2 + 3 + 8)


def test_a_fumble_floors_the_attacker_until_it_spends_its_move():
    battle = winning()
    battle.act("strike B", rolls=[96])
    assert "prone" in statuses(battle, "A")
    next_round(battle)
    assert not options(battle, "move")
    assert battle.option("shove B").odds().chance == Fraction(30, 100) * Fraction(1, 2)
    battle.act("stand-up")
    assert options(battle, "move", "strike") == ["strike B"]


def test_the_defender_cannot_tell_a_critical_from_a_success_until_it_has_chosen():
    plain, critical = winning(), winning()
    assert list(map(str, plain.act("strike B", rolls=[40]))) == list(map(str, critical.act("strike B", rolls=[1])))
    assert plain.option("take").odds().mean == critical.option("take").odds().mean == Fraction(7, 2) * Fraction(55, 50)
    assert [roll.total for event in critical.act("dodge", rolls=[30]) for roll in event.rolls] == [1, 30]


def test_each_defence_has_its_own_test():
    battle = winning(B=foe(strength=71, dexterity=40))
    battle.act("strike B", rolls=[40])
    assert options(battle) == ["dodge", "deflect", "parry", "take"]
    assert [target(battle, verb) for verb in ("dodge", "deflect", "parry")] == [40, 56, 71]


def test_a_fumbled_defence_takes_the_blow_and_falls():
    battle = winning()
    battle.act("strike B", "parry", rolls=[40, 96, 4])
    assert (lost(battle, "B"), "prone" in statuses(battle, "B")) == (4, True)


def test_a_critical_dodge_earns_a_counter_that_earns_none():
    battle = winning()
    battle.act("strike B", "dodge", "counter A", "take", rolls=[40, 5, 40, 3])
    assert (lost(battle, "A"), lost(battle, "B"), asked(battle)) == (3, 0, ("A", "turn"))


def test_a_critical_deflection_disarms_until_the_weapon_is_picked_up():
    battle = winning()
    battle.act("strike B", "deflect", rolls=[40, 5])
    next_round(battle)
    assert str(battle.view("blue").card("A")[0].value) == "d4"
    battle.act("pick-up 1,0")
    assert battle.fighter("A").weapon == "sword"


def test_a_critical_parry_floors_the_attacker_but_not_a_shooter():
    melee, afar = winning(), lists("A . . B", A=fighter(weapon="gale-bow"))
    melee.act("strike B", "parry", rolls=[40, 5])
    afar.act("shoot B", "parry", rolls=[40, 5])
    assert ["prone" in statuses(battle, "A") for battle in (melee, afar)] == [True, False]


@pytest.mark.parametrize(("picture", "health", "answers"), [("A B", 30, True), ("A . B", 30, False), ("A B", 4, False)])
def test_a_blow_taken_is_answered_if_the_defender_stands_and_reaches(picture, health, answers):
    battle = winning(picture=picture, A=fighter(weapon="frost-spear"), B=foe(health=health))
    battle.act("strike B", "take", rolls=[40, 4])
    assert bool(battle.decision and options(battle, "counter")) is answers


def test_the_torso_bleeds_a_die_a_turn_for_a_die_of_turns():
    battle = aimed("torso", rolls=[60, 1])
    battle.act("end", rolls=[5])
    assert (lost(battle, "B"), "bleeding" in statuses(battle, "B")) == (7, False)


def test_a_critical_to_the_torso_doubles_the_bleeding_and_not_the_damage():
    battle = aimed("torso", rolls=[5, 3, 4])
    battle.act("end", rolls=[1, 2])
    assert (lost(battle, "B"), statuses(battle, "B")["bleeding"]) == (5, 6)


@pytest.mark.parametrize(("limb", "targets"), [("arm", [50, 30, 30]), ("leg", [30, 50, 50])])
def test_a_hurt_limb_hinders_the_tests_that_use_it(limb, targets):
    card = {str(line.title): line.value for line in aimed("limb", limb, rolls=[50]).view("blue").card("B")}
    assert [int(card[title]) for title in ("Dodge", "Parry", "Normal attack")] == targets


def test_a_useless_arm_drops_its_weapon_and_a_useless_leg_halves_movement():
    assert aimed("joint", "arm", rolls=[30]).fighter("B").weapon == ""
    assert aimed("joint", "leg", rolls=[30]).unit("B").pace == 3


def test_a_severed_limb_is_useless_and_bleeds():
    assert {"useless-leg": 1, "bleeding": 4}.items() <= statuses(aimed("limb", "leg", rolls=[5, 4]), "B").items()


def test_a_hit_to_the_vitals_kills():
    assert aimed("vital", rolls=[10]).result.winner == "blue"


@pytest.mark.parametrize(("roll", "left"), [(10, 0), (5, 1)])
def test_an_eye_is_fifty_off_all_tests_and_a_critical_regains_a_charge(roll, left):
    battle = aimed("eye", rolls=[roll], ring=True, charges=0)
    assert charges(battle, "A") == left
    next_round(battle)
    battle.act("end")
    assert not options(battle, "strike", "shove")


def test_a_special_attack_adds_damage_which_a_critical_does_not_double():
    battle = winning(A=fighter(weapon="ember-blade"))
    battle.act("special B", "dodge", rolls=[1, 90, 2, 3])
    assert lost(battle, "B") == 5


@pytest.mark.parametrize(("weapon", "who", "status"), [("frost-spear", "B", "chilled"), ("oath-sword", "A", "warded")])
def test_a_hindrance_or_a_boon_lasts_two_of_its_bearers_turns(weapon, who, status):
    battle = winning(A=fighter(weapon=weapon))
    battle.act("special B", "dodge", rolls=[40, 90, 2])
    next_round(battle)
    assert status in statuses(battle, who)
    next_round(battle)
    assert status not in statuses(battle, who)


def test_a_healing_power_mends_an_ally():
    battle = lists("C A . . B", A=fighter(weapon="dawn-staff"), C=fighter())
    with battle.rigging() as field:
        field.hurt(battle.fighter("C"), 10)
    battle.act("special C", rolls=[50, 4])
    assert lost(battle, "C") == 4


def test_a_look_ahead_does_not_learn_the_covered_die():
    def struck(seed):
        battle = lists(seed=seed)
        battle.play("strike B")
        if asked(battle) == ("A", "attack"):
            battle.play("strike B")
        return battle

    battle = next(each for each in map(struck, range(99)) if asked(each) == ("B", "defence"))
    faces = set()
    for seed in range(12):
        shown = next(event for event in battle.view("orange").imagine(seed).play("take") if event.kind == "attack-roll")
        faces.update(roll.total for roll in shown.rolls)
    assert len(faces) > 3
    assert max(faces) <= 50


def maimed(name, status, picture=". A B ."):
    battle = lists(picture)
    with battle.rigging() as field:
        field.set_status(battle.fighter(name), status, 2)
    return battle


@pytest.mark.parametrize(
    ("status", "left"), [("useless-arm", ["dodge", "take"]), ("useless-leg", ["deflect", "parry", "take"])]
)
def test_a_defence_needs_a_limb_that_works(status, left):
    battle = maimed("B", status)
    win_clash(battle)
    battle.act("strike B", rolls=[40])
    assert options(battle) == left


def test_without_arms_a_unit_neither_attacks_nor_counters_nor_holds_a_zone():
    assert not options(maimed("A", "useless-arm"), "strike", "shove")
    battle = maimed("B", "useless-arm", ". A B .\n. . . x")
    win_clash(battle)
    battle.act("strike B", "take", battle.move_to("x"), rolls=[40, 1])
    assert (asked(battle), battle.fighter("A").cell) == (("A", "turn"), (3, 1))


def test_without_legs_a_unit_does_not_move():
    assert not options(maimed("A", "useless-leg"), "move")
