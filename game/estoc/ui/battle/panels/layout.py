"""Where each part of the battle screen goes, in points."""

from pygame import Rect

from estoc.ui.toolkit.layout import columns, inset, rows

GAP = 8


class Layout:
    """The board and its bars on the left, the cards on the right."""

    def __init__(self, area: Rect) -> None:
        roomy = area.height >= 860
        main, side = columns(inset(area, 8, 6), 0, 380 if area.width >= 1500 else 336, gap=GAP)
        self.header, self.board, self.bar, self.hint = rows(main, 68 if roomy else 62, 0, 80, 22, gap=GAP - 2)
        self.cards, self.finish, self.tools = rows(side, 0, 52, 30, gap=GAP - 2)
