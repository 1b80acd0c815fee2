"""Feuds, and the saves of campaigns."""

import json
import random
import shutil
import tomllib
from pathlib import Path

import pytest
import tomli_w

import estoc
from estoc.campaign.feud import Feud
from estoc.campaign.opening import resume_series
from estoc.campaign.scores import rivalry
from estoc.content.campaigns.checking import check_campaign
from tests.support.campaigns import names, two_chapters, write_campaign
from tests.support.commands import estoc as run

CASES = Path(__file__).parents[1] / "cases" / "campaigns"


def drafted(*players):
    feud, order = Feud.begin(players, seed=1), []
    while (side := feud.drafter) is not None:
        order.append(side)
        feud.pick(next(offer for offer in feud.picks(side) if not feud.camp(side).refusal(offer)))
    return feud, order


def lose(feud, side):
    feud.pick_field("ford")
    battle = feud.battle()
    battle.concede(battle.teams[side])
    feud.finish(battle)
    feud.autosave()


def test_a_feud_is_drafted_in_turn_helps_the_loser_and_keeps_its_score():
    feud, order = drafted("Anna", "Ben")
    kinds = [member.unit for company in feud.state.companies for member in company.members]
    assert order[0] != order[1] == order[2] != order[3] and len(set(kinds)) == len(kinds)
    lose(feud, 1)
    assert (feud.state.picker, feud.state.bouts[0].points) == (1, (8, 24))
    feud = resume_series(feud.autosave())
    lose(feud, 1)
    lose(drafted("ben", "ANNA")[0], 1)
    assert (feud.winner, feud.battle()) == (0, None)
    assert rivalry(("Anna", "Ben"))[1:] == ((1, 0), (2, 1))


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


def test_a_campaign_and_a_feud_are_played_in_the_terminal(tmp_path):
    path = write_campaign(tmp_path, {"one": {"next": "two", "reward": 40, "after": "Well met."}, "two": {}})
    out = run("play", path, "--text", typed="1\nMaud\ngear maud\nhire\n1\nundo\nheal\ngo\n").out
    assert "Well met." in out and "Battles won: 2 of 2" in out
    bout = "go\ngo\n1\nconcede\n"
    feud = run("feud", "Anna", "Ben", "--text", "--seed=1", "--ruleset=wits", typed="1\n2\n3\nquit\n")
    assert "Drafted by" in feud.out and "To go on" in feud.out
    save = drafted("Anna", "Ben")[0].autosave()
    assert "wins the feud" in run("play", save, "--text", typed=bout * 3).out


def test_a_feud_offers_a_new_field_for_each_battle_and_its_save_keeps_the_pick():
    feud, _ = drafted("Anna", "Ben")
    first = feud.fields[-1]
    lose(feud, 1)
    assert feud.fields[-1] != first
    feud.pick_field(feud.fields[-1])
    assert resume_series(feud.autosave()).battle().setup.scenario.terrain == feud.field(feud.fields[-1]).terrain
