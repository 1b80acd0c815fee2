"""Opening the files that make up one map."""

from pathlib import Path
from typing import Any

from estoc.content.formats.pack_file import leaves_pack, outside_pack_message
from estoc.content.maps.tiled import limits
from estoc.content.maps.tiled.findings import Findings
from estoc.content.maps.tiled.jsonform import JsonForm, parse_json
from estoc.content.maps.tiled.limits import Budget
from estoc.content.maps.tiled.nodes import Node
from estoc.content.maps.tiled.places import Place
from estoc.content.maps.tiled.xmlform import parse_xml
from estoc.errors import near_miss
from estoc.files import decode_text, is_file, normalised, read_bytes
from estoc.text import tr

_JSON_SUFFIXES = (".json", ".tmj", ".tsj", ".tj", ".tiled-project")
_MOST_SEARCHES = 20


class MapFiles:
    """The files read for a map, with their problems and how much of each limit they use."""

    def __init__(self, pack: Path | None = None) -> None:
        self.pack = pack
        """The folder of the pack that the map is in, and may not reach out of."""
        self.findings = Findings(strict=pack is not None)
        self.budget = Budget()
        self._misses = 0
        self.paths: dict[Path, None] = {}
        """Every file wanted, found or not: one that turns up later changes the map too."""

    def locate(self, reference: str, place: Place, what: str) -> Path:
        """The file that another one names, from that one's folder."""
        path = _beside(place, reference)
        if self._strays(reference, place):
            raise place.fault(outside_pack_message(reference))
        if path not in self.paths:
            self.paths[path] = None
            self.budget.spend(limits.FILES, 1, place)
        if not is_file(path):
            raise place.fault(self._missing(what, reference, path))
        return path

    def look_for(self, image: Node) -> None:
        """Warn if an image that is not drawn is missing: Tiled will miss it."""
        reference = image.text("source")
        if self._strays(reference, image.place):
            self.findings.error(image.place, outside_pack_message(reference))
        elif reference and not is_file(path := _beside(image.place, reference)):
            self.findings.warn(image.place, self._missing(tr("image"), reference, path))

    def _strays(self, reference: str, place: Place) -> bool:
        return self.pack is not None and leaves_pack(reference, place.path.parent, self.pack)

    def _missing(self, what: str, reference: str, path: Path) -> str:
        self._misses += 1
        meant = _look_alike(path) if self._misses <= _MOST_SEARCHES else None
        fix = (
            tr('Did you mean "{meant}"?', meant=meant)
            if meant
            else tr("Put it back, or open the map in Tiled and point to its new place.")
        )
        return tr(
            'the {what} "{reference}" is missing: there is no file {path}. {fix}',
            what=what,
            reference=reference,
            path=str(path),
            fix=fix,
        )

    def content(self, path: Path) -> bytes:
        """A file's bytes."""
        self.paths[path] = None
        content = read_bytes(path, limits.FILE_BYTES)
        self.budget.spend(limits.BYTES, len(content), Place(path))
        return content

    def parsed(self, path: Path) -> Any:
        """A file's root node if it is XML, or its value if it is JSON. The content decides, whatever the name."""
        place = Place(path)
        # DOS ended text with Ctrl-Z, and some tools pad a file with zeros.
        text = decode_text(self.content(path)).lstrip("\ufeff").rstrip("\x1a\0 \n")
        if not text:
            raise place.fault(tr("the file is empty. Save it again from Tiled."))
        start = text.lstrip()[:1]
        if start in "{[" or (start != "<" and path.suffix.lower() in _JSON_SUFFIXES):
            return parse_json(text, place, self.budget)
        return Node(parse_xml(text, place, self.budget), place)

    def root(self, path: Path, tag: str) -> Node:
        """A map, tileset or template in either format."""
        place = Place(path)
        root = self.parsed(path)
        if not isinstance(root, Node):
            root = Node(JsonForm(place).root(root), place)
        if root.tag != tag:
            raise place.fault(
                tr(
                    "this is not a Tiled {tag}: it holds a <{found}>. Name a {tag} file instead.",
                    tag=tag,
                    found=root.tag,
                )
            )
        return root


def _beside(place: Place, reference: str) -> Path:
    return normalised(place.path.parent / reference.replace("\\", "/").replace("\0", ""))


def _look_alike(path: Path) -> str | None:
    try:
        others = [each for each in sorted(path.parent.iterdir()) if each.suffix.lower() == path.suffix.lower()]
    except OSError:
        others = []
    names = {each.stem.casefold(): each.name for each in others if each != path}
    stem = path.stem.casefold()
    return names.get(near_miss(stem, tuple(names)) or stem)
