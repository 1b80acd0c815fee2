"""Seeds and orders that are the same on any machine."""

from collections.abc import Iterable
from hashlib import sha256


def seed_from(*parts: object) -> int:
    """A seed that depends on all of these, and is the same on any machine."""
    return int.from_bytes(sha256(repr(parts).encode()).digest()[:4]) >> 1


def shuffled(names: Iterable[str], *seed: object) -> list[str]:
    """Names in an order that the seed decides."""
    return sorted(names, key=lambda name: seed_from(*seed, name))
