import pytest

from estoc.content.formats.toml_files import Source
from estoc.content.rules.loading import Rules, load_rules
from estoc.errors import FileError


def built(name, overlay):
    return Rules([*load_rules().sources, Source("mine.toml", (name,), overlay)]).ruleset(name)


def faults(name, overlay):
    with pytest.raises(FileError) as caught:
        built(name, overlay)
    return sorted(line.split(": ")[1] for line in str(caught.value).splitlines())


@pytest.mark.parametrize("name", load_rules().rulesets)
def test_the_shipped_rules_have_no_warning(name):
    assert list(load_rules().ruleset(name).warnings()) == []


@pytest.mark.parametrize(
    ("name", "overlay", "place"),
    [
        ("steel", {"numbers": {"test": {"critical": 99, "fumble": 2}}}, "numbers.test"),
        ("wits", {"numbers": {"test": {"fumble": 6}}}, "numbers.test"),
        ("steel", {"spells": {"dread": {"pierce": 2}}}, "spells.dread.pierce"),
        ("steel", {"weapons": {"mace": {"reload": 1}}}, "weapons.mace.reload"),
        ("steel", {"units": {"rogue": {"shield": "buckler"}}}, "units.rogue.off_hand"),
        ("wits", {"weapons": {"sword": {"range": 3}}}, "weapons.sword.range"),
        ("wits", {"conditions": {"a": {"title": "A", "then": "a"}}}, "conditions.a.then"),
        ("ruins", {"spells": {"rime": {"radius": 3}}}, "spells.rime.radius"),
        ("ruins", {"numbers": {"full_action": 3}}, "numbers.full_action"),
        ("ruins", {"units": {"archer": {"masteries": ["mighty-blow"]}}}, "units.archer.masteries"),
    ],
)
def test_a_value_that_does_nothing_loads_with_a_warning(name, overlay, place):
    assert [".".join(fault.keys) for fault in built(name, overlay).warnings()] == [place]


def test_faults_that_different_checks_find_are_reported_together():
    overlay = {
        "weapons": {"flail": {"class": "one-handed", "inflicts": ["ashen"]}},
        "techniques": {"choke": {"kind": "offensive", "inflicts": ["ashen"]}},
        "numbers": {"degree": 0},
        "units": {"rogue": {"weapon": "flial", "armour": "plait"}},
    }
    assert faults("steel", overlay) == [
        "numbers.degree",
        "techniques.choke.inflicts",
        "units.rogue.armour",
        "units.rogue.weapon",
        "weapons.flail.inflicts",
    ]


def test_a_fault_is_not_blamed_on_what_names_the_faulty_entry():
    overlay = {"weapons": {"flail": {"class": "one-hand"}}, "units": {"rogue": {"weapon": "flail"}}}
    assert faults("steel", overlay) == ["weapons.flail.class"]


def test_a_misspelt_ancestry_is_not_blamed_on_the_weapon_that_needs_it():
    overlay = {"units": {"ogre": {"stands_in": "brute", "strength": 80, "ancestry": "akan", "weapon": "tower-maul"}}}
    assert faults("steel", overlay) == ["units.ogre.ancestry"]
