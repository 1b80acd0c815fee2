import pytest

from estoc.content.rules.loading import load_rules
from estoc.resolver.rulesets.riposte.blow import read_table
from estoc.resolver.rulesets.riposte.rolls import Trial, open_roll, succeeds
from estoc.world.battle import Battle
from tests.support.fencing import bonus, bout, fencer, lost, statuses, struck
from tests.support.staging import ScriptedDice, kinds, options, staged

RULESET = load_rules().ruleset("riposte")
RULE = RULESET.data.open_roll
HOPELESS = {"offence": 0}


@pytest.mark.parametrize(
    ("faces", "total"),
    [([6], 6), ([95], 95), ([96, 3], 99), ([5, 40], -35), ([100, 96, 99], 295), ([1, 97, 10], -106)],
)
def test_an_open_roll_rolls_on_at_either_end_and_stops_at_the_third_die(faces, total):
    assert open_roll(ScriptedDice(*faces), RULE) == total


@pytest.mark.parametrize(("plain", "passed"), [(50, False), (51, True)])
def test_a_manoeuvre_must_be_over_its_mark(plain, passed):
    assert succeeds(ScriptedDice(40, plain), Trial(RULE, 90)) is passed


@pytest.mark.parametrize(
    ("total", "hit"), [(70, (0, 0)), (71, (1, 0)), (76, (3, 1)), (110, (15, 4)), (121, (20, 6)), (240, (30, 6))]
)
def test_the_attack_table_gives_hits_rounded_up_and_the_highest_critical_reached(total, hit):
    assert read_table(RULESET.data.families["slashing"].table["none"], 150, total) == hit


def test_an_attack_never_opens_downward():
    assert struck(roll=4).decision.topic == "defence"


def test_a_miss_asks_for_no_defence():
    assert struck(roll=70, a=HOPELESS).decision.topic == "turn"


def test_a_fumble_rolls_on_its_table_and_allows_no_flurry():
    battle = bout()
    battle.act("strike B", rolls=[3, 50])
    assert statuses(battle, "A") == {"injured": 5}
    assert not options(battle, "flurry")


def test_a_critical_is_rolled_after_the_defence_and_its_bleeding_comes_each_turn():
    battle = struck()
    battle.act("none", rolls=[60])
    assert (lost(battle, "B"), statuses(battle, "B")) == (19 + 3, {"bleeding": 1, "injured": 10})
    battle.act("end")
    assert (lost(battle, "B"), bonus(battle, "strike A")) == (23, 90)
    battle.act("first-aid B", rolls=[40, 37])
    assert "bleeding" not in statuses(battle, "B")


def test_a_high_critical_downs_a_unit_whatever_its_hits():
    battle = struck()
    battle.act("none", rolls=[85])
    assert battle.result.winner == "blue"


def test_a_stun_costs_a_turn_and_the_zone():
    battle = struck()
    battle.act("none", "end", rolls=[65])
    assert not options(battle, "strike", "move", "shove")
    assert RULESET.reach(battle.fighter("B")) == 0
    battle.act("end")
    assert statuses(battle, "B") == {}


def test_a_hold_throws_and_does_not_flurry_and_standing_up_takes_the_move():
    battle = struck("A B .", verb="hold", a={"weapon": "martial-arts"})
    battle.act("none", rolls=[20])
    assert statuses(battle, "B") == {"prone": 1}
    assert not options(battle, "flurry")
    battle.act("end", "stand-up")
    assert options(battle, "strike", "move") == ["strike A"]


def test_martial_strikes_flurry_and_never_fumble():
    battle = struck(roll=1, a={"weapon": "martial-arts", **HOPELESS})
    assert "fumble" not in kinds(battle.act("flurry B", rolls=[10, 10]))


def test_a_flurry_climbs_the_ladder_and_weakens_to_minus_fifty():
    battle = struck(roll=10, a={"skill": 200, **HOPELESS})
    seen = []
    for _ in range(8):
        seen.append(
            (battle.option("flurry B").detail().fields["needs"].fields["number"] + 200, bonus(battle, "flurry B"))
        )
        battle.act("flurry B", rolls=[50, 50, 10])
    assert seen == [(116, -10), (126, -20), (136, -30), (146, -40), (186, -50), (226, -50), (236, -50), (246, -50)]


