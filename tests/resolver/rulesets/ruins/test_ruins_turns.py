from fractions import Fraction

import pytest

from tests.support.ruins import fighter, left, pair, ruins, statuses
from tests.support.staging import kinds, options

ROAD = "A" + " ." * 20 + " B"


def furthest(battle):
    return max((option.cell[0] for option in battle.decision.options if option.verb == "move"), default=None)


def spent(battle):
    """Whether only free things are left to do."""
    return {option.verb for option in battle.decision.options} <= {"end", "face", "drop"}


def test_a_turn_is_two_half_actions():
    battle = pair()
    battle.act("strike B", rolls=[2])
    assert not spent(battle)
    battle.act("strike B", rolls=[2])
    assert spent(battle)


@pytest.mark.parametrize(
    ("mobility", "armour", "move"), [(3, 3, 5), (3, 4, 4), (3, 7, 4), (3, 8, 3), (6, 0, 8), (0, 10, 1)]
)
def test_a_move_is_two_cells_plus_mobility_after_armour_and_at_least_one(mobility, armour, move):
    assert furthest(ruins(ROAD, A=fighter(mobility=mobility, armour=armour), B=fighter())) == 2 * move


@pytest.mark.parametrize(("goal", "can_strike"), [(5, True), (6, False)])
def test_a_move_may_be_walked_in_parts_and_one_cell_more_takes_the_second_half(goal, can_strike):
    battle = ruins("A" + " ." * goal + " B", A=fighter(), B=fighter(facing="W"))
    battle.act("move 2,0", f"move {goal},0")
    assert bool(options(battle, "strike")) == can_strike


def test_an_action_ends_the_move_under_way():
    battle = ruins("A . B", A=fighter(), B=fighter(facing="W"))
    battle.act("move 1,0", "strike B", rolls=[2])
    assert spent(battle)


def test_mounting_is_a_half_action_and_a_horse_adds_four_to_each_move():
    battle = ruins(ROAD.replace(".", "&", 1), A=fighter(), B=fighter())
    battle.act("mount 1,0")
    assert furthest(battle) == 9
    battle.act("end", "end")
    assert furthest(battle) == 18


def test_a_door_and_an_item_take_a_half_action_each():
    battle = ruins("! A + . B", A=fighter(), B=fighter())
    battle.act("open 2,0", "pick-up 0,0")
    assert spent(battle)


def test_order_is_a_d20_plus_mobility_rolled_once():
    battle = ruins("A . B", A=fighter(mobility=1), B=fighter(mobility=5), opening=(12, 9), fixed_order=False)
    order = []
    for _ in range(4):
        order.append(battle.decision.unit)
        battle.act("end", rolls=[])
    assert order == ["B", "A", "B", "A"]


def test_sheathing_and_drawing_take_a_half_action_each():
    battle = pair({"weapon": "sword", "sidearm": "dagger"})
    battle.act("sheathe")
    assert options(battle, "draw") == ["draw dagger", "draw sword"]
    battle.act("draw dagger")
    assert battle.fighter("A").weapon == "dagger" and spent(battle)


def test_dropping_is_free_and_the_weapon_can_be_picked_up_by_a_foe():
    battle = pair({"weapon": "battle-axe"}, {"weapon": ""})
    battle.act("drop", "strike B", "strike B", rolls=[15, 3, 2])
    battle.act("end", "pick-up 0,0")
    assert (left(battle, "B"), battle.fighter("B").weapon) == (17, "battle-axe")


def test_a_mastery_takes_the_whole_turn_and_a_mighty_blow_drives_the_foe_back():
    battle = pair({"weapon": "longsword", "masteries": ["mighty-blow"]})
    battle.act("mighty-blow B", rolls=[11, 3, 4])
    assert (left(battle, "B"), battle.fighter("B").cell) == (11, (2, 0)) and spent(battle)


@pytest.mark.parametrize("sheet", [{"weapon": "dagger"}, {"weapon": "longsword", "class": "thief"}])
def test_a_mastery_needs_a_mastered_weapon_of_its_class(sheet):
    assert not options(pair({"masteries": ["mighty-blow"], **sheet}), "mighty-blow")


def test_a_full_action_cannot_follow_a_half():
    battle = pair({"masteries": ["trip"], "talents": ["surge"]})
    battle.act("strike B", rolls=[2])
    assert not options(battle, "trip", "surge")


