"""The maps on offer, read and drawn only when they are first shown."""

import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import pygame
from msgspec.structs import replace
from pygame import Rect, Surface

from estoc.content.home import shelved
from estoc.content.maps.loading import shipped_maps
from estoc.content.packs.finding import Pack, list_packs
from estoc.errors import EstocError, FileError
from estoc.files import shipped
from estoc.text import tr, tr_in
from estoc.ui.maps.picture import map_picture
from estoc.ui.toolkit.widgets import Ui
from estoc.world.setup import Setup

FIRST_MAP = "ford"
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


@dataclass
class MapEntry:
    """One map of the list. Once read it has a set-up and a preview, or else a fault."""

    path: Path
    rules_folders: Sequence[Path] = ()
    setup: Setup | None = None
    preview: Preview | None = None
    fault: str = ""

    @property
    def is_read(self) -> bool:
        """Whether `read` has been called."""
        return bool(self.setup or self.fault)

    @property
    def title(self) -> str:
        """Its title, or failing that its file's name."""
        return (self.setup and tr_in(self.setup.context, self.setup.scenario.title)) or self.path.stem

    def read(self) -> "MapEntry":
        """Read the file, unless that has been done."""
        if not self.is_read:
            try:
                self.setup = Setup.load(self.path, rules=self.rules_folders)
                self.preview = Preview(self.setup)
            except EstocError as error:
                self.fault = str(error)
        return self


def map_entries(rules_folders: Sequence[Path]) -> list[MapEntry]:
    """The shipped maps, the best first battle foremost, and then the player's own."""
    names = sorted(shipped_maps(), key=lambda name: name != FIRST_MAP)
    paths = [shipped("maps") / f"{name}.tmx" for name in names] + sorted(shelved("maps"))
    return [MapEntry(path, rules_folders) for path in paths]


@dataclass
class Collection:
    """The maps under one tab: the game's with the player's own, or a pack's."""

    pack: Pack | None
    entries: list[MapEntry]

    @property
    def title(self) -> str:
        return self.pack.wording(self.pack.title) if self.pack else tr("Battles")

    @property
    def about(self) -> str:
        """What a pack says of itself."""
        if not (pack := self.pack):
            return ""
        credits = [tr("By {author}", author=pack.author)] if pack.author else []
        credits += [tr("Version {number}", number=pack.version)] if pack.version else []
        return "\n".join(filter(None, (pack.wording(pack.text), " · ".join(credits))))


def collections(rules_folders: Sequence[Path]) -> list[Collection]:
    """The game's maps, and then each pack that has some. A pack's maps play under its own rules alone."""
    found = [Collection(None, map_entries(rules_folders))]
    for pack in list_packs():
        with suppress(FileError):
            found.append(Collection(pack, [*map(MapEntry, pack.maps.values())]))
    return [each for each in found if each.entries]
