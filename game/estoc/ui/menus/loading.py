"""The lists of saves and of replays."""

from functools import partial
from pathlib import Path

from pygame import Rect

from estoc.content.home import Shelf, shelved, written_at
from estoc.errors import EstocError
from estoc.text import say, tr
from estoc.ui.app import App, Scene
from estoc.ui.maps.preview import Preview
from estoc.ui.menus.page import footer, page, prose
from estoc.ui.menus.prompts import ask_to_delete
from estoc.ui.menus.rows import date_of, draw_entry, draw_fault
from estoc.ui.messages import player_title, team_title
from estoc.ui.players import players_of
from estoc.ui.saving import is_automatic, title_of
from estoc.ui.toolkit import theme
from estoc.ui.toolkit.layout import columns, inset, rows
from estoc.ui.toolkit.widgets import Ui
from estoc.world.events import kinds
from estoc.world.saves.save_file import Record, read_save
from estoc.world.setup import Setup


class LoadScene(Scene):
    """Files on the left, and what the chosen one holds on the right. Choosing it again opens it."""

    shelves: tuple[Shelf, ...] = ("saves", "autosaves")
    title, verb = say("Load a battle"), say("Load")
    if_empty = say("Nothing is saved yet. A battle saves itself at every turn, and its menu makes named saves.")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._chosen: Path | None = None
        self._record: Record | None = None
        self._setup: Setup | None = None
        self._preview: Preview | None = None
        self._fault = ""
        self._paths: list[Path] = []
        self._list()

    def open(self, path: Path, record: Record) -> None:
        """Do what this list is for."""
        self.app.open.saved_battle(path)

    def draw(self, ui: Ui) -> None:
        body, foot = page(ui, self.title)
        if not self._chosen:
            middle = inset(ui.panel(body), body.width // 4, body.height // 2 - 40)
            ui.icon("save", (middle.centerx, middle.y - 40), 44, theme.DISABLED)
            ui.paragraph(self.if_empty, middle, 17, theme.MUTED, align="centre")
            footer(ui, foot, self)
            return
        files, details = columns(body, 0, 0, gap=8)
        with ui.scrolling("files", files, gap=6) as column:
            for path in self._paths:
                self._file(ui, column.take(58), path)
        self._details(ui, ui.panel(details))
        between = footer(ui, foot, self, self.verb, self._open if self._record else None)
        delete = partial(ask_to_delete, self.app, self._chosen, title_of(self._chosen), self._list)
        ui.button(between.move_to(width=190), tr("Delete"), delete, icon="cross")

    def _file(self, ui: Ui, rect: Rect, path: Path) -> None:
        chosen, icon = path == self._chosen, "hourglass" if is_automatic(path) else "save"
        date = tr("Autosave, {date}", date=date_of(path)) if path.parent.name == "autosaves" else date_of(path)
        act = self._open if chosen else partial(self._choose, path)
        draw_entry(ui, rect, icon, title_of(path), date, act, selected=chosen, key=str(path))

    def _details(self, ui: Ui, rect: Rect) -> None:
        record, setup = self._record, self._setup
        if not (record and setup and self._preview):
            with ui.scrolling("fault", rect, gap=8) as column:
                draw_fault(ui, column, tr("This save cannot be opened"), self._fault)
            return
        picture, title, words = rows(rect, rect.height * 3 // 5, 36, 0, gap=6)
        self._preview.draw(ui, picture)
        ui.text(tr(setup.scenario.title), title, 22, serif=True)
        reached = max((event.amount for event in record.events if event.kind == kinds.ROUND), default=1)
        with ui.scrolling("details", words, gap=2) as column:
            progress = tr("{ruleset}, round {round}", ruleset=say(setup.ruleset.data.title), round=reached)
            prose(ui, column, progress, theme.GOLD)
            for team, player in players_of(record.extra, tuple(setup.sides)).items():
                prose(ui, column, tr("{team}: {player}", team=team_title(team), player=player_title(player)))

    def _list(self) -> None:
        self._paths = sorted((path for shelf in self.shelves for path in shelved(shelf)), key=written_at, reverse=True)
        self._chosen = None
        if self._paths:
            self._choose(self._paths[0])

    def _choose(self, path: Path) -> None:
        self._chosen = path
        try:
            self._record = read_save(path)
            self._setup = Setup.from_data(self._record.setup, str(path))
            self._preview = Preview(self._setup, with_units=False)
        except EstocError as error:
            self._record, self._fault = None, str(error)

    def _open(self) -> None:
        if self._chosen and self._record:
            self.open(self._chosen, self._record)


class ReplaysScene(LoadScene):
    """Finished battles, and named saves as far as they go."""

    shelves = ("replays", "saves")
    title, verb = say("Replays"), say("Watch")
    if_empty = say("There are no replays yet. Every battle that you finish is kept here.")

    def open(self, path: Path, record: Record) -> None:
        self.app.open.replay(record)
