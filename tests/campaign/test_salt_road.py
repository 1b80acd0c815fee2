"""The shipped campaign: its files, its French, its branch and its choices."""

import pytest

import estoc
from estoc.content.packs.finding import find_pack
from estoc.content.sharing.checking import check_pack
from estoc.content.sharing.packing import pack_texts
from estoc.text import catalogue_key
from tests.support.campaigns import RULESETS


@pytest.fixture(scope="module")
def report():
    return check_pack(find_pack("salt-road"))


def at(chapter, ruleset="steel", **flags):
    campaign = estoc.Campaign.load("salt-road", ruleset, seed=1)
    campaign.state.chapter, campaign.state.flags = chapter, flags
    return campaign


def wait(battle, until):
    """Everyone passes until that holds, or the battle ends."""
    while battle.decision and not until():
        battle.play("end" if battle.decision.topic == "turn" else battle.decision.options[-1])


def won(campaign):
    battle = campaign.battle()
    for team in battle.teams[1:]:
        battle.concede(team)
    campaign.finish(battle)


def test_the_pack_has_no_error_or_warning(report):
    assert list(report.problems) == []


def test_every_text_has_french(report):
    french = report.pack.translations()["fr"]
    assert [text for text, context in pack_texts(report) if catalogue_key(text, context) not in french] == []


@pytest.mark.parametrize("road", ["pans", "wood"])
def test_either_road_leads_from_the_orchard_to_the_toll(road):
    campaign = at("orchard")
    won(campaign)
    assert campaign.roads == ["pans", "wood"]
    campaign.choose_road(road)
    won(campaign)
    assert (campaign.chapter, len(campaign.company)) == ("toll", 4)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_the_company_takes_the_field_under_every_ruleset(ruleset):
    battle = at("gaol", ruleset).battle()
    assert {unit.name for unit in battle.units if unit.team == "blue"} == {"Maud", "Pim", "Barin", "Odile"}


@pytest.mark.parametrize(("answer", "burned"), [("choose 1", 1), ("choose 2", 0)])
def test_either_answer_at_dawn_wins_the_bridge(answer, burned):
    campaign = at("bridge")
    battle = campaign.battle()
    wait(battle, lambda: battle.decision.options[0].verb == "choose")
    battle.play(answer)
    campaign.finish(battle)
    assert (campaign.chapter, campaign.flags.get("burned", 0)) == ("orchard", burned)


@pytest.mark.parametrize(("chapter", "comer"), [("orchard", "Rider"), ("assize", "Miller")])
@pytest.mark.parametrize("burned", [0, 1])
def test_foes_and_friends_come_only_by_a_bridge_that_stands(chapter, comer, burned):
    battle = at(chapter, burned=burned).battle()
    wait(battle, lambda: battle.round == 4)
    assert battle.unit(comer).standing == (not burned)


def test_wits_has_its_other_explosions_and_healing_by_intellect():
    battle = at("stairs", "wits").battle()
    assert {prop.damage for prop in battle.view("blue").props if prop.kind == "barrel"} == {4, 10, 12, 20}
    assert battle.fighter("Odile").sheet.healing == "intellect"
