"""A campaign's screens, from a chapter's report to the last page."""

import estoc
from estoc.campaign.opening import resume_series
from estoc.content.home import shelved
from tests.support.campaigns import MAUD, chapter_map, drafted, lose, names, played, write_campaign
from tests.support.tiled import BLUE, ORANGE, unit


def test_report_camp_road_and_ending(title, tmp_path):
    chapter_map(tmp_path, "one", "hurt Tam: 99", units=(BLUE, unit((1, 0), name="Tam"), ORANGE))
    roads = [{"chapter": "ford", "label": "The low road"}, {"chapter": "tower", "label": "The high road"}]
    chapters = {"one": {"reward": 40, "after": "The road forks.", "next": roads}, "ford": {}, "tower": {}}
    path = write_campaign(tmp_path, chapters, {**MAUD, "Tam": {"unit": "archer"}})
    campaign = estoc.Campaign.load(path, seed=1, players=["Anna", "Ben"])
    campaign.finish(played(campaign.battle()))
    title.app.open.series(campaign)
    title.send()
    assert "The road forks." in title.text
    title.click("Make camp", "advance 1", "member Tam")
    assert "Wounds: Fracture" in title.text
    title.click("heal", "Hire a fighter", "unit swordsman", "unit swordsman")
    assert len(campaign.company) == 3
    title.click("Undo", "Choose the road")
    title.settle()
    title.click("place 2", "Set out")
    saved = resume_series(shelved("campaigns")[0])
    assert (saved.chapter, names(saved.company), saved.company[1].wounds) == ("tower", ["Maud", "Tam"], {})
    campaign.finish(played(campaign.battle()))
    title.app.open.series(campaign)
    title.send()
    title.click("Continue")
    assert "Battles won: 2 of 2" in title.text and "Battles: 2 · Foes downed: 0" in title.text


def test_a_finished_feud_shows_careers_and_is_listed_as_finished(title):
    feud, _ = drafted("Anna", "Ben")
    lose(feud, 1)
    lose(feud, 1)
    title.app.open.series(feud)
    title.send()
    assert "Anna wins the feud, 2–0." in title.text and "Battles: 2 · Foes downed: 0" in title.text
    title.click("Title", "Feud")
    assert "Finished · 2–0, best of 3" in title.text


def test_choosing_the_chosen_campaign_begins_it_and_its_hero_is_not_also_called_a_leader(title):
    title.click("Campaign", "The Salt Road")
    assert "Bring Maud and Odile to the marked zone." in title.text
    title.click("Begin the battle", "portrait Maud")
    assert "\nHero\n" in title.text and "\nLeader\n" not in title.text