def test_a_whirlwind_attacks_every_foe_in_reach():
    battle = ruins("B A D", A=fighter(masteries=["whirlwind"]), B=fighter(facing="E"), D=fighter(facing="W"))
    battle.act("whirlwind D", rolls=[8, 2, 8, 5])
    assert (left(battle, "D"), left(battle, "B")) == (18, 15)


def test_a_tripped_foe_cannot_move_until_it_spends_a_half_action_standing():
    battle = pair({"masteries": ["trip"]})
    battle.act("trip B", "end", rolls=[7, 1])
    assert furthest(battle) is None and battle.option("strike A").odds().chance == Fraction(9, 20)
    battle.act("stand-up", "strike A", rolls=[2])
    assert statuses(battle, "B") == {} and spent(battle)


def test_a_surge_turns_two_half_actions_into_three_once():
    battle = pair({"talents": ["surge"]})
    battle.act("surge", "strike B", "strike B", "strike B", rolls=[2, 2, 2])
    assert spent(battle)
    battle.act("end", "end")
    assert not options(battle, "surge")


def test_a_war_cry_emboldens_the_allies_near():
    battle = ruins("A C . . . E B", A=fighter(talents=["war-cry"]), C=fighter(), E=fighter(), B=fighter())
    battle.act("war-cry")
    assert ["emboldened" in statuses(battle, name) for name in "ACEB"] == [True, True, False, False]


def test_a_drug_takes_a_half_action_and_leaves_exhaustion_behind():
    battle = pair({"drug": "rage-root"})
    battle.act("rage-root", "strike B", rolls=[10, 1])
    assert left(battle, "B") == 16
    battle.act(*["end"] * 6)
    assert statuses(battle, "A") == {"exhausted": 2} and not options(battle, "rage-root")


def test_a_potion_found_on_the_ground_heals():
    battle = ruins("! A . B", A=fighter(), B=fighter())
    with battle.rigging() as field:
        field.hurt(battle.fighter("A"), 10)
    battle.act("pick-up 0,0", "potion", rolls=[4])
    assert left(battle, "A") == 16


def test_a_shove_is_a_d6_plus_physique_each_with_ties_to_the_defender():
    battle = pair({"physique": 4})
    assert battle.option("shove B").odds().chance == Fraction(21, 36)
    battle.act("shove B", rolls=[2, 3])
    assert battle.fighter("B").cell == (1, 0)
    battle.act("shove B", rolls=[3, 3])
    assert battle.fighter("B").cell == (2, 0)


def test_a_fall_is_a_d6_a_storey_past_armour():
    battle = ruins("A2 . . B", A=fighter(armour=5), B=fighter())
    battle.act("jump 1,0", rolls=[2, 5])
    assert (left(battle, "A"), left(battle, "A", "armour")) == (13, 5)


def test_a_barrel_deals_its_listed_damage_to_armour_first_and_empties_the_bow():
    battle = ruins("A . . . @ B", A=fighter(weapon="bow"), B=fighter(armour=5))
    battle.act("detonate 4,0", rolls=[])
    assert (left(battle, "B"), left(battle, "B", "armour"), statuses(battle, "A")) == (17, 0, {"unloaded": 1})


@pytest.mark.parametrize(("face", "hidden"), [(3, True), (2, False)])
def test_a_sneak_passes_a_foe_by_reaching_its_observation_plus_three(face, hidden):
    battle = ruins("A . x . B", A=fighter(hidden=True), B=fighter(facing="E"))
    battle.act(battle.move_to("x"), rolls=[face])
    assert battle.fighter("A").hidden == hidden


@pytest.mark.parametrize(("face", "spotted"), [(4, False), (5, True)])
def test_a_look_from_the_edge_of_the_cone_must_beat_the_sneak_roll(face, spotted):
    battle = ruins("A x . . . B", A=fighter(hidden=True), B=fighter(facing="W"), opening=(4, 10, 10))
    assert ("spotted" in kinds(battle.act(battle.move_to("x"), rolls=[face]))) == spotted


