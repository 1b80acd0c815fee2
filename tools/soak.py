"""Play many battles over every map, ruleset and option, under the conformance suite's checks.

python tools/run.py tool soak [--battles 20000] [--first 0] [--jobs N]

Battle N is always the same battle, so a failure can be played again alone with `--first N --battles 1`.
"""

import argparse
import itertools
import os
import sys
import tempfile
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import cache, lru_cache
from pathlib import Path

from rich.progress import track

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from estoc.ai.players import make_player
from estoc.content.maps.loading import shipped_maps
from estoc.content.rules.loading import load_rules
from estoc.world.battle import Battle
from tests.support.conformance import bare_setup, charging_choice, play_checked

IN_A_ROW = 64
"""Battles of one pairing follow each other, so that they share the cache of odds."""
SAVING_ONE_IN = 21


@cache
def pairings():
    """Each map under each ruleset with each combination of its options."""
    rules, found = load_rules(), []
    for ruleset in rules.rulesets:
        choices = {**rules.board.choices, **rules.ruleset(ruleset).data.choices}
        for values in itertools.product(*(choice.values for choice in choices.values())):
            found += [(map, ruleset, tuple(zip(choices, values, strict=True))) for map in shipped_maps()]
    return found


@lru_cache(maxsize=1)
def setup_for(map, ruleset, options):
    return bare_setup(map, ruleset, options=dict(options))


def greedy_choice(battle, seed):
    players = {team: make_player("greedy", seed) for team in battle.teams}
    return lambda _chance, _battle: players[battle.decision.team].choose(
        battle.view(battle.decision.team), battle.decision
    )


def soak_one(number):
    """How many decisions the battle took, and what went wrong in it, if anything."""
    place = number // IN_A_ROW % len(pairings())
    battle = Battle(setup_for(*pairings()[place]), number)
    choose = charging_choice if number % 2 else greedy_choice(battle, number)
    try:
        with tempfile.TemporaryDirectory() as folder:
            play_checked(battle, number, None if number % SAVING_ONE_IN else Path(folder), choose, save_chance=0.003)
    except Exception:
        return len(battle.decisions), f"battle {number} {pairings()[place]}:\n{traceback.format_exc(limit=-4)}"
    return len(battle.decisions), ""


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--battles", type=int, default=20_000)
    parser.add_argument("--first", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    asked = parser.parse_args(arguments)
    numbers, tally = range(asked.first, asked.first + asked.battles), Counter()
    with ProcessPoolExecutor(asked.jobs) as pool:
        for decisions, fault in track(pool.map(soak_one, numbers, chunksize=IN_A_ROW), "Soaking", len(numbers)):
            tally.update(decisions=decisions, failures=bool(fault))
            if fault:
                print(fault, flush=True)
    print(f"{len(numbers)} battles, {tally['decisions']} decisions, {tally['failures']} failures")
    return int(tally["failures"] > 0)


if __name__ == "__main__":
    sys.exit(main())
