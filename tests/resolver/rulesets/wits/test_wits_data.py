"""Odds cases, sheets, and the rules data."""

import json
from fractions import Fraction
from pathlib import Path

import pytest

from estoc.content.formats.toml_files import Source
from estoc.content.rules.loading import Rules, load_rules
from estoc.content.rules.odds_cases import damage_of
from estoc.errors import FileError
from estoc.resolver.api.schema import RuleError

CASES = Path(__file__).parents[3] / "cases" / "odds" / "wits.jsonl"


def damage(**case):
    return damage_of({"ruleset": "wits", **case}, load_rules())


@pytest.mark.parametrize("line", CASES.read_text(encoding="utf-8").splitlines(), ids=lambda line: "")
def test_a_blow_has_the_damage_that_was_computed_apart(line):
    case = json.loads(line)
    assert damage(**case["case"]) == {int(amount): Fraction(chance) for amount, chance in case["damage"].items()}


def test_blank_sheets_are_average_fighters_with_bare_hands():
    # Against 50: faces 1-5 give 10, 6-9 give 5, each ten after that one less, and 50 and up nothing.
    hundredths = {0: 51, 1: 10, 2: 10, 3: 10, 4: 10, 5: 4, 10: 5}
    assert damage() == {amount: Fraction(share, 100) for amount, share in hundredths.items()}


@pytest.mark.parametrize(("listed", "power"), [(1, 4), (9, 8), (12, 12), (17, 20), (99, 20)])
def test_an_explosion_has_the_nearest_fixed_power(listed, power):
    assert damage(attack="explosion", power=listed, defender={"unit": "knight"}) == {power: 1}


def test_a_fall_cannot_be_defended():
    assert damage(attack="fall", defence="dodge") == dict.fromkeys(range(1, 13), Fraction(1, 12))


def test_cases_know_back_stabs_cover_social_attacks_and_two_weapons():
    assert damage(attack="back-stab", attacker={"strength": 30}) == damage()
    assert damage(attack="ranged", cover=True, attacker={"perception": 70}) == damage()
    social = damage(attack="intimidate", defence="endure", social=True, defender={"will": 90})
    assert social == damage(attack="intimidate", defence="endure")
    assert max(damage(attack="second-attack", attacker={"weapon": "sword", "off_hand": "dagger"})) == 5 + 4


@pytest.mark.parametrize(
    ("case", "complaint"),
    [
        ({"attack": "tickle"}, "attack"),
        ({"defence": "parry"}, "defence"),
        ({"spot": "nose"}, "spot"),
        ({"attack": "intimidate", "spot": "head"}, "words cannot be aimed"),
        ({"attack": "ranged", "attacker": {"weapon": "sword"}}, "no ranged attack"),
        ({"attack": "twin-attack"}, "two one-handed weapons"),
        ({"attacker": {"weapon": "maul", "shield": "buckler"}}, "3 hands"),
        ({"attacker": {"second_shield": "buckler"}}, "needs a first"),
        ({"attacker": {"kit": "bandages"}}, "only a healer"),
        ({"attacker": {"weapon": {"pierce_armour": "some"}}}, "pierce_armour"),
    ],
)
def test_a_wrong_case_is_refused_with_its_cause(case, complaint):
    with pytest.raises(RuleError, match=complaint):
        damage(**case)


@pytest.mark.parametrize(
    ("overlay", "complaint"),
    [
        ({"numbers": {"level": 0}}, "level"),
        ({"numbers": {"explosions": {"powers": []}}}, "powers"),
        ({"spots": {"arm": {"injury": {"status": "sore"}}}}, "sore"),
        ({"spots": {"body": {"title": "Body"}}}, "Rename"),
        ({"unarmed": "feet"}, "feet"),
    ],
)
def test_wrong_rules_are_refused_when_loaded(overlay, complaint):
    with pytest.raises(FileError, match=complaint):
        Rules([*load_rules().sources, Source("overlay", ("wits",), overlay)]).ruleset("wits")


def test_every_card_table_and_ware_is_worded_in_full():
    wits = load_rules().ruleset("wits")
    lines = [line for sheet in wits.roster.values() for line in wits.card(wits.stand_in(sheet))]
    words = [word for line in lines for word in (line.title, line.value, *line.notes)]
    words += [word for table in wits.rulebook() for row in ([table.text], *table.rows) for word in row]
    words += [ware.detail for wares in wits.armoury().values() for ware in wares]
    assert words and not [word for word in words if "{" in str(word)]


def test_a_weapon_on_the_ground_goes_by_its_title():
    assert load_rules().ruleset("wits").item("hammer").title == "War hammer"
