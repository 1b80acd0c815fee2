"""How long the computer thinks."""

from collections.abc import Iterator
from time import process_time

from benchmarks.timing import Line
from estoc.ai.players import make_player, player_seed
from estoc.content.rules.loading import load_rules
from estoc.resolver.api.odds import clear_odds_caches
from estoc.world.battle import Battle
from estoc.world.setup import Setup


def tactician(effort: float) -> Iterator[Line]:
    for name in load_rules().rulesets:
        longest, mean = _thinking("tactician", name, effort)
        measured, beside = f"{1000 * longest:.0f} ms", f"the mean: {1000 * mean:.0f} ms"
        yield Line(f"the tactician's longest turn under {name}", measured, beside, "under 1 s", longest < 1)


def master(effort: float) -> Iterator[Line]:
    for name in load_rules().rulesets:
        longest, mean = _thinking("master", name, effort)
        measured, beside = f"{1000 * mean:.0f} ms", f"the longest: {1000 * longest:.0f} ms"
        met = mean <= 0.15 and longest < 2
        yield Line(f"master's mean turn under {name}", measured, beside, "at most 150 ms, and never 2 s", met)


def _thinking(player: str, ruleset: str, effort: float) -> tuple[float, float]:
    """The longest and the mean turn, in seconds, from empty caches of odds."""
    clear_odds_caches()
    setup = Setup.load("ford", ruleset)
    turns = [seconds for seed in range(max(1, round(2 * effort))) for seconds in _turns(Battle(setup, seed), player)]
    return max(turns), sum(turns) / len(turns)


def _turns(battle: Battle, player: str) -> Iterator[float]:
    players = {team: make_player(player, player_seed(battle.seed, n)) for n, team in enumerate(battle.teams)}
    began = process_time()
    while decision := battle.decision:
        events = battle.play(players[decision.team].choose(battle.view(decision.team), decision))
        if any(event.kind in ("turn", "result") for event in events):
            yield process_time() - began
            began = process_time()
