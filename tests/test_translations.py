"""The French catalogue holds all that a player can see, and it fits the smallest window."""

import re
from collections import Counter

import pytest

from estoc import Battle, text
from estoc.ai.players import make_player
from estoc.ai.seats import seat
from estoc.content.rules.loading import load_rules
from estoc.content.user import armies
from estoc.content.user.settings import use_language
from estoc.text import Context, plural, tr, unit_name, use_context
from estoc.ui.battle.scene import BattleScene
from estoc.ui.menus.rulebook import RulebookScene
from estoc.ui.result.scene import ResultScene
from tests.support.commands import estoc
from tools.translations import translations, updated

RULES, FRENCH = load_rules(), translations()
EVERY_COMMAND = "help\nmap\nunits\nsheet\nodds 1\nlook 1,1\ngoal\nrules\nlog\norders\n"
NOTATION = re.compile(r"[-+\dd]*|[A-Z]")  # Dice, or the letter of a critical.


@pytest.fixture
def missing(monkeypatch):
    """Speak French, and collect each template that is shown without being in the catalogue."""
    lacking, plain = set(), text.Text.__str__

    def recorded(words):
        if words.template not in FRENCH and not NOTATION.fullmatch(words.template):
            lacking.add(words.template)
        return plain(words)

    monkeypatch.setenv("LANGUAGE", "fr")
    monkeypatch.setattr(text.Text, "__str__", recorded)
    use_language("fr")
    return lacking


def test_the_catalogue_lists_exactly_what_the_game_can_show():
    assert set(FRENCH) == set(updated(FRENCH)), "Run tools/translations.py."


def test_every_entry_is_translated():
    assert [english for english, french in FRENCH.items() if not french] == []


def test_a_translation_has_the_fields_and_the_figures_of_its_english():
    def parts(words):
        return set(re.findall(r"\{\w*\}", words)), Counter(re.findall(r"\d+", words))

    assert [english for english, french in FRENCH.items() if french and parts(english) != parts(french)] == []


@pytest.mark.parametrize(
    ("ruleset", "english", "french"),
    [
        ("steel", "Back-stab", "Attaque d’opportunité"),
        ("ruins", "Back-stab", "Dans le dos"),
        ("steel", "Agility", "Agilité"),
        ("wits", "Agility", "HAB"),
        ("crystal", "a fumble", "échec critique"),
        ("riposte", "a fumble", "maladresse"),
        ("steel", "light", "léger"),
        ("riposte", "light", "facile"),
        ("riposte", "easy", "aisé"),
    ],
)
def test_each_ruleset_has_the_words_of_its_source(missing, ruleset, english, french):
    use_context(Context(ruleset))
    assert tr(english) == french


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("en", ["0 points left", "1 point left", "2 points left"]),
        ("fr", ["0 point restant", "1 point restant", "2 points restants"]),
    ],
)
def test_words_agree_with_their_number_by_the_rule_of_the_language(language, expected):
    use_language(language)
    assert [str(plural("{count} point left", "{count} points left", count)) for count in range(3)] == expected


def test_no_greyed_reason_calls_a_unit_it():
    for name in RULES.rulesets:
        battle, player = Battle.load("ford", name, seed=1), make_player("random", 1)
        while (decision := battle.decision) and len(battle.decisions) < 40:
            view = battle.view(decision.team)
            slots = view.action_slots() if decision.topic == "turn" else decision.slots() if decision.slots else ()
            assert [str(why) for _, why in slots if re.search(r"^Its? (?!would)|\bits\b", str(why))] == []
            battle.play(player.choose(view, decision))


def test_a_packs_catalogue_comes_before_ours_in_its_own_language_only(missing):
    use_context(Context("wits", {"fr": {"Agility": "Souplesse", "The gaol": "La geôle"}}))
    assert (tr("Agility"), tr("The gaol"), tr("Will")) == ("Souplesse", "La geôle", "VOL")
    use_language("en")
    assert tr("The gaol") == "The gaol"


