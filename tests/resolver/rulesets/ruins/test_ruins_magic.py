from fractions import Fraction

import pytest

from estoc.world.battle import Battle
from tests.support.ruins import fighter, left, ruins, statuses
from tests.support.staging import kinds, options


def caster(*spells, glaive=10, **sheet):
    return fighter(spells=list(spells), glaive=glaive, facing="E", **sheet)


def test_evasion_fifteen_and_intellect_three_resist_a_mental_spell_at_eighteen():
    battle = ruins("A . B", A=caster("mind-spike"), B=fighter(evasion=15, intellect=3))
    assert battle.option("mind-spike B").sums()[0].total == 18


@pytest.mark.parametrize(
    ("kind", "needs", "health"),
    [("mental", 11, 14), ("physical", 12, 18), ("illusion", 13, 14), ("area", 14, 18), ("creation", 10, 18)],
)
def test_each_kind_of_spell_has_its_trait_and_only_the_mind_s_pass_armour(kind, needs, health):
    target = fighter(intellect=1, physique=2, observation=3, mobility=5, armour=4)
    battle = ruins("A . . B", A=caster(glaive=1, spell={"kind": kind, "damage": "d6"}), B=target)
    cast = "cast 3,0" if kind == "area" else "cast B"
    assert battle.option(cast).odds().chance == Fraction(21 - needs, 20)
    battle.act(cast, rolls=[needs, 6])
    assert left(battle, "B") == health


def test_a_spell_is_a_half_action_and_needs_its_glaive():
    battle = ruins("A . B", A=caster("kindle", "rime", glaive=3), B=fighter())
    battle.act("kindle B", rolls=[2])
    assert left(battle, "A", "glaive") == 1 and options(battle, "kindle", "rime") == ["rime B"]


def test_poison_lasts_three_turns_and_passes_armour():
    battle = ruins("A . B", A=caster("venom", glaive=1), B=fighter(armour=10))
    battle.act("venom B", *["end"] * 8, rolls=[15, 1])
    assert (left(battle, "B"), left(battle, "B", "armour"), statuses(battle, "B")) == (14, 9, {})


def test_frost_takes_a_half_action():
    battle = ruins("A B", A=caster("rime", glaive=1), B=fighter(facing="W"))
    battle.act("rime B", "end", "strike A", rolls=[15, 1, 2])
    assert not options(battle, "strike")


def test_an_area_spell_is_rolled_against_each_unit_in_it_friends_too():
    battle = ruins("A . . B C D F", A=caster("fireball", glaive=3), **{name: fighter() for name in "BCDF"})
    assert set(battle.option("fireball 4,0").area) == {(3, 0), (4, 0), (5, 0)}
    battle.act("fireball 4,0", rolls=[13, 1, 2, 13, 3, 3, 12])
    assert [left(battle, name) for name in "BCDF"] == [17, 14, 20, 20]


def test_a_burst_is_aimed_at_open_ground_in_range():
    battle = ruins("A . . . . . . . B .\n. . . . . . = . . .", A=caster("fireball"), B=fighter())
    assert options(battle, "fireball") == ["fireball 7,0", "fireball 7,1"]
    battle = ruins("A . . = B", A=caster("fireball"), B=fighter())
    assert options(battle, "fireball") == ["fireball 4,0"]


def test_a_cone_burns_a_hidden_foe_without_telling_the_caster():
    foes = {"B": fighter(), "D": fighter(hidden=True, facing="E")}
    battle = ruins("A B . D", A=caster("dragon-breath", observation=0), **foes)
    mark = len(battle.view("blue").events(0))
    battle.act("dragon-breath 1,0", rolls=[2, 15, 5])
    assert left(battle, "D") == 13 and battle.decision.topic == "turn"
    assert "D" not in [name for event in battle.view("blue").events(0)[mark:] for name in (event.unit, event.other)]


def test_a_caster_felled_by_its_own_spell_is_not_asked_to_boost_it():
    battle = ruins("A B . . C", A=caster("fireball", glaive=4, health=1), B=fighter(), C=fighter())
    battle.act("fireball 1,0", rolls=[15, 3, 3, 15, 2, 2])
    assert (left(battle, "B"), battle.decision.topic) == (16, "turn")


