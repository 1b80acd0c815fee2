"""The computer players' weights, read from `assets/ai.toml`, which says what each one means."""

import msgspec
from msgspec import Struct

from estoc.files import shipped


class MasterWeights(Struct, frozen=True, forbid_unknown_fields=True):
    units_weighed: int
    plans_tried: int
    rounds_ahead: float
    discount: float
    caution: float
    focus: float
    vital: float
    exposure: float
    free_attack: float
    support: float
    advance: float
    impatience: float
    boldness: float
    hold_pull: float
    escape_pull: float
    holding: float
    escaping: float
    company: float
    brink: float


class Weights(Struct, frozen=True, forbid_unknown_fields=True):
    master: MasterWeights


WEIGHTS = msgspec.toml.decode((shipped("assets") / "ai.toml").read_bytes(), type=Weights)
