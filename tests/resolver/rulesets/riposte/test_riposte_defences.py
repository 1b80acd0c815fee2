import pytest

from tests.support.fencing import bonus, bout, fencer, lost, statuses, struck
from tests.support.staging import kinds, options, staged

SHIELD = {"shield": "shield"}
BOW = {"weapon": "bow"}
SHOT = {"verb": "shoot", "a": BOW}
"""A roll of 20 with a bow totals 120: 13 hits and a C critical, whose roll of 1 adds nothing."""


def covered(**rest):
    """B is hit, with an archer behind it."""
    return struck("A B . D", D=fencer(**BOW), **rest)


def test_the_defences_depend_on_the_blow_and_the_gear():
    assert options(struck(b=SHIELD)) == ["parry", "shield", "dodge", "acrobatic-feint", "feint", "none"]
    assert options(struck(b=BOW)) == ["dodge", "acrobatic-feint", "feint", "none"]
    assert options(struck("A . B", b=SHIELD, **SHOT)) == ["block", "cut", "catch", "none"]
    assert options(struck("A . B", b={"weapon": "spear"}, **SHOT)) == ["catch", "none"]


def test_only_allies_can_defend_a_back_stab():
    battle = struck("A B D", verb="back-stab", b={"facing": "E"}, D=fencer())
    assert options(battle) == ["interpose", "none"]


@pytest.mark.parametrize(
    ("rolls", "hits"),
    [([50], 0), ([51, 1], 21), ([96, 14, 1], 21), ([96, 15, 40, 1], 21), ([3, 91, 1], 42), ([4, 10], 0)],
)
def test_a_parry_rolls_under_half_the_offence_and_tires_even_when_it_fails(rolls, hits):
    battle = struck()
    battle.act("parry", rolls=rolls)
    assert (lost(battle, "B"), statuses(battle, "B")) == (hits, {"tired": 50})


def test_a_weapon_lost_in_a_parry_flies_and_takes_an_action_to_pick_up():
    battle = struck("A B . . .")
    battle.act("parry", rolls=[3, 41, 41, 2, 3])
    assert (lost(battle, "B"), battle.fighter("B").weapon, battle.decision.topic) == (0, "", "turn")
    battle.act("end", "move 2,0", "pick-up 3,0")
    assert battle.fighter("B").weapon == "sword"
    assert battle.fighter("B").turn.actions == 1


@pytest.mark.parametrize(("weapon", "rolls", "breaks"), [("sword", [40], True), ("runeblade", [21, 1, 3], False)])
def test_a_magical_weapon_breaks_half_as_often(weapon, rolls, breaks):
    battle = struck("A B .", b={"weapon": weapon})
    battle.act("parry", "end", rolls=[1, 60, *rolls])
    assert bool(options(battle, "pick-up")) is not breaks


def test_a_raised_shield_has_the_attack_read_again_against_half_as_much_defence_again():
    battle = struck(roll=40, b={"defence": 15, **SHIELD})
    battle.act("shield", rolls=[60, 57, 1])
    # 140 less a defence of 60 is 80: 4 hits and a T.
    assert (lost(battle, "B"), statuses(battle, "B")) == (4, {"tired": 20})


@pytest.mark.parametrize(("roll", "mark"), [(21, 41), (26, 66), (31, 76), (41, 116), (51, 126), (61, 136), (71, 146)])
def test_a_dodge_is_as_hard_as_the_critical_is_grave(roll, mark):
    battle = struck(roll=roll, a={"offence": 50}, b={"agility": 15})
    event = next(event for event in battle.act("dodge") if event.kind == "dodge")
    assert f"= 144, needs over {mark} " in str(event)


def test_a_dodge_avoids_every_attack_until_its_turn_and_costs_that_turns_attack():
    battle = struck("A B .")
    battle.act("dodge", "spring 2,0", rolls=[90, 90])
    assert (battle.fighter("B").cell, battle.decision.topic) == ((2, 0), "turn")
    battle.act("end", "move 1,0")
    assert not options(battle, "strike", "shove")
    battle.act("end")
    assert (statuses(battle, "B"), options(battle, "strike")) == ({}, ["strike B"])


def test_one_who_has_dodged_cannot_be_flurried():
    battle = struck()
    battle.act("dodge", "pass", rolls=[90, 90])
    assert not options(battle, "flurry")


