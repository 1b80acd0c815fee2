import pytest

from estoc.world.battle import Battle
from tests.resolver.rulesets.crystal.lists import (
    asked,
    charges,
    fighter,
    foe,
    lists,
    lost,
    statuses,
    win_clash,
)
from tests.support.conformance import Referee
from tests.support.staging import kinds, options


def ringed(**units):
    battle = lists(**{"A": fighter(ring=True), **units})
    win_clash(battle)
    return battle


def wounded(picture=". A B .", defence=(90, 4), **units):
    """A has hit B, whose ring is full, and B is asked about bending time."""
    battle = lists(picture, **{"B": foe(ring=True), **units})
    win_clash(battle)
    battle.act("strike B", "dodge", "pass", rolls=[40, *defence])
    return battle


@pytest.mark.parametrize(("left", "hours", "now"), [(None, 0, 5), (1, 11, 1), (1, 24, 3), (4, 100, 5)])
def test_a_ring_regains_a_charge_every_twelve_hours(left, hours, now):
    assert charges(lists(A=fighter(ring=True, charges=left, hours_of_rest=hours)), "A") == now


@pytest.mark.parametrize(
    ("boost", "rolls", "damage"),
    [("test", [60, 90, 4], 4), ("damage", [50, 90, 4, 3], 7), ("critical", [50, 90, 4], 8)],
)
def test_one_charge_boosts_an_attack(boost, rolls, damage):
    battle = ringed()
    battle.act("strike B", f"boost {boost}", "dodge", rolls=rolls)
    assert (lost(battle, "B"), charges(battle, "A")) == (damage, 4)


def test_a_charge_boosts_a_defence_and_an_ally_may_pay():
    battle = lists("A B . . D", B=foe(ring=True), D=foe(ring=True))
    win_clash(battle)
    battle.act("strike B", "dodge", "boost test", "pay D", rolls=[40, 60])
    assert (lost(battle, "B"), charges(battle, "B"), charges(battle, "D")) == (0, 5, 4)


@pytest.mark.parametrize(("parry", "cell"), [(60, (1, 0)), (61, (2, 0))])
def test_a_charge_boosts_a_shove_and_the_parry_that_meets_it(parry, cell):
    battle = lists("A B .", A=fighter(ring=True, charges=1), B=foe(ring=True, charges=1))
    battle.act("shove B", "boost test", "boost test", rolls=[60, parry])
    assert (battle.fighter("B").cell, charges(battle, "A"), charges(battle, "B")) == (cell, 0, 0)


def test_a_charge_boosts_a_rally():
    battle = lists("C A . B", A=fighter(ring=True), C=fighter())
    battle.act("rally C", "boost test", rolls=[60])
    assert "rallied" in statuses(battle, "C")


def test_a_bought_critical_regains_no_charge():
    battle = ringed(A=fighter(ring=True, dexterity=100))
    battle.act("precise B", "spot eye", "boost critical", "dodge", rolls=[10, 90, 2])
    assert charges(battle, "A") == 4


def test_bending_time_undoes_the_action_for_three_charges():
    battle = wounded()
    assert (lost(battle, "B"), asked(battle)) == (4, ("B", "rewind"))
    battle.act("rewind")
    assert (lost(battle, "B"), charges(battle, "B"), asked(battle)) == (0, 2, ("A", "turn"))
    assert [list(statuses(battle, name)) for name in "AB"] == [["attack-stance"]] * 2
    assert options(battle, "strike") == ["strike B"]


def test_the_dice_roll_afresh_after_a_rewind():
    battle = lists("A . . B", A=fighter(weapon="gale-bow", ring=True, strength=1, dexterity=1))
    first = [event.rolls for event in battle.act("shoot B", "pass") if event.rolls]
    assert first != [event.rolls for event in battle.act("rewind", "shoot B", "pass") if event.rolls]


def test_the_second_try_stands_and_the_next_turn_can_be_undone_again():
    battle = wounded("A B . . D", D=foe(ring=True))
    battle.act("rewind", "pay B")
    win_clash(battle)
    battle.act("strike B", "dodge", "pass", rolls=[40, 90, 4])
    assert asked(battle) == ("A", "turn")
    battle.act("end", "shove A", "pass", rolls=[90])
    assert asked(battle) == ("D", "rewind")


def test_a_free_deed_between_two_tries_does_not_let_the_action_be_undone_twice():
    battle = wounded("A B . . D", A=fighter(stance="neutral"), D=foe(ring=True))
    battle.act("rewind", "pay B", "stance attack")
    win_clash(battle)
    battle.act("strike B", "dodge", "pass", rolls=[40, 90, 4])
    assert asked(battle) == ("A", "turn")


def test_undoing_a_jump_leaves_the_turns_action_open_to_be_undone():
    battle = lists("A1 . B . . C", A=fighter(ring=True), C=fighter(ring=True))
    battle.act("jump 1,0", "rewind", "pay A", "jump 1,0", rolls=[6, 5])
    assert asked(battle) == ("A", "turn")
    battle.act("shove B", "pass", rolls=[90])
    assert asked(battle) == ("C", "rewind")


def test_charges_spent_in_the_undone_action_stay_spent():
    battle = ringed()
    battle.act("strike B", "boost test", "rewind", rolls=[80])
    assert charges(battle, "A") == 1


def test_an_ally_undoes_a_death_and_the_fallen_keeps_the_ring():
    battle = wounded("A B . . D", B=foe(ring=True, health=4), D=foe(ring=True))
    assert (battle.fighter("B").standing, asked(battle)) == (False, ("D", "rewind"))
    battle.act("rewind")
    assert (battle.unit("B").health, charges(battle, "B"), charges(battle, "D")) == (4, 5, 2)
    Referee(battle).check()


