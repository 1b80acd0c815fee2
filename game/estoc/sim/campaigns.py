"""Playing a whole campaign many times, with the computer in camp and on the field."""

import traceback
from collections import Counter
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from estoc.ai.seats import HUMAN, HandChanges, player_key
from estoc.campaign.campaign import Campaign
from estoc.campaign.computer_camp import make_camp
from estoc.campaign.seeds import seed_from, shuffled
from estoc.content.campaigns.chapters import Chapters
from estoc.content.rules.campaign_settings import settings_of
from estoc.errors import UsageError, did_you_mean
from estoc.sim.runner import play_to_the_end
from estoc.sim.schedule import DEFAULT_PLAYER, checked_player
from estoc.sim.workers import Work
from estoc.text import folded, matching_name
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
    completed: bool = False
    error: str = ""
    trace: str = ""
    """The traceback of a run that crashed."""


@lru_cache(maxsize=1)
def chapters_of(request: CampaignRequest) -> Chapters:
    """A request's campaign, once its maps, players and difficulty are known to be sound."""
    chapters = Chapters.load(request.path, request.ruleset, request.folders, dict(request.options))
    teams = {team.name for name in chapters.definition.chapters for team in chapters.scenario(name)[0].teams}
    for team, player in request.players:
        if not matching_name(team, teams):
            raise UsageError(f'There is no team "{team}" in this campaign. {did_you_mean(team, teams)}')
        checked_player(player)
    settings_of(chapters.rules).difficulty_name(request.difficulty)
    return chapters


def runs_of(request: CampaignRequest) -> Work[Run]:
    """The work of playing a campaign many times."""
    return Work(
        partial(play_run, request),
        partial(_play_batch, request),
        msgspec.json.Decoder(list[Run]).decode,
        lambda _: Run([], error="it killed every worker that played it"),
    )


def _play_batch(request: CampaignRequest, numbers: range) -> bytes:
    return msgspec.json.encode([play_run(request, number) for number in numbers])


def play_run(request: CampaignRequest, number: int) -> Run:
    """Play the campaign once. A crash is caught and described."""
    try:
        return _play_through(request, seed_from(request.seed, number))
    except (Exception, SystemExit) as error:
        return Run([], error=" ".join(f"{type(error).__name__}: {error}".split()), trace=traceback.format_exc())


def _play_through(request: CampaignRequest, seed: int) -> Run:
    """Where there is a choice of road, the seed makes it."""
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
    return [DEFAULT_PLAYER if player == HUMAN else player for player in seated]


class CampaignTotals:
    """The totals of some runs."""

    def __init__(self, request: CampaignRequest) -> None:
        self.request, self.chapters = request, chapters_of(request)
        self.runs = self.completed = self.crashes = 0
        self.played, self.won, self.rounds = Counter[str](), Counter[str](), Counter[str]()

    def add(self, run: Run) -> None:
        """Count one run. One that crashed is left out of every other figure."""
        if run.error:
            self.crashes += 1
            return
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
        return {
            **about,
            "battles": self.runs,
            "completed": self.completed,
            "chapters": chapters,
            "crashes": self.crashes,
        }
