"""Builds and poses, as assets/art/rig.toml gives them."""

import tomllib
from functools import cache
from typing import Any, NamedTuple

from msgspec import Struct, convert
from msgspec.structs import replace

from estoc.files import shipped

Hand = tuple[float, float, float]
"""Where a hand is, and the angle of what it holds."""
_BLENDED = ("lean", "tilt", "nod", "crouch", "stride", "aim")


class Build(Struct, frozen=True):
    """The width and height of a body and the size of its head, as factors."""

    width: float
    height: float
    head: float


class Limbs(Struct, frozen=True, forbid_unknown_fields=True):
    """How a figure that faces right holds itself. `lean` turns it at the hips, and `tilt` lays it on the ground."""

    lean: float = 0
    tilt: float = 0
    nod: float = 0
    crouch: float = 0
    stride: float = 0
    aim: float = 0
    hand: Hand = (28, -32, 14)
    off_hand: Hand = (-22, -29, 0)
    face: str = "calm"
    drawn: bool = False
    """Whether a bow's string is pulled."""
    armed: bool = True


class PoseBlend(NamedTuple):
    """A pose by its name, or a share of the way from it to another."""

    pose: str = "ready"
    towards: str = "ready"
    share: float = 0


READY = PoseBlend()


@cache
def _rig() -> dict[str, Any]:
    return tomllib.loads((shipped("assets") / "art" / "rig.toml").read_text(encoding="utf-8"))


def pose_names() -> list[str]:
    return list(_rig()["poses"])


def build(name: str) -> Build:
    """An unknown name is the usual build."""
    builds = _rig()["builds"]
    return convert(builds.get(name, builds["usual"]), Build)


def limbs(frame: PoseBlend, grip: str, *, shield: bool) -> Limbs:
    """A frame for a figure whose weapon has this grip. One with a shield blocks where others parry."""
    start, end = (_pose("block" if shield and name == "parry" else name, grip) for name in frame[:2])

    def blend(one: float, other: float) -> float:
        return one + (other - one) * frame.share

    angles = {key: blend(getattr(start, key), getattr(end, key)) for key in _BLENDED}
    hands = {key: tuple(map(blend, getattr(start, key), getattr(end, key))) for key in ("hand", "off_hand")}
    return replace(end if frame.share >= 0.5 else start, **angles, **hands)


@cache
def _pose(name: str, grip: str) -> Limbs:
    hands = _rig()["grips"][grip]
    return convert(hands["ready"] | _rig()["poses"][name] | hands.get(name, {}), Limbs)