def test_a_rewind_gives_back_a_dropped_weapon():
    battle = ringed()
    battle.act("strike B", "pass", "deflect", "rewind", rolls=[40, 5])
    assert (battle.fighter("A").weapon, list(battle.view("blue").props)) == ("sword", [])
    Referee(battle).check()


def test_a_rewind_puts_back_barrels_and_those_pushed_into_pits():
    blast = lists("A @ . B", A=fighter(ring=True))
    blast.act("detonate 1,0", "rewind")
    assert (lost(blast, "A"), options(blast, "detonate")) == (0, ["detonate 1,0"])
    pit = lists("A B _ D", D=foe(ring=True))
    pit.act("shove B", "pass", "rewind", rolls=[40, 90])
    assert (pit.fighter("B").standing, pit.fighter("B").cell) == (True, (1, 0))
    Referee(pit).check()


def test_a_rewind_keeps_the_move_that_came_before_the_action():
    battle = lists("A x B", A=fighter(ring=True))
    battle.act(battle.move_to("x"), "shove B", "pass", "rewind", rolls=[90])
    assert (battle.fighter("A").cell, battle.view("blue").movement_left, battle.can_undo) == ((1, 0), 4, False)


def test_nobody_is_asked_to_undo_what_cost_them_nothing_or_with_too_few_charges():
    assert asked(wounded(defence=[30])) == ("A", "turn")
    assert asked(wounded(B=foe(ring=True, charges=2))) == ("A", "turn")
    rally = lists("C A . B", A=fighter(ring=True), C=fighter())
    rally.act("rally C", "pass", rolls=[40])
    assert asked(rally) == ("A", "turn")


def test_a_discharge_takes_a_full_ring_and_can_reach_allies():
    assert not options(lists(A=fighter(ring=True, charges=4)), "discharge")
    battle = lists("C A B . D", A=fighter(ring=True), C=fighter(), D=foe())
    battle.act("discharge", rolls=[2, 1, 1, 2, 2, 3, 3])
    assert ([lost(battle, name) for name in "ABCD"], charges(battle, "A")) == ([2, 4, 6, 0], 0)


def test_a_renewal_heals_allies_within_three_cells_and_nobody_else():
    battle = lists("E C . . A B", A=fighter(ring=True), C=fighter(), E=fighter())
    with battle.rigging() as field:
        for name in "ABCE":
            field.hurt(battle.fighter(name), 10)
    battle.act("discharge", rolls=[6, 1, 1, 2, 2])
    assert [lost(battle, name) for name in "ABCE"] == [8, 10, 6, 10]
    assert [name for name in "ABCE" if "radiant" in statuses(battle, name)] == ["A", "C"]


def test_a_shockwave_floors_and_pushes_the_others_and_a_wall_shelters():
    battle = lists("D # A B .", A=fighter(ring=True), D=foe())
    assert (0, 0) not in battle.option("discharge").area
    events = battle.act("discharge", rolls=[4, 3])
    assert ([lost(battle, name) for name in "ABD"], battle.fighter("B").cell) == ([0, 3, 0], (4, 0))
    assert ("prone" in statuses(battle, "B"), "healed" in kinds(events)) == (True, False)
    assert not options(battle, "strike", "shove")


@pytest.mark.parametrize(("rolls", "explosions"), [([2, 1, 1], 1), ([4], 1), ([7], 0), ([1, 1, 1], 0)])
def test_only_a_surge_that_spares_nobody_sets_off_a_barrel(rolls, explosions):
    battle = lists("A . @ . . B", A=fighter(ring=True))
    assert kinds(battle.act("discharge", rolls=rolls)).count("explosion") == explosions


def test_a_storm_of_shards_spares_allies():
    battle = lists("C A B", A=fighter(ring=True), C=fighter())
    battle.act("discharge", rolls=[7, 3, 4])
    assert [lost(battle, name) for name in "ABC"] == [0, 7, 0]


def test_a_save_at_every_question_of_a_clash_or_a_rewind_goes_on_the_same(tmp_path):
    units = {name: fighter("S", ring=True, stance="neutral") for name in "AC"}
    units |= {"B": foe("N", ring=True), "D": foe("N", ring=True, stance="defensive")}
    topics, rewinds = set(), 0
    for seed in range(3):
        battle = twin = lists("A C . .\nB . . D", seed=seed, fixed_order=False, **units)
        while battle.round < 4 and (decision := battle.decision):
            twin.save(tmp_path / "twin.estoc")
            twin = Battle.restore(tmp_path / "twin.estoc")
            assert (twin.notice, twin.decision.options) == (None, decision.options)
            eager = decision.topic in ("turn", "attack", "defence", "rewind", "payer")
            choice = str(decision.options[0 if eager else -1])
            assert twin.play(choice) == battle.play(choice)
            topics.add(decision.topic)
            rewinds += choice == "rewind"
        assert twin.units == battle.units
    assert rewinds and topics >= {"attack", "defence", "boost", "step-in", "rewind", "payer"}


@pytest.mark.parametrize(("strength", "topic"), [(94, "boost"), (95, "turn")])
def test_no_charge_is_asked_for_a_test_that_only_a_fumble_can_fail(strength, topic):
    battle = lists("A B .", A=fighter(ring=True, charges=1, strength=strength))
    battle.act("shove B")
    assert battle.decision.topic == topic


def test_a_surge_without_damage_strikes_nobody():
    battle = lists("C A . . B", A=fighter(ring=True), C=fighter())
    assert not {"hurt", "unharmed"} & set(kinds(battle.act("discharge", rolls=[3])))
