import json
from collections import Counter
from fractions import Fraction
from math import sqrt
from pathlib import Path

import pytest

from estoc.content.rules.odds_cases import damage_of
from estoc.resolver.api.options import Option
from estoc.resolver.api.schema import RuleError
from tests.resolver.rulesets.steel.sparring import APART, PASS, bout, lost, rules, weapon, wearing

CASES = Path(__file__).parents[3] / "cases" / "odds" / "steel.jsonl"
# A body that soaks only with a critical.
BARE = {"constitution": 0}


def odds(**case):
    return damage_of({"ruleset": "steel", **case}, rules())


def test_the_odds_match_cases_computed_apart_from_the_game():
    cases = [json.loads(line) for line in CASES.read_text().splitlines()]
    assert len(cases) == 120
    for each in cases:
        assert odds(**each["case"]) == {int(key): Fraction(value) for key, value in each["damage"].items()}, each


@pytest.mark.parametrize(
    ("case", "most"),
    [
        ({"attacker": weapon(kind="kick")}, 6 + 1),
        ({"attacker": weapon(kind="kick") | {"boots": True}}, 8 + 1),
        ({"attacker": weapon(kind="heavy-ranged")}, 8 + 1),
        ({"attacker": weapon(kind="heavy-ranged"), "distance": 4}, 10 + 1),
        ({"attacker": weapon(kind="heavy-thrown"), "attack": "shot"}, 8 + 1),
        ({"attacker": weapon(kind="colossal") | {"ancestry": "akaan", "strength": 70, "level": 3}}, 10 + 1 + 3),
        ({"attacker": weapon(kind="giant") | {"strength": 70, "level": 0}, "options": {"level_bonus": "best"}}, 8 + 1),
        ({"attacker": {"shield": "pavise"}, "attack": "shield-strike"}, 4 + 1),
        ({"attacker": {"unit": "knight", "level": 4, "weapon": {"like": "mace", "smith": 0}}}, 7 + 4),
        ({"attacker": weapon(), "attack": "three-cuts"}, 6 + 1 - 1),
        ({"attacker": weapon(), "attack": "high-guard"}, 6 + 1 + 2),
        ({"spell": "fire-dart"}, 8 + 2),
        ({"attack": "fire-dart"}, 8 + 2),
        ({"attack": "spell", "attacker": {"spells": ["mend", "fire-dart"]}}, 8 + 2),
        ({"spell": {"dice": "d12"}}, 12),
    ],
)
def test_the_worst_wound_is_a_critical_met_by_a_fumbled_soak(case, most):
    damage = odds(**case)
    assert (max(damage), damage[max(damage)]) == (most + 2 + 2, Fraction(1, 20) ** 2)


@pytest.mark.parametrize(
    "kind", ["small-ranged", "medium-ranged", "heavy-ranged", "small-thrown", "thrown", "heavy-thrown"]
)
def test_a_shield_that_parries_stops_any_missile_without_pierce(kind):
    damage = odds(attack="shot", defence="parry", attacker=weapon(kind=kind), defender=BARE | {"shield": "buckler"})
    assert 1 - damage[0] == Fraction(1, 2) * Fraction(1, 2) * Fraction(95, 100)


@pytest.mark.parametrize(
    ("case", "reason"),
    [
        ({"attack": "shot"}, "cannot be shot"),
        ({"attack": "second-strike", "attacker": weapon()}, "second strike needs"),
        ({"attack": "shield-strike"}, "needs a shield"),
        ({"attack": "spell"}, "knows no spell"),
        ({"spell": "mend"}, "deals no damage"),
        ({"defence": "pary"}, 'Did you mean "parry"'),
    ],
)
def test_a_case_that_cannot_happen_is_refused(case, reason):
    with pytest.raises(RuleError, match=reason):
        odds(**case)


@pytest.mark.parametrize(
    ("sheet", "best"),
    [({"strength": 85, "level": 3}, "parry"), ({"agility": 85}, "dodge"), (wearing("doltores"), "soak")],
)
def test_no_defence_is_best_for_everyone(sheet, best):
    battle = bout(weapon(kind="thrown"), sheet, APART)
    battle.act("shoot B", rolls=[PASS, 4])
    assert max(reversed(battle.decision.options), key=Option.worth).verb == best


@pytest.mark.parametrize(
    ("attack", "a", "b", "picture"),
    [
        ("leg-sweep B", {"techniques": ["leg-sweep"]} | weapon("blunt"), wearing("light"), "A B"),
        ("shoot B", weapon("piercing", "medium-ranged"), {"shield": "buckler", **wearing("medium")}, "A . = B"),
        ("back-stab B", {"assassination": 2} | weapon("slashing"), {"facing": "E"}, "A B"),
    ],
)
def test_the_odds_shown_match_many_seeded_blows(attack, a, b, picture):
    blows, wounds = 500, Counter()
    a, b = a | {"level": 2, "dexterity": 80, "strength": 80}, b | {"constitution": 90}
    shown = bout(a, b, picture).option(attack).odds().damage
    for seed in range(blows):
        battle = bout(a, b, picture, seed=seed)
        battle.play(attack)
        if battle.decision.topic == "defence":
            battle.play(max(battle.decision.options, key=Option.worth))
        wounds[lost(battle)] += 1
    assert set(wounds) <= set(shown)
    for damage, chance in shown.items():
        assert abs(wounds[damage] - blows * chance) <= 3.5 * sqrt(blows * chance * (1 - chance)) + 1, damage
