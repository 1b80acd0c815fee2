"""Playing a whole campaign many times, with the computer in camp and on the field."""

import sys
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, NamedTuple

from estoc.ai.players import make_player
from estoc.ai.seats import HUMAN, HandChanges
from estoc.campaign.advances import seed_from, shuffled
from estoc.campaign.campaign import Campaign
from estoc.campaign.quartermaster import make_camp
from estoc.content.campaigns.chapters import Chapters
from estoc.content.campaigns.plan import exact, folded
from estoc.errors import UsageError, did_you_mean
from estoc.sim.runner import play_to_the_end
from estoc.world.battle import Battle

MOST_VISITS = 5
"""A run stops when it comes to one chapter more often than this, since roads may go round for ever."""


class Trial(NamedTuple):
    """What is to be played, as plain data that a worker can be sent."""

    path: Path
    ruleset: str | None
    folders: tuple[Path, ...]
    options: tuple[tuple[str, str], ...]
    players: tuple[tuple[str, str], ...]
    seed: int
    difficulty: str | None = None
    deadly: bool = False
    tries: int = 1


class Run(NamedTuple):
    """One playing of a campaign: each battle's chapter, whether it was won, and its rounds."""

    battles: list[tuple[str, bool, int]]
    completed: bool


@lru_cache(maxsize=1)
def chapters_of(trial: Trial) -> Chapters:
    """A trial's campaign, once all of its maps and players are known to be sound."""
    chapters = Chapters.load(trial.path, trial.ruleset, trial.folders, dict(trial.options))
    teams = {team.name for name in chapters.plan.chapters for team in chapters.scenario(name)[0].teams}
    for team, player in trial.players:
        if not exact(team, teams):
            raise UsageError(f'There is no team "{team}" in this campaign. {did_you_mean(team, teams)}')
        make_player(player)
    return chapters


def play_run(trial: Trial, number: int) -> Run:
    """Play the campaign once. Where there is a choice of road, the seed makes it."""
    seed = seed_from(trial.seed, number)
    campaign = Campaign.begin(chapters_of(trial), seed, difficulty=trial.difficulty, deadly=trial.deadly)
    battles, visits, tries = [], Counter[str | None](), 0
    while campaign.chapter and tries < trial.tries:
        if campaign.roads and not tries:
            campaign.choose_road(shuffled(campaign.roads, seed, campaign.battles_fought)[0])
        visits[campaign.chapter] += not tries
        if visits[campaign.chapter] > MOST_VISITS:
            break
        make_camp(campaign.camp())
        battle = campaign.battle()
        assert battle
        play_to_the_end(battle, _players(trial, battle), HandChanges(battle))
        campaign.finish(battle)
        report = campaign.state.reports[-1]
        battles.append((report.chapter, report.won, battle.round))
        tries = tries + 1 if report.again else 0
    return Run(battles, campaign.completed)


def _players(trial: Trial, battle: Battle) -> list[str]:
    named = {folded(team): player for team, player in trial.players}
    seated = [named.get(folded(team)) or battle.extra[f"player.{team}"] for team in battle.teams]
    return ["greedy" if player == HUMAN else player for player in seated]


def play_runs(trial: Trial, count: int, jobs: int) -> Iterator[Run]:
    """The runs in order. They are the same for any number of jobs."""
    yield play_run(trial, 1)
    if min(jobs, count - 1) < 2:
        yield from (play_run(trial, number) for number in range(2, count + 1))
        return
    with ProcessPoolExecutor(min(jobs, count - 1), initializer=_keep_prints_out_of_json) as pool:
        # In batches, since a pool takes in all of its work at once.
        for first in range(2, count + 1, 20 * jobs):
            yield from pool.map(partial(play_run, trial), range(first, min(count + 1, first + 20 * jobs)))


def _keep_prints_out_of_json() -> None:
    sys.stdout = sys.stderr


class Figures:
    """The totals of some runs."""

    def __init__(self, trial: Trial) -> None:
        self.trial, self.chapters = trial, chapters_of(trial)
        self.runs = self.completed = 0
        self.played, self.won, self.rounds = Counter[str](), Counter[str](), Counter[str]()

    def add(self, run: Run) -> None:
        """Count one run."""
        self.runs += 1
        self.completed += run.completed
        for chapter, won, rounds in run.battles:
            self.played[chapter] += 1
            self.won[chapter] += won
            self.rounds[chapter] += rounds

    def summary(self) -> dict[str, Any]:
        """The figures as JSON holds them. Every chapter is listed, played or not."""
        chapters = {name: {"played": self.played[name], "won": self.won[name]} for name in self.chapters.plan.chapters}
        about = {"campaign": self.chapters.plan.title, "ruleset": self.chapters.ruleset, "seed": self.trial.seed}
        return {**about, "battles": self.runs, "completed": self.completed, "chapters": chapters}
