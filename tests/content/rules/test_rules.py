import copy
import re
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import estoc
from estoc import Battle, FileError, UsageError
from estoc.content.maps.watching import MapWatcher
from estoc.content.rules.loading import Rules, load_rules
from estoc.files import shipped
from estoc.world.setup import Setup
from tests.support.conformance import bare_setup, play_checked


def overlay(folder, name, text, encoding="utf-8"):
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / name).write_bytes(text.encode(encoding))
    return folder


def test_an_overlay_changes_only_the_keys_that_it_names(tmp_path):
    ours = load_rules().ruleset("steel").roster["knight"]
    knight = load_rules(overlay(tmp_path, "steel/units/knight.toml", "agility = 99")).ruleset("steel").roster["knight"]
    assert (knight.agility, knight.strength, knight.weapon) == (99, ours.strength, ours.weapon)
    assert load_rules().ruleset("steel").roster["knight"] == ours


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_new_unit_works_however_its_file_was_saved_and_has_a_stand_in_elsewhere(tmp_path, encoding):
    text = 'title = "Écuyer"\r\nstands_in = "knight"\r\n'
    rules = load_rules(overlay(tmp_path, "Steel/Units/Squire.TOML", text, encoding))
    assert (rules.ruleset("steel").roster["squire"].title, rules.unit_kinds["squire"]) == ("Écuyer", "knight")


def test_a_no_break_space_typed_round_an_equals_sign_is_a_space(tmp_path):
    rules = load_rules(overlay(tmp_path, "steel/units/knight.toml", "agility\u202f=\u00a099"))
    assert rules.ruleset("steel").roster["knight"].agility == 99


@pytest.mark.parametrize(
    ("name", "text", "complaint"),
    [
        ("steel/units/knight.toml", "agilty = 40", r'knight\.toml: agilty: .*Did you mean "agility"'),
        ("steel/units/knight.toml", 'agility = "fast"', r"knight\.toml: agility: .*a whole number"),
        ("steel/units/knight.toml", "agility = 400", r"knight\.toml: agility: .*100"),
        ("steel/units/knight.toml", 'weapon = "greatswrod"', r'knight\.toml: weapon: .*"greatsword"'),
        ("steel/units/knight.toml", "agility = = 4", r"knight\.toml: .*line 1"),
        ("steel/units/knight.toml", "title = “Sir”", "straight quotes"),
        ("steel/units/knight.toml", "level = 2026-01-01", r"knight\.toml: level"),
        ("steel/units/squire.toml", "level = 1", r"squire\.toml: .*stands_in"),
        (
            "steel/mine.toml",
            '[weapons.club]\nclass = "one-handed"\nattack = "900d6"',
            r"mine\.toml: weapons\.club\.attack.*limit",
        ),
        ("steel/mine.toml", "a = " + "[" * 2000 + "]" * 2000, r"mine\.toml: .*nested"),
        ("stele/mine.toml", "", 'Did you mean "steel"'),
        ("knight.toml", "", "units/"),
        ("terrain.toml", "[mud]\ncost = 0", r"terrain\.toml: mud\.cost"),
    ],
)
def test_a_fault_names_its_file_place_and_cause(tmp_path, name, text, complaint):
    with pytest.raises(FileError, match=complaint):
        load_rules(overlay(tmp_path, name, text)).ruleset("steel")


def test_all_the_faulty_units_are_reported_at_once(tmp_path):
    overlay(tmp_path, "steel/units/knight.toml", "agilty = 1\nstrenght = 2")
    with pytest.raises(FileError) as refusal:
        load_rules(overlay(tmp_path, "steel/units/rogue.toml", "stelth = 1")).ruleset("steel")
    assert len(refusal.value.problems) == 3


@pytest.mark.parametrize(
    ("call", "advice"),
    [
        ({"ruleset": "steal"}, "steel"),
        ({"options": {"level": "add"}}, "level_bonus"),
        ({"options": {"sneak_rolls": "one"}}, "once"),
    ],
)
def test_a_wrong_ruleset_or_option_is_a_wrong_call(call, advice):
    with pytest.raises(UsageError, match=advice):
        Battle.load("duel", **call)


def test_a_watcher_loads_again_once_for_each_change_and_lets_errors_through(tmp_path):
    folder = overlay(tmp_path, "steel/units/knight.toml", "agility = 1")
    watcher = MapWatcher("duel", [folder], lambda: load_rules(folder).ruleset("steel").roster["knight"].agility)
    assert watcher.poll() is None
    overlay(tmp_path, "steel/units/knight.toml", "agility = oops")
    with pytest.raises(FileError):
        watcher.poll()
    assert watcher.poll() is None
    overlay(tmp_path, "steel/units/knight.toml", "agility = 22")
    assert (watcher.poll(), watcher.poll()) == (22, None)


@pytest.mark.parametrize("ruleset", load_rules().rulesets)
@settings(derandomize=True, max_examples=40, deadline=None, suppress_health_check=list(HealthCheck))
@given(data=st.data())
def test_rules_changed_at_random_either_play_or_are_refused_with_a_place(ruleset, data):
    tables = node = copy.deepcopy(load_rules().data_for(ruleset))
    while True:
        key = data.draw(st.sampled_from(sorted(node) if isinstance(node, dict) else range(len(node))))
        if not (isinstance(node[key], dict | list) and node[key] and data.draw(st.integers(0, 7))):
            break
        node = node[key]
    node[key] = data.draw(st.sampled_from([-1, 0, 1, 30, 5000, True, "", "x", "d3", [], {}]))
    try:
        setup = Setup(DUEL, Rules.from_data(tables, "mine.toml"), ruleset, "mine.toml")
    except FileError as error:
        assert re.match(r"mine\.toml: \w", str(error))
    else:
        assert play_checked(Battle(setup, 1), 1, most_rounds=3).decisions


DUEL = bare_setup("duel", "steel").scenario


def test_nothing_outside_a_rulesets_own_folder_names_it():
    names = "|".join(load_rules().rulesets)
    # A riposte is also a counter-attack, which any ruleset may mark as a highlight.
    highlights = r'"back-stab", "riposte"|highlight\W+riposte|"riposte": (phrase|say)'
    # The migration of format 1 describes the rulesets that there were then, and a new one needs no line in it.
    for path in (path for path in Path(estoc.__file__).parent.rglob("*.py") if path.stem != "format_1_notes"):
        source = re.sub(highlights, "", path.read_text(encoding="utf-8"))
        for name in re.findall(rf"""(?:["']|rulesets\.)({names})(?:["'.]| import)""", source):
            assert name in path.parts, f"{path} names {name}"
    assert all((shipped("rules") / name).is_dir() for name in load_rules().rulesets)
