"""Drawing the rulebook's tables, whatever their columns hold."""

from collections.abc import Sequence

from estoc.resolver.api.cards import Table
from estoc.ui.toolkit import theme
from estoc.ui.toolkit.canvas import Words
from estoc.ui.toolkit.layout import Column, columns, inset
from estoc.ui.toolkit.widgets import Ui

_SIZE, _GAP, _MARGIN = 14, 18, 10


def draw_rows(ui: Ui, column: Column, table: Table) -> None:
    """Its heads and rows, with the cells wrapped to fit."""
    every_row = [table.columns, *table.rows]
    count = max(map(len, every_row))
    if not count:
        return
    wanted = [
        max(
            ui.text_width(row[index], _SIZE, bold=not index or row is table.columns) + 2
            for row in every_row
            if index < len(row)
        )
        for index in range(count)
    ]
    widths = _shared(wanted, column.rect.width - 2 * _MARGIN - _GAP * (count - 1))
    lines = Column(column.rest())
    for number, row in enumerate(every_row):
        if row:
            _draw_row(ui, lines, row, widths, number)
    column.take(lines.y - lines.rect.y)


def _shared(wanted: Sequence[int], room: int) -> list[int]:
    """Narrow columns get what they want, and the wide ones share the rest."""
    widths = list(wanted)
    for done, index in enumerate(sorted(range(len(wanted)), key=wanted.__getitem__)):
        widths[index] = max(1, min(wanted[index], room // (len(wanted) - done)))
        room -= widths[index]
    return [width + min(40, max(0, room) // len(widths)) for width in widths]


def _draw_row(ui: Ui, lines: Column, row: Sequence[Words], widths: Sequence[int], number: int) -> None:
    cells = [(row[index], widths[index], not index or not number) for index in range(len(row))]
    rect = lines.take(10 + max(ui.paragraph_height(words, width, _SIZE, bold=bold) for words, width, bold in cells))
    if number % 2:
        ui.box(rect, theme.RAISED, radius=5)
    for (words, _, bold), place in zip(cells, columns(inset(rect, _MARGIN, 5), *widths, gap=_GAP), strict=False):
        ui.paragraph(words, place, _SIZE, theme.TEXT if number else theme.MUTED, bold=bold)
