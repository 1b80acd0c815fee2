"""Beginning a campaign, or going on with one."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from pygame import Rect

from estoc.campaign.campaign import Campaign
from estoc.content.campaigns.chapters import Chapters
from estoc.content.campaigns.finding import known_campaigns
from estoc.content.rules.campaign_settings import settings_of
from estoc.errors import EstocError
from estoc.text import Context, plural, tr, tr_in
from estoc.ui.app import App
from estoc.ui.campaign.saving import go_on
from estoc.ui.campaign.starting import CHOICE, StartScene
from estoc.ui.dialog import showing_errors
from estoc.ui.maps.preview import LazyMap
from estoc.ui.menus.page import footer, heading, page, prose
from estoc.ui.menus.rows import draw_entry, draw_fault
from estoc.ui.toolkit import theme
from estoc.ui.toolkit.layout import Column, columns
from estoc.ui.toolkit.widgets import Ui
from estoc.world.setup import Setup


class _Listed:
    """A campaign on offer. It has `chapters` and `settings`, or else a `fault`."""

    def __init__(self, path: Path, folders: Sequence[Path]) -> None:
        self.path, self.title, self.fault = path, path.stem, ""
        try:
            self.chapters = Chapters.load(path, None, folders, {})
            self.settings = settings_of(self.chapters.rules)
        except EstocError as error:
            self.fault = str(error)
        else:
            self.title = tr_in(self.chapters.context, self.chapters.definition.title)
            self.first_chapter = LazyMap(self._first_map)

    def _first_map(self) -> Setup:
        chapters = self.chapters
        return Setup(chapters.scenario(chapters.definition.first)[0], chapters.rules, chapters.ruleset)


class NewCampaignScene(StartScene):
    """Saves and campaigns on the left, and the chosen campaign's options on the right. Choosing it again begins."""

    def __init__(self, app: App) -> None:
        super().__init__(app, Campaign.kind)
        self._listed = [_Listed(path, app.rules_folders) for path in known_campaigns().values()]
        self._chosen: _Listed | None = None
        self._difficulty, self._shared = "", False
        if self._listed:
            self._choose(self._listed[0])

    def draw(self, ui: Ui) -> None:
        body, foot = page(ui, tr("Campaign"), tr("One company, from battle to battle"))
        shelf, details = columns(body, body.width * 2 // 5, 0, gap=4)
        with ui.scrolling("campaigns", shelf, gap=6) as column:
            self.draw_saves(ui, column)
            heading(ui, column, tr("Begin anew"))
            for each in self._listed:
                self._entry(ui, column.take(56), each)
        with ui.scrolling("details", ui.panel(details), gap=6) as column:
            if not self._chosen:
                prose(ui, column, tr("No campaign is installed. Drop a pack's zip on this window."), theme.MUTED)
            elif self._chosen.fault:
                draw_fault(ui, column, tr("This campaign cannot be played"), self._chosen.fault)
            else:
                self._describe(ui, column.take(190), self._chosen)
                self._options(ui, column, self._chosen)
        footer(
            ui, foot, self, tr("Begin the campaign"), self._begin if self._chosen and not self._chosen.fault else None
        )

    def _entry(self, ui: Ui, rect: Rect, listed: _Listed) -> None:
        chosen, choose = listed is self._chosen, partial(self._choose, listed)
        if listed.fault:
            draw_entry(ui, rect, "warning", listed.title, "", choose, selected=chosen)
        else:
            count = plural("{count} chapter", "{count} chapters", len(listed.chapters.definition.chapters))
            draw_entry(ui, rect, "book", listed.title, str(count), self._begin if chosen else choose, selected=chosen)

    def _describe(self, ui: Ui, rect: Rect, listed: _Listed) -> None:
        picture, words = columns(rect, 290, 0, gap=16)
        listed.first_chapter.draw(ui, picture)
        ui.text(listed.title, words.move_to(height=44), 26, theme.GOLD, serif=True)
        ui.paragraph(tr(listed.chapters.definition.text), words.move(0, 50), most_lines=6)

    def _options(self, ui: Ui, column: Column, listed: _Listed) -> None:
        self.draw_ruleset(ui, column, listed.chapters.rules)
        difficulties = listed.settings.difficulties
        titles, change = (
            {key: tr(each.title) for key, each in difficulties.items()},
            partial(setattr, self, "_difficulty"),
        )
        ui.chooser(column.take(CHOICE), tr("Difficulty"), titles, self._difficulty, change)
        prose(ui, column, tr(difficulties[self._difficulty].text), theme.MUTED, theme.SMALL)
        self.draw_death(ui, column)
        tip = tr("Each fighter is led by one of you. You can trade them in camp.")
        share = partial(setattr, self, "_shared")
        ui.toggle(column.take(CHOICE), tr("Two players share the company"), self._shared, share, tip=tip)
        if self._shared:
            self.draw_names(ui, column.take(CHOICE))

    def _choose(self, listed: _Listed) -> None:
        self._chosen = listed
        if not listed.fault:
            self.ruleset, self._difficulty = listed.chapters.ruleset, listed.settings.default_difficulty
            self.set_context(Context(pack=listed.chapters.context.pack))
            listed.first_chapter.read()

    def _begin(self) -> None:
        assert self._chosen
        with showing_errors(self.app, tr("This campaign cannot be played")):
            chapters = Chapters.load(self._chosen.path, self.ruleset, self.app.rules_folders, {})
            players = self.players if self._shared else ()
            campaign = Campaign.begin(chapters, difficulty=self._difficulty, deadly=self.deadly, players=players)
            go_on(self.app, campaign)
