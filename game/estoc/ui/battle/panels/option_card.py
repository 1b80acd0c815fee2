"""A card of options with their odds and costs. Every question is put with it, as are a verb's several forms."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import Rect

from estoc.resolver.api.options import Option
from estoc.text import decimal, percent, tr
from estoc.ui.art.body import SPOTS, body_figure
from estoc.ui.battle.board.labels import clearest
from estoc.ui.battle.legend import Legend
from estoc.ui.battle.panels.appraisal import Appraisal, Appraiser
from estoc.ui.battle.panels.card_rows import CardRow
from estoc.ui.battle.panels.log_panel import LogLine
from estoc.ui.battle.panels.odds_panel import Note, cost_words, table_row
from estoc.ui.battle.panels.unit_card import draw_face
from estoc.ui.toolkit import theme
from estoc.ui.toolkit.canvas import line_height
from estoc.ui.toolkit.controls import Act
from estoc.ui.toolkit.layout import Column, centred, columns, inset
from estoc.ui.toolkit.widgets import Ui
from estoc.world.events.event import Event
from estoc.world.events.playback import Figure

_WIDTH, _WIDEST, _ROW_TRIMMINGS = 430, 540, 320
_BODY_WIDTH, _BODY_HEIGHT = 130, 250
_FACE, _TITLE, _GREYED, _INDENT, _NOTE, _FOOTER = 52, 28, 22, 58, 12, 32
_CORNERS = ("bottomright", "bottomleft", "topright", "topleft")
_OPTION, _SPOT = "option ", "spot "


@dataclass
class OptionCard:
    """Rows keep their places, and the `best` is marked. `keys` gives the label of the key that picks a row's number.

    `footer` is a lesser button. The odds panel explains the row in view, since a tip would hide the others.
    """

    legend: Legend
    heading: str
    prompt: str
    rows: list[CardRow]
    appraise: Appraiser
    choose: Callable[[Option], object]
    keys: Callable[[int], str]
    figure: Figure | None = None
    defending: bool = False
    """Whether the wounds that it shows are the player's own."""
    best: Option | None = None
    rolled: Sequence[Event] = ()
    on_body: bool = False
    footer: tuple[str, Act] | None = None
    wanted: Collection[str] = ()
    """The verbs that a task asks for. Their rows have a flag."""

    def __post_init__(self) -> None:
        self.choices = [self.appraise(row.option) for row in self.rows if row.option]
        self.rect: Rect | None = None
        self._corner, self._brief = "", False
        self._colour = self.legend.colour(self.figure.team) if self.figure else theme.GOLD

    @property
    def first(self) -> Appraisal | None:
        """The option that has the focus at first: the best, or else the topmost."""
        return next((each for each in self.choices if each.option == self.best), next(iter(self.choices), None))

    @property
    def first_key(self) -> str | None:
        """The widget of that option."""
        return f"{_OPTION}{self.first.option}" if self.first else None

    def pointed(self, key: str) -> Appraisal | None:
        """The option that a widget stands for."""
        return next(
            (each for each in self.choices if key in (f"{_OPTION}{each.option}", f"{_SPOT}{each.option}")), None
        )

    def pick(self, number: int) -> None:
        """Choose by a row's number. A greyed row does nothing."""
        if number <= len(self.rows) and (option := self.rows[number - 1].option):
            self.choose(option)

    def draw(self, ui: Ui, board: Rect, bar: Rect, avoid: Sequence[Rect]) -> None:
        """Draw it in the corner of the board that at first hid least of what it should avoid.

        A card that is too tall grows wider, then leaves details to the odds panel, and at last covers the bar.
        """
        widest = max((ui.text_width(row.title, 14, bold=True) for row in self.rows), default=0)
        list_width, room = min(max(_WIDTH, widest + _ROW_TRIMMINGS), _WIDEST), inset(board, 8)
        if self._measure(ui, list_width)[0].height > room.height:
            list_width = _WIDEST
            self._brief |= self._measure(ui, list_width)[0].height > room.height
        size, head, entries = self._measure(ui, list_width)
        room = room if size.height <= room.height else inset(board.union(bar), 8)
        self.rect = self._place(size.move_to(h=min(size.height, room.height)), room, avoid)
        self._draw_in(ui, self.rect, head, entries)

    def _place(self, size: Rect, room: Rect, avoid: Sequence[Rect]) -> Rect:
        places = {corner: size.move_to(**{corner: getattr(room, corner)}) for corner in _CORNERS}
        self._corner = self._corner or _CORNERS[[*places.values()].index(clearest(places.values(), avoid))]
        return places[self._corner]

    def _draw_in(self, ui: Ui, rect: Rect, head: int, entries: Sequence[LogLine]) -> None:
        ui.panel(rect)
        ui.box(rect, None, self._colour, pen=3)
        column = Column(inset(rect, 14, 10))
        self._draw_head(ui, column.take(head))
        column.skip(6)
        for entry in entries:
            entry.draw(ui, column.take(entry.height), self.legend)
            column.skip(4)
        self._draw_rows(ui, column.take(column.rest().height - (_FOOTER if self.footer else 0)), self._column_titles())
        if self.footer:
            ui.button(column.rest().move_to(y=column.y + 4, h=28), *self.footer, size=theme.SMALL)

    def _measure(self, ui: Ui, list_width: int) -> tuple[Rect, int, list[LogLine]]:
        """Its size, its heading's height and its rolls, when its list is this wide."""
        width = list_width + (_BODY_WIDTH if self.on_body else 0)
        entries = [LogLine.of(ui, event, width - 28) for event in self.rolled if not self._brief]
        head = max(_FACE, 24 + ui.paragraph_height(self.prompt, width - 38 - _FACE, bold=True))
        rows = sum(self._row_height(ui, row, list_width - 28) + 3 for row in self.rows)
        rows += 18 if self._column_titles() else 0
        height = 26 + head + sum(entry.height + 4 for entry in entries) + max(rows, _BODY_HEIGHT * self.on_body)
        return Rect(0, 0, width, height + (_FOOTER if self.footer else 0)), head, entries

    def _draw_head(self, ui: Ui, rect: Rect) -> None:
        face, words = columns(rect, _FACE, 0, gap=10)
        if self.figure:
            draw_face(ui, face.move_to(h=_FACE), self.legend, self.figure)
        ui.fitted_text(self.heading, words.move_to(h=24), 17, self._colour, bold=True)
        ui.paragraph(self.prompt, words.move(0, 24), bold=True)

    def _column_titles(self) -> tuple[str, ...]:
        odds = [choice.odds for choice in self.choices if choice.odds]
        if not any(each.wounds for each in odds):
            return (tr("works"),) if odds else ()
        chances = (tr("wounded"), tr("downed")) if self.defending else (tr("wounds"), tr("downs"))
        return *chances, tr("damage")

    def _numbers(self, choice: Appraisal, count: int) -> tuple[str, ...]:
        if not choice.odds:
            return ()
        if choice.odds.wounds:
            return percent(choice.wounded), percent(choice.downed), decimal(choice.mean)
        return (percent(choice.odds.chance),) if count == 1 else ()

    def _notes(self, row: CardRow) -> list[Note]:
        if not row.option:
            return []
        choice = self.appraise(row.option)
        notes: list[Note] = [("" if self._brief else choice.detail, theme.MUTED), (cost_words(choice), theme.AMBER)]
        return [note for note in notes if note[0]]

    def _row_height(self, ui: Ui, row: CardRow, width: int) -> int:
        if not row.option:
            return _GREYED
        notes = sum(ui.paragraph_height(text, width - _INDENT - 8, _NOTE) for text, _ in self._notes(row))
        return _TITLE + self._overflow(ui, row, width) + notes + 2

    def _overflow(self, ui: Ui, row: CardRow, width: int) -> int:
        """The height of a title's lines after the first. Only one with no numbers beside it may wrap."""
        if self.best or self._column_titles():
            return 0
        return max(0, ui.paragraph_height(row.title, width - _INDENT - 8, 14, bold=True) - line_height(14))

    def _draw_rows(self, ui: Ui, rect: Rect, titles: tuple[str, ...]) -> None:
        if self.on_body:
            picture, rect = columns(rect, _BODY_WIDTH, 0, gap=0)
            self._draw_body(ui, picture)
        column = Column(rect)
        if titles:
            table_row(ui, inset(column.take(18), 8, 0), "", titles, heading=True)
        with ui.scrolling("choices", column.rest().move_to(w=rect.width + 14), gap=3) as scrolled:
            for number, row in enumerate(self.rows, 1):
                self._draw_row(ui, scrolled.take(self._row_height(ui, row, rect.width)), number, row, len(titles))

    def _draw_row(self, ui: Ui, rect: Rect, number: int, row: CardRow, column_count: int) -> None:
        option, best = row.option, row.option is not None and row.option == self.best
        act = partial(self.choose, option) if option else None
        ui.card(rect, row.title, act, primary=best, key=f"{_OPTION}{option or number}")
        cap, glyph, words = columns(
            Rect(rect.x + 6, rect.y + 1, rect.width - 14, min(_TITLE, rect.height - 2)), 20, 22, 0, gap=5
        )
        ui.key_cap(centred(cap, 20, min(20, cap.height - 2)), self.keys(number), enabled=bool(option))
        icon = "flag" if option and row.verb in self.wanted else self.legend.verb(row.verb).icon
        ui.icon(icon, glyph.center, 17, theme.GOLD if option else theme.DISABLED)
        room = table_row(ui, words, "", self._numbers(self.appraise(option), column_count) if option else (), bold=best)
        if best:
            room.width -= ui.text(tr("best"), room, 11, theme.GOLD, bold=True, align="right") + 18
            ui.icon("star", (room.right + 9, room.centery), 12, theme.GOLD)
        overflow = self._overflow(ui, row, rect.width)
        if not option:
            self._draw_greyed(ui, room, row)
        elif overflow:
            ui.paragraph(row.title, room.move(0, 4), 14, bold=True)
        else:
            ui.fitted_text(row.title, room, 14, bold=True)
        notes = Column(Rect(rect.x + _INDENT, rect.y + _TITLE + overflow - 3, rect.width - _INDENT - 8, 0))
        for text, colour in self._notes(row):
            notes.skip(ui.paragraph(text, notes.rest(), _NOTE, colour))

    def _draw_greyed(self, ui: Ui, rect: Rect, row: CardRow) -> None:
        used = ui.text(row.title, rect, theme.SMALL, theme.DISABLED, bold=True) + 10
        reason = Rect(rect.x + used, rect.y, max(1, rect.width - used), rect.height)
        ui.hotspot(reason, "", tip=row.why_not, focusable=False)
        ui.fitted_text(row.why_not, reason, _NOTE, theme.DISABLED)

    def _draw_body(self, ui: Ui, rect: Rect) -> None:
        picture = body_figure(ui.px(_BODY_HEIGHT - 16))
        frame = Rect((0, 0), ui.points(picture.size)).move_to(center=rect.move(-6, 0).center)
        ui.picture(picture, frame.center)
        placed: set[str] = set()
        for number, (_, title, option, _) in enumerate(self.rows, 1):
            spot = next((name for name in SPOTS if option and name in option.word.split("-")), "torso")
            if option and option.word and spot not in placed:
                placed.add(spot)
                x, y = SPOTS[spot]
                disc = Rect(0, 0, 22, 22).move_to(center=(frame.x + x * frame.width, frame.y + y * frame.height))
                act = partial(self.choose, option)
                lit = ui.hotspot(disc, title, act, tip=title, key=f"{_SPOT}{option}", focusable=False).hovered
                ui.box(disc, theme.GOLD if lit else theme.BACKGROUND, theme.GOLD, radius=11, pen=2)
                ui.text(self.keys(number), disc, 12, theme.BACKGROUND if lit else theme.TEXT, bold=True, align="centre")
