"""The errors and warnings of a campaign's file."""

import random
import tomllib

import pytest
import tomli_w

import estoc
from estoc.content.campaigns.checking import check_campaign
from tests.support.campaigns import chapter_map, write_campaign


def road_if(condition):
    return {"one": {"next": [{"if": condition, "chapter": "two"}]}, "two": {}}


def problems(folder, chapters, **keys):
    chapter_map(folder, "one", "set spared")
    return check_campaign(write_campaign(folder, chapters, **keys), "steel")


@pytest.mark.parametrize(
    ("chapters", "warning"),
    [
        ({"one": {}, "two": {}}, "chapters.two: no road leads to it."),
        ({"one": {"next": ["two", "one"]}, "two": {}}, "chapters.one.next.2: is never taken"),
        (road_if("spaired"), 'next.1.if: no map sets the flag "spaired". Did you mean "spared"?'),
        (road_if("standing Baron"), 'next.1.if: "Baron" is no unit, layer of units or team. Did you mean "Barin"?'),
        ({"one": {"guests": ["Tam"]}}, 'chapters.one.guests: there is no unit "Tam".'),
        ({"one": {"fighters": ["Tam"]}}, 'chapters.one.fighters: there is no unit "Tam".'),
    ],
)
def test_what_does_nothing_gets_a_warning(tmp_path, chapters, warning):
    (problem,) = problems(tmp_path, chapters)
    assert problem.severity == "warning" and warning in problem.message


def test_a_foe_with_a_members_name_gets_a_warning(tmp_path):
    (problem,) = problems(tmp_path, {"one": {}}, company={"Barin": {"unit": "archer"}})
    assert problem.severity == "warning" and 'a "Barin" on team orange' in problem.message


def test_an_empty_title_gets_a_warning(tmp_path):
    (problem,) = problems(tmp_path, {"one": {}}, title=" ")
    assert problem.severity == "warning" and "title: it is empty" in problem.message


def test_sound_conditions_get_none(tmp_path):
    assert problems(tmp_path, road_if("spared, standing Units, standing barin, not standing orange")) == []


@pytest.mark.parametrize("seed", range(25))
def test_a_file_changed_at_random_loads_or_names_its_place(tmp_path, seed):
    chance = random.Random(seed)
    path = write_campaign(tmp_path, {"one": {"reward": 3, "next": [{"if": "x", "chapter": "one"}]}})
    table = tomllib.loads(path.read_text("utf-8"))
    chapter = table["chapters"]["one"]
    part = chance.choice([table, table["company"]["Maud"], chapter, chapter["next"][0]])
    part[key := chance.choice([*part, "odd"])] = chance.choice(["", "\0", "a >", -1, 1.5, True, [], [1], {}, "../x"])
    path.write_text(tomli_w.dumps(table), "utf-8")
    errors = [each.message for each in check_campaign(path, "steel") if each.severity == "error"]
    assert all(message.startswith(f"{path}: ") for message in errors)
    if errors:
        assert any(key in message or "chapters" in message for message in errors)
    else:
        assert estoc.Campaign.load(path).battle()