@pytest.mark.parametrize(("defence", "added"), [("dodge", 6), ("feint", 20), ("acrobatic-feint", 20)])
def test_a_failed_dodge_or_feint_adds_a_die(defence, added):
    battle = struck()
    battle.act(defence, rolls=[10, 10, added, 1])
    assert lost(battle, "B") == 21 + added


def test_feints_are_limited_by_agility_and_the_third_tires():
    battle = struck(a={"skill": 200}, b={"agility": 7, "acrobatics": 200})
    for tired in ({}, {}, {"tired": 20}):
        battle.act("acrobatic-feint", "pass", "flurry B", rolls=[50, 50, 50, 50, 50])
        assert statuses(battle, "B") == tired
    assert options(battle) == ["parry", "dodge", "none"]


def test_an_ally_who_takes_the_blow_takes_the_victims_place():
    battle = struck("A B D\n. . .", D=fencer())
    battle.act("interpose", rolls=[60, 67, 1])
    assert (lost(battle, "B"), lost(battle, "D"), battle.fighter("D").cell) == (0, 21, (1, 0))


@pytest.mark.parametrize(
    ("defence", "rolls", "hits"),
    [
        ("deflecting-shot", [70, 67], 0),
        ("deflecting-shot", [70, 36, 1], 21),
        ("deflecting-shot", [70, 35, 40, 1], 21),
        ("deflecting-shot", [4, 51, 10, 1], 31),
        ("spoiling-shot", [40, 47], 19),
    ],
)
def test_an_allys_shot_cancels_the_blow_or_its_critical_or_goes_wrong(defence, rolls, hits):
    battle = covered()
    battle.act(defence, rolls=rolls)
    assert (lost(battle, "B"), battle.fighter("D").gauges["missiles"].left) == (hits, 15)


def test_a_spoiling_shot_cancels_the_hits_of_a_blow_with_no_critical():
    battle = covered(a={"offence": 52})
    battle.act("spoiling-shot", rolls=[40, 47])
    assert lost(battle, "B") == 0


@pytest.mark.parametrize(("face", "losses"), [(41, (7, 21)), (91, (0, 21 + 20))])
def test_a_wild_shot_attacks_the_attacker_or_the_friend(face, losses):
    battle = covered()
    battle.act("deflecting-shot", rolls=[4, face, 1, 20, 1])
    # B gives A cover, which leaves a total of 100. B itself is shot from the rear, for 140.
    assert (lost(battle, "A"), lost(battle, "B")) == losses


def test_an_ally_steps_in_once_a_round_and_never_with_its_back_turned():
    battle = covered(a={"skill": 200})
    battle.act("deflecting-shot", "flurry B", rolls=[90, 90, 50, 50, 50])
    assert "deflecting-shot" not in options(battle)
    assert "deflecting-shot" not in options(struck("A B . D", D=fencer("E", **BOW)))


def test_the_player_picks_among_several_allies():
    battle = struck("A B D\n. F .", D=fencer(), F=fencer(agility=30))
    battle.act("interpose")
    assert options(battle) == ["helper F", "helper D"]
    battle.act("helper D", rolls=[60, 66, 1])
    assert lost(battle, "B") == 21


def test_an_attackers_odds_do_not_betray_a_hidden_ally():
    battle = bout("A B . . . . . . D", D=fencer(hidden=True, **BOW))
    assert "spoiling-shot" not in [answer.verb for answer in battle.option("strike B").odds().answers]
    battle.act("strike B", rolls=[20])
    assert "spoiling-shot" in options(battle)


@pytest.mark.parametrize(
    ("defence", "rolls", "hits", "tired"),
    [
        ("block", [50], 0, {"tired": 20}),
        ("block", [51, 1], 13, {"tired": 20}),
        ("cut", [90, 87], 0, {"tired": 10}),
        ("cut", [90, 86, 10, 1], 23, {}),
        ("catch", [96, 50, 71], 0, {}),
        ("catch", [96, 50, 70, 1], 13, {}),
    ],
)
def test_a_missile_may_be_blocked_cut_or_caught_and_earns_no_riposte(defence, rolls, hits, tired):
    battle = struck("A . B", roll=45, b={"weapon": {"reach": 1}, **SHIELD}, **SHOT)
    battle.act(defence, rolls=rolls)
    assert (lost(battle, "B"), statuses(battle, "B"), battle.decision.topic) == (hits, tired, "turn")


