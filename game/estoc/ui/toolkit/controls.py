"""The widgets that a scene last drew, and how the mouse and the keys reach them."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

import pygame
from pygame import Event, Rect

Act = Callable[[], object]

ARROWS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
"""The actions that steer, each with its step east and south."""
SCROLL_STEP = 56


@dataclass
class Scroll:
    """How far a scrolling area has moved, of the `most` that it can."""

    rect: Rect = field(default_factory=lambda: Rect(0, 0, 0, 0))
    offset: int = 0
    most: int = 0

    def move(self, by: float) -> bool:
        """Scroll, and say whether there was anywhere to go."""
        before, self.offset = self.offset, max(0, min(self.most, round(self.offset + by)))
        return self.offset != before

    def reveal(self, rect: Rect) -> None:
        """Bring a rectangle into view."""
        rect = rect.inflate(0, 16)
        self.move(min(rect.top - self.rect.top, max(0, rect.bottom - self.rect.bottom)))


@dataclass
class Widget:
    """A part of the screen that takes input. `shown` is what is left of `rect` after clipping."""

    key: str
    label: str
    rect: Rect
    shown: Rect
    act: Act | None = None
    tip: str = ""
    focusable: bool = True
    scroll: Scroll | None = None
    steer: Callable[[int, int], bool] | None = None
    """Offered the arrow keys while it has the focus; says whether it used one."""
    drag: Callable[[tuple[int, int]], object] | None = None
    edit: Callable[[Event], bool] | None = None
    """Offered every key and typed text while it has the focus; says whether it used it."""
    hovered: bool = False
    focused: bool = False
    """Whether it has the focus and the keyboard is in use."""


class Controls:
    """One scene's widgets, focus and scrolling."""

    def __init__(self) -> None:
        self.widgets: list[Widget] = []
        self.scrolls: dict[str, Scroll] = {}
        self.focus: str | None = None
        self.unsettled = False
        """Whether drawing the last frame moved something, so that it must be drawn again."""
        self._open_scrolls: list[Scroll] = []
        self._seen: Counter[str] = Counter()
        self._focus_rank = 0
        self._walked_to: str | None = None
        self._first_frame = True
        self._dragged: str | None = None

    def begin(self) -> None:
        """Forget the last frame's widgets."""
        self.widgets, self._open_scrolls, self.unsettled = [], [], False
        self._seen.clear()

    def add(self, widget: Widget) -> None:
        """Take in a widget, numbering its key if another has the same."""
        self._seen[widget.key] += 1
        if self._seen[widget.key] > 1:
            widget.key += f"#{self._seen[widget.key]}"
        self.widgets.append(widget)

    def scroll(self, key: str, rect: Rect) -> Scroll:
        """The state of a scrolling area that is in this frame."""
        scroll = self.scrolls.setdefault(key, Scroll())
        scroll.rect = rect
        self._open_scrolls.append(scroll)
        return scroll

    def settle(self, always_focused: bool) -> None:
        """After a frame, pass the focus on if its widget has gone."""
        order, before = self._order(), self.focus
        if focused := self.focused:
            self._focus_rank = order.index(focused)
            if self._first_frame and focused.scroll and focused.shown != focused.rect:
                focused.scroll.reveal(focused.rect)
                self.unsettled = True
        else:
            self.focus = order[min(self._focus_rank, len(order) - 1)].key if order and always_focused else None
        self.unsettled |= self.focus != before
        self._first_frame = False

    @property
    def focused(self) -> Widget | None:
        """The widget that the keys go to."""
        return next((widget for widget in self._order() if widget.key == self.focus), None)

    def at(self, point: tuple[int, int]) -> Widget | None:
        """The topmost widget at a place."""
        return next((widget for widget in reversed(self.widgets) if widget.shown.collidepoint(point)), None)

    def point(self, event: Event, point: tuple[int, int]) -> bool:
        """Take a mouse event, unless it is the scene's."""
        if event.type == pygame.MOUSEWHEEL:
            under = [scroll for scroll in self._open_scrolls if scroll.rect.collidepoint(point)]
            if under:
                under[-1].move(-getattr(event, "precise_y", event.y) * SCROLL_STEP)
            return bool(under or self.at(point))
        if event.type == pygame.MOUSEBUTTONDOWN:
            widget = self.at(point)
            self._dragged = widget.key if widget and event.button == pygame.BUTTON_LEFT else None
        dragged = next((widget for widget in self.widgets if widget.key == self._dragged), None)
        if dragged and dragged.drag:
            dragged.drag(point)
        taken = self._dragged is not None or (event.type == pygame.MOUSEBUTTONDOWN and self.at(point) is not None)
        if event.type == pygame.MOUSEBUTTONUP:
            self._dragged = None
        return taken and (event.type != pygame.MOUSEMOTION or bool(dragged and dragged.drag))

    def navigate(self, action: str | None) -> bool:
        """Move the focus, or steer the widget that has it. Says whether the action was of that kind."""
        order, focused = self._order(), self.focused
        if action in ("next-focus", "previous-focus") and order:
            step = 1 if action == "next-focus" else -1
            self._give_focus(order[(order.index(focused) + step) % len(order) if focused else min(0, step)])
            return True
        if action not in ARROWS or not focused:
            return False
        direction = ARROWS[action]
        if not (focused.steer and focused.steer(*direction)):
            self._give_focus(_neighbour(focused, order, *direction))
        return True

    def leave(self) -> bool:
        """Give up a focus that the player, not the scene, has placed. Says whether there was one."""
        walked_to, self._walked_to = self._walked_to, None
        if not self.focused or self.focus != walked_to:
            return False
        self.focus = None
        return True

    def _give_focus(self, widget: Widget) -> None:
        self.focus = self._walked_to = widget.key
        if widget.scroll:
            widget.scroll.reveal(widget.rect)

    def _order(self) -> list[Widget]:
        return [widget for widget in self.widgets if widget.focusable]


def _neighbour(start: Widget, widgets: list[Widget], east: int, south: int) -> Widget:
    """The nearest widget in a direction, favouring those in line; or the same one if there is none."""

    def distance(widget: Widget) -> tuple[int, int]:
        a, b = start.rect, widget.rect
        across, down = max(0, b.left - a.right, a.left - b.right), max(0, b.top - a.bottom, a.top - b.bottom)
        return (across + 4 * down, abs(b.y - a.y)) if east else (down + 4 * across, abs(b.x - a.x))

    def ahead(widget: Widget) -> bool:
        a, b = start.rect, widget.rect
        beyond = {(1, 0): b.left - a.right, (-1, 0): a.left - b.right, (0, 1): b.top - a.bottom}
        return beyond.get((east, south), a.top - b.bottom) >= -2

    within_reach = [each for each in widgets if each is not start and (each.shown or each.scroll is start.scroll)]
    return min(filter(ahead, within_reach), key=distance, default=start)
