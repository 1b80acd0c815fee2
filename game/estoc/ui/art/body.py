"""The standing figure on which called shots are picked."""

from functools import lru_cache

from pygame import Surface

from estoc.ui.art.layers import drawn, layer

# Where each spot lies, as fractions of the picture's width and height.
SPOTS: dict[str, tuple[float, float]] = {
    "head": (0.47, 0.04),
    "eye": (0.55, 0.1),
    "arm": (0.2, 0.32),
    "hand": (0.12, 0.56),
    "leg": (0.38, 0.61),
    "knee": (0.62, 0.715),
    "torso": (0.46, 0.38),
    "limb": (0.38, 0.83),
    "joint": (0.82, 0.39),
    "vital": (0.58, 0.27),
}


@lru_cache(maxsize=8)
def body_figure(height: int) -> Surface:
    return drawn(layer("figure"), round(height * 0.55), height, "-55 0 110 200")
