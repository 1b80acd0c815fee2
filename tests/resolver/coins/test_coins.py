"""A sixth ruleset plays with no change to the engine."""

import random
from fractions import Fraction
from pathlib import Path

import pytest

from estoc import Battle
from estoc.ai.players import make_player, play_out
from estoc.content.maps.loading import shipped_maps
from estoc.content.rules.loading import load_rules
from estoc.content.rules.odds_cases import damage_of
from estoc.resolver import registry
from tests.resolver.coins.coins import Coins
from tests.support.conformance import bare_setup, check_every_option, play_checked

RULES = Path(__file__).parent / "rules"


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setattr(registry, "_registered", {})
    registry.register("coins", Coins)


@pytest.mark.parametrize("map", shipped_maps())
def test_it_passes_the_conformance_suite(map, tmp_path):
    assert play_checked(Battle(bare_setup(map, "coins", RULES), 1), 1, tmp_path, save_chance=0.003).result


def test_every_option_that_it_offers_is_legal():
    assert check_every_option(bare_setup("brawl", "coins", RULES), random.Random(1)) > 20


def test_its_odds_come_from_its_one_rule():
    case = {"ruleset": "coins", "defence": "duck", "attacker": {"unit": "brute"}}
    assert damage_of(case, load_rules(RULES)) == {0: Fraction(3, 4), 3: Fraction(1, 4)}


@pytest.mark.parametrize("player", ["greedy", "tactician"])
def test_the_computer_plays_it_untaught(player):
    battle = Battle.load("ford", "coins", seed=1, rules=RULES)
    assert play_out(battle, {"blue": make_player("random"), "orange": make_player(player)}).result.winner == "orange"
