"""Standing orders, which spare passing the mouse for each blow."""

from functools import partial

from estoc.text import tr
from estoc.ui.app import App, Scene
from estoc.ui.battle.controller import Controller
from estoc.ui.battle.legend import Legend
from estoc.ui.menus.preferences import draw_preferences
from estoc.ui.toolkit import theme
from estoc.ui.toolkit.layout import Column, centred, inset, rows
from estoc.ui.toolkit.widgets import Ui

_ROW, _GAP = 42, 6


class StandingOrdersScene(Scene):
    """A player's pace, their device, and an order for each kind of question. They take effect when it closes."""

    overlay = True

    def __init__(self, app: App, controller: Controller, legend: Legend, team: str, topic: str = "") -> None:
        super().__init__(app)
        self._controller, self._legend, self._team = controller, legend, team
        self._topics = list(controller.battle.setup.ruleset.topics)
        self.controls.focus = f"topic {topic}"

    def draw(self, ui: Ui) -> None:
        height = min(ui.area.height - 60, 200 + (_ROW + _GAP) * (len(self._topics) + 2))
        head, body, foot = rows(inset(ui.panel(centred(ui.area, 680, height)), 8, 4), 84, 0, 42)
        column, seats = Column(head), self._controller.seats
        title = tr("Standing orders for {team}", team=self._legend.player(self._team))
        ui.text(title, column.take(32), theme.HEADING, theme.GOLD, bold=True)
        about = tr("A question with a standing order is answered for you, so the mouse need not change hands.")
        ui.paragraph(about, column.rest(), 14, theme.MUTED)
        with ui.scrolling("topics", body.move_to(w=body.width + 14), _GAP) as column:
            draw_preferences(
                ui, self.app, column.take(_ROW), column.take(_ROW), self._controller.battle.extra, self._team
            )
            for topic in self._topics:
                term, change = self._legend.topic(topic), partial(seats.set_order, self._team, topic)
                orders, current = seats.orders_for(topic), seats.order(self._team, topic)
                row = column.take(_ROW)
                ui.chooser(row, tr(term.title), orders, current, change, tip=tr(term.text), key=f"topic {topic}")
        ui.button(foot, tr("Done"), self.app.pop, primary=True)

    def close(self) -> None:
        self._controller.refresh()
