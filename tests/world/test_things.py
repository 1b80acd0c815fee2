import pytest

import estoc
from estoc.content.rules.loading import load_rules
from tests.support.campaigns import RULESETS
from tests.support.staging import kinds, options, staged, unit

WINS, LOSES = [10, 90], [90, 10]
FAILED_SOAK = 90


def bare(**more):
    """Ten hit points, no armour and no shield."""
    return unit(constitution=50, armour_skill=0, armour="", shield="", **more)


@pytest.mark.parametrize(("rolls", "cell"), [(WINS, (2, 0)), (LOSES, (1, 0))])
def test_a_shove_that_wins_moves_the_foe_straight_back(rolls, cell):
    battle = staged("A B .", A=unit(), B=bare())
    battle.act("shove B", rolls=rolls)
    assert battle.unit("B").cell == cell
    assert options(battle, "strike", "shove") == []


@pytest.mark.parametrize("behind", ["#", "=", "D", ".1", "@", "+"])
def test_a_shove_needs_room(behind):
    others = {"D": unit()} if behind == "D" else {}
    battle = staged(f"A B {behind}", A=unit(), B=bare(), **others)
    battle.act("shove B", rolls=WINS)
    assert battle.unit("B").cell == (1, 0)


def test_a_pit_kills():
    battle = staged("A B _", A=unit(), B=bare())
    battle.act("shove B", rolls=WINS)
    assert (battle.unit("B").health, battle.result.winner) == (0, "blue")


def test_being_shoved_off_a_ledge_is_a_fall_of_a_die_a_storey():
    battle = staged("A2 B2 .", A=unit(), B=bare())
    battle.act("shove B", rolls=[*WINS, 3, 4, FAILED_SOAK])
    assert battle.unit("B").health == 10 - 7


def test_jumping_down_is_a_fall_and_there_is_no_way_back_up():
    battle = staged("A1 . . . B", A=bare(), B=unit())
    assert options(battle, "move", "jump") == ["jump 1,0"]
    battle.act("jump 1,0", rolls=[2, FAILED_SOAK])
    assert battle.unit("A").health == 8
    assert not {"move 0,0", "jump 0,0"} & set(options(battle))


def test_no_melee_across_storeys():
    assert options(staged("A1 B", A=unit(), B=unit()), "strike", "back-stab", "shove") == []


def test_a_shut_door_is_a_wall_until_opened():
    battle = staged("A + . . B", A=unit(facing="E"), B=unit(), fog=True)
    assert (options(battle, "move"), battle.view("blue").foes) == ([], [])
    battle.act("open 1,0")
    assert "move 2,0" in options(battle)
    assert [foe.name for foe in battle.view("blue").foes] == ["B"]
    battle.act("shut 1,0")
    assert (options(battle, "move"), battle.view("blue").foes) == ([], [])


def test_a_door_cannot_be_shut_on_someone():
    battle = staged("A / . B", A=unit(), B=unit())
    battle.act("move 1,0")
    assert options(battle, "shut") == []


def test_barrels_explode_in_a_chain_and_walls_shelter():
    battle = staged("A . . @ . @ . B\n. . . . # # # #\n. . . . . D . .", A=unit("archer"), B=bare(), D=bare())
    events = battle.act("detonate 3,0", rolls=[FAILED_SOAK])
    assert kinds(events).count("explosion") == 2
    assert [battle.unit(name).health for name in "BD"] == [10 - 8, 10]
    assert battle.view("blue").props == ()


@pytest.mark.parametrize(("ruleset", "quiver"), [("riposte", "missiles")])
@pytest.mark.parametrize(("picture", "barrel", "spent"), [("A . . @ . . . B", "3,0", 1), ("A @ . . . . . B", "1,0", 0)])
def test_a_barrel_out_of_reach_takes_a_missile(ruleset, quiver, picture, barrel, spent):
    battle = staged(picture, ruleset=ruleset, A=unit("archer"), B=unit())
    battle.act(f"detonate {barrel}")
    left, full = battle.fighter("A").gauges[quiver]
    assert full - left == spent