def test_an_area_spell_sets_off_barrels():
    battle = ruins("A . . . B @", A=caster("fireball"), B=fighter())
    assert "explosion" in kinds(battle.act("fireball 4,0", rolls=[2]))


def test_a_utility_spell_is_a_full_action_for_an_ally_who_needs_it():
    battle = ruins("A C . . . . B", A=caster("mend", "reforge"), C=fighter(armour=3), B=fighter())
    with battle.rigging() as field:
        field.hurt(battle.fighter("C"), 12)
    assert options(battle, "mend", "reforge") == ["mend C"]
    battle.act("mend C", rolls=[3, 4])
    assert (left(battle, "C"), left(battle, "A", "glaive")) == (16, 8) and not options(battle, "move")


def test_a_veil_hides_an_ally_in_plain_sight():
    battle = ruins("A C . . . . . B", A=caster("veil"), C=fighter(), B=fighter(facing="W"))
    battle.act("veil C")
    assert battle.fighter("C").hidden


def conjured(picture="A . . . B", **others):
    battle = ruins(picture, A=caster("call-blade", glaive=4, magic=5), B=fighter(facing="W"), **others)
    battle.act("call-blade B", rolls=[10, 5, 4])
    return battle


def test_a_creation_appears_beside_its_target_and_strikes_at_once():
    battle = conjured()
    blade = battle.fighter("Flying sword")
    assert (blade.cell, blade.side, left(battle, "B")) == ((3, 0), "blue", 16)


def test_a_creation_takes_another_cell_if_a_barrel_is_in_the_way():
    assert conjured("A . . @ B .").fighter("Flying sword").cell == (5, 0)


def test_a_creation_fights_with_its_maker_s_magic_for_three_turns():
    battle = conjured()
    battle.act("end", "end", "end", "end")
    assert battle.decision.unit == "Flying sword" and battle.option("strike B").odds().chance == Fraction(16, 20)
    assert "gone" not in kinds(battle.act(*["end"] * 6))
    assert "gone" in kinds(battle.act("end"))


def test_a_creation_is_unmade_when_its_maker_falls():
    battle = conjured("A . . . B C", C=fighter())
    with battle.rigging() as field:
        field.down(battle.fighter("A"))
    assert not battle.fighter("Flying sword").standing


def test_a_save_in_the_middle_of_a_conjuring_goes_on_the_same_way(tmp_path):
    mage, foe = caster("raise-clay", magic=20), fighter(glaive=5)
    battle = ruins("A . . . B", A=mage, B=foe, fixed_order=False)
    if battle.decision.unit == "B":
        battle.play("end")
    battle.play("raise-clay B")
    for choice in ("boost 2", "absorb 1", "end", "end", "end", "end", "end"):
        battle.save(tmp_path / "twin.estoc")
        twin = Battle.restore(tmp_path / "twin.estoc")
        assert twin.notice is None and twin.decision.options == battle.decision.options
        assert twin.play(choice) == battle.play(choice)
    assert twin.unit("Clay soldier").x == 3


def test_a_creation_needs_a_free_cell_beside_its_target():
    battle = ruins("A . C B #", A=caster("call-blade"), B=fighter(), C=fighter())
    assert not options(battle, "call-blade")


@pytest.mark.parametrize(
    ("sheet", "verb", "title"),
    [({"spell": "rime"}, "rime", "Rime"), ({"spell": {"kind": "mental", "damage": "d4"}}, "cast", "Mental spell")],
)
def test_the_log_names_a_spell_by_its_title_or_else_its_kind(sheet, verb, title):
    battle = ruins("A . B", A=caster(**sheet), B=fighter())
    assert f"A casts a spell for 1 Glaive: {title}" in map(str, battle.act(f"{verb} B", rolls=[2]))


def test_a_utility_spell_is_shown_as_magic():
    battle = ruins("A . B", A=caster("ward"), B=fighter())
    assert [event.motion for event in battle.act("ward A") if event.kind == "utility-spell"] == ["spell"]
