import json
import tomllib

import pytest

from estoc.content.rules.loading import load_rules
from estoc.content.user.army_files import read_army
from tests.support.commands import estoc

QUICK = ("--map", "duel", "--jobs", 1)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """Rules with a small budget, and a designer's unit that has no price."""
    monkeypatch.chdir(tmp_path)
    (units := tmp_path / "mine" / "steel" / "units").mkdir(parents=True)
    (tmp_path / "mine" / "board.toml").write_text("army_budget = 40\n")
    sheet = load_rules().data["steel"]["units"]["colossus"] | {"level": 12, "dexterity": 95}
    plain = {key: value for key, value in sheet.items() if key != "cost" and isinstance(value, int | str)}
    (units / "ogre.toml").write_text("".join(f"{key} = {json.dumps(value)}\n" for key, value in plain.items()))


def listed(*flags):
    return json.loads(estoc("prices", "--json", *flags).out)


def test_a_price_is_the_unit_and_its_gear(tmp_path):
    (tmp_path / "mine" / "steel.toml").write_text("units.slinger.cost = 7\nweapons.sling.cost = 30\n")
    found = listed("--ruleset", "Steel", "--rules", "mine")
    assert (found["units"]["slinger"], found["gear"]["weapons"]["sling"]) == (37, 30)
    assert "sling 30" in estoc("prices", "--rules", "mine").out


def test_what_cannot_be_hired_is_not_listed():
    assert "flying-sword" not in listed("--ruleset", "ruins")["units"]


@pytest.mark.parametrize("ruleset", load_rules().rulesets)
def test_the_proposal_is_a_rules_file_and_without_battles_changes_nothing(tmp_path, ruleset):
    (tmp_path / "new").mkdir()
    (tmp_path / "new" / f"{ruleset}.toml").write_text(
        estoc("prices", "--ruleset", ruleset, "--fit", "--battles", 0).out
    )
    assert listed("--ruleset", ruleset, "--rules", "new") == listed("--ruleset", ruleset)


def test_a_designers_giant_gets_a_giants_price():
    run = estoc("prices", "--rules", "mine", "--fit", "--unit", "ogre", "--battles", 12, *QUICK)
    proposal = tomllib.loads(run.out)
    assert list(proposal) == ["units"]
    assert proposal["units"]["ogre"]["cost"] > load_rules().data["steel"]["units"]["swordsman"]["cost"]


def test_a_check_counts_each_map():
    found = listed("--rules", "mine", "--check", "--unit", "knight", "--battles", 3, *QUICK)["units"]["knight"]
    assert found["one_kind"]["maps"]["duel"]["battles"] == found["one_kind"]["battles"] >= 2
    assert "knight" in estoc("prices", "--rules", "mine", "--check", "--unit", "knight", "--battles", 1, *QUICK).out


def test_the_best_army_can_be_saved(tmp_path):
    others = set(listed("--ruleset", "ruins")["units"]) - {"knight", "archer"}
    (tmp_path / "mine" / "ruins.toml").write_text("".join(f"units.{kind}.cost = 0\n" for kind in others))
    run = estoc("prices", "--ruleset", "ruins", "--rules", "mine", "--best", "--battles", 5, "--save", "a.json", *QUICK)
    assert read_army(tmp_path / "a.json", load_rules(), "ruins")[0].unit in run.out


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--fit --best", "Choose one"),
        ("--battles 5", "Add --fit"),
        ("--fit --unit knigt", '"knight"'),
        ("--fit --map brawl", "two teams"),
        ("--ruleset steal", '"steel"'),
    ],
)
def test_a_wrong_call_says_how_to_mend_it(flags, words):
    run = estoc("prices", *flags.split())
    assert (run.status, words in run.err) == (2, True)
