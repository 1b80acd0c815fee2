"""Measures how often master wins: `python tools/master_strength.py --against tactician --seeds 12`.

A trial is a shipped map's name or one of `TRIALS`, which are generated fields. Each seed is another field, and is
played from both sides under each ruleset. A draw counts as a loss. Master was tuned on the seeds under 1000.
"""

from argparse import ArgumentParser
from collections import defaultdict
from itertools import product

from msgspec.structs import replace

from estoc.ai.players import make_player, play_out, player_seed
from estoc.content.generator.fields import load_field
from estoc.content.generator.recipe import recipe_for
from estoc.content.maps.objectives import Objective
from estoc.content.rules.loading import Rules, load_rules
from estoc.sim.intervals import wilson
from estoc.world.battle import Battle
from estoc.world.setup import Setup

TRIALS = ("rout", "fog", "assassinate", "hold", "escape", "blue-holds", "blue-escapes")
ONE_SIDED = {"blue-holds": "hold", "blue-escapes": "escape"}
"""Only blue has the objective, and orange wins if it is not met in time."""
ONE_SIDED_ROUNDS = 12
SIZES = ("medium", "small", "medium", "small", "medium", "large")


def setup_of(trial: str, seed: int, rules: Rules, ruleset: str) -> Setup:
    if trial not in TRIALS:
        return Setup.load(trial, ruleset)
    objective = "rout" if trial == "fog" else ONE_SIDED.get(trial, trial)
    recipe = recipe_for(seed, size=SIZES[seed % len(SIZES)], objective=objective)
    scenario = replace(load_field(recipe, rules), fog=trial == "fog")
    if trial in ONE_SIDED:
        blue, orange = scenario.teams
        teams = blue, replace(orange, objective=Objective())
        scenario = replace(scenario, teams=teams, limit_winner=orange.name, round_limit=ONE_SIDED_ROUNDS)
    return Setup(scenario, rules, ruleset)


def master_wins(setup: Setup, seed: int, team: str, opponent: str) -> bool:
    battle = Battle(setup, seed)
    names = ["master" if each == team else opponent for each in battle.teams]
    players = {each: make_player(names[seat], player_seed(seed, seat)) for seat, each in enumerate(battle.teams)}
    result = play_out(battle, players).result
    return bool(result and result.winner == setup.sides[team])


def rate(wins: list[bool]) -> str:
    low, high = wilson(sum(wins), len(wins))
    return f"{sum(wins)} of {len(wins)}, {sum(wins) / len(wins):.0%} ({100 * low:.0f}–{100 * high:.0f})"


def main() -> None:
    parser, rules = ArgumentParser(description=__doc__), load_rules()
    parser.add_argument("--against", default="tactician", help="one of our players, or module:Class")
    parser.add_argument("--trials", nargs="+", default=[*TRIALS, "market", "ambush"])
    parser.add_argument("--rulesets", nargs="+", default=list(rules.rulesets))
    parser.add_argument("--seeds", type=int, default=12, help="for each trial")
    parser.add_argument("--first-seed", type=int, default=1000)
    asked = parser.parse_args()
    by_role = defaultdict[str, list[bool]](list)
    for ruleset in asked.rulesets:
        by_trial = defaultdict[str, list[bool]](list)
        for (number, trial), offset in product(enumerate(asked.trials), range(asked.seeds)):
            seed = asked.first_seed + number * asked.seeds + offset
            setup = setup_of(trial, seed, rules, ruleset)
            for team in setup.sides:
                by_trial[trial].append(master_wins(setup, seed, team, asked.against))
                by_role[f"{trial}, as {team}"].append(by_trial[trial][-1])
        print(f"{ruleset}: {rate([won for wins in by_trial.values() for won in wins])}")
        print("  " + ", ".join(f"{trial} {sum(wins)}" for trial, wins in by_trial.items()), flush=True)
    for role, wins in by_role.items():
        print(f"{role}: {rate(wins)}")
    print(f"all: {rate([won for wins in by_role.values() for won in wins])}")


if __name__ == "__main__":
    main()
