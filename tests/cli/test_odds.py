import json

import pytest

from tests.support.commands import estoc

BACK_STAB = """
attack = "back-stab"
attacker = { level = 0, weapon = { class = "one-handed", attack = "d2" } }
defender = { armour = { class = "light" }, armour_skill = 1 }
"""


@pytest.fixture
def case(tmp_path):
    (path := tmp_path / "case.toml").write_text(BACK_STAB)
    return path


def test_json_is_one_line_a_case(case):
    """3 or 4 damage, less a d6 of armour."""
    run = estoc("odds", case, case, "--json")
    expected = {"damage": {"0": "7/12", "1": "1/6", "2": "1/6", "3": "1/12"}}
    assert (run.status, [json.loads(line) for line in run.out.splitlines()]) == (0, [expected] * 2)


def test_the_terminal_gets_a_histogram(case):
    run = estoc("odds", case)
    assert all(part in run.out for part in ("0.75 damage on average", "58.33%", "7/12", "█"))


def test_a_sheet_may_start_from_a_unit_and_flags_set_options(tmp_path):
    (path := tmp_path / "case.toml").write_text(
        'attacker = { unit = "knight", level = 3 }\ndefender = { unit = "mage" }'
    )
    most = [
        max(map(int, json.loads(estoc("odds", path, "--json", *flags).out)["damage"]))
        for flags in ([], ["--option", "level_bonus=best"])
    ]
    assert most[0] - most[1] == 2


def test_a_faulty_case_keeps_its_line_and_the_others_are_still_answered(case, tmp_path):
    (bad := tmp_path / "bad.toml").write_text('defence = "dogde"')
    run = estoc("odds", bad, case, "--json")
    assert (run.status, [next(iter(json.loads(line))) for line in run.out.splitlines()]) == (1, ["problems", "damage"])
    assert 'bad.toml: defence: "dogde" is unknown. Did you mean "dodge"?' in run.err


@pytest.mark.parametrize(
    ("flags", "status"), [(["nowhere.toml"], 1), (["--option", "oops"], 2), (["--ruleset", "x"], 2), (["--nope"], 2)]
)
def test_exit_statuses(case, flags, status):
    run = estoc("odds", case, *flags)
    assert (run.status, bool(run.err), "Traceback" in run.err) == (status, True, False)


def test_an_empty_case_is_refused_rather_than_answered(tmp_path):
    (tmp_path / "blow.toml").touch()
    run = estoc("odds", tmp_path / "blow.toml")
    assert (run.status, run.out, "blow.toml: is empty" in run.err) == (1, "", True)
