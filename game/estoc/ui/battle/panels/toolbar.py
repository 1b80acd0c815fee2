"""The small buttons at the foot of the battle screen, and the screens that they open."""

from pygame import Rect

from estoc.text import tr
from estoc.ui.app import App
from estoc.ui.battle.controller import Controller
from estoc.ui.battle.legend import Legend
from estoc.ui.battle.panels.standing_orders import StandingOrdersScene
from estoc.ui.battle.panels.story import JournalScene, Speakers
from estoc.ui.menus.rulebook import RulebookScene
from estoc.ui.toolkit.controls import Act
from estoc.ui.toolkit.layout import columns
from estoc.ui.toolkit.widgets import Ui


class Toolbar:
    """`all_zones` is whether the eye button is down."""

    def __init__(self, app: App, controller: Controller, legend: Legend) -> None:
        self._app, self._controller, self._legend = app, controller, legend
        self.all_zones = False

    def draw(self, ui: Ui, rect: Rect, briefing: Act, log: Act, menu: Act) -> None:
        tools: list[tuple[str, str, Act | None]] = [
            ("eye", tr("Show all zones and cones"), self._toggle_zones),
            ("shield", tr("Standing orders"), self._give_orders if self._controller.audience.viewer else None),
            ("flag", tr("Briefing"), briefing),
            ("dice", tr("Log"), log),
            ("book", tr("Rulebook"), self.open_rulebook),
            ("cog", tr("Menu"), menu),
        ]
        if self._legend.scenario.triggers:
            tools.insert(3, ("speech", tr("Tasks and dialogue"), self.open_story))
        for (icon, label, act), box in zip(tools, columns(rect, *[0] * len(tools), gap=5), strict=True):
            ui.button(box, label, act, icon=icon, icon_only=True, selected=icon == "eye" and self.all_zones, size=14)

    def open_rulebook(self) -> None:
        setup = self._controller.battle.setup
        self._app.push(RulebookScene(self._app, setup.rules, setup.ruleset_name))

    def open_story(self) -> None:
        controller = self._controller
        speakers = Speakers(self._legend, controller.battle)
        self._app.push(
            JournalScene(self._app, speakers, controller.audience.known.tasks, controller.audience.timeline.log)
        )

    def _give_orders(self) -> None:
        controller = self._controller
        controller.wait_for_computer()
        self._app.push(StandingOrdersScene(self._app, controller, self._legend, controller.at_the_controls))

    def _toggle_zones(self) -> None:
        self.all_zones = not self.all_zones
