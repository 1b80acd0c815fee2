"""Posts, roads, lost chapters and difficulties."""

import pytest

import estoc
from tests.support.campaigns import MAUD, chapter_map, played, two_chapters, write_campaign
from tests.support.tiled import BLUE, ORANGE, placed, unit


def begun(folder, chapters, company=MAUD, **keys):
    return estoc.Campaign.load(write_campaign(folder, chapters, company), seed=1, **keys)


def test_the_company_takes_posts_by_name_first_and_the_rest_stand_by(tmp_path):
    chapter_map(tmp_path, "one", "hurt Scout: 1", units=(unit((0, 0), name="Scout"), unit((0, 3), name="maud"), ORANGE))
    company = {**MAUD, "Tam": {"unit": "archer"}, "Odo": {"unit": "rogue"}}
    battle = played(begun(tmp_path, {"one": {}}, company).battle())
    cells = {each.name: each.cell for each in battle.units if each.team == "blue"}
    assert (cells.pop("Maud"), cells.pop("Tam"), list(cells)) == ((0, 3), (0, 0), ["Odo"])
    assert battle.unit("Tam").health == battle.unit("Tam").gauges["health"].full - 1


def test_triggers_may_name_a_post_that_nobody_took(tmp_path):
    commands = "say Tam: Hello", "hurt Tam: 1", "ask Tam: Well? | Yes | No", "join Tam: orange", "leave Tam"
    chapter_map(tmp_path, "one", *commands, units=(BLUE, unit((1, 0), name="Tam"), ORANGE))
    battle = played(begun(tmp_path, {"one": {}}).battle())
    assert ([each.name for each in battle.units], battle.result.winner) == (["Maud", "Barin"], "blue")


def test_a_foe_with_a_members_name_is_numbered(tmp_path):
    chapter_map(tmp_path, "one", ending="")
    battle = begun(tmp_path, {"one": {}}, {"Barin": {"unit": "archer"}}).battle()
    assert {each.name: each.team for each in battle.units} == {"Barin": "blue", "Barin 2": "orange"}


def test_an_escape_asks_for_no_more_than_the_company_has(tmp_path):
    units, way_out = (BLUE, unit((1, 0)), ORANGE), placed("Zone", (3, 0), purpose="escape")
    aim = {"blue.objective": "escape", "blue.objective_count": 2}
    chapter_map(tmp_path, "one", ending="", units=units, things=[way_out], **aim)
    assert begun(tmp_path, {"one": {}}).battle().setup.scenario.teams[0].objective.count == 1


@pytest.mark.parametrize(
    ("condition", "chapter"),
    [
        ("Spared", "ford"),
        ("not spared", "tower"),
        ("spared >= 3", "tower"),
        ("spared = 2, has iron KEY", "ford"),
        ("has Seal", "tower"),
        ("standing Barin", "ford"),
        ("not standing orange", "tower"),
        ("standing units", "ford"),
        ("standing Nobody", "tower"),
    ],
)
def test_the_first_open_road_is_taken(tmp_path, condition, chapter):
    chapter_map(tmp_path, "one", "set spared: 2", "give Maud: Iron key")
    roads = [{"if": condition, "chapter": " Ford"}, {"chapter": "tower"}]
    campaign = begun(tmp_path, {"one": {"next": roads}, "ford": {}, "tower": {}})
    campaign.finish(played(campaign.battle()))
    assert (campaign.chapter, campaign.roads) == (chapter, [])
    campaign.finish(played(campaign.battle()))
    assert (campaign.chapter, campaign.battle(), campaign.completed) == (None, None, True)


def test_the_player_chooses_among_labelled_roads(tmp_path):
    roads = [{"chapter": name, "label": name.title()} for name in ("ford", "tower")]
    campaign = begun(tmp_path, {"one": {"next": roads}, "ford": {}, "tower": {}})
    campaign.finish(played(campaign.battle()))
    assert (campaign.chapter, campaign.roads) == ("ford", ["ford", "tower"])
    campaign.choose_road("Tower")
    assert campaign.battle().setup.origin.endswith("tower.tmx")
    with pytest.raises(estoc.UsageError):
        campaign.choose_road("ford")


def test_a_heros_fall_loses_and_the_chapter_is_tried_again_as_it_was_with_other_dice(tmp_path):
    chapter_map(tmp_path, "one", "set tried", "hurt Maud: 99", ending="", units=(BLUE, unit((1, 0)), ORANGE))
    campaign = begun(tmp_path, {"one": {"reward": 9}}, {**MAUD, "Tam": {"unit": "archer"}}, deadly=True)
    campaign.finish(first := played(campaign.battle()))
    maud = campaign.company[0]
    assert (first.result.winner, campaign.chapter, campaign.flags) == ("orange", "one", {})
    assert (maud.gauges, maud.experience, campaign.state.company.points) == ({}, 0, 0)
    assert campaign.battle().seed != first.seed


@pytest.mark.parametrize("lost", ["cell", [{"if": "not tried", "chapter": "two"}, {"chapter": "cell"}]])
def test_a_lost_chapter_may_lead_on_without_its_reward(tmp_path, lost):
    chapter_map(tmp_path, "one", "set tried", ending="win orange")
    campaign = begun(tmp_path, {"one": {"reward": 9, "next": "two", "lost": lost}, "two": {}, "cell": {}})
    campaign.finish(played(campaign.battle()))
    assert (campaign.chapter, campaign.flags, campaign.state.company.points) == ("cell", {"tried": 1}, 0)


def test_only_the_present_battle_can_be_finished_and_only_once_it_is_over(tmp_path):
    campaign = two_chapters(tmp_path)
    battle = campaign.battle()
    assert campaign.battle() is battle
    for wrong in (battle, played(estoc.Battle.load(tmp_path / "one.tmx"))):
        with pytest.raises(estoc.UsageError):
            campaign.finish(wrong)
    (copy := battle.copy()).concede("orange")
    campaign.finish(copy)
    with pytest.raises(estoc.UsageError):
        campaign.finish(copy)


@pytest.mark.parametrize(
    ("difficulty", "points", "health", "player"),
    [("easy", 30, (7, 11), "gentle"), (None, 20, (11, 11), "greedy"), ("Hard", 15, (13, 13), "tactician")],
)
def test_difficulties(tmp_path, difficulty, points, health, player):
    campaign = two_chapters(tmp_path, first={"reward": 20}, load={"difficulty": difficulty})
    battle = campaign.battle()
    assert (campaign.state.company.points, battle.unit("Barin").gauges["health"]) == (points, health)
    assert (battle.extra["player.orange"], battle.extra["player.blue"]) == (player, "human")
