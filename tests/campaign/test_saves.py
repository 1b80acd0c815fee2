"""The saves of campaigns and feuds."""

import json
import shutil
from pathlib import Path

import pytest

import estoc
from estoc.campaign import save_file, scores
from estoc.campaign.feud_state import FeudState
from estoc.campaign.opening import resume_series
from estoc.campaign.progress import Progress
from estoc.campaign.scores import rivalry
from tests.support.campaigns import names, two_chapters, write_campaign
from tests.support.stored_names import name_lines

CASES = Path(__file__).parents[1] / "cases" / "campaigns"


def test_a_campaign_keeps_its_company_and_names_what_is_gone(tmp_path):
    two_chapters(tmp_path / "pack", "hurt Maud: 3").save(tmp_path / "save")
    shutil.rmtree(tmp_path / "pack")
    campaign = estoc.Campaign.restore(tmp_path / "save")
    assert (campaign.chapter, campaign.company[0].gauges) == ("two", {"health": 8})
    with pytest.raises(estoc.FileError, match=r"two\.tmx"):
        campaign.battle()


def test_a_save_holds_the_battle_and_outlives_a_changed_file(tmp_path):
    campaign = two_chapters(tmp_path)
    campaign.battle().play("end")
    campaign.save(tmp_path / "save")
    write_campaign(tmp_path, {"other": {}})
    restored = estoc.Campaign.restore(tmp_path / "save")
    assert (restored.chapter, list(restored.battle().decisions)) == ("two", ["end"])
    assert '"two" is missing' in str(restored.notices[0])


def test_an_unknown_field_is_refused(tmp_path):
    two_chapters(tmp_path).save(path := tmp_path / "save")
    path.write_text(json.dumps(json.loads(path.read_text("utf-8")) | {"novel": 1}), "utf-8")
    with pytest.raises(estoc.FileError, match="novel"):
        estoc.Campaign.restore(path)


def test_the_stored_examples_open(estoc_home):
    campaign, feud = resume_series(CASES / "1-campaign.estoc"), resume_series(CASES / "1-feud.estoc")
    assert (names(campaign.company), campaign.flags, campaign.battle().unit("Maud").health) == (
        ["Maud"],
        {"spared": 1},
        8,
    )
    assert (feud.state.names, feud.wins) == (("Anna", "Ben"), (1, 0))
    shutil.copy(CASES / "1-feuds.json", estoc_home / "feuds.json")
    assert rivalry(("Ben", "Anna")).battles == (0, 1)


def test_no_stored_name_is_lost():
    """`names.txt` has a line for each stored struct. A name may be added, but changing one needs a migration."""
    roots = [save_file._File, Progress, FeudState, scores._File]
    assert name_lines(roots) == (CASES / "names.txt").read_text("utf-8").splitlines()
