"""Image files, measured from their headers so that a huge one is refused before anything unpacks it."""

import base64
import re
import struct
import zlib
from pathlib import Path

from estoc.content.maps.scenery import Image
from estoc.content.maps.tiled import limits
from estoc.content.maps.tiled.limits import OverLimit
from estoc.content.maps.tiled.nodes import Node
from estoc.content.maps.tiled.places import Place
from estoc.content.maps.tiled.sources import Sources

Size = tuple[int, int]


class Images:
    """The images of one map, each read once."""

    def __init__(self, sources: Sources) -> None:
        self._sources = sources
        self._read: dict[Path, Image] = {}

    def load(self, node: Node) -> Image | None:
        """The picture that an <image> names or holds. If there is none to be had, the reason is noted."""
        with self._sources.findings.carrying_on():
            image = self._embedded(node) if node.child("data") else self._linked(node)
            return Image(image.content, image.size, node.colour("trans"))
        return None

    def _linked(self, node: Node) -> Image:
        path = self._sources.locate(node.text("source"), node.place, "image")
        if path not in self._read:
            self._read[path] = self._measured(self._sources.content(path), Place(path))
        return self._read[path]

    def _embedded(self, node: Node) -> Image:
        try:
            content = base64.b64decode(node.element.findtext("data", ""))
        except ValueError as error:
            raise node.place.fault("its embedded image is damaged. Link to an image file instead.") from error
        return self._measured(content, node.place)

    def _measured(self, content: bytes, place: Place) -> Image:
        try:
            size = measure(content)
        except (struct.error, IndexError, ValueError) as error:
            raise place.fault("the image is damaged or cut short. Export it again.") from error
        if size is None or min(size) < 1:
            raise place.fault("this is not a PNG, JPEG, GIF, BMP, WebP or SVG image. Export it as PNG.")
        if max(size) > limits.IMAGE_SIDE:
            raise OverLimit(
                place.says(
                    f"the image is {size[0]}×{size[1]} pixels, past the limit of {limits.IMAGE_SIDE:,} a side. "
                    "Make it smaller."
                )
            )
        self._sources.budget.spend(limits.PIXELS, size[0] * size[1], place)
        return Image(content, size)


def measure(content: bytes) -> Size | None:
    """An image's width and height, or None for an unknown format."""
    if content.startswith(b"\x89PNG"):
        return _png(content)
    if content.startswith(b"\xff\xd8"):
        return _jpeg(content)
    if content.startswith(b"GIF8"):
        return _pair("<HH", content, 6)
    if content.startswith(b"BM"):
        width, height = _pair("<HH" if content[14] == 12 else "<ii", content, 18)
        return width, abs(height)
    if content.startswith(b"RIFF") and content[8:12] == b"WEBP":
        return _webp(content)
    return _svg(content)


def _pair(layout: str, content: bytes, start: int) -> Size:
    first, second = struct.unpack_from(layout, content, start)
    return first, second


def _png(content: bytes) -> Size:
    if not content.startswith(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR") or b"IDAT" not in content:
        raise ValueError
    start, kind = 8, b""
    while kind != b"IEND":
        length, kind = struct.unpack_from(">I4s", content, start)
        end = start + 8 + length
        (checksum,) = struct.unpack_from(">I", content, end)
        # Decoders forgive a bad checksum on the optional chunks, whose names start in lower case.
        if not (kind.isalpha() and kind[:1].islower()) and zlib.crc32(content[start + 4 : end]) != checksum:
            raise ValueError(kind)
        start = end + 4
    return _pair(">II", content, 16)


def _jpeg(content: bytes) -> Size:
    start = 2
    while True:
        marker, length = struct.unpack_from(">xBH", content, start)
        if 0xC0 <= marker <= 0xCF and marker not in (0xC4, 0xC8, 0xCC):
            height, width = _pair(">HH", content, start + 5)
            return width, height
        start += 1 if marker == 0xFF else 2 + length


def _webp(content: bytes) -> Size:
    if content[12:16] == b"VP8X":
        return int.from_bytes(content[24:27], "little") + 1, int.from_bytes(content[27:30], "little") + 1
    if content[12:16] == b"VP8L":
        bits = int.from_bytes(content[21:25], "little")
        return (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
    width, height = _pair("<HH", content, 26)
    return width & 0x3FFF, height & 0x3FFF


def _svg(content: bytes) -> Size | None:
    root = re.search(r"<svg\b[^>]*>", content[:8192].decode(errors="replace"))
    if root is None:
        return None
    sides = [re.search(rf"""\s{side}=["']([\d.]{{1,12}})(?:px)?["']""", root[0]) for side in ("width", "height")]
    if sides[0] and sides[1]:
        return round(float(sides[0][1])), round(float(sides[1][1]))
    box = re.search(r"""viewBox=["']\s*[^\s,]+[\s,]+[^\s,]+[\s,]+([\d.]{1,12})[\s,]+([\d.]{1,12})""", root[0])
    return (round(float(box[1])), round(float(box[2]))) if box else None
