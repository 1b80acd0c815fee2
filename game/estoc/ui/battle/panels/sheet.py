"""A unit's whole sheet."""

from estoc.text import tr
from estoc.ui.app import App, Scene
from estoc.ui.battle.known_state import UnitInfo
from estoc.ui.battle.legend import Legend
from estoc.ui.battle.panels import unit_card
from estoc.ui.toolkit import theme
from estoc.ui.toolkit.layout import Column, centred, columns, inset, rows
from estoc.ui.toolkit.widgets import Ui
from estoc.world.events.playback import Figure


class SheetScene(Scene):
    """Gear and statuses are explained in full on the left, and the numbers stand on the right."""

    overlay = True

    def __init__(self, app: App, legend: Legend, figure: Figure, info: UnitInfo) -> None:
        super().__init__(app)
        self._legend, self._figure, self._info = legend, figure, info
        self.controls.focus = "close"

    def draw(self, ui: Ui) -> None:
        head, body = rows(inset(ui.panel(centred(ui.area, 820, 600)), 8, 6), 76, 0)
        identity, close = columns(head, 0, 120)
        unit_card.draw_identity(ui, identity, self._legend, self._figure, self._info)
        ui.button(close.move_to(h=38), tr("Close"), self.app.pop, key="close")
        left, right = columns(body, 0, 330, gap=20)
        with ui.scrolling("gear", left) as column:
            self._describe(ui, column)
        with ui.scrolling("numbers", right, gap=3) as column:
            for key, gauge in self._figure.gauges.items():
                unit_card.draw_gauge(ui, column.take(unit_card.ROW), self._legend, key, gauge)
            column.skip(8)
            for line in self._info.card:
                if not line.gear:
                    unit_card.draw_line(ui, column.take(unit_card.ROW), line, focusable=True)

    def on_action(self, action: str) -> None:
        if action in ("back", "sheet"):
            self.app.pop()

    def _describe(self, ui: Ui, column: Column) -> None:
        if about := self._legend.kind(self._info.unit.kind).text:
            column.skip(ui.paragraph(tr(about), column.rest(), 14) + 12)
        for line in (*self._info.card, *unit_card.carried(self._info)):
            if line.gear:
                notes = [str(line.value), *map(str, line.notes), unit_card.sum_in_lines(line.parts)]
                _entry(ui, column, str(line.title), "\n".join(filter(None, notes)))
        for term, level in unit_card.conditions(self._figure, self._legend):
            _entry(ui, column, unit_card.condition_title(term, level), tr(term.text))


def _entry(ui: Ui, column: Column, title: str, text: str) -> None:
    ui.text(title, column.take(22), colour=theme.GOLD, bold=True)
    column.skip(ui.paragraph(text, column.rest(), theme.SMALL, theme.MUTED) + 10)
