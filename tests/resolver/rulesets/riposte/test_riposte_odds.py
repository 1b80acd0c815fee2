import json
from fractions import Fraction
from pathlib import Path

import pytest

from estoc.content.formats.toml_files import Source
from estoc.content.rules.loading import Rules, load_rules
from estoc.content.rules.odds_cases import damage_of
from estoc.errors import FileError
from estoc.resolver.api.odds import Stake, attack_loss, attack_odds
from estoc.resolver.api.schema import RuleError
from estoc.resolver.rulesets.riposte.attacks import Attack, flurry
from estoc.resolver.rulesets.riposte.fast_odds import blow_loss, blow_odds
from estoc.resolver.rulesets.riposte.modifiers import Combat
from tests.support.fencing import bout, fencer

CASES = [json.loads(line) for line in (Path(__file__).parents[3] / "cases/odds/riposte.jsonl").read_text().splitlines()]
RULES = load_rules()
BOW = {"offence": 50, "weapon": {"family": "missile", "fumble": 1}}


def unharmed(**case):
    return damage_of({"ruleset": "riposte", **case}, RULES).get(0, 0)


@pytest.mark.parametrize("row", CASES)
def test_the_chance_of_no_damage_matches_a_separate_calculation(row):
    assert damage_of(row["case"], RULES)[0] == Fraction(row["damage"]["0"])


@pytest.mark.parametrize(
    ("case", "misses"),
    [
        ({}, 60),
        ({"arc": "flank"}, 45),
        ({"arc": "rear"}, 40),
        ({"arc": "rear", "attack": "back-stab", "defence": "parry"}, 20),
        ({"stunned": True}, 40),
        ({"prone": True, "defence": "dodge"}, 40),
        ({"defender": {"shield": True}}, 85),
        ({"attack": "riposte"}, 80),
        ({"attack": "riposte", "after": "feint"}, 70),
        ({"attack": "riposte", "after": "riposte"}, 90),
        ({"attack": "flurry", "extra": 2}, 80),
        ({"attacker": BOW}, 30),
        ({"attacker": BOW, "cover": True}, 50),
    ],
)
def test_a_case_may_name_any_attack_and_circumstance(case, misses):
    assert unharmed(**{"attacker": {"offence": 10}, **case}) == Fraction(misses, 100)


def test_a_shield_blocks_a_missile_as_often_as_half_the_offence_is_rolled():
    # A roll of 55 or less misses. The block is an open roll of 50 or less, and all of 1 to 5 are.
    defender = {"offence": 100, "shield": True}
    assert unharmed(attacker=BOW, defender=defender, defence="shield") == Fraction(55, 100) + Fraction(45, 200)


def test_a_case_may_bring_an_ally():
    assert unharmed(defence="interpose", ally="bodyguard") > unharmed(defence="none")


@pytest.mark.parametrize(
    ("case", "complaint"),
    [
        ({"defence": "pary"}, "parry"),
        ({"defence": "interpose"}, "made by an ally"),
        ({"attack": "shoot"}, "nothing to shoot"),
        ({"attack": "hold"}, "bare hands"),
        ({"attacker": {"weapon": {"family": "pointy"}}}, "attacker.weapon.family"),
        ({"defender": {"weapon": "bow", "shield": True}}, "both hands"),
        ({"defender": {"armour": "tin"}}, "defender.armour"),
    ],
)
def test_a_case_that_cannot_be_is_refused(case, complaint):
    with pytest.raises(RuleError, match=complaint):
        unharmed(**case)


@pytest.mark.parametrize(("weapon", "extra"), [("sword", 0), ("mace", 2), ("bow", 0)])
def test_the_short_roads_reach_the_same_odds_and_toll_as_every_branch(weapon, extra):
    defender = {"shield": "shield", "acrobatics": 120}
    battle = bout("A B D", a={"weapon": weapon}, b=defender, D=fencer(weapon="bow"))
    ruleset, a, b = battle.setup.ruleset, battle.fighter("A"), battle.fighter("B")
    held = ruleset.stats.held(a)
    attack = flurry(ruleset.stats, a, b, held, extra) if extra else Attack("strike", a, b, held)
    blow, stake = Combat(ruleset.stats, battle.field).foreseen(attack), Stake(19, 32)
    short, long = blow_odds(blow, stake), attack_odds(blow, stake)
    assert (short.chance, short.damage, short.downed) == (long.chance, long.damage, long.downed)
    assert short.answers == long.answers
    assert blow_loss(blow, stake) == pytest.approx(attack_loss(blow, stake))


@pytest.mark.parametrize(
    ("overlay", "place"),
    [
        ({"numbers": {"sneak": "tricky"}}, "sneak"),
        ({"numbers": {"agility_per_cell": 0}}, "agility_per_cell"),
        ({"fumbles": []}, "fumbles"),
        ({"armours": {"bark": {"title": "Bark"}}}, "bark"),
        ({"families": {"blunt": {"criticals": "squash"}}}, "squash"),
        ({"families": {"blunt": {"table": {"none": {"from": 151}}}}}, "from"),
        ({"criticals": {"slash": {"rows": [{"up_to": 50}, {"up_to": 40}]}}}, "up_to"),
        ({"defences": {"dodge": {"by_critical": ["easy"]}}}, "by_critical"),
        ({"defences": {"duck": {"difficulty": "easy"}}}, "duck"),
        ({"unarmed": "sword"}, "martial"),
    ],
)
def test_faulty_rules_are_refused_as_they_load(overlay, place):
    with pytest.raises(FileError, match=place):
        Rules([*RULES.sources, Source("mine.toml", ("riposte",), overlay)]).ruleset("riposte")


def test_every_page_card_and_shelf_can_be_worded():
    ruleset = RULES.ruleset("riposte")
    cards = [line for sheet in ruleset.roster.values() for line in ruleset.card(ruleset.stand_in(sheet))]
    words = [each for line in cards for each in (line.title, line.value, *line.notes)]
    words += [gear.detail for shelf in ruleset.armoury().values() for gear in shelf]
    for table in ruleset.rulebook():
        assert all(len(row) == len(table.columns) for row in table.rows)
        words += [table.title, table.text, *(cell for row in table.rows for cell in row)]
    assert not [str(each) for each in words if "{" in str(each)]
