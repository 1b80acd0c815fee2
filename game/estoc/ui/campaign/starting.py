"""What the screens that begin a campaign and a feud share: the list of those under way, and the common choices."""

from functools import partial
from pathlib import Path

from pygame import Rect

from estoc.campaign.opening import saved_series, summary
from estoc.campaign.series import LONGEST_NAME
from estoc.content.rules.loading import Rules
from estoc.text import tr
from estoc.ui.app import App, Scene
from estoc.ui.menus.page import heading, prose
from estoc.ui.menus.prompts import ask_to_delete
from estoc.ui.menus.rows import date_of, draw_entry
from estoc.ui.messages import ruleset_text, ruleset_titles
from estoc.ui.saving import title_of
from estoc.ui.toolkit import theme
from estoc.ui.toolkit.layout import Column, columns
from estoc.ui.toolkit.widgets import Ui

CHOICE = 40


class StartScene(Scene):
    """Holds the ruleset, the names and the option of death, and lists the saves of one `kind`."""

    def __init__(self, app: App, kind: str) -> None:
        super().__init__(app)
        self._kind, self.ruleset, self.deadly, self.names = kind, "", False, ["", ""]
        self._list()

    def draw_saves(self, ui: Ui, column: Column) -> None:
        """A row for each save, which opens it."""
        if self._saves:
            heading(ui, column, tr("Go on with"))
        for path, (title, progress) in self._saves.items():
            row, cross = columns(column.take(56), 0, 44, gap=6)
            date = date_of(path)
            draw_entry(ui, row, "play", tr(title), f"{date} · {progress}", partial(self.app.open.saved_battle, path))
            delete = partial(ask_to_delete, self.app, path, tr(title), self._list)
            ui.button(cross, tr("Delete"), delete, icon="cross", icon_only=True, key=f"delete {path}")

    def draw_ruleset(self, ui: Ui, column: Column, rules: Rules) -> None:
        """The choice of ruleset, and what the chosen one is like."""
        titles = ruleset_titles(rules)
        ui.chooser(column.take(CHOICE), tr("Ruleset"), titles, self.ruleset, partial(setattr, self, "ruleset"))
        prose(ui, column, ruleset_text(rules, self.ruleset), theme.MUTED, theme.SMALL)

    def draw_death(self, ui: Ui, column: Column) -> None:
        """The option of death."""
        tip = tr("Otherwise the fallen are carried off the field, and come back wounded.")
        ui.toggle(
            column.take(CHOICE), tr("Those who fall are dead"), self.deadly, partial(setattr, self, "deadly"), tip=tip
        )

    def draw_names(self, ui: Ui, rect: Rect) -> None:
        """A field for each of two players' names."""
        for number, field in enumerate(columns(rect, 0, 0, gap=8)):
            change, onward = partial(self.names.__setitem__, number), partial(self.controls.navigate, "next-focus")
            blank, key = _unnamed(number), f"name {number + 1}"
            ui.text_field(field, blank, self.names[number], change, onward, longest=LONGEST_NAME, key=key)

    @property
    def players(self) -> tuple[str, str]:
        """The two names. A gamepad cannot type, so an empty one is `Player 1` or `Player 2`."""
        return self.names[0].strip() or _unnamed(0), self.names[1].strip() or _unnamed(1)

    def _list(self) -> None:
        self._saves: dict[Path, tuple[str, str]] = {
            path: (title_of(path), summary(path)) for path in saved_series(self._kind)
        }


def _unnamed(number: int) -> str:
    return tr("Player {number}", number=number + 1)
