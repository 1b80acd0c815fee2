import pytest

from estoc.content.rules.loading import load_rules
from estoc.errors import FileError
from estoc.resolver.api.cards import Look

RUINS = load_rules().ruleset("ruins")


def test_health_and_glaive_come_from_the_ancestry_unless_the_sheet_says():
    elf = RUINS.data.ancestries["elf"]
    gauges = RUINS.outfit(RUINS.read_sheet({"ancestry": "elf"})).gauges
    assert (gauges["health"].full, gauges["glaive"].full) == (elf.health, elf.glaive)
    assert RUINS.outfit(RUINS.read_sheet({"health": 9, "glaive": 0})).gauges == {"health": (9, 9)}


@pytest.mark.parametrize(
    ("keys", "value", "cause"),
    [
        ("units.knight.class", "knigt", "unknown"),
        ("units.knight.armour", "plait", "plate"),
        ("units.knight.sidearm", "dager", "dagger"),
        ("units.knight.talents", ["surje"], "surge"),
        ("units.mage.spells", ["firebal"], "fireball"),
        ("spells.venom.inflicts", "poison", "poisoned"),
        ("spells.venom.conjures", "brute", "creation"),
        ("spells.call-blade.conjures", "flying-swor", "flying-sword"),
        ("conditions.raging.then", "tired", "unknown"),
        ("talents.strike", {"title": "Strike"}, "a name of its own"),
        ("talents.Roar", {"title": "Roar"}, "in lower case"),
        ("armour_weights", [{"title": "", "most": n, "mobility": 0, "look": ""} for n in (10, 3)], "Reorder"),
        ("drugs.sword", {"title": "Sword"}, "a weapon has this name"),
        ("talents.surge.uses", 0, "never end"),
        ("conditions.duelling", {"title": "Duelling"}, "a status has this name"),
        ("duel_table", [], "length"),
        ("numbers.die", 1, "2"),
    ],
)
def test_bad_data_is_refused_as_it_loads(keys, value, cause):
    with pytest.raises(FileError, match=cause):
        load_rules().with_value(("ruins", *keys.split(".")), value).ruleset("ruins")


@pytest.mark.parametrize("kind", RUINS.roster)
def test_every_unit_has_a_card_and_a_miniature(kind):
    fighter = RUINS.stand_in(RUINS.roster[kind])
    assert all("{" not in f"{line.title}{line.value}" for line in RUINS.card(fighter))
    assert RUINS.look(fighter) != Look()


def test_whatever_the_army_builder_sells_can_be_put_on_a_sheet():
    for slot, shelf in RUINS.armoury().items():
        for gear in shelf:
            assert getattr(RUINS.read_sheet({slot: gear.value}), slot) == gear.value


def test_the_rulebook_follows_the_armour_option():
    reduction = load_rules().with_options("ruins", {"armour": "reduction"}).ruleset("ruins")
    pages = [" ".join(str(table.text) for table in ruleset.rulebook()) for ruleset in (RUINS, reduction)]
    assert ["never wears" in page for page in pages] == [False, True]
