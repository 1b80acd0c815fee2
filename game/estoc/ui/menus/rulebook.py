"""The rulebook, built from the rules data in force."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from estoc.content.rules.loading import Rules
from estoc.resolver.api.cards import Table, Term
from estoc.text import Context, Text, say, tr
from estoc.ui.app import App, Scene
from estoc.ui.dialog import showing_errors
from estoc.ui.menus import basics
from estoc.ui.menus.basics import Section
from estoc.ui.menus.diagrams import CELL, HIGH, WIDE
from estoc.ui.menus.page import ROW, footer, page, prose
from estoc.ui.menus.tables import draw_rows
from estoc.ui.menus.unit_card import draw_figure, draw_numbers, draw_portrait
from estoc.ui.messages import ruleset_titles
from estoc.ui.toolkit import theme
from estoc.ui.toolkit.layout import Column, columns, inset, rows
from estoc.ui.toolkit.widgets import Ui

Chapter = tuple[Text, Callable[[Ui, Column], None]]

_BRIEF_ROWS = 6
"""A longer table is a chapter of its own."""


class RulebookScene(Scene):
    """The chapters on the left, and the open one on the right."""

    def __init__(self, app: App, rules: Rules, ruleset_name: str) -> None:
        super().__init__(app)
        self._rules = rules
        self._pack = next((each.context.pack for each in reversed(app.scenes) if each.context), {})
        self._open = 0
        self._board_chapters: list[Chapter] = [
            (say("Moving and fighting"), partial(_draw_sections, basics.moving(rules.board))),
            (say("Seeing and hiding"), partial(_draw_sections, basics.seeing(rules.board))),
            (say("The ground"), partial(_draw_sections, basics.ground(rules.board, rules.terrain))),
            (say("Winning"), partial(_draw_sections, basics.winning(rules.board))),
        ]
        self._turn_to(ruleset_name)

    def on_action(self, action: str) -> None:
        super().on_action("back" if action == "rulebook" else action)

    def draw(self, ui: Ui) -> None:
        body, foot = page(ui, tr("Rulebook"), tr(self._ruleset.data.title))
        side, leaf = columns(body, 320, 0, gap=4)
        with ui.scrolling("chapters", side, gap=4) as column:
            for index, (title, _) in enumerate(self._chapters):
                if index in (0, len(self._board_chapters)):
                    part = tr(self._ruleset.data.title) if index else tr("The board")
                    ui.text(part, column.take(28), 17, theme.GOLD, bold=True)
                row, act = column.take(32), partial(setattr, self, "_open", index)
                ui.card(row, title, act, selected=index == self._open, key=f"chapter {index}")
                ui.text(title, inset(row, 12, 0))
        with ui.scrolling(f"page {self._name} {self._open}", inset(ui.panel(leaf), 8, 2), gap=8) as column:
            self._chapters[self._open][1](ui, column)
        between = footer(ui, foot, self)
        if len(self._rules.rulesets) > 1:
            titles = ruleset_titles(self._rules)
            place = between.move_to(width=420, height=ROW, centery=foot.centery, right=foot.right)
            ui.chooser(place, tr("Ruleset"), titles, self._name, self._change_ruleset)

    def _change_ruleset(self, name: str) -> None:
        with showing_errors(self.app, tr("These rules cannot be used")):
            self._turn_to(name)
            self._open = len(self._board_chapters)

    def _turn_to(self, name: str) -> None:
        self._ruleset = ruleset = self._rules.ruleset(name)
        self.set_context(Context(name, self._pack))
        self._name, self._unit = name, next(iter(ruleset.roster))
        opening = Section(Table(say(ruleset.data.title), say(ruleset.data.text)))
        tables = ruleset.rulebook()
        brief = [Section(table) for table in tables if len(table.rows) <= _BRIEF_ROWS]
        long = [table for table in tables if len(table.rows) > _BRIEF_ROWS]
        self._chapters: list[Chapter] = [
            *self._board_chapters,
            (say("How it plays"), partial(_draw_sections, [opening, *brief])),
            *((table.title, partial(_draw_sections, [Section(table)])) for table in long),
            (say("All actions"), partial(_draw_terms, ruleset.verbs)),
            (say("Gauges and statuses"), partial(_draw_terms, {**ruleset.data.gauges, **ruleset.statuses})),
            (say("Units"), self._draw_units),
        ]

    def _draw_units(self, ui: Ui, column: Column) -> None:
        ruleset = self._ruleset
        for kind, rect in column.grid(list(ruleset.roster), column.rect.width // 62, 56, gap=6):
            sheet, act = ruleset.roster[kind], partial(setattr, self, "_unit", kind)
            title = tr(sheet.title or kind)
            ui.card(rect, title, act, selected=kind == self._unit, tip=title)
            draw_figure(ui, inset(rect, 3), ruleset, sheet)
        column.skip(8)
        sheet = ruleset.roster[self._unit]
        draw_portrait(ui, column, ruleset, sheet, tr(sheet.title or self._unit))
        draw_numbers(ui, column, ruleset, sheet)


def _draw_sections(sections: Sequence[Section], ui: Ui, column: Column) -> None:
    for table, diagrams in sections:
        ui.text(table.title, column.take(30), 21, theme.GOLD, serif=True)
        prose(ui, column, table.text or "")
        draw_rows(ui, column, table)
        if diagrams:
            places = columns(column.take(HIGH * CELL + 28), *[WIDE * CELL] * len(diagrams), gap=32)
            for diagram, rect in zip(diagrams, places, strict=True):
                diagram.draw(ui, rect)
        column.skip(10)


def _draw_terms(terms: Mapping[str, Term], ui: Ui, column: Column) -> None:
    for term in sorted(terms.values(), key=lambda term: tr(term.title)):
        glyph, words = columns(column.rest(), 40, 0)
        title, text = rows(words, 22, 0, gap=0)
        ui.box(glyph.move_to(height=40), theme.RAISED)
        ui.icon(term.icon, (glyph.centerx, glyph.y + 20), 24, theme.GOLD)
        ui.text(tr(term.title), title, bold=True)
        column.take(24 + ui.paragraph(tr(term.text), text, 14, theme.MUTED))
