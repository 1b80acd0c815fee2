"""The maps on offer, and the base of the screens that list some."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from estoc.content.home import shelved
from estoc.content.maps.loading import shipped_maps
from estoc.content.packs.finding import Pack, list_packs
from estoc.errors import FileError
from estoc.files import shipped
from estoc.text import tr, tr_in
from estoc.ui.app import Scene
from estoc.ui.maps.preview import LazyMap
from estoc.world.setup import Setup

FIRST_MAP = "ford"


class MapListScene(Scene):
    """Reads one of its `maps` in each frame, so that the list is up at once."""

    maps: Sequence[LazyMap] = ()

    @property
    def animating(self) -> bool:
        return not all(each.is_read for each in self.maps)

    def update(self, dt: float) -> None:
        if unread := next((each for each in self.maps if not each.is_read), None):
            unread.read()


class MapEntry(LazyMap):
    """A map's file."""

    def __init__(self, path: Path, rules_folders: Sequence[Path] = ()) -> None:
        super().__init__(partial(Setup.load, path, rules=rules_folders), with_units=True)
        self.path = path

    @property
    def title(self) -> str:
        """Its title, or failing that its file's name."""
        return (self.setup and tr_in(self.setup.context, self.setup.scenario.title)) or self.path.stem


def map_entries(rules_folders: Sequence[Path]) -> list[MapEntry]:
    """The shipped maps, the best first battle foremost, and then the player's own."""
    names = sorted(shipped_maps(), key=lambda name: name != FIRST_MAP)
    paths = [shipped("maps") / f"{name}.tmx" for name in names] + sorted(shelved("maps"))
    return [MapEntry(path, rules_folders) for path in paths]


@dataclass
class MapTab:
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


def map_tabs(rules_folders: Sequence[Path]) -> list[MapTab]:
    """The game's maps, and then each pack that has some. A pack's maps play under its own rules alone."""
    found = [MapTab(None, map_entries(rules_folders))]
    for pack in list_packs():
        with suppress(FileError):
            found.append(MapTab(pack, [*map(MapEntry, pack.maps.values())]))
    return [each for each in found if each.entries]
