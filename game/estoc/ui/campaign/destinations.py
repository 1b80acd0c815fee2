"""Choosing where to go: a campaign's road, or a feud's next field."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect

from estoc.text import tr
from estoc.ui.app import App
from estoc.ui.maps.preview import LazyMap
from estoc.ui.menus.map_list import MapListScene
from estoc.ui.menus.page import footer, page
from estoc.ui.messages import aims
from estoc.ui.toolkit import theme
from estoc.ui.toolkit.controls import Act
from estoc.ui.toolkit.layout import inset, rows
from estoc.ui.toolkit.widgets import Ui

_MOST_ACROSS = 4


class Destination(NamedTuple):
    """A map, and what goes there. Without a `label` it goes by its title and its aim."""

    map: LazyMap
    go: Act
    label: str = ""


class DestinationsScene(MapListScene):
    """Choosing the chosen destination again goes there."""

    def __init__(self, app: App, title: str, subtitle: str, destinations: Sequence[Destination], verb: str) -> None:
        super().__init__(app)
        self._title, self._subtitle, self._destinations, self._verb = title, subtitle, destinations, verb
        self._chosen, self.maps = destinations[0], [each.map for each in destinations]

    def draw(self, ui: Ui) -> None:
        body, foot = page(ui, self._title, self._subtitle)
        across = min(_MOST_ACROSS, len(self._destinations))
        height = body.height if len(self._destinations) <= across else (body.height - 10) // 2
        with ui.scrolling("destinations", body.move_to(width=body.width + 14), gap=10) as column:
            for number, (destination, rect) in enumerate(column.grid(self._destinations, across, height, gap=10), 1):
                self._card(ui, rect, destination, f"place {number}")
        footer(ui, foot, self, self._verb, self._chosen.go)

    def _card(self, ui: Ui, rect: Rect, destination: Destination, key: str) -> None:
        chosen, (title, text) = destination is self._chosen, _captions(destination)
        act = destination.go if chosen else partial(setattr, self, "_chosen", destination)
        if ui.card(rect, title, act, selected=chosen, tip=destination.map.fault, key=key).shown:
            inner = inset(rect, 10)
            title_height = min(81, ui.paragraph_height(title, inner.width, 19, bold=True))
            picture, top, bottom = rows(inner, 0, title_height, 38, gap=2)
            destination.map.draw(ui, picture)
            ui.paragraph(title, top, 19, bold=True, align="centre", most_lines=3)
            ui.paragraph(text, bottom, theme.SMALL, theme.MUTED, align="centre", most_lines=2)


def _captions(destination: Destination) -> tuple[str, str]:
    if not (setup := destination.map.setup):
        return destination.label, ""
    title = tr(setup.scenario.title)
    return (destination.label, title) if destination.label else (title, aims(setup.scenario)[0])
