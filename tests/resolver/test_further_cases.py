"""Odds cases with every key that a case may hold, their answers worked out by a second program from the rules alone."""

import json
from fractions import Fraction
from pathlib import Path

import pytest

from estoc.content.rules.loading import load_rules
from estoc.content.rules.odds_cases import damage_of

FILES = sorted((Path(__file__).parents[1] / "cases" / "odds" / "further").glob("*.jsonl"))


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_the_odds_match_those_worked_out_apart_from_the_game(file):
    rules = load_rules()
    for line in file.read_text(encoding="utf-8").splitlines():
        row = json.loads(line)
        expected = {int(damage): Fraction(chance) for damage, chance in row["damage"].items()}
        found = damage_of(row["case"], rules)
        # Riposte's rows give only the chance of no damage, so that its tables of criticals can be tuned.
        assert {damage: found.get(damage, 0) for damage in expected} == expected, row["case"]
