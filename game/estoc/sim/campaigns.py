"""Playing a whole campaign many times, with the computer in camp and on the field."""

import sys
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, NamedTuple

from estoc.ai.players import make_player
from estoc.ai.seats import HUMAN, HandChanges, player_key
from estoc.campaign.advances import seed_from, shuffled
from estoc.campaign.campaign import Campaign
from estoc.campaign.computer_camp import make_camp
from estoc.content.campaigns.chapters import Chapters
from estoc.content.campaigns.definition import matching_name
from estoc.errors import UsageError, did_you_mean
from estoc.sim.runner import play_to_the_end
from estoc.text import folded
from estoc.world.battle import Battle

MOST_VISITS = 5
"""A run stops when it comes to one chapter more often than this, since roads may go round for ever."""


class CampaignRequest(NamedTuple):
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
def chapters_of(request: CampaignRequest) -> Chapters:
    """A request's campaign, once all of its maps and players are known to be sound."""
    chapters = Chapters.load(request.path, request.ruleset, request.folders, dict(request.options))
    teams = {team.name for name in chapters.definition.chapters for team in chapters.scenario(name)[0].teams}
    for team, player in request.players:
        if not matching_name(team, teams):
            raise UsageError(f'There is no team "{team}" in this campaign. {did_you_mean(team, teams)}')
        make_player(player)
    return chapters


def play_run(request: CampaignRequest, number: int) -> Run:
    """Play the campaign once. Where there is a choice of road, the seed makes it."""
    seed = seed_from(request.seed, number)
    campaign = Campaign.begin(chapters_of(request), seed, difficulty=request.difficulty, deadly=request.deadly)
    battles, visits, tries = [], Counter[str | None](), 0
    while campaign.chapter and tries < request.tries:
        if campaign.roads and not tries:
            campaign.choose_road(shuffled(campaign.roads, seed, campaign.battles_fought)[0])
        visits[campaign.chapter] += not tries
        if visits[campaign.chapter] > MOST_VISITS:
            break
        make_camp(campaign.camp())
        battle = campaign.battle()
        assert battle
        play_to_the_end(battle, _players(request, battle), HandChanges(battle))
        campaign.finish(battle)
        report = campaign.state.reports[-1]
        battles.append((report.chapter, report.won, battle.round))
        tries = tries + 1 if report.again else 0
    return Run(battles, campaign.completed)


def _players(request: CampaignRequest, battle: Battle) -> list[str]:
    named = {folded(team): player for team, player in request.players}
    seated = [named.get(folded(team)) or battle.extra[player_key(team)] for team in battle.teams]
    return ["greedy" if player == HUMAN else player for player in seated]


def play_runs(request: CampaignRequest, count: int, jobs: int) -> Iterator[Run]:
    """The runs in order. They are the same for any number of jobs."""
    yield play_run(request, 1)
    if min(jobs, count - 1) < 2:
        yield from (play_run(request, number) for number in range(2, count + 1))
        return
    with ProcessPoolExecutor(min(jobs, count - 1), initializer=_keep_prints_out_of_json) as pool:
        # In batches, since a pool takes in all of its work at once.
        for first in range(2, count + 1, 20 * jobs):
            yield from pool.map(partial(play_run, request), range(first, min(count + 1, first + 20 * jobs)))


def _keep_prints_out_of_json() -> None:
    sys.stdout = sys.stderr


class CampaignTotals:
    """The totals of some runs."""

    def __init__(self, request: CampaignRequest) -> None:
        self.request, self.chapters = request, chapters_of(request)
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
        chapters = {
            name: {"played": self.played[name], "won": self.won[name]} for name in self.chapters.definition.chapters
        }
        about = {
            "campaign": self.chapters.definition.title,
            "ruleset": self.chapters.ruleset,
            "seed": self.request.seed,
        }
        return {**about, "battles": self.runs, "completed": self.completed, "chapters": chapters}
