"""What a company takes from one battle to the next."""

import pytest

import estoc
from tests.support.campaigns import MAUD, RULESETS, chapter_map, names, played, two_chapters, write_campaign
from tests.support.tiled import BLUE, ORANGE, placed, unit

WITH_TAM = {**MAUD, "Tam": {"unit": "archer"}}


@pytest.mark.parametrize("ruleset", RULESETS)
def test_health_flags_and_items_carry_over(tmp_path, ruleset):
    commands = "hurt Maud: 3", "set spared: 2", "give Maud: Iron key"
    battle = two_chapters(tmp_path, *commands, ruleset=ruleset).battle()
    maud = battle.unit("Maud")
    assert maud.health == maud.gauges["health"].full - 3
    assert (battle.flags["spared"], list(maud.items)) == (2, ["Iron key"])


@pytest.mark.parametrize(("hours", "health"), [(0, 2), (12, 7), (24, 11)])
def test_a_day_of_rest_fills_health(tmp_path, hours, health):
    assert two_chapters(tmp_path, "hurt Maud: 9", first={"hours": hours}).battle().unit("Maud").health == health


@pytest.mark.parametrize(("rests", "charges"), [([11], 1), ([12], 2), ([6, 6], 2), ([25], 3), ([500], 5)])
def test_a_ring_regains_a_charge_in_twelve_hours(tmp_path, rests, charges):
    chapters = {f"c{at}": {"hours": hours, "next": f"c{at + 1}"} for at, hours in enumerate(rests)}
    company = {"Maud": {"unit": "swordsman", "sheets": {"crystal": {"charges": 1}}}}
    campaign = estoc.Campaign.load(write_campaign(tmp_path, {**chapters, f"c{len(rests)}": {}}, company), "crystal")
    for _ in rests:
        campaign.finish(played(campaign.battle()))
    assert campaign.battle().unit("Maud").gauges["charges"].left == charges


@pytest.mark.parametrize(("hours", "grade"), [(35, 2), (36, 1), (72, None)])
def test_a_fracture_knits_a_grade_at_a_time(tmp_path, hours, grade):
    units = unit((0, 0), "blue", "Maud", statuses="fracture 2, prone"), ORANGE
    statuses = two_chapters(tmp_path, units=units, first={"hours": hours}).battle().unit("Maud").statuses
    assert statuses == ({"fracture": grade} if grade else {})


def test_rest_does_not_mend_a_maimed_hand_which_cannot_hold_a_shield(tmp_path):
    units = unit((0, 0), "blue", "Maud", statuses="maimed-hand"), ORANGE
    maud = two_chapters(tmp_path, ruleset="wits", units=units, first={"hours": 999}).battle().fighter("Maud")
    assert (maud.statuses, maud.weapon, maud.shield) == ({"maimed-hand": 1}, "sword", "")


def test_the_fallen_come_back_barely_alive_with_a_wound_and_their_things(tmp_path):
    units = BLUE, unit((1, 0), "blue", "Tam", carries="Seal"), ORANGE
    tam = two_chapters(tmp_path, "hurt Tam: 99", company=WITH_TAM, units=units).battle().unit("Tam")
    assert (tam.health, tam.statuses, list(tam.items)) == (1, {"fracture": 1}, ["Seal"])


def test_the_fallen_die_if_that_is_chosen(tmp_path):
    campaign = two_chapters(tmp_path, "hurt Tam: 99", company=WITH_TAM, units=_tam(), load={"deadly": True})
    assert (names(campaign.company), names(campaign.state.company.dead)) == (["Maud"], ["Tam"])


def _tam():
    return BLUE, unit((1, 0), "blue", "Tam"), ORANGE


@pytest.mark.parametrize("ruleset", RULESETS)
def test_whoever_joins_stays(tmp_path, ruleset):
    units = BLUE, unit((2, 2), "blue", "Tam", captive=True), unit((3, 2), "blue", "Left", captive=True), ORANGE
    turncoat = unit((4, 2), "orange", "Odo", unit="archer")
    campaign = two_chapters(tmp_path, "join Tam, Odo: blue", ruleset=ruleset, units=(*units, turncoat))
    assert names(campaign.company) == ["Maud", "Tam", "Odo"]
    assert campaign.battle().unit("Odo").kind == "archer"


def test_a_guest_keeps_its_post_and_does_not_join(tmp_path):
    assert names(two_chapters(tmp_path, units=_tam(), first={"guests": ["tam"]}).company) == ["Maud"]


def test_one_who_goes_over_to_the_foe_is_lost_and_one_who_leaves_is_not(tmp_path):
    company = {**WITH_TAM, "Odo": {"unit": "rogue"}}
    units = *_tam(), unit((2, 0), "blue", "Odo")
    campaign = two_chapters(tmp_path, "join Tam: orange", "leave Odo", company=company, units=units)
    assert names(campaign.company) == ["Maud", "Odo"]


def test_potions_are_counted_and_not_given_again(tmp_path):
    assert two_chapters(tmp_path, "give Maud: potion").battle().fighter("Maud").inventory.count("potion") == 1


def test_a_weapon_that_is_picked_up_is_kept_and_the_old_one_is_spare(tmp_path):
    chapter_map(tmp_path, "one", things=[placed("Item", (0, 0), item="cudgel")], ending="", ruleset="crystal")
    campaign = estoc.Campaign.load(write_campaign(tmp_path, {"one": {"next": "two"}, "two": {}}), seed=1)
    battle = campaign.battle()
    while not (picks := [each for each in battle.decision.options if each.verb == "pick-up"]):
        battle.play("end" if battle.decision.topic == "turn" else battle.decision.options[-1])
    battle.play(picks[0])
    battle.concede("orange")
    campaign.finish(battle)
    assert campaign.battle().fighter("Maud").weapon == "cudgel"
    assert [spare.entry for spare in campaign.state.company.spares] == ["ember-blade"]


def test_a_won_battle_brings_a_steel_survivor_a_level(tmp_path):
    campaign = two_chapters(tmp_path)
    assert (campaign.company[0].experience, campaign.battle().fighter("Maud").sheet.level) == (5, 3)


@pytest.mark.parametrize(
    ("ending", "deadly", "items"),
    [
        ("win blue", False, {"Maud": [], "Tam": ["Seal", "Ring"]}),
        ("win blue", True, {"Maud": ["Seal", "Ring"]}),
        ("win orange", False, {"Maud": [], "Tam": ["Seal"]}),
    ],
)
def test_what_the_fallen_had_found_is_recovered_after_a_win(tmp_path, ending, deadly, items):
    units = BLUE, unit((1, 0), "blue", "Tam", carries="Seal"), ORANGE
    keys = {"company": WITH_TAM, "first": {"lost": "two"}, "load": {"deadly": deadly}}
    campaign = two_chapters(tmp_path, "give Tam: Ring", "hurt Tam: 99", units=units, ending=ending, **keys)
    assert {each.name: sorted(each.items, reverse=True) for each in campaign.company} == items
