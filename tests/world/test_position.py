"""The public way to test one rule."""

import pytest

import estoc


def test_units_take_their_letters_teams_and_keywords():
    battle = estoc.position("A x B1\n# C +", "wits", B={"unit": "knight", "facing": "west"})
    assert [(unit.name, unit.team, unit.kind) for unit in battle.units] == [
        ("B", "orange", "knight"),
        ("A", "blue", "swordsman"),
        ("C", "blue", "swordsman"),
    ]
    assert (battle.decision.unit, battle.unit("B").facing, battle.at["x"]) == ("B", "W", (1, 0))
    assert battle.view("blue").board.storey((2, 0)) == 1


@pytest.mark.parametrize(("rolls", "fault"), [([], "more dice"), ([99, 4, 4, 4], "never rolled"), ([101], "d100")])
def test_a_wrong_script_is_refused_and_plays_nothing(rolls, fault):
    battle = estoc.position("A B", A={"facing": "E"}, B={"facing": "W"})
    with pytest.raises(estoc.UsageError, match=fault):
        battle.act("face N", "strike B", rolls=rolls)
    assert (list(battle.decisions), battle.unit("A").facing) == ([], "E")


def test_scripted_dice_fall_the_same_in_a_copy_and_a_save_made_in_mid_blow(tmp_path):
    battle = estoc.position("A B", A={"facing": "E"}, B={"facing": "W"}, opening=[7, 3])
    battle.act("strike B", rolls=[20, 2])
    assert battle.decision.topic == "defence"
    battle.save(tmp_path / "blow.estoc")
    assert list(battle.copy().events) == list(estoc.Battle.restore(tmp_path / "blow.estoc").events) == battle.events


@pytest.mark.parametrize(
    ("picture", "units", "fault"),
    [("A B\n.", {}, "Row 2"), ("A ? B", {}, '"[?]"'), ("A A", {}, "twice"), ("A B", {"C": {}}, "no capital C"),
     ("A B", {"A": {"facing": "up"}}, "cannot face"), ("A B", {"A": {"agilty": 3}}, "agility"),
     ("A B", {"A": "knight"}, "give a dictionary"), ("A B", {"A": {"statuses": ["prone"]}}, "A: statuses: give")],
)  # fmt: skip
def test_a_faulty_picture_or_unit_is_named(picture, units, fault):
    with pytest.raises(estoc.EstocError, match=fault):
        estoc.position(picture, **units)


@pytest.mark.parametrize(
    ("unit", "meant"), [({"statuses": {"prnoe": 1}}, "prone"), ({"gauges_left": {"helth": 1}}, "health")]
)
def test_a_misspelt_status_or_gauge_gets_a_warning(unit, meant):
    with pytest.warns(UserWarning, match=f'Did you mean "{meant}"'):
        estoc.position("A B", A=unit)
