"""The images that a map draws."""

import base64
from pathlib import Path

from estoc.content.formats.images import image_size
from estoc.content.maps.scenery import Image
from estoc.content.maps.tiled import limits
from estoc.content.maps.tiled.limits import OverLimit
from estoc.content.maps.tiled.map_files import MapFiles
from estoc.content.maps.tiled.nodes import Node
from estoc.content.maps.tiled.places import Place
from estoc.text import phrase, tr


class Images:
    """The images of one map, each read once."""

    def __init__(self, files: MapFiles) -> None:
        self._files = files
        self._read: dict[Path, Image] = {}

    def load(self, node: Node) -> Image | None:
        """The picture that an <image> names or holds. If there is none to be had, the reason is noted."""
        with self._files.findings.collecting():
            image = self._embedded(node) if node.child("data") else self._linked(node)
            return Image(image.content, image.size, node.colour("trans"))
        return None

    def _linked(self, node: Node) -> Image:
        path = self._files.locate(node.text("source"), node.place, tr("image"))
        if path not in self._read:
            self._read[path] = self._measured(self._files.content(path), Place(path))
        return self._read[path]

    def _embedded(self, node: Node) -> Image:
        try:
            content = base64.b64decode(node.element.findtext("data", ""))
        except ValueError as error:
            raise node.place.fault(tr("its embedded image is damaged. Link to an image file instead.")) from error
        return self._measured(content, node.place)

    def _measured(self, content: bytes, place: Place) -> Image:
        size = image_size(content)
        if size is None:
            raise place.fault(
                tr("it is damaged, or not a PNG, JPEG, GIF, BMP, WebP or SVG image. Export it again as PNG.")
            )
        if max(size) > limits.IMAGE_SIDE:
            excess = phrase("the image is {size} pixels, past the limit of {most} a side. Make it smaller.")
            raise OverLimit(place.message(tr(excess, size=f"{size[0]}×{size[1]}", most=f"{limits.IMAGE_SIDE:,}")))
        self._files.budget.spend(limits.PIXELS, size[0] * size[1], place)
        return Image(content, size)
