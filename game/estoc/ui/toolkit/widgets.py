"""The widgets that a scene draws with."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import TypeVar

import pygame
from pygame import Event, Rect, Surface

from estoc.ui.toolkit import theme
from estoc.ui.toolkit.canvas import Canvas, Words
from estoc.ui.toolkit.controls import SCROLL_STEP, Act, Controls, Scroll, Widget
from estoc.ui.toolkit.layout import Column, centred, columns, inset
from estoc.ui.toolkit.theme import Colour

Value = TypeVar("Value")

_BAR = 14


class Ui(Canvas):
    """A canvas with widgets, for one frame of one scene.

    `mouse` is in points; it is None when the pointer is away, the keyboard is in use or another scene is on top.
    A widget is known from frame to frame by its `key`, which is its label unless given.
    """

    def __init__(
        self, surface: Surface, scale: float, controls: Controls, mouse: tuple[int, int] | None, keyboard: bool
    ) -> None:
        super().__init__(surface, scale)
        self.controls, self.mouse, self.keyboard = controls, mouse, keyboard
        self._scroll: Scroll | None = None

    def hotspot(
        self,
        rect: Rect,
        label: Words,
        act: Act | None = None,
        *,
        tip: Words = "",
        key: str = "",
        focusable: bool = True,
    ) -> Widget:
        """A widget that the caller draws, after reading its `hovered` and `focused`. With only a tip, it explains."""
        shown = rect.clip(self.clip)
        widget = Widget(key or str(label), str(label), rect, shown, act, str(tip), focusable, self._scroll)
        self.controls.add(widget)
        widget.hovered = self.mouse is not None and shown.collidepoint(self.mouse)
        widget.focused = self.keyboard and widget.key == self.controls.focus
        return widget

    def panel(self, rect: Rect, fill: Colour = theme.PANEL, border: Colour | None = theme.BORDER) -> Rect:
        """A plate that keeps clicks from what is under it. Returns the room inside its margin."""
        self.box(rect, fill, border)
        self.hotspot(rect, "", focusable=False)
        return inset(rect, 16, 14)

    def card(
        self,
        rect: Rect,
        label: Words,
        act: Act | None,
        *,
        selected: bool = False,
        primary: bool = False,
        tip: Words = "",
        key: str = "",
    ) -> Widget:
        """A blank button for the caller to draw on. Without `act` it is disabled, but its tip can be read."""
        widget = self.hotspot(rect, label, act, tip=tip, key=key, focusable=bool(act or str(tip)))
        lit = widget.hovered or widget.focused
        if selected:
            self.box(rect, theme.GOLD_FILL, theme.GOLD, pen=2)
        elif not act:
            self.box(rect, theme.PANEL, theme.RAISED)
        elif primary:
            self.box(rect, theme.BLUE_HOVER if lit else theme.BLUE_FILL, theme.BLUE)
        else:
            self.box(rect, theme.HOVER if lit else theme.RAISED, theme.BORDER)
        return widget

    def button(
        self,
        rect: Rect,
        label: Words,
        act: Act | None,
        *,
        icon: str = "",
        icon_only: bool = False,
        selected: bool = False,
        primary: bool = False,
        size: int = theme.BODY,
        tip: Words = "",
        key: str = "",
    ) -> Widget:
        """A button with a label, an icon or both. Without `act` it is disabled."""
        tip = tip or (label if icon_only else "")
        widget = self.card(rect, label, act, selected=selected, primary=primary, tip=tip, key=key)
        colour, glyph = theme.TEXT if act or selected else theme.DISABLED, size + 3
        if icon_only:
            self.icon(icon, rect.center, glyph, colour)
            return widget
        lead = glyph + 8 if icon else 0
        room = centred(rect, min(rect.width - 12, lead + self.text_width(label, size, bold=True)), rect.height)
        if icon:
            self.icon(icon, (room.x + glyph / 2, room.centery), glyph, theme.GOLD if act else colour)
        self.text(label, Rect(room.x + lead, room.y, room.width - lead, room.height), size, colour, bold=True)
        return widget

    def key_cap(self, rect: Rect, label: str, *, enabled: bool = True) -> None:
        """The picture of a key, if there is one."""
        if label:
            self.box(rect, theme.BACKGROUND, theme.DISABLED if enabled else theme.BORDER, radius=4)
            self.text(label[:2], rect, 11, theme.TEXT if enabled else theme.DISABLED, bold=True, align="centre")

    def toggle(self, rect: Rect, label: Words, on: bool, change: Callable[[bool], object], *, tip: Words = "") -> None:
        """A labelled switch."""
        self.card(rect, label, partial(change, not on), tip=tip)
        words, switch = columns(inset(rect, 12, 0), 0, 42)
        self.text(label, words)
        track = centred(switch, 42, 22)
        self.box(track, theme.GOLD if on else theme.PANEL, None if on else theme.DISABLED, radius=11)
        knob = Rect(track.right - 20 if on else track.x + 2, track.y + 2, 18, 18)
        self.box(knob, theme.BACKGROUND if on else theme.DISABLED, radius=9)
        if on:
            self.icon("check", knob.center, 12, theme.GOLD)

    def chooser(
        self,
        rect: Rect,
        label: Words,
        choices: Mapping[Value, Words],
        value: Value,
        change: Callable[[Value], object],
        *,
        tip: Words = "",
        key: str = "",
    ) -> None:
        """A labelled value between two arrows. A click, or the left and right keys, step through the choices."""
        values = list(choices)
        index = values.index(value) if value in choices else 0

        def step(east: int, _south: int = 0) -> bool:
            if east:
                change(values[(index + east) % len(values)])
            return bool(east)

        self.card(rect, label, partial(step, 1), tip=tip, key=key).steer = step
        inner = Rect(rect.x + 12, rect.y, rect.width - 14, rect.height)
        widest = max(self.text_width(each, bold=True) for each in choices.values())
        room = min(max(widest + 4, 110), inner.width - 56 - min(self.text_width(label), inner.width // 2))
        words, before, shown, after = columns(inner, 0, 28, room, 28, gap=0)
        self.text(label, words)
        self.text(choices[values[index]], shown, colour=theme.GOLD, bold=True, align="centre")
        for arrow, sign, east in ((before, "‹", -1), (after, "›", 1)):
            spot = self.hotspot(arrow, f"{label} {sign}", partial(step, east), tip=tip, focusable=False)
            colour = theme.GOLD if spot.hovered else theme.MUTED
            self.text(sign, arrow.move(0, -2), 26, colour, bold=True, align="centre")

    def text_field(
        self,
        rect: Rect,
        label: Words,
        text: str,
        change: Callable[[str], object],
        submit: Act,
        *,
        longest: int = 40,
        key: str = "",
    ) -> None:
        """A line to type on; `label` shows while it is empty."""

        def edit(event: Event) -> bool:
            if event.type == pygame.TEXTINPUT:
                change((text + "".join(filter(str.isprintable, event.text)))[:longest])
            elif event.key == pygame.K_BACKSPACE:
                change("" if event.mod & pygame.KMOD_CTRL else text[:-1])
            elif event.key in (pygame.K_RETURN, pygame.K_KP_ENTER):
                submit()
            else:
                return bool(event.unicode) and event.unicode.isprintable()
            return True

        widget = self.hotspot(rect, label, lambda: None, key=key)
        widget.edit = edit
        active, inner = widget.key == self.controls.focus, inset(rect, 12, 0)
        self.box(rect, theme.BACKGROUND, theme.GOLD if active else theme.BORDER)
        width = self.text(text or label, inner, colour=theme.TEXT if text else theme.MUTED)
        if active:
            self.box(Rect(inner.x + (width + 1 if text else -3), rect.centery - 10, 2, 20), theme.GOLD, radius=0)

    @contextmanager
    def scrolling(self, key: str, rect: Rect, gap: int = 0, *, follow: bool = False) -> Iterator[Column]:
        """An area that scrolls to show all the rows taken from its column. With `follow` it keeps to its end."""
        scroll, outer = self.controls.scroll(key, rect), self._scroll
        column = Column(Rect(rect.x, rect.y - scroll.offset, rect.width - _BAR, rect.height), gap)
        first, self._scroll = len(self.controls.widgets), scroll
        with self.clipped(rect):
            yield column
        self._scroll = outer
        at_end, scroll.most = scroll.offset >= scroll.most, max(0, column.y - gap - column.rect.y - rect.height)
        self.controls.unsettled |= scroll.move(scroll.most if follow and at_end else 0)
        if scroll.most:
            self._scroll_bar(key, scroll, not any(each.focusable for each in self.controls.widgets[first:]))

    def _scroll_bar(self, key: str, scroll: Scroll, focusable: bool) -> None:
        track = Rect(scroll.rect.right - _BAR + 2, scroll.rect.y, _BAR - 2, scroll.rect.height)
        length = min(track.height - 1, max(28, track.height**2 // (track.height + scroll.most)))
        travel = track.height - length
        bar = self.hotspot(track, "", key=f"scroll {key}", focusable=focusable)
        bar.steer = lambda _east, south: scroll.move(south * SCROLL_STEP)
        bar.drag = lambda point: scroll.move((point[1] - track.y - length / 2) / travel * scroll.most - scroll.offset)
        thumb = Rect(track.x + 3, track.y + travel * scroll.offset // scroll.most, 6, length)
        self.box(inset(track, 3, 0), theme.BACKGROUND, radius=3)
        self.box(thumb, theme.GOLD if bar.hovered or bar.focused else theme.DISABLED, radius=3)
