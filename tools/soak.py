"""Play many battles of every kind, under the conformance suite's checks.

python tools/run.py tool soak [--battles 100000] [--first 0] [--jobs N] [--minutes M]

Battle N is always the same battle, so a failure can be played again alone with `--first N --battles 1`.
"""

import argparse
import os
import sys
import tempfile
import time
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import lru_cache
from pathlib import Path
from random import Random
from typing import NamedTuple

from rich.progress import track

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from msgspec.structs import replace

from estoc.ai.players import make_player, player_seed
from estoc.campaign.campaign import Campaign
from estoc.campaign.computer_camp import make_camp
from estoc.content.campaigns.chapters import Chapters
from estoc.content.generator.fields import load_field
from estoc.content.generator.recipe import recipe_for
from estoc.content.generator.settings import settings
from estoc.content.maps.loading import shipped_maps
from estoc.content.packs.finding import list_packs
from estoc.content.rules.loading import load_rules
from estoc.sim.pricing.price_list import price_list
from estoc.sim.pricing.recruiting import mixed, rearmed
from estoc.world.battle import Battle
from estoc.world.setup import Setup
from tests.support.conformance import bare_setup, charging_choice, play_checked
from tests.support.random_missions import with_mission

IN_A_ROW = 100
"""Battles on one field follow each other, so that they share the cache of odds."""
ALIKE = 20
"""Within a row, so many battles have the same armies, generated ground or chapter."""
KINDS = ("map", "random mission", "pack mission", "armies", "campaign", "generated", "random mission", "map")
PLAYERS = ("charging", "greedy") * 5 + ("gentle", "tactician", "random")
MASTER_ONE_IN = 499
SAVING_ONE_IN = 21
RANDOM_PLAY_ROUNDS = 3
"""The player `random` seldom ends a turn or lands a blow, so its battles are cut short."""


class Field(NamedTuple):
    """What a row of battles is played on."""

    kind: str
    source: str
    ruleset: str
    options: tuple[tuple[str, str], ...]


@lru_cache(maxsize=1)
def field_of(row):
    """Each kind in turn, on a map, under a ruleset and with options that are drawn at random."""
    chance, rules, kind = Random(row), load_rules(), KINDS[row % len(KINDS)]
    ruleset = chance.choice(rules.rulesets)
    choices = {**rules.board.choices, **rules.ruleset(ruleset).data.choices}
    options = tuple((name, chance.choice(choice.values)) for name, choice in choices.items())
    return Field(kind, str(chance.choice(sources_of(kind))), ruleset, options)


def sources_of(kind):
    packs = [pack for pack in list_packs() if pack.shipped]
    if kind == "campaign":
        return [path for pack in packs for path in pack.campaigns.values()]
    if kind == "generated":
        return list(settings().objectives)
    if kind == "pack mission":
        return [path for pack in packs for path in pack.maps.values()]
    return list(shipped_maps())


@lru_cache(maxsize=1)
def setup_of(field):
    return bare_setup(field.source, field.ruleset, options=dict(field.options))


@lru_cache(maxsize=2)
def chapters_of(field):
    return Chapters.load(Path(field.source), field.ruleset, (), dict(field.options))


@lru_cache(maxsize=1)
def generated_setup(field, seed):
    rules, chance = load_rules(), Random(seed)
    teams = chance.choice([2, 2, 3, 4]) if field.source == "rout" else 2
    scenario = load_field(recipe_for(seed, size="small", objective=field.source, teams=teams), rules)
    return Setup(replace(scenario, scenery=None), rules.with_options(field.ruleset, dict(field.options)), field.ruleset)


@lru_cache(maxsize=1)
def with_random_armies(setup, seed):
    chance = Random(seed)
    prices = price_list(setup.rules, setup.ruleset_name)
    armies = {team: mixed(prices, chance.randint(40, 100), chance) for team in list(setup.sides)[:2]}
    geared = {team: [chance.choice([each, *rearmed(prices, each)]) for each in army] for team, army in armies.items()}
    return setup.with_armies({team: tuple(army) for team, army in geared.items()})


def player_of(number):
    return "master" if number % MASTER_ONE_IN == MASTER_ONE_IN - 1 else PLAYERS[number % len(PLAYERS)]


def play(battle, number, folder):
    name = player_of(number)
    if name == "charging":
        choose = charging_choice
    else:
        players = {team: make_player(name, player_seed(number, seat)) for seat, team in enumerate(battle.teams)}

        def choose(_chance, battle):
            return players[battle.decision.team].choose(battle.view(battle.decision.team), battle.decision)

    saves = None if number % SAVING_ONE_IN else folder
    most_rounds = RANDOM_PLAY_ROUNDS if name == "random" else None
    return play_checked(battle, number, saves, choose, save_chance=0.003, most_rounds=most_rounds)


def play_chapter(field, number, folder):
    """A chapter drawn at random, with the camps before and after it, and a save of the campaign."""
    chapters = chapters_of(field)
    campaign = Campaign.begin(chapters, number, deadly=bool(number % 3))
    campaign.state.chapter = Random(number // ALIKE).choice(list(chapters.definition.chapters))
    make_camp(campaign.camp())
    battle = play(campaign.battle(), number, folder)
    if battle.result:
        campaign.finish(battle)
    if battle.result and not campaign.over:
        make_camp(campaign.camp())
    if not number % SAVING_ONE_IN:
        campaign.save(folder / "campaign")
        assert Campaign.restore(folder / "campaign").company == campaign.company, "the company is not restored whole"
    return battle


def play_battle(field, number, folder):
    if field.kind == "campaign":
        return play_chapter(field, number, folder)
    setup = generated_setup(field, number // ALIKE) if field.kind == "generated" else setup_of(field)
    if field.kind == "random mission":
        setup = with_mission(setup, Random(number))
    elif field.kind == "armies":
        setup = with_random_armies(setup, number // ALIKE)
    return play(Battle(setup, number), number, folder)


def soak_one(number):
    """How many decisions the battle took, and what went wrong in it, if anything."""
    field = field_of(number // IN_A_ROW)
    try:
        with tempfile.TemporaryDirectory() as folder:
            return len(play_battle(field, number, Path(folder)).decisions), ""
    except Exception:
        return 0, f"battle {number}, {player_of(number)}, {field}:\n{traceback.format_exc(limit=-5)}"


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--battles", type=int, default=100_000)
    parser.add_argument("--first", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--minutes", type=float, default=float("inf"), help="stop after this long")
    asked = parser.parse_args(arguments)
    numbers, tally = range(asked.first, asked.first + asked.battles), Counter()
    deadline = time.monotonic() + 60 * asked.minutes
    with ProcessPoolExecutor(asked.jobs) as pool:
        outcomes = track(pool.map(soak_one, numbers, chunksize=IN_A_ROW), "Soaking", len(numbers))
        for number, (decisions, fault) in zip(numbers, outcomes, strict=True):
            tally.update(battles=1, decisions=decisions, master=player_of(number) == "master", failures=bool(fault))
            if fault:
                print(fault, flush=True)
            if time.monotonic() > deadline:
                pool.shutdown(cancel_futures=True)
                break
    print("{battles} battles, {master} with master, {decisions} decisions, {failures:d} failures".format_map(tally))
    return int(tally["failures"] > 0)


if __name__ == "__main__":
    sys.exit(main())