@pytest.mark.parametrize("ruleset", load_rules().rulesets)
@pytest.mark.parametrize(("kind", "offered"), [("swordsman", []), ("archer", ["detonate 1,0"])])
def test_a_barrel_on_another_storey_can_only_be_shot(ruleset, kind, offered):
    battle = staged("A1 @ . . . B", ruleset=ruleset, A=unit(kind), B=unit())
    while battle.decision.topic != "turn":
        battle.play(battle.decision.options[-1])
    assert options(battle, "detonate") == offered


def test_a_barrel_is_in_the_way():
    assert options(staged("A @ . B", A=unit(), B=unit()), "move") == []


def test_an_item_can_be_picked_up_and_used():
    battle = staged("A ! . . B", A=bare(), B=unit())
    with battle.rigging() as field:
        field.hurt(battle.fighter("A"), 6)
    assert options(battle, "drink") == []
    battle.act("pick-up 1,0", "end", "end")
    battle.act("drink", rolls=[1])
    assert (battle.unit("A").health, battle.view("blue").props) == (4 + 1 + 2, ())


@pytest.mark.parametrize("ruleset", ["crystal", "riposte"])
def test_a_potion_is_not_buried_by_a_weapon_that_falls_on_it(ruleset):
    battle = staged("A ! . . B", ruleset=ruleset, A=unit(), B=unit())
    while battle.decision.topic != "turn":
        battle.play(battle.decision.options[-1])
    with battle.rigging() as field:
        field.drop("sword", (1, 0))
    assert [prop.picture for prop in battle.view("blue").props] == ["sword"]
    assert options(battle, "pick-up") == ["pick-up 1,0"]
    assert "Healing potion" in str(battle.act("pick-up 1,0")[0])
    assert [prop.picture for prop in battle.view("blue").props] == ["sword"]


def test_a_horse_adds_four_cells_and_is_left_where_its_rider_falls():
    battle = staged("A & . . . . . . . . . B\nC . . . . . . . . . . .", A=bare(agility=50), B=unit(), C=unit())
    battle.act("mount 1,0", "end", "end", "end")
    assert battle.view("blue").movement_left == 5 + 4
    with battle.rigging() as field:
        field.down(battle.fighter("A"))
    assert [(prop.kind, prop.cell) for prop in battle.view("blue").props] == [("horse", (0, 0))]


def test_dismounting_leaves_the_horse():
    battle = staged("A & . . B", A=unit(), B=unit())
    battle.act("mount 1,0", "end", "end", "dismount")
    assert (battle.unit("A").statuses, battle.view("blue").props[0].cell) == ({}, (0, 0))


def test_any_foe_next_to_a_unit_can_be_shoved_wherever_they_stand():
    picture = ". . . . . .\n. . . . . .\n. . B . . .\n. . . A . F\n. . . . D ."
    battle = staged(picture, A=unit(), B=unit(), D=unit(), F=unit())
    assert options(battle, "shove") == ["shove B", "shove D"]


@pytest.mark.parametrize(("height", "line"), [(1, "A falls a storey"), (2, "A falls 2 storeys")])
def test_the_log_tells_the_height_of_a_fall(height, line):
    battle = staged(f"A{height} . . . B", A=unit(), B=unit())
    assert line in map(str, battle.act("jump 1,0"))


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_unit_may_carry_every_item_of_its_ruleset(ruleset):
    items = tuple(load_rules().items(ruleset))
    battle = estoc.position("A B", ruleset, A={"carries": items})
    while battle.decision.topic != "turn":
        battle.play(battle.decision.options[-1])
    assert battle.view("blue").card("A")
    assert battle.fighter("A").inventory.items.keys() >= set(items)
