"""The game's badge: an estoc over a quartered shield."""

from functools import lru_cache

from pygame import Surface

from estoc.ui.art.layers import drawn, layer


@lru_cache(maxsize=8)
def emblem(size: int) -> Surface:
    return drawn(layer("emblem"), size, size)