@pytest.mark.parametrize(("weapon", "goes_on"), [("sword", False), ("staff", True)])
def test_a_staff_flurries_a_step_easier_and_a_failure_ends_a_flurry(weapon, goes_on):
    battle = struck(roll=10, a={"weapon": weapon, **HOPELESS})
    battle.act("flurry B", rolls=[20, 10, 10])
    assert bool(options(battle, "flurry")) is goes_on


def test_a_failed_manoeuvre_rolls_for_a_fumble():
    battle = struck(roll=10, a=HOPELESS)
    assert "fumble" in kinds(battle.act("flurry B", rolls=[10, 10, 3, 1]))


def test_a_step_ends_a_flurry():
    battle = struck(". .\nA B", roll=10, a=HOPELESS)
    battle.act("move 0,0")
    assert not options(battle, "flurry")


def test_each_extra_attack_costs_five_on_parries_until_the_next_turn():
    battle = struck(roll=10, b={"defence": 100})
    battle.act("flurry B", "flurry B", "end", "strike A", rolls=[50, 50, 10, 50, 50, 10, 20])
    assert battle.option("parry").sums()[0].total == 40
    battle.act("none", "end", rolls=[1])
    assert "overreached" not in statuses(battle, "A")


@pytest.mark.parametrize(("weapon", "flurries"), [("bow", []), ("repeating-crossbow", ["flurry B"])])
def test_only_a_repeating_weapon_flurries_with_missiles(weapon, flurries):
    battle = struck("A . B", verb="shoot", roll=10, a={"weapon": weapon, **HOPELESS})
    left, full = battle.fighter("A").gauges["missiles"]
    assert (options(battle, "flurry"), left) == (flurries, full - 1)


def test_an_archer_strikes_an_adjacent_foe_with_its_fists():
    battle = bout(a={"weapon": "bow"})
    assert (options(battle, "shoot"), bonus(battle, "strike B")) == ([], 70)


@pytest.mark.parametrize(
    ("defence", "rolls", "mark", "attack"),
    [("parry", [50], 76, 80), ("dodge", [90, 90], 136, 80), ("feint", [90, 90], 66, 90)],
)
def test_each_defence_earns_its_own_riposte(defence, rolls, mark, attack):
    battle = struck()
    battle.act(defence, rolls=rolls)
    assert battle.option("riposte A").detail().fields["needs"].fields["number"] == mark - 50
    assert bonus(battle, "riposte A") == attack


def test_a_parry_out_of_reach_earns_no_riposte():
    battle = struck("A . B", a={"weapon": "spear"})
    battle.act("parry", rolls=[50])
    assert battle.decision.topic == "turn"


def test_ripostes_chain_on_the_ladder_at_minus_thirty():
    battle = struck(a={"offence": 120})
    battle.act("parry", "riposte A", rolls=[50, 50, 50, 20])
    assert battle.option("parry").sums()[0].total == 120 - 50
    battle.act("parry", rolls=[70])
    assert (battle.option("riposte B").detail().fields["needs"].fields["number"], bonus(battle, "riposte B")) == (
        116 - 50,
        90,
    )
    assert "riposte-back" in kinds(battle.act("riposte B", "parry", rolls=[50, 50, 20, 50]))
    assert (battle.option("riposte A").detail().fields["needs"].fields["number"], bonus(battle, "riposte A")) == (
        126 - 50,
        70,
    )


def test_a_battle_saved_in_the_middle_of_a_chain_goes_on_the_same(tmp_path):
    master = {"offence": 140, "skill": 150, "hits": 900}
    for seed in range(40):
        battle = bout("A B D", a=master, b=master, D=fencer(), seed=seed, fixed_order=False)
        battle.play("strike B")
        while "riposte-back" not in kinds(battle.events) and battle.decision and battle.decision.topic != "turn":
            battle.play(battle.decision.options[0])
        if battle.decision and battle.decision.topic == "defence":
            break
    assert "riposte-back" in kinds(battle.events)
    battle.save(tmp_path / "chain.estoc")
    twin = Battle.restore(tmp_path / "chain.estoc")
    assert twin.notice is None
    while battle.decision:
        notation = str(battle.decision.options[0])
        assert twin.play(notation) == battle.play(notation)


