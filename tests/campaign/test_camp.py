"""Crafts, potions and the sale of gear."""

import math

import pytest

import estoc
from tests.support.campaigns import two_chapters


def offer(offers, key):
    return next(each for each in offers if each.key == key)


def test_a_smith_adds_one_to_a_weapon_for_ten_points_up_to_its_limit(tmp_path):
    campaign = two_chapters(tmp_path, first={"reward": 100})
    camp, maud = campaign.camp(), campaign.company[0]
    smith = camp.ruleset.data.weapons[camp.ruleset.roster["swordsman"].weapon].get("smith", 0)
    for _ in range(times := (6 - smith) // 2):
        camp.take(offer(camp.crafts(maud), "weapon"))
    with pytest.raises(estoc.IllegalOption, match="any further"):
        camp.take(offer(camp.crafts(maud), "weapon"))
    assert (camp.company.points, maud.sheet["weapon"]["smith"]) == (100 - 10 * times, smith + 2 * times)
    assert times and campaign.battle().fighter("Maud").sheet.weapon["smith"] == smith + 2 * times


@pytest.mark.parametrize("ruleset", ["steel", "wits", "ruins", "riposte"])
def test_crafted_gear_is_saved_and_taken_into_battle(tmp_path, ruleset):
    campaign = two_chapters(tmp_path, ruleset=ruleset, first={"reward": 100})
    camp = campaign.camp()
    camp.take(work := camp.crafts(campaign.company[0])[0])
    campaign.save(tmp_path / "save")
    craft = camp.ruleset.data.advancement.crafts[work.key]
    sheet = estoc.Campaign.restore(tmp_path / "save").battle().fighter("Maud").sheet
    assert getattr(sheet, craft.slot)[craft.key] >= craft.add and camp.company.points == 100 - craft.cost


def test_a_fighter_buys_three_potions_at_most(tmp_path):
    campaign = two_chapters(tmp_path, first={"reward": 100})
    camp, maud = campaign.camp(), campaign.company[0]
    while not camp.refusal(potion := camp.potions(maud)[0]):
        camp.take(potion)
    assert campaign.battle().fighter("Maud").inventory.count("potion") == 3


def test_replaced_gear_is_worn_again_for_nothing_or_sold_for_a_quarter_of_its_price(tmp_path):
    campaign = two_chapters(tmp_path, first={"reward": 100})
    camp, maud = campaign.camp(), campaign.company[0]
    own = camp.ruleset.roster["swordsman"].weapon
    camp.take(bought := next(each for each in camp.gear(maud, "weapon") if not each.fault))
    camp.take(offer(camp.gear(maud, "weapon"), own))
    assert (camp.company.points, [spare.entry for spare in camp.company.spares]) == (100 - bought.cost, [bought.key])
    camp.take(camp.sales()[0])
    assert (camp.company.points, camp.sales()) == (100 - bought.cost + math.ceil(bought.cost / 4), [])
