"""The engine and its players, beside python-chess and PettingZoo's chess."""

from collections.abc import Callable, Iterator
from itertools import count
from random import Random
from typing import Any

from msgspec.structs import replace

import estoc
from benchmarks.fields import crowded_field, with_idle_triggers
from benchmarks.timing import Line, rates
from estoc.ai.players import make_player, play_out, player_seed
from estoc.content.rules.loading import load_rules
from estoc.resolver.api.odds import clear_odds_caches
from estoc.sim.runner import Runner
from estoc.sim.schedule import make_schedule
from estoc.world.battle import Battle
from estoc.world.setup import Setup

Work = Callable[[], int]


def chess_game() -> Work:
    """A random game, which counts its moves: list them, push one, test for the end."""
    import chess

    chance = Random(1)

    def play() -> int:
        board = chess.Board()
        while not board.is_game_over():
            board.push(chance.choice(list(board.legal_moves)))
        return len(board.move_stack)

    return play


def random_battle(setup: Setup, also: Callable[[Battle], object] | None = None) -> Work:
    chance, seeds = Random(1), count()

    def play() -> int:
        battle = Battle(setup, next(seeds))
        while decision := battle.decision:
            if also:
                also(battle)
            battle.play(chance.choice(list(decision.options)))
        return len(battle.decisions)

    return play


def greedy_battle(setup: Setup) -> Work:
    seeds = count()

    def play() -> int:
        battle = Battle(setup, next(seeds))
        players = {team: make_player("greedy", player_seed(battle.seed, n)) for n, team in enumerate(battle.teams)}
        return len(play_out(battle, players).decisions)

    return play


def episode(environment: Any) -> Work:
    """Random legal steps, each with its observation and mask."""
    chance, seeds = Random(1), count()

    def play() -> int:
        environment.reset(seed=next(seeds))
        steps = 0
        for _ in environment.agent_iter():
            seen, _, ended, cut, _ = environment.last()
            environment.step(None if ended or cut else int(chance.choice(seen["action_mask"].nonzero()[0])))
            steps += 1
        return steps

    return play


def random(effort: float) -> Iterator[Line]:
    ours, theirs = rates(effort, random_battle(Setup.load("ford", "steel")), chess_game())
    measured, beside = f"{ours:,.0f} ({ours / theirs:.2f}×)", f"python-chess: {theirs:,.0f}"
    yield Line("random decisions a second, options listed", measured, beside, "at least 0.7×", ours >= 0.7 * theirs)


def greedy(effort: float) -> Iterator[Line]:
    """As `estoc sim` plays it, counting included."""
    runner, numbers, game = Runner(make_schedule(Setup.load("ford", "steel"), {}, 1, 1)), count(1), chess_game()

    def battle() -> int:
        outcome = runner.play(next(numbers))
        assert not outcome.trace, outcome.trace
        return 1

    ours, theirs = rates(effort, battle, lambda: min(1, game()))
    measured, beside = f"{1000 / ours:.1f} ms ({theirs / ours:.2f}×)", f"a random chess game: {1000 / theirs:.1f} ms"
    yield Line("one greedy battle", measured, beside, "at most 1.5×", theirs <= 1.5 * ours)


def env(effort: float) -> Iterator[Line]:
    from pettingzoo.classic.chess import chess

    ours, theirs = rates(effort, episode(estoc.env("ford", "steel")), episode(chess.env()))
    measured, beside = f"{ours:,.0f} ({ours / theirs:.1f}×)", f"chess_v6: {theirs:,.0f}"
    yield Line("environment steps a second", measured, beside, "at least 8×", ours >= 8 * theirs)


def copies(effort: float) -> Iterator[Line]:
    """One at each decision of random battles, each built as far as its own first decision."""
    setup = Setup.load("ford", "steel")
    ways = {
        "a copy": lambda battle: battle.copy().decision,
        "`imagine`": lambda battle: battle.view(battle.decision.team).imagine(1).decision,
    }
    for name, way in ways.items():
        alone, both = rates(effort, random_battle(setup), random_battle(setup, way))
        cost = alone / both - 1
        measured, beside = f"{1e6 * cost / alone:,.0f} µs ({cost:.1f}×)", f"a random decision: {1e6 / alone:,.0f} µs"
        yield Line(name, measured, beside, "at most 10×", cost <= 10)


def triggers(effort: float) -> Iterator[Line]:
    setup = Setup.load("ford", "steel")
    plain, ours = rates(effort, random_battle(setup), random_battle(with_idle_triggers(setup, 500)))
    measured, beside = f"{1e6 / ours:,.0f} µs ({plain / ours:.2f}×)", f"none: {1e6 / plain:,.0f} µs"
    yield Line(
        "a random decision among 500 triggers that do not fire", measured, beside, "at most 2×", plain <= 2 * ours
    )


def fog(effort: float) -> Iterator[Line]:
    clear = crowded_field()
    foggy = Setup(replace(clear.scenario, fog=True), clear.rules)
    plain, ours = rates(effort, greedy_battle(clear), greedy_battle(foggy))
    measured, beside = f"{1e6 / ours:,.0f} µs ({plain / ours:.2f}×)", f"no fog: {1e6 / plain:,.0f} µs"
    yield Line("a greedy decision under fog, 40 against 40", measured, beside, "at most 1.5×", plain <= 1.5 * ours)


def rulesets(effort: float) -> Iterator[Line]:
    """Two at a time, each pair from cold: all five together would crowd each other out of the caches of odds."""
    for name in (name for name in load_rules().rulesets if name != "steel"):
        clear_odds_caches()
        steel, ours = rates(effort, *(greedy_battle(Setup.load("ford", each)) for each in ("steel", name)))
        measured, beside = f"{1e6 / ours:,.0f} µs ({steel / ours:.2f}×)", f"steel: {1e6 / steel:,.0f} µs"
        yield Line(f"a greedy decision under {name}", measured, beside, "at most 3×", steel <= 3 * ours)


def crowd(effort: float) -> Iterator[Line]:
    ours, ford = rates(effort, greedy_battle(crowded_field()), greedy_battle(Setup.load("ford", "steel")))
    measured, beside = f"{1e6 / ours:,.0f} µs ({ford / ours:.2f}×)", f"ford: {1e6 / ford:,.0f} µs"
    yield Line("a greedy decision, 40 against 40 on 64×64", measured, beside, "at most 4×", ford <= 4 * ours)
