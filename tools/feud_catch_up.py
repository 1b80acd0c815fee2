"""Finds the `feud.catch_up` at which the loser of a feud's first battle wins half of the second battles.

The drafts and the fields are random, and `greedy` plays both sides. The help goes down a step after a feud in which
the loser won the second battle, and up a step after one in which they lost again, so it settles about the even point.
"""

import argparse
import random
from statistics import mean

from estoc.ai.players import make_player, play_out
from estoc.campaign.computer_camp import make_camp
from estoc.campaign.feud import Feud
from estoc.campaign.feud_state import PLAYERS, other


def fight(feud: Feud, chance: random.Random) -> int | None:
    """Camp, fight one battle, and return its winner."""
    for player in PLAYERS:
        make_camp(feud.camp(player))
    feud.pick_field(chance.choice(feud.settings.feud.fields))
    battle = feud.battle()
    assert battle
    feud.finish(play_out(battle, {team: make_player("greedy", feud.seed) for team in battle.teams}))
    return feud.state.reports[-1].winner


def comes_back(ruleset: str, seed: int, points: int) -> bool | None:
    """Whether the first battle's loser wins the second with this much help; None if either is drawn."""
    feud, chance = Feud.begin(["A", "B"], ruleset, seed), random.Random(seed)
    while (player := feud.drafter) is not None:
        feud.pick(chance.choice([offer for offer in feud.picks(player) if not feud.camp(player).refusal(offer)]))
    if (first := fight(feud, chance)) is None:
        return None
    feud.state.companies[other(PLAYERS[first])].points += points - feud.settings.feud.catch_up_under(ruleset)
    second = fight(feud, chance)
    return None if second is None else second != first


def main() -> None:
    """Print each feud's help and outcome, and then the totals."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ruleset")
    parser.add_argument("--feuds", type=int, default=40)
    parser.add_argument("--start", type=int, default=16, help="the help in the first feud")
    parser.add_argument("--step", type=int, default=4, help="0 tries one amount of help")
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    given = parser.parse_args()
    points, tried = given.start, list[tuple[int, bool]]()
    for seed in range(given.first, given.first + given.feuds):
        if (won := comes_back(given.ruleset, seed, points)) is not None:
            print(f"seed {seed}: {points} points, {'won' if won else 'lost'}", flush=True)
            tried.append((points, won))
            points = max(0, points - given.step) if won else points + given.step
    helps, wins = zip(*tried, strict=True)
    print(f"{given.ruleset}: won {sum(wins)} of {len(wins)}, with {mean(helps):.0f} points on average")


if __name__ == "__main__":
    main()