def test_a_cone_has_as_many_ranks_as_observation():
    battle = ruins("A . x . . . B", A=fighter(hidden=True), B=fighter(facing="W", observation=4))
    with battle.rigging() as field:
        field.place(battle.fighter("A"), battle.at["x"])
    assert not battle.fighter("A").hidden


def test_a_barrel_struck_with_a_bow_leaves_it_loaded():
    battle = ruins("A @ . . . B", A=fighter(weapon="bow"), B=fighter())
    battle.act("detonate 1,0")
    assert statuses(battle, "A") == {}


def test_the_cells_walked_are_counted_across_moves():
    battle = ruins("A . . . . . . . . B", A=fighter(), B=fighter())
    battle.act("move 2,0", "move 6,0")
    assert battle.view("blue").walked == 6


def test_each_storey_of_a_fall_brings_its_own_bonus():
    battle = ruins("A2 . . . B", A=fighter(), B=fighter(), overlay={"numbers": {"fall": "d6+1"}})
    battle.act("jump 1,0", rolls=[2, 3])
    assert left(battle, "A") == 20 - (2 + 1) - (3 + 1)


@pytest.mark.parametrize(("weapon", "picture"), [("dagger", "dagger"), ("spear", "spear")])
def test_a_weapon_is_drawn_as_its_class_unless_it_has_its_own_picture(weapon, picture):
    battle = pair({"weapon": weapon})
    assert battle.setup.ruleset.look(battle.fighter("A")).weapon == picture


def test_a_second_drug_that_wears_off_brings_the_whole_exhaustion_again():
    battle = pair({"drug": "rage-root"})
    battle.act("rage-root", *["end"] * 4)
    with battle.rigging() as field:
        field.set_status(battle.fighter("A"), "exhausted", 1)
    battle.act("end")
    assert statuses(battle, "A") == {"exhausted": 2}


def test_a_weapon_picked_up_with_another_in_hand_is_sheathed():
    battle = pair({"weapon": "battle-axe"}, {"weapon": "sword"})
    battle.act("drop", "end", "pick-up 0,0")
    assert (battle.fighter("B").weapon, options(battle, "draw")) == ("sword", ["draw battle-axe"])


def test_a_prone_unit_may_open_a_door_but_not_mount():
    battle = ruins("& A + . B", A=fighter(), B=fighter())
    with battle.rigging() as field:
        field.set_status(battle.fighter("A"), "prone")
    assert options(battle, "open", "mount") == ["open 2,0"]


def test_throwing_knives_need_no_reloading():
    battle = ruins("A . . B", A=fighter(weapon="throwing-knives"), B=fighter())
    battle.act("shoot B", "shoot B", rolls=[2, 2])
    assert statuses(battle, "A") == {}


def test_a_drug_and_a_talent_show_the_time_that_they_take():
    battle = pair({"drug": "rage-root", "talents": ["surge"]})
    assert [str(battle.option(each).detail()) for each in ("rage-root", "surge")] == ["½ action", "full action"]


def test_only_a_mastery_with_several_targets_marks_their_cells():
    sheet = fighter(masteries=["whirlwind", "trip"])
    battle = ruins("B A D", A=sheet, B=fighter(facing="E"), D=fighter(facing="W"))
    assert (set(battle.option("whirlwind D").area), list(battle.option("trip D").area)) == ({(0, 0), (2, 0)}, [])


def test_a_crossbow_must_be_loaded_even_for_an_adjacent_foe():
    battle = pair({"weapon": "crossbow"})
    battle.act("strike B", rolls=[2])
    assert options(battle, "strike", "shoot", "reload") == ["reload"]
    assert battle.view("blue").ruleset.free_attack(battle.field, battle.fighter("A"), battle.fighter("B")) is None


def test_being_unloaded_goes_with_the_weapon():
    battle = pair({"weapon": "crossbow", "sidearm": "bow"}, {"weapon": ""})
    battle.act("shoot B", "draw bow", "end", rolls=[2])
    assert statuses(battle, "A") == {}
    battle.act("pick-up 0,0")
    assert options(battle, "strike", "shoot", "reload") == ["reload"]


def test_a_sheathed_crossbow_stays_unloaded():
    battle = pair({"weapon": "crossbow"})
    battle.act("shoot B", "sheathe", "end", "end", "draw crossbow", rolls=[2])
    assert statuses(battle, "A") == {"unloaded": 1}