def test_conjured_units_are_named_in_french_and_others_keep_their_names(missing):
    ruins = RULES.ruleset("ruins")
    titles = {ruins.roster[spell["conjures"]].title for spell in ruins.data.spells.values() if "conjures" in spell}
    assert {unit_name(f"{title} 2") for title in titles} == {"Épée volante 2", "Soldat d’argile 2"}
    assert unit_name("Knight") == "Knight"


def test_a_simulations_log_is_in_the_saved_language_with_its_rulesets_words(missing):
    assert " PDC" in estoc("sim", "duel", "--ruleset", "riposte", "--log").out
    assert missing == set()


def test_the_rulebook_changes_its_words_with_its_ruleset(missing, window):
    for name, word in (("wits", "HAB"), ("steel", "Agilité")):
        window.show(RulebookScene(window.app, RULES, name))
        assert tr("Agility") == word


def test_teams_that_are_named_for_a_colour_are_named_in_french(missing):
    battle = Battle.load("crossroads", seed=1)
    battle.concede("orange")
    battle.concede("purple")
    told = [str(event).replace("\N{NO-BREAK SPACE}", " ") for event in battle.events]
    assert "Violet abandonne" in told
    assert "Bleu + Vert l’emporte : l’ennemi abandonne" in told
    assert text.team_name("Close") == "Close"


@pytest.mark.parametrize("name", RULES.rulesets)
def test_a_battle_in_the_terminal_is_all_in_french(missing, name):
    arguments = ("duel", "--text", "--ruleset", name, "--seed", 1, "--ai", "orange=greedy")
    run = estoc("play", *arguments, typed=(EVERY_COMMAND + "1\n" * 6) * 2 + "concede\n")
    assert "Duel judiciaire" in run.out
    assert "l’emporte" in run.out
    assert missing == set()


@pytest.mark.parametrize("name", RULES.rulesets)
def test_a_battle_in_the_window_is_all_in_french_and_fits(missing, window, name):
    battle, player, cut = Battle.load("duel", name, seed=1), make_player("greedy"), set()
    seat(battle, "orange", "greedy")
    window.app.settings.speed = "instant"
    scene = window.show(BattleScene(window.app, battle))
    window.click("Au combat")
    while battle.decision and len(battle.decisions) < 24:
        window.settle(dt=2)
        for unit in battle.view("blue").units:
            window.move_to(scene.board_view.camera.rect(unit.cell).center)
            cut.update(window.app.ui.cut_short)
        if battle.decision:
            scene.controller.play(player.choose(battle.view("blue"), battle.decision))
    if battle.decision:
        battle.concede("blue")
    window.show(ResultScene(window.app, battle))
    window.settle()
    assert "Revanche" in window.labels
    assert (missing, cut | set(window.app.ui.cut_short)) == (set(), set())


@pytest.mark.parametrize("name", RULES.rulesets)
def test_the_rulebook_is_all_in_french_and_fits(missing, window, name):
    window.show(RulebookScene(window.app, RULES, name))
    chapters = [widget.key for widget in window.scene.controls.widgets if widget.key.startswith("chapter")]
    cut = set()
    for label in [*chapters, *(tr(sheet.title) for sheet in RULES.ruleset(name).roster.values())]:
        window.click(label)
        cut.update(window.app.ui.cut_short)
    assert "Toutes les actions" in window.labels
    assert (missing, cut) == (set(), set())


@pytest.mark.parametrize("name", RULES.rulesets)
def test_the_army_builder_describes_and_refuses_gear_in_french(missing, name):
    ruleset, told = RULES.ruleset(name), set()
    for key, rack in armies.armoury(ruleset).items():
        for gear in rack:
            told |= {str(gear.title), str(gear.detail)}
            soldiers = (armies.Soldier(kind, {key: gear.value}) for kind in armies.for_hire(ruleset))
            told |= {armies.loadout_fault(ruleset, soldier) for soldier in soldiers}
    assert [words for words in told if re.search(r"\b(the|needs?|weapon|shield)\b", words)] == []
    assert missing == set()
