"""A campaign is a sequence of battles, fought by one company."""

from collections.abc import Mapping, Sequence
from operator import index
from os import PathLike
from pathlib import Path
from secrets import randbits

from msgspec.structs import replace

from estoc.ai.seats import HUMAN, player_key
from estoc.campaign import save_file
from estoc.campaign.aftermath import Aftermath
from estoc.campaign.camp import Camp
from estoc.campaign.company import Company, Member
from estoc.campaign.difficulty import at_difficulty
from estoc.campaign.fielding import with_company
from estoc.campaign.progress import Progress, Report
from estoc.campaign.reopening import reopen
from estoc.campaign.rest import rest
from estoc.campaign.roads import open_roads
from estoc.campaign.series import Series, checked_names, preferences_in
from estoc.campaign.sheets import enlist
from estoc.content.campaigns.chapters import Chapters
from estoc.content.campaigns.definition import Chapter
from estoc.content.campaigns.finding import campaign_file, name_for
from estoc.content.rules.campaign_settings import Difficulty, settings_of
from estoc.errors import UsageError, did_you_mean
from estoc.text import Context, matching_name, tr
from estoc.world.battle import Battle
from estoc.world.setup import Folders, Setup, paths_of


class Campaign(Series):
    """`battle()` gives the next battle; `finish` takes it back once it is over."""

    kind = save_file.CAMPAIGN
    state: Progress

    def __init__(self, chapters: Chapters, state: Progress) -> None:
        super().__init__(chapters.rules, state.ruleset, state.seed)
        self.chapters, self.definition, self.state = chapters, chapters.definition, state

    @classmethod
    def load(
        cls,
        campaign: str | PathLike[str],
        ruleset: str | None = None,
        seed: int | None = None,
        *,
        difficulty: str | None = None,
        deadly: bool = False,
        players: Sequence[str] = (),
        rules: Folders = (),
        options: Mapping[str, str] | None = None,
    ) -> "Campaign":
        """Begin a campaign, by its name or its path. Raises `FileError` or `UsageError`."""
        folders = [folder.resolve() for folder in paths_of(rules)]
        chapters = Chapters.load(campaign_file(Path(campaign)), ruleset, folders, options or {})
        return cls.begin(chapters, seed, difficulty=difficulty, deadly=deadly, players=players)

    @classmethod
    def begin(
        cls,
        chapters: Chapters,
        seed: int | None = None,
        *,
        difficulty: str | None = None,
        deadly: bool = False,
        players: Sequence[str] = (),
    ) -> "Campaign":
        """Begin a campaign whose files have been read."""
        if len(players) > 2:
            raise UsageError(tr("A company is led by one player or two."))
        state = Progress(
            name=name_for(chapters.path),
            file_copy=chapters.table,
            ruleset=chapters.ruleset,
            rules_folders=tuple(map(str, chapters.folders)),
            options=dict(chapters.options),
            seed=randbits(31) if seed is None else index(seed),
            difficulty=settings_of(chapters.rules).difficulty_name(difficulty),
            deadly=deadly,
            players=checked_names(players),
            company=_first_company(chapters, len(players)),
            chapter=chapters.definition.first,
        )
        return cls(chapters, state)

    @classmethod
    def restore(cls, path: str | PathLike[str]) -> "Campaign":
        """Go on from a save, even if the campaign's files have changed or gone. Raises `FileError`."""
        saved = save_file.Saved(Path(path), cls.kind)
        state = saved.state(Progress)
        chapters, notices = reopen(state, saved.rules(), Path(path))
        campaign = cls(chapters, state)
        campaign.notices += notices
        campaign._resume(saved)
        return campaign

    @property
    def chapter(self) -> str | None:
        """The name of the chapter under way or next; None once the campaign is over."""
        return self.state.chapter

    @property
    def company(self) -> list[Member]:
        """The living members of the company."""
        return list(self.state.company.members)

    @property
    def flags(self) -> dict[str, int]:
        """The flags, as the last battle that counted left them."""
        return dict(self.state.flags)

    @property
    def completed(self) -> bool:
        """Whether it has ended with a chapter that was won."""
        return self.chapter is None and self.state.reports[-1].won

    @property
    def title(self) -> str:
        return self.definition.title

    @property
    def context(self) -> Context:
        return self.chapters.context

    @property
    def over(self) -> bool:
        return self.chapter is None

    @property
    def battles_fought(self) -> int:
        return len(self.state.reports)

    @property
    def difficulty(self) -> Difficulty:
        """The figures of the difficulty that it is played on."""
        known = self.settings.difficulties
        return known.get(self.state.difficulty) or known[self.settings.default_difficulty]

    @property
    def roads(self) -> list[str]:
        """The chapters among which the player may choose before the next battle; none if there is no choice."""
        return list(self.state.roads)

    def choose_road(self, chapter: str) -> None:
        """Make one of `roads` the next chapter."""
        if self.under_way or not (name := matching_name(chapter, self.roads)):
            raise UsageError(f'There is no road to "{chapter}" now. {did_you_mean(chapter, self.roads)}')
        self.state.chapter = name

    def team_names(self) -> set[str]:
        return {team.name for scenario in self.chapters.readable_maps() for team in scenario.teams}

    def camp(self) -> Camp:
        """What the company can do before the next battle."""
        chapter = self.definition.chapters.get(self.chapter or "")
        hire = chapter.hire if chapter and chapter.hire is not None else self.definition.hire
        kinds = None if hire is None else [self.chapters.kind_of(unit) for unit in hire]
        company, most, taken = self.state.company, self.definition.most_fighters, self.chapters.names_in_use
        return Camp(company, self.ruleset, self.settings, self.seed, hire=kinds, most=most, taken=taken)

    def battle(self) -> Battle | None:
        """The battle under way, or else the next; None once it is over. Raises `FileError` if its map is gone."""
        if self.under_way or self.chapter is None:
            return self.under_way
        chapter, ruleset = self.definition.chapters[self.chapter], self.ruleset_name
        scenario, team = self.chapters.scenario(self.chapter)
        scenario = at_difficulty(scenario, self.rules, ruleset, team, self.difficulty)
        scenario = with_company(scenario, self.rules, ruleset, team, self.fighters(chapter), chapter.guests)
        scenario = replace(scenario, flags=scenario.flags | self.state.flags)
        others = {each.name: each.player if each.player not in ("", HUMAN) else "" for each in scenario.teams}
        extra = {player_key(name): player or self.difficulty.player for name, player in others.items()}
        extra |= {player_key(team): HUMAN, **self.state.extra, **self._owners(team)}
        return self._begin(Setup(scenario, self.rules, ruleset, str(self.chapters.map_of(self.chapter))), extra)

    def finish(self, battle: Battle) -> None:
        """Take in the battle that `battle()` gave, once it is over, and go on to the chapter that follows."""
        self._check_ended(battle)
        state, team = self.state, battle.setup.team_name(self.definition.team)
        assert state.chapter and battle.result
        chapter, won = self.definition.chapters[state.chapter], team in battle.result.winners
        state.extra |= preferences_in(battle)
        if won or chapter.lost is not None:
            state.reports.append(self._go_on(battle, team, state.chapter, won=won))
        else:
            state.reports.append(Report(chapter=state.chapter, won=False, again=True))
        state.unread, self.under_way = True, None

    def _go_on(self, battle: Battle, team: str, name: str, *, won: bool) -> Report:
        state, company, chapter = self.state, self.state.company, self.definition.chapters[name]
        aftermath = Aftermath(battle, team, company, self.ruleset, self.settings.experience)
        fates = aftermath.settle(deadly=state.deadly, new_name=self.camp().new_name, guests=chapter.guests)
        reward = chapter.reward * self.difficulty.rewards // 100 if won else 0
        hours = chapter.hours * self.difficulty.rest // 100
        company.points += reward
        for member in company.members:
            rest(self.ruleset, member, hours)
        state.flags = {flag: value for flag, value in battle.flags.items() if value}
        roads = open_roads(chapter.next if won else chapter.lost or (), battle, company) if company.members else []
        state.chapter = roads[0].chapter if roads else None
        state.roads = {road.chapter: road.label for road in roads} if len(roads) > 1 else {}
        return Report(chapter=name, won=won, reward=reward, hours=hours, fates=tuple(fates))

    def fighters(self, chapter: Chapter) -> list[Member]:
        """Those whom the chapter calls for; all of the company if it names none, or none who is left."""
        return [member for member in self.company if matching_name(member.name, chapter.fighters)] or self.company

    def _owners(self, team: str) -> dict[str, str]:
        """For two players: the name of the one who leads each unit."""
        players = self.state.players
        if len(players) < 2:
            return {f"name.{team}": name for name in players}
        return {f"owner.{member.name}": players[member.owner % len(players)] for member in self.company}


def _first_company(chapters: Chapters, players: int) -> Company:
    company = Company(points=chapters.definition.points, owners=max(1, players))
    ruleset = chapters.rules.ruleset(chapters.ruleset)
    for name, written in chapters.definition.company.items():
        member = enlist(ruleset, name, chapters.kind_of(written.unit), written.sheets.get(chapters.ruleset))
        member.hero = written.hero
        company.add(member)
    return company
