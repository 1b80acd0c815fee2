"""A question or a message over the scene below."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from estoc.errors import EstocError
from estoc.text import say
from estoc.ui.app import App, Scene
from estoc.ui.toolkit import theme
from estoc.ui.toolkit.canvas import Words
from estoc.ui.toolkit.controls import Act
from estoc.ui.toolkit.layout import centred, columns, inset, rows
from estoc.ui.toolkit.widgets import Ui


class Dialog(Scene):
    """Each answer closes the dialog and then calls its function, if it has one. The first has the focus."""

    overlay = True

    def __init__(self, app: App, title: Words, text: Words, answers: Sequence[tuple[Words, Act | None]] = ()) -> None:
        super().__init__(app)
        self._title, self._text = title, text
        self._answers = answers or [(say("Close"), None)]
        self.controls.focus = str(self._answers[0][0])

    def draw(self, ui: Ui) -> None:
        width = max(560, 200 * len(self._answers))
        height = min(400, ui.paragraph_height(self._text, width - 70))
        inner = inset(ui.panel(centred(ui.area, width, height + 152)), 10, 8)
        title, text, answers = rows(inner, 30, 0, 44)
        ui.text(self._title, title, theme.HEADING, theme.GOLD, bold=True)
        with ui.scrolling("text", text) as column:
            column.skip(ui.paragraph(self._text, column.rest()))
        for index, rect in enumerate(columns(answers, *[0] * len(self._answers))):
            label, act = self._answers[index]
            ui.button(rect, label, partial(self._answer, act), primary=index == 0)

    def _answer(self, act: Act | None) -> None:
        self.app.pop()
        if act:
            act()


@contextmanager
def showing_errors(app: App, title: Words) -> Iterator[None]:
    """Show an `EstocError` in a dialog with this title, and go on."""
    try:
        yield
    except EstocError as error:
        app.push(Dialog(app, title, str(error)))
