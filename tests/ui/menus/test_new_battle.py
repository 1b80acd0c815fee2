import pytest

from estoc.ai.seats import Seats
from estoc.content.home import shelved
from estoc.content.rules.loading import load_rules
from estoc.ui.battle.scene import BattleScene
from estoc.world.setup import Setup

RULES = load_rules()


@pytest.fixture
def line_up(title):
    title.click("New battle", "Next")
    return title


def test_three_presses_of_enter_from_new_battle_begin_one(title):
    title.press("down", "confirm", "confirm", "confirm")
    assert title.scene.battle.setup.scenario.title == "The Ford"


def test_a_map_shows_its_briefing_and_each_sides_aim(title):
    title.click("New battle")
    title.settle()
    title.click("Night Raid")
    for words in ("The paymaster", "fog of war", "to the marked zone", "Orange wins after round"):
        assert words in title.text


def test_a_players_broken_map_is_listed_with_its_fault(title, estoc_home):
    (estoc_home / "maps").mkdir()
    (estoc_home / "maps" / "mine.tmx").write_text("<map")
    title.click("New battle", "mine")
    assert "mine.tmx" in title.text
    assert "Next" not in title.labels


def test_the_players_and_options_chosen_reach_the_battle(line_up):
    line_up.click("Player ›", "Player ›", "Sneak rolls", "Begin the battle")
    battle = line_up.scene.battle
    assert (battle.extra["player.blue"], battle.extra["player.orange"]) == ("human", "greedy")
    assert battle.setup.rules.board.options.sneak_rolls == "once"


@pytest.mark.parametrize("name", RULES.rulesets)
def test_an_army_is_built_and_fielded_under_every_ruleset(line_up, name):
    line_up.click(RULES.ruleset(name).data.title, "army blue", *["dismiss 0"] * 4)
    assert "Field this army" not in line_up.labels
    line_up.click("hire brute", "hire mage", "Field this army", "Begin the battle")
    assert isinstance(line_up.scene, BattleScene)
    battle = line_up.scene.battle
    assert battle.setup.ruleset_name == name
    assert [unit.kind for unit in battle.units if unit.team == "blue"] == ["brute", "mage"]


def test_an_army_over_the_budget_waits_for_a_larger_one(line_up):
    line_up.click("army blue", "hire knight", "hire knight")
    assert "Field this army" not in line_up.labels
    line_up.click("Budget", "Budget", "Budget")
    assert "Field this army" in line_up.labels


def test_a_weapon_too_heavy_for_its_bearer_shows_the_reason(line_up):
    axe = next(gear for gear in RULES.ruleset("steel").armoury()["weapon"] if gear.value == "great-axe")
    line_up.click("army blue", *["dismiss 0"] * 4, "hire rogue", "gear weapon", str(axe.title))
    assert "needs strength" in line_up.text
    assert "Field this army" not in line_up.labels


def test_the_list_of_gear_shows_what_each_piece_would_add_or_save(line_up):
    costs = {gear.value: gear.cost for gear in RULES.ruleset("steel").armoury()["weapon"]}
    line_up.click("army blue", *["dismiss 0"] * 4, "hire knight", "gear weapon")
    trade_in = costs["greatsword"] * RULES.board.trade_in // 100
    assert {f"−{trade_in}", f"+{costs['cestus'] - trade_in}"} <= set(line_up.text.split())


def test_a_saved_army_is_fielded_by_the_other_team_with_its_gear(line_up):
    line_up.click("army blue", "gear weapon", "Dagger", "Save army")
    line_up.type("Les Épées")
    line_up.click("Save", "Back", "Discard", "army orange", "Saved armies", "Les Épées", "Field this army")
    line_up.click("Begin the battle")
    units = line_up.scene.battle.setup.scenario.units
    assert [unit.team for unit in units if unit.sheets == {"steel": {"weapon": "dagger"}}] == ["orange"]


def test_a_damaged_army_shows_its_message_and_can_be_deleted(line_up):
    line_up.click("army blue", "Save army")
    line_up.type("Old")
    line_up.press("confirm")
    shelved("armies")[0].write_text("[")
    line_up.click("Saved armies", "Old")
    assert "Old.json: line 1, column 2: is not valid JSON" in line_up.text
    line_up.click("Close", "Saved armies", "Delete", "Delete")
    assert shelved("armies") == []


def choose_map(title, name):
    title.click("New battle")
    title.settle()
    title.click(Setup.load(name).scenario.title, "Next")


def test_each_players_name_pace_and_keys_reach_the_battle(line_up):
    line_up.click("name.orange")
    line_up.type("Zoé")
    line_up.click("Ask me ›", "Answer with ›", "Begin the battle")
    battle = line_up.scene.battle
    assert (Seats(battle).pace("blue"), Seats(battle).pace("orange")) == ("matters", "never")
    assert (battle.extra["name.orange"], battle.extra["device.orange"]) == ("Zoé", "left-keys")


def test_a_sheet_is_read_before_hiring_and_the_unit_is_named(line_up):
    line_up.click("army blue", *["dismiss 0"] * 4, "view brute")
    steel = RULES.ruleset("steel")
    assert all(str(line.title) in line_up.text for line in steel.card(steel.stand_in(steel.roster["brute"])))
    assert "Field this army" not in line_up.labels
    line_up.click("hire", "Name this unit")
    line_up.type(" Big  Jo ")
    line_up.click("gear weapon", "Dagger", "Field this army", "Begin the battle")
    assert line_up.scene.battle.unit("Big Jo").kind == "brute"


def test_under_fog_an_army_is_hidden_from_a_human_foe_and_the_maps_own_is_afforded(title):
    choose_map(title, "ambush")
    title.click("army orange")
    assert "look away" in title.text
    title.click("I am ready", "Field this army")
    assert "Hidden until the battle" in title.text
    assert "Own army: " not in title.text
    title.click("Player ›")
    assert "Own army: " in title.text


def test_humans_with_secrets_are_offered_play_by_teams_first(title):
    choose_map(title, "ambush")
    assert title.text.index("Turn order") < title.text.index("Sneak rolls")
    title.click("Begin the battle")
    assert title.scene.battle.setup.rules.board.options.turn_order == "teams"


def test_without_secrets_units_play_one_by_one(line_up):
    line_up.click("Begin the battle")
    assert line_up.scene.battle.setup.rules.board.options.turn_order == "units"
