"""The colours of what is drawn on a map. Those of the panels and menus are in `toolkit/theme.py`."""

from estoc.resolver.api.fighters import Gauge

Rgb = tuple[int, int, int]

INK = (14, 16, 22)
CHALK = (250, 246, 232)
GOLD = (244, 202, 92)
BLOOD = (240, 88, 82)
LEAF = (122, 208, 140)
SKY = (176, 216, 250)
VIOLET = (200, 150, 250)


def health_colour(gauge: Gauge) -> Rgb:
    """Green above half, gold above a quarter, and then red."""
    return LEAF if 2 * gauge.left > gauge.full else GOLD if 4 * gauge.left > gauge.full else BLOOD
