"""A card of options with their odds, best first. Every question is put with it, as are a verb's several forms."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import Rect

from estoc.resolver.api.options import Option
from estoc.text import tr
from estoc.ui.art.body import SPOTS, body_figure
from estoc.ui.battle.board.labels import clearest
from estoc.ui.battle.legend import Legend
from estoc.ui.battle.panels.appraisal import Appraisal, decimal, percent
from estoc.ui.battle.panels.log_panel import Entry
from estoc.ui.battle.panels.odds_panel import table_row
from estoc.ui.toolkit import theme
from estoc.ui.toolkit.controls import Act
from estoc.ui.toolkit.layout import Column, columns, inset
from estoc.ui.toolkit.widgets import Ui
from estoc.world.events.event import Event

_WIDTH, _WIDEST, _ROW_TRIMMINGS = 390, 560, 252
_BODY_WIDTH, _BODY_HEIGHT = 150, 270
_MOST_TALL_ROWS = 6
_CORNERS = ("bottomright", "bottomleft", "topright", "topleft")
_OPTION, _SPOT = "option ", "spot "


@dataclass
class Chooser:
    """`footer` is a lesser button. The odds panel explains the row in view, since a tip would hide the others."""

    legend: Legend
    heading: str
    prompt: str
    choices: list[Appraisal]
    choose: Callable[[Option], object]
    colour: tuple[int, ...] = theme.GOLD
    rolled: Sequence[Event] = ()
    on_body: bool = False
    footer: tuple[str, Act] | None = None

    def __post_init__(self) -> None:
        self.choices.sort(key=lambda choice: -choice.worth)

    @property
    def first_key(self) -> str | None:
        """The widget of the best option."""
        return _OPTION + str(self.choices[0].option) if self.choices else None

    def pointed(self, key: str) -> Appraisal | None:
        """The option that a widget stands for."""
        return next(
            (each for each in self.choices if key in (f"{_OPTION}{each.option}", f"{_SPOT}{each.option}")), None
        )

    def pick(self, number: int) -> None:
        """Choose by the number on a row."""
        if number <= len(self.choices):
            self.choose(self.choices[number - 1].option)

    def draw(self, ui: Ui, board: Rect, avoid: Sequence[Rect]) -> None:
        """Draw it in whichever corner of the board hides least of what it should avoid."""
        widest = max((ui.text_width(self.legend.title(each.option), 14, bold=True) for each in self.choices), default=0)
        width = min(max(_WIDTH, widest + _ROW_TRIMMINGS), _WIDEST) + (_BODY_WIDTH if self.on_body else 0)
        step = 44 if len(self.choices) <= _MOST_TALL_ROWS else 29
        entries = [Entry.of(ui, event, width - 28) for event in self.rolled]
        figures = self._figure_titles()
        listed = max(step * len(self.choices) + (18 if figures else 0), _BODY_HEIGHT if self.on_body else 0)
        words = ui.paragraph_height(self.prompt, width - 28, bold=True)
        height = 48 + words + sum(entry.height + 4 for entry in entries) + listed + (32 if self.footer else 0)
        room = inset(board, 8)
        size = Rect(0, 0, width, min(height, room.height))
        rect = clearest((size.move_to(**{corner: getattr(room, corner)}) for corner in _CORNERS), avoid)
        ui.panel(rect, border=self.colour)
        column = Column(inset(rect, 14, 10))
        ui.text(self.heading, column.take(20), theme.SMALL, self.colour, bold=True)
        column.skip(ui.paragraph(self.prompt, column.rest(), bold=True) + 6)
        for entry in entries:
            entry.draw(ui, column.take(entry.height), self.legend)
            column.skip(4)
        body = column.take(column.rest().height - (32 if self.footer else 0))
        self._draw_choices(ui, body, step, figures)
        if self.footer:
            ui.button(column.rest().move_to(y=column.y + 4, h=28), *self.footer, size=theme.SMALL)

    def _figure_titles(self) -> tuple[str, ...]:
        odds = [choice.odds for choice in self.choices if choice.odds]
        if odds and all(choice.foregone for choice in self.choices if choice.odds):
            return "", tr("damage"), tr("downed")
        if any(each.wounds for each in odds):
            return tr("hits") if any(each.answers for each in odds) else tr("works"), tr("damage"), tr("downed")
        return (tr("works"),) if odds else ()

    def _draw_choices(self, ui: Ui, rect: Rect, step: int, figures: tuple[str, ...]) -> None:
        if self.on_body:
            picture, rect = columns(rect, _BODY_WIDTH, 0, gap=0)
            self._draw_body(ui, picture)
        column = Column(rect)
        if figures:
            table_row(ui, inset(column.take(18), 8, 0), "", figures, heading=True)
        with ui.scrolling("choices", column.rest().move_to(w=rect.width + 14), gap=3) as rows:
            for number, choice in enumerate(self.choices, 1):
                self._draw_row(ui, rows.take(step - 3), number, choice, figures)

    def _draw_row(self, ui: Ui, rect: Rect, number: int, choice: Appraisal, titles: tuple[str, ...]) -> None:
        option, odds, term = choice.option, choice.odds, self.legend.verb(choice.option.verb)
        title, best = self.legend.title(option), number == 1 and choice.worth > self.choices[-1].worth
        ui.card(rect, title, partial(self.choose, option), primary=best, key=f"{_OPTION}{option}")
        figures = [percent(odds.chance) if odds and odds.chance else "–"]
        figures += [decimal(choice.mean), percent(choice.downed)] if odds and odds.wounds else ["–", "–"]
        digit, glyph, words = columns(inset(rect, 8, 0), 9, 20, 0, gap=5)
        if number < 10:
            ui.text(str(number), digit, 11, theme.MUTED)
        ui.icon(term.icon, glyph.center, 17, theme.GOLD)
        if choice.detail and rect.height > 36:
            ui.text(choice.detail, words.move_to(y=words.centery, h=17), 12, theme.MUTED)
            words = words.move_to(y=words.centery - 18, h=19)
        shown = tuple(figure for figure, heading in zip(figures, titles, strict=False) if heading and odds)
        ui.text(title, table_row(ui, words, "", shown, bold=best), 14, bold=True)

    def _draw_body(self, ui: Ui, rect: Rect) -> None:
        picture = body_figure(ui.px(_BODY_HEIGHT - 16))
        frame = Rect((0, 0), ui.points(picture.size)).move_to(center=rect.move(-6, 0).center)
        ui.picture(picture, frame.center)
        placed: set[str] = set()
        for number, choice in enumerate(self.choices, 1):
            spot = next((name for name in SPOTS if name in choice.option.word.split("-")), "torso")
            if choice.option.word and spot not in placed:
                placed.add(spot)
                x, y = SPOTS[spot]
                disc = Rect(0, 0, 22, 22).move_to(center=(frame.x + x * frame.width, frame.y + y * frame.height))
                title, act = self.legend.title(choice.option), partial(self.choose, choice.option)
                lit = ui.hotspot(disc, title, act, tip=title, key=f"{_SPOT}{choice.option}", focusable=False).hovered
                ui.box(disc, theme.GOLD if lit else theme.BACKGROUND, theme.GOLD, radius=11, pen=2)
                ui.text(str(number), disc, 12, theme.BACKGROUND if lit else theme.TEXT, bold=True, align="centre")
