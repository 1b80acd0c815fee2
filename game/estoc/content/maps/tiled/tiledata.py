"""The tile numbers of a layer, in any encoding, whole or in chunks."""

import base64
import sys
import zlib
from array import array
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

import msgspec
import zstandard

from estoc.content.maps.tiled import limits
from estoc.content.maps.tiled.limits import FARTHEST, Budget
from estoc.content.maps.tiled.nodes import Node
from estoc.content.maps.tiled.places import Place, quoted
from estoc.text import say, tr

_AGAIN = say("Save the map again from Tiled.")
_NARROWEST = 8
_LARGEST_BLOCK = 4 * limits.SIDE**2
_ZLIB_OR_GZIP = 32 + zlib.MAX_WBITS


class Area(NamedTuple):
    """A rectangle of cells, in Tiled's own coordinates."""

    x: int
    y: int
    width: int
    height: int


class Block(NamedTuple):
    """A chunk, or a whole layer: its tile numbers in rows from the top."""

    area: Area
    gids: "array[int]"

    def row(self, index: int) -> "array[int]":
        """One of its rows."""
        return self.gids[index * self.area.width : (index + 1) * self.area.width]


def read_blocks(layer: Node, whole: Area | None, budget: Budget) -> list[Block]:
    """A tile layer's data. `whole` is the map's area, unless the map is infinite."""
    data = layer.child("data")
    if data is None:
        raise layer.place.fault(tr("it has no data. {again}", again=_AGAIN))
    if chunks := list(data.children("chunk")):
        return [_block(chunk, data, _area(chunk), budget) for chunk in chunks]
    if whole is None and not (data.element.text or "").strip():
        return []
    width = layer.whole("width", whole.width if whole else None)
    height = layer.whole("height", whole.height if whole else None)
    return [_block(data, data, Area(0, 0, width, height), budget)]


def painted_area(blocks: Iterable[Block]) -> Area | None:
    """The smallest rectangle round every tile."""
    across: list[int] = []
    down: list[int] = []
    for block in blocks:
        area = block.area
        for y in range(area.height if any(block.gids) else 0):
            row = block.row(y).tobytes()
            if trimmed := row.rstrip(b"\0"):
                first, last = (len(row) - len(row.lstrip(b"\0"))) // 4, (len(trimmed) - 1) // 4
                across += (area.x + first, area.x + last)
                down.append(area.y + y)
    if not down:
        return None
    return Area(min(across), min(down), max(across) - min(across) + 1, max(down) - min(down) + 1)


def flatten(blocks: Iterable[Block], area: Area) -> Sequence[int]:
    """The tile numbers within an area, in rows from the top."""
    gids = array("I", bytes(4 * area.width * area.height))
    for block in blocks:
        x, y = block.area.x - area.x, block.area.y - area.y
        left, right = max(x, 0), min(x + block.area.width, area.width)
        for row in range(max(y, 0), min(y + block.area.height, area.height)) if left < right else ():
            gids[row * area.width + left : row * area.width + right] = block.row(row - y)[left - x : right - x]
    return gids


def _area(chunk: Node) -> Area:
    x, y = chunk.whole("x", 0, -FARTHEST), chunk.whole("y", 0, -FARTHEST)
    return Area(x, y, chunk.whole("width"), chunk.whole("height"))


def _block(holder: Node, data: Node, area: Area, budget: Budget) -> Block:
    count, place = area.width * area.height, holder.place
    # A row takes time to handle however narrow it is, so it counts for a least width.
    budget.spend(limits.UNPACKED_CELLS, max(area.width, _NARROWEST) * area.height, place)
    if count > _LARGEST_BLOCK:
        raise place.fault(
            tr(
                "it is {width}×{height} cells, past the limit of {side} a side. {again}",
                width=area.width,
                height=area.height,
                side=limits.SIDE,
                again=_AGAIN,
            )
        )
    text, encoding = holder.element.text or "", data.text("encoding", "csv")
    if encoding == "csv":
        return Block(area, _from_csv(text, area, place))
    if encoding != "base64":
        raise place.fault(
            tr("its encoding {encoding} is unknown. Set the tile layer format to CSV.", encoding=quoted(encoding))
        )
    packed = _unpack(text, data.text("compression"), 4 * count, place)
    if len(packed) != 4 * count:
        raise place.fault(_miscount(len(packed) // 4 if len(packed) < 4 * count else tr("more"), area))
    gids = array("I", packed)
    if sys.byteorder == "big":
        gids.byteswap()
    return Block(area, gids)


def _miscount(found: int | str, area: Area) -> str:
    return tr(
        "it holds {found} tiles where {width}×{height} cells need {needed}. {again}",
        found=found,
        width=area.width,
        height=area.height,
        needed=area.width * area.height,
        again=_AGAIN,
    )


def _from_csv(text: str, area: Area, place: Place) -> "array[int]":
    text = text.strip().removesuffix(",")
    found = text.count(",") + 1 if text else 0
    if found != area.width * area.height:
        raise place.fault(_miscount(found, area))
    # Well-formed CSV is the inside of a JSON list, which is read several times faster.
    with suppress(ValueError, OverflowError, msgspec.DecodeError):
        return array("I", msgspec.json.decode(f"[{text}]", type=list[int]))
    gids = array("I")
    words = text.split(",")
    try:
        gids.extend(map(_gid, words))
    except (ValueError, OverflowError) as error:
        y, x = divmod(len(gids), area.width)
        raise place.at(tr("cell ({x}, {y})", x=area.x + x, y=area.y + y)).fault(
            tr("{words} is not a tile's number. {again}", words=quoted(words[len(gids)].strip()), again=_AGAIN)
        ) from error
    return gids


def _gid(word: str) -> int:
    """Scripts that write JSON maps also spell 7 as 7.0 or "7"."""
    return int(word.strip().strip('"').removesuffix(".0"))


def _unpack(text: str, compression: str, size: int, place: Place) -> bytes:
    """At most one byte more than `size`, however much the data would swell to."""
    try:
        packed = base64.b64decode(text)
        if compression in ("zlib", "gzip"):
            return zlib.decompressobj(_ZLIB_OR_GZIP).decompress(packed, size + 1)
        if compression == "zstd":
            return zstandard.ZstdDecompressor().stream_reader(packed).read(size + 1)
    except (ValueError, zlib.error, zstandard.ZstdError) as error:
        raise place.fault(
            tr("its {compression} data is damaged. {again}", compression=compression or "base64", again=_AGAIN)
        ) from error
    if compression:
        raise place.fault(
            tr(
                "its compression {compression} is unknown. Set the tile layer format to CSV.",
                compression=quoted(compression),
            )
        )
    return packed