@pytest.mark.parametrize(
    ("sheet", "cells"), [({}, 5), ({"agility": 29, "armour": "chain"}, 5), ({"armour": "plate"}, 3)]
)
def test_agility_and_armour_set_the_move(sheet, cells):
    assert RULESET.pace(bout(a=sheet).fighter("A")) == cells


def test_the_more_agile_plays_first():
    assert bout(b={"agility": 11}, fixed_order=False).decision.unit == "B"


def test_sneaking_spotting_and_shoving_are_manoeuvres():
    fighter = bout().fighter("A")
    assert RULESET.cone_ranks(fighter) == 4
    assert [RULESET.notices(fighter, RULESET.sneak(ScriptedDice(50, face), fighter)) for face in (56, 57)] == [1, 0]
    assert [RULESET.spots(ScriptedDice(50, face), fighter, 1) for face in (66, 67)] == [False, True]
    assert [RULESET.shove(ScriptedDice(50, face), fighter, fighter) for face in (26, 27)] == [False, True]


def test_a_fall_is_two_d10_a_storey():
    battle = bout("A2 . . B")
    battle.act("jump 1,0", rolls=[1, 2, 3, 10])
    assert lost(battle, "A") == 16


def test_a_blast_deals_three_times_its_damage():
    battle = bout("A . . . @ B", a={"weapon": "bow"})
    battle.act("detonate 4,0")
    assert lost(battle, "B") == 24


def test_a_potion_can_be_picked_up_and_given_to_an_ally():
    battle = bout("C A ! . B", C=fencer())
    with battle.rigging() as field:
        field.hurt(battle.fighter("C"), 30)
    battle.act("pick-up 2,0", "end", "end", "end")
    battle.act("give-potion C", rolls=[1, 2])
    assert lost(battle, "C") == 30 - 9


def test_each_storey_of_a_fall_brings_its_own_bonus():
    battle = staged("A2 . . B", ruleset="riposte", overlay={"numbers": {"fall": "d10+3"}}, A=fencer(), B=fencer())
    battle.act("jump 1,0", rolls=[1, 2])
    assert lost(battle, "A") == (1 + 3) + (2 + 3)


def test_a_shot_at_a_barrel_spends_a_missile():
    battle = bout("A . . . @ . . . B", a={"weapon": "bow"})
    battle.act("detonate 4,0")
    left, full = battle.fighter("A").gauges["missiles"]
    assert left == full - 1


@pytest.mark.parametrize(("defence", "ripostes"), [("parry", True), ("feint", True), ("dodge", False)])
def test_a_spear_ripostes_from_two_cells_unless_it_dodged(defence, ripostes):
    battle = struck("A . B", a={"weapon": "spear"}, b={"weapon": "spear"})
    battle.act(defence, rolls=[50] if defence == "parry" else [90, 90])
    if battle.decision.topic == "spring":
        battle.act("pass")
    assert bool(options(battle, "riposte")) is ripostes


def test_the_log_tells_a_critical_and_a_fumble_in_the_words_of_their_tables():
    assert "A shallow cut opens along B's arm" in str(struck().act("none", rolls=[1])[1])
    assert "A wrenches a wrist" in str(bout().act("strike B", rolls=[3, 50])[1])


@pytest.mark.parametrize(
    ("weapon", "sheet", "may"),
    [
        ("spear", {"weapon": ""}, True),
        ("spear", {"weapon": "sword"}, True),
        ("spear", {"weapon": "", "shield": "shield"}, False),
        ("bow", {"weapon": ""}, True),
        ("bow", {"weapon": "martial-arts"}, False),
        ("shield", {"weapon": "maul"}, False),
    ],
)
def test_gear_on_the_ground_needs_enough_hands(weapon, sheet, may):
    battle = bout("A . . B", a=sheet)
    with battle.rigging() as field:
        field.drop(weapon, (1, 0))
    assert bool(options(battle, "pick-up")) is may
