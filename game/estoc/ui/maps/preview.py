"""A map's picture for the menus, read and drawn only when it is first shown."""

import math
from collections.abc import Callable
from typing import Self

import pygame
from msgspec.structs import replace
from pygame import Rect, Surface

from estoc.errors import EstocError
from estoc.ui.maps.picture import map_picture
from estoc.ui.toolkit import theme
from estoc.ui.toolkit.widgets import Ui
from estoc.world.setup import Setup

_SMALLEST_CELL = 8


class Preview:
    """A map's picture. It keeps the last few sizes."""

    def __init__(self, setup: Setup, *, with_units: bool = True) -> None:
        self._setup = setup
        self._scenario = setup.scenario if with_units else replace(setup.scenario, units=(), things=())
        self._pictures: dict[tuple[int, int], Surface] = {}

    def draw(self, ui: Ui, rect: Rect) -> None:
        """The whole map, as large as fits."""
        ui.picture(self.picture(ui.pixels(rect).size), rect.center)

    def picture(self, room: tuple[int, int], *, fill: bool = False) -> Surface:
        """The map at the size that fits this many pixels or, with `fill`, covers them."""
        wide, high = len(self._scenario.terrain[0]), len(self._scenario.terrain)
        cell = (max if fill else min)(room[0] / wide, room[1] / high)
        size = (max(1, round(wide * cell)), max(1, round(high * cell)))
        if size not in self._pictures:
            drawn = max(_SMALLEST_CELL, math.ceil(cell))
            picture = map_picture(self._scenario, self._setup.rules, self._setup.ruleset_name, drawn)
            self._pictures = dict(list(self._pictures.items())[-2:])
            self._pictures[size] = pygame.transform.smoothscale(picture, size)
        return self._pictures[size]


class LazyMap:
    """Once read it has a `setup` and a `preview`, or else a `fault`."""

    def __init__(self, load: Callable[[], Setup], *, with_units: bool = False) -> None:
        self._load, self._with_units = load, with_units
        self.setup: Setup | None = None
        self.preview: Preview | None = None
        self.fault = ""

    @property
    def is_read(self) -> bool:
        """Whether `read` has been called."""
        return bool(self.setup or self.fault)

    def read(self) -> Self:
        """Load the map, unless that has been done."""
        if not self.is_read:
            try:
                self.setup = self._load()
                self.preview = Preview(self.setup, with_units=self._with_units)
            except EstocError as error:
                self.fault = str(error)
        return self

    def draw(self, ui: Ui, rect: Rect) -> None:
        """Its picture, or else a sign that it is being read or has a fault."""
        if self.preview:
            self.preview.draw(ui, rect)
        else:
            ui.icon("warning" if self.fault else "hourglass", rect.center, 32, theme.MUTED)
