"""Choosing where to go: a campaign's road, or a feud's next field."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import Rect

from estoc.content.maps.scenario import Scenario
from estoc.errors import EstocError
from estoc.text import tr
from estoc.ui.app import App, Scene
from estoc.ui.menus.map_list import Preview
from estoc.ui.menus.page import footer, page
from estoc.ui.messages import aims
from estoc.ui.toolkit import theme
from estoc.ui.toolkit.controls import Act
from estoc.ui.toolkit.layout import columns, inset, rows
from estoc.ui.toolkit.widgets import Ui
from estoc.world.setup import Setup

_MOST_ACROSS = 4


@dataclass
class Destination:
    """A map that is read when first shown. Without a `label` it goes by its title and its aim."""

    load: Callable[[], Setup]
    go: Act
    label: str = ""
    scenario: Scenario | None = None
    preview: Preview | None = None
    fault: str = ""

    def read(self) -> "Destination":
        """Read the map, unless that has been done."""
        if not (self.scenario or self.fault):
            try:
                setup = self.load()
                self.scenario, self.preview = setup.scenario, Preview(setup, with_units=False)
            except EstocError as error:
                self.fault = str(error)
        return self


class DestinationsScene(Scene):
    """Reads one map a frame. Choosing the chosen destination again goes there."""

    def __init__(self, app: App, title: str, subtitle: str, destinations: Sequence[Destination], verb: str) -> None:
        super().__init__(app)
        self._title, self._subtitle, self._destinations, self._verb = title, subtitle, destinations, verb
        self._chosen = destinations[0]

    @property
    def animating(self) -> bool:
        return not all(destination.scenario or destination.fault for destination in self._destinations)

    def update(self, dt: float) -> None:
        next(
            (destination for destination in self._destinations if not (destination.scenario or destination.fault)),
            self._chosen,
        ).read()

    def draw(self, ui: Ui) -> None:
        body, foot = page(ui, self._title, self._subtitle)
        across = min(_MOST_ACROSS, len(self._destinations))
        height = body.height if len(self._destinations) <= across else (body.height - 10) // 2
        with ui.scrolling("destinations", body.move_to(width=body.width + 14), gap=10) as column:
            for first in range(0, len(self._destinations), across):
                for number, rect in enumerate(columns(column.take(height), *[0] * across, gap=10), first):
                    if number < len(self._destinations):
                        self._card(ui, rect, self._destinations[number], f"place {number + 1}")
        footer(ui, foot, self, self._verb, self._chosen.go)

    def _card(self, ui: Ui, rect: Rect, destination: Destination, key: str) -> None:
        scenario, chosen = destination.scenario, destination is self._chosen
        name = tr(scenario.title) if scenario else ""
        title, text = (
            (destination.label, name) if destination.label else (name, " ".join(aims(scenario)[:1]) if scenario else "")
        )
        act = destination.go if chosen else partial(setattr, self, "_chosen", destination)
        if not ui.card(rect, title, act, selected=chosen, tip=destination.fault, key=key).shown:
            return
        inner = inset(rect, 10)
        picture, top, bottom = rows(
            inner, 0, min(81, ui.paragraph_height(title, inner.width, 19, bold=True)), 38, gap=2
        )
        if destination.preview:
            destination.preview.draw(ui, picture)
        else:
            ui.icon("warning" if destination.fault else "hourglass", picture.center, 32, theme.MUTED)
        ui.paragraph(title, top, 19, bold=True, align="centre", most_lines=3)
        ui.paragraph(text, bottom, theme.SMALL, theme.MUTED, align="centre", most_lines=2)
