"""Measures how even generated fields are: `python tools/field_balance.py --fields 6 --battles 20`.

`greedy` plays every team. A row is one objective and number of teams, and seeds take the looks in turn.
"""

from argparse import ArgumentParser
from collections import Counter
from itertools import product

from estoc.ai.players import make_player
from estoc.content.generator.fields import load_field
from estoc.content.generator.recipe import recipe_for
from estoc.content.generator.settings import settings
from estoc.content.rules.loading import load_rules
from estoc.world.battle import Battle
from estoc.world.result import Result
from estoc.world.setup import Setup


def fight(setup: Setup, seed: int) -> Result:
    battle = Battle(setup, seed)
    players = {team: make_player("greedy", seed * 4 + number) for number, team in enumerate(battle.teams)}
    while decision := battle.decision:
        battle.play(players[decision.team].choose(battle.view(decision.team), decision))
    assert battle.result
    return battle.result


def shares(results: list[Result], teams: int) -> str:
    wins = Counter(result.winner for result in results)
    return "/".join(f"{100 * wins[team] / len(results):.0f}" for team in settings().teams[:teams])


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--fields", type=int, default=6)
    parser.add_argument("--first-seed", type=int, default=1)
    parser.add_argument("--battles", type=int, default=20, help="on each field")
    parser.add_argument("--teams", type=int, nargs="+", default=[2, 3, 4])
    parser.add_argument("--objectives", nargs="+", default=list(settings().objectives))
    parser.add_argument("--size", default="medium")
    parser.add_argument("--ruleset")
    asked, rules, looks = parser.parse_args(), load_rules(), list(settings().looks)
    for teams, objective in product(asked.teams, asked.objectives):
        fields = []
        for seed in range(asked.first_seed, asked.first_seed + asked.fields):
            recipe = recipe_for(seed, looks[seed % len(looks)], asked.size, objective, teams)
            setup = Setup(load_field(recipe, rules), rules, asked.ruleset)
            fields.append([fight(setup, seed * asked.battles + number) for number in range(asked.battles)])
        every = [result for results in fields for result in results]
        rounds, ends = sum(result.rounds for result in every) / len(every), Counter(each.reason for each in every)
        print(f"{teams} teams, {objective}: {shares(every, teams)}% in {rounds:.1f} rounds, by {dict(ends)}")
        print("  each field:", *(shares(results, teams) for results in fields), flush=True)


if __name__ == "__main__":
    main()