@pytest.mark.parametrize(
    ("rolls", "hits", "strays"),
    [([96, 50, 51], 0, False), ([96, 50, 50, 21, 1], 13, False), ([9, 9, 20, 1, 20, 1], 13 + 20, True)],
)
def test_an_ally_may_shoot_a_missile_down_or_hit_someone_nearby(rolls, hits, strays):
    battle = struck("A . . B . D", D=fencer(**BOW), **SHOT)
    events = battle.act("shoot-down", rolls=rolls)
    assert (lost(battle, "B"), "stray-shot" in kinds(events)) == (hits, strays)


@pytest.mark.parametrize(
    ("chosen", "defence", "rolls", "offence"),
    [
        ({}, "parry", [50], 50),
        ({}, "feint", [90, 90], 100),
        ({"dodge_cost": "penalty"}, "dodge", [90, 90], 70),
        ({"fatigue": "none"}, "parry", [50], 100),
        ({"fatigue": "harsh"}, "feint", [90, 90], 40),
        ({"fatigue": "harsh", "dodge_cost": "penalty"}, "dodge", [90, 90], 40),
    ],
)
def test_fatigue_touches_only_the_attacks_of_the_next_turn(chosen, defence, rolls, offence):
    battle = struck(options=chosen)
    battle.act(defence, "pass", "end", rolls=rolls)
    assert bonus(battle, "strike A") == offence
    battle.act("end", "end")
    assert bonus(battle, "strike A") == 100


def test_harsh_fatigue_grows_with_each_riposte_up_to_thirty():
    battle = struck(a={"skill": 200, "defence": 100}, options={"fatigue": "harsh"})
    for points in (60, 70, 80, 80):
        battle.act("parry", "riposte A", "flurry B", rolls=[50, 50, 50, 10, 50, 50, 50])
        assert statuses(battle, "B") == {"tired": points}


def test_a_parry_on_ones_own_turn_tires_the_next_turn_and_not_this_one():
    battle = struck()
    battle.act("parry", "riposte A", "parry", "pass", rolls=[50, 50, 50, 20, 50])
    assert bonus(battle, "flurry B") == 90
    battle.act("end", "end")
    assert bonus(battle, "strike B") == 50


def test_each_defence_shows_what_it_leaves_costs_or_risks():
    # 120 less a defence of 37 is 83: 5 hits and an A.
    battle = struck(b=SHIELD)
    assert "leave only 5 damage and a slight critical (A: an injury roll at -20)" in str(
        battle.option("shield").detail()
    )
    assert "try a riposte at -10; a failure adds d20 damage" in str(battle.option("feint").detail())
    costs = {verb: battle.option(verb).cost() for verb in ("parry", "dodge", "feint")}
    assert {verb: str(cost) for verb, cost in costs.items() if cost} == {
        "parry": "−50 to attack rolls next turn",
        "dodge": "next turn's attack",
    }


def test_a_shot_that_misses_by_far_goes_wrong_whatever_its_last_die():
    # 10, 100 and a skill of 50 are 26 short of 186; with 10 less skill they are 36 short.
    for skill, rolls, wrong in ((50, [10, 100, 1], False), (40, [10, 100, 40, 1], True)):
        battle = struck("A B . D", D=fencer(skill=skill, **BOW))
        assert ("mishap" in kinds(battle.act("deflecting-shot", rolls=rolls))) is wrong


def test_an_ally_felled_by_its_own_mishap_looses_no_stray_shot():
    overlay = {"defences": {"deflecting-shot": {"mishaps": [{"up_to": 100, "out": True, "shoots": "attacker"}]}}}
    battle = staged("A B . D", ruleset="riposte", overlay=overlay, A=fencer("E"), B=fencer(), D=fencer(**BOW))
    battle.act("strike B", "deflecting-shot", rolls=[20, 4, 50, 1])
    assert (battle.fighter("D").standing, lost(battle, "A")) == (False, 0)


@pytest.mark.parametrize("weapon", ["maul", "greatsword", "staff", {"family": "two-handed"}, {"reach": 2}])
def test_only_a_one_handed_weapon_cuts_a_missile_down(weapon):
    assert options(struck("A . B", b={"weapon": weapon}, **SHOT)) == ["catch", "none"]
