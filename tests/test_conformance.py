"""One suite for every ruleset on every shipped map. `tools/soak.py` runs the same checks at length."""

import random

import pytest

from estoc import Battle
from estoc.content.maps.loading import shipped_maps
from estoc.content.rules.loading import load_rules
from tests.support.conformance import bare_setup, check_every_option, play_checked
from tests.support.random_missions import with_mission

RULESETS = load_rules().rulesets


@pytest.mark.parametrize("map", shipped_maps())
@pytest.mark.parametrize("ruleset", RULESETS)
def test_random_play_ends_keeps_secrets_and_survives_saves(ruleset, map, tmp_path):
    assert play_checked(Battle(bare_setup(map, ruleset), seed=7), 7, tmp_path, save_chance=0.003).result


@pytest.mark.parametrize(("map", "seed"), [("ambush", 1), ("tower", 2), ("muster", 3)])
@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_random_mission_ends_keeps_secrets_and_survives_saves(ruleset, map, seed, tmp_path):
    setup = with_mission(bare_setup(map, ruleset), random.Random(seed))
    assert play_checked(Battle(setup, seed), seed, tmp_path).result


@pytest.mark.parametrize("map", ["brawl", "tower", "raid"])
@pytest.mark.parametrize("ruleset", RULESETS)
def test_every_offered_option_is_legal(ruleset, map):
    assert check_every_option(bare_setup(map, ruleset), random.Random(3)) > 20


@pytest.mark.parametrize("ruleset", RULESETS)
def test_always_taking_the_first_option_ends_a_battle(ruleset):
    battle = Battle.load("ford", ruleset=ruleset, seed=1)
    for _ in range(20_000):
        if not (decision := battle.decision):
            break
        battle.play(decision.options[0])
    assert battle.result
