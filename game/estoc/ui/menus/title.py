"""The first screen."""

from functools import partial
from importlib.metadata import version

from pygame import Rect, Surface

from estoc.content.rules.loading import load_rules
from estoc.text import tr
from estoc.ui.app import App, Scene
from estoc.ui.art.emblem import emblem
from estoc.ui.dialog import showing_errors
from estoc.ui.menus.backdrop import backdrop
from estoc.ui.menus.loading import LoadScene, ReplaysScene
from estoc.ui.menus.map_list import map_entries
from estoc.ui.menus.map_picker import MapPickerScene
from estoc.ui.menus.rulebook import RulebookScene
from estoc.ui.menus.settings import SettingsScene
from estoc.ui.saving import last_played, title_of
from estoc.ui.toolkit import theme
from estoc.ui.toolkit.layout import Column, columns
from estoc.ui.toolkit.widgets import Ui

_MENU = (340, 676)
_FADE = ((0.0, 255), (0.28, 250), (0.52, 70), (1.0, 25))
"""How much the map is darkened, from the window's left edge to its right."""


class TitleScene(Scene):
    """The menu shows at once, and the map behind it a frame later."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._map = map_entries(app.rules_folders)[0]
        self._backdrop: Surface | None = None
        self._size: tuple[int, int] | None = None
        self._version = version("estoc")

    @property
    def animating(self) -> bool:
        return self._backdrop is None or self._backdrop.size != self._size

    def update(self, dt: float) -> None:
        if self._size and self.animating:
            self._backdrop = backdrop(self._map.read().preview, self._size, _FADE)

    def on_action(self, action: str) -> None:
        if action == "back":
            self.controls.focus, self.app.input.keyboard = "quit", True
        elif action == "rulebook":
            self._rulebook()

    def draw(self, ui: Ui) -> None:
        self._size = ui.surface.size
        if self._backdrop:
            ui.surface.blit(self._backdrop)
        column = Column(Rect(max(56, ui.area.width // 16), (ui.area.height - _MENU[1]) // 2, *_MENU), gap=8)
        ui.picture(emblem(ui.px(132)), column.take(124).center)
        ui.text("ESTOC", column.take(58), 54, theme.GOLD, serif=True, align="centre")
        motto = column.take(24).inflate(80, 0)
        ui.text(tr("Five ways to fight. No die is hidden."), motto, colour=theme.MUTED, align="centre")
        column.skip(18)
        self._menu(ui, column)
        corner = Rect(0, ui.area.bottom - 30, ui.area.width - 16, 24)
        ui.text(self._version, corner, theme.SMALL, align="right")

    def _menu(self, ui: Ui, column: Column) -> None:
        app, last = self.app, last_played()
        button = partial(ui.button, size=17)
        go_on = partial(app.open.saved_battle, last) if last else None
        button(column.take(44), tr("Continue"), go_on, icon="play", primary=True, tip=title_of(last) if last else "")
        quick = tr("Fight the computer at once, on a field that is new every time.")
        button(column.take(44), tr("Quick battle"), app.open.quick_battle, icon="dice", primary=not last, tip=quick)
        button(column.take(44), tr("New battle"), lambda: app.push(MapPickerScene(app)), icon="duel")
        campaign, feud = columns(column.take(44), 0, 0, gap=8)
        button(campaign, tr("Campaign"), app.open.campaigns, icon="crown")
        button(feud, tr("Feud"), app.open.feuds, icon="sword")
        tutorial, lessons = columns(column.take(44), 0, 0, gap=8)
        button(tutorial, tr("Tutorial"), app.open.tutorial, icon="flag")
        button(lessons, tr("Lessons"), app.open.lessons, icon="speech")
        column.skip(10)
        load, replays = columns(column.take(44), 0, 0, gap=8)
        ui.button(load, tr("Load"), lambda: app.push(LoadScene(app)), icon="save")
        ui.button(replays, tr("Replays"), lambda: app.push(ReplaysScene(app)), icon="eye")
        rulebook, settings = columns(column.take(44), 0, 0, gap=8)
        ui.button(rulebook, tr("Rulebook"), self._rulebook, icon="book")
        ui.button(settings, tr("Settings"), lambda: app.push(SettingsScene(app)), icon="cog")
        column.skip(10)
        ui.button(column.take(44), tr("Quit"), app.quit, icon="door", key="quit")

    def _rulebook(self) -> None:
        with showing_errors(self.app, tr("These rules cannot be used")):
            rules = load_rules(*self.app.rules_folders)
            self.app.push(RulebookScene(self.app, rules, rules.rulesets[0]))
