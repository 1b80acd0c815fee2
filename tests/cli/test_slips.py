"""The slips that designers and testers make most, each of which gets one message that says how to mend it."""

import json

import pytest

from estoc import Battle, FileError
from tests.support import small_pack
from tests.support.campaigns import drafted, write_campaign
from tests.support.commands import estoc
from tests.support.tiled import unit, write_files, write_map

PACK = {"pack.toml": 'format = 1\ntitle = "Saga"'}


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("like = brute", "between quotes"),
        ("ambidextrous = True", "lower case"),
        ("Old Tom = 1", "spaces or accents"),
        ("Zoé = 1", "spaces or accents"),
        ('look.image = "art\\ogre.png"', "write /"),
        ('look.image = "art\\units.png"', "write /"),
        ('text = "Two\nlines"', "three at each end"),
        ("cost = 1\ncost = 2", "given twice"),
        ("like = “brute”", "straight quotes"),
    ],
)
def test_bad_toml_gets_advice(tmp_path, text, advice):
    write_files(tmp_path, {"rules/steel/units/ogre.toml": text})
    assert advice in estoc("check", tmp_path / "rules").err


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("steel/ogre.toml", 'like = "brute"', "goes in steel/units/"),
        ("campaign.toml", "resael = 10", 'Did you mean "resale"?'),
    ],
)
def test_a_faulty_rules_file_is_found_without_a_map(tmp_path, name, text, words):
    assert words in estoc("check", write_files(tmp_path / "rules", {name: text})).err


@pytest.mark.parametrize(("inside", "typed"), [("saga", "."), ("", "saga"), ("saga/campaigns", "../../saga")])
@pytest.mark.parametrize("faulty", ["rules", "map"])
def test_a_fault_that_a_campaign_meets_too_is_listed_once(tmp_path, monkeypatch, inside, typed, faulty):
    pack = write_files(tmp_path / "saga", PACK)
    write_campaign(pack, {"one": {}})
    if faulty == "rules":
        write_files(pack, {"rules/steel/units/knight.toml": 'agility = "high"'})
    else:
        write_map(pack, unit((1, 1), facing="up")).replace(pack / "one.tmx")
    monkeypatch.chdir(tmp_path / inside)
    assert estoc("check", typed, "--ruleset=steel").err.count("error:") == 1


def test_a_chapter_s_map_is_found_in_another_folder(tmp_path):
    path = write_campaign(write_files(tmp_path, PACK), {"one": {"map": "one"}})
    assert 'Did you mean "../one.tmx"?' in estoc("check", path).err


def test_a_zip_a_campaign_or_a_feud_where_something_else_is_needed(tmp_path):
    assert "Install a pack" in estoc("sim", small_pack.gaol(tmp_path)).err
    assert "holds a campaign or a feud" in estoc("replay", drafted("Anna", "Ben")[0].autosave(), "--text").err
    with pytest.raises(FileError, match="It is a campaign, and one map is needed"):
        Battle.load("salt-road")


def test_gear_beside_a_soldier_s_unit_gets_a_warning(tmp_path):
    army = {"version": 1, "ruleset": "steel", "soldiers": [{"unit": "knight", "weapon": "mace"}]}
    write_files(tmp_path, {"army.json": json.dumps(army)})
    with pytest.warns(UserWarning, match='soldier 1: "weapon" is ignored'):
        Battle.load("duel", armies={"blue": tmp_path / "army.json"})


def test_a_misspelt_army_is_looked_for_among_the_saved_ones(estoc_home):
    write_files(estoc_home, {"armies/Old guard.json": "{}"})
    assert 'Did you mean "Old guard"?' in estoc("sim", "duel", "--army=blue=old gaurd").err


def test_a_team_that_is_given_two_players_gets_a_warning():
    with pytest.warns(UserWarning, match='--ai is given twice for "blue"'):
        run = estoc("sim", "duel", "--battles=1", "--json", "--ai=blue=gentle", "--ai=blue=random")
    assert json.loads(run.out)["players"]["blue"] == "random"


def test_a_report_that_is_named_as_another_kind_of_file_gets_a_warning(tmp_path):
    with pytest.warns(UserWarning, match="r.pdf: a report is a web page"):
        assert estoc("sim", "duel", "--battles=1", "--report", tmp_path / "r.pdf").status == 0


def test_a_player_s_module_may_be_named_as_its_file():
    assert estoc("sim", "duel", "--battles=1", "--ai=blue=tests.sim.rig.py:First").status == 0


def test_a_misspelt_fighter_of_an_odds_case(tmp_path):
    write_files(tmp_path, {"blow.toml": 'atacker = { unit = "knight" }'})
    assert 'Did you mean "attacker"?' in estoc("odds", tmp_path / "blow.toml").err
