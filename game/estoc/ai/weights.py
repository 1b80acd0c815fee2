"""The computer players' weights, read from `assets/ai.toml`, which says what each one means."""

import msgspec
from msgspec import Struct

from estoc.files import shipped


class _Table(Struct, frozen=True, forbid_unknown_fields=True):
    """One table of the file."""


class TurnWeights(_Table, frozen=True):
    worthwhile: float
    urgent: float
    prize: float
    harm: float
    badly_hurt: float
    most_steps: int


class GoalsWeights(_Table, frozen=True):
    detour: int
    company: int
    escort_radius: int
    post_radius: int
    patience: int
    spare_rounds: int
    tasks_weighed: int
    lever_rounds: int
    most_tries: int
    search_radius: int
    search_rounds: int
    stalemate: int
    centre_lead: int


class GreedyWeights(_Table, frozen=True):
    foes_weighed: int
    free_attack: float


class TacticianWeights(_Table, frozen=True):
    cells_tried: int
    foes_weighed: int
    focus: float
    gang: float
    other_gauge: float
    again: float
    caution: float
    provoking: float
    usual_blow: float
    precious: float
    least_health: float
    spotted: float
    on_the_edge: float
    pulls: dict[str, float]
    advance: float
    impatience: int
    side_by_side: float
    pincer: float
    keep_distance: float
    far_enough: int


class ThreatsWeights(_Table, frozen=True):
    in_contact: float
    busy: float
    shared: float
    spared: float
    shot: float
    cover: float
    pinning: float
    longer_reach: float


class MasterWeights(_Table, frozen=True):
    units_weighed: int
    new_matchups: int
    usual_blow: float
    plans_tried: int
    longest_lure: int
    rounds: float
    furthest_goal: int
    rough_caution: float
    variety: float
    shove: float
    standing: float
    lightest_blow: float
    shooter: float
    shooter_before_melee: float
    vital: float
    most_hits: float
    support: float
    gamble: float
    preparation: float
    provoking: float
    step: float
    trust: float
    fading: float
    caution: float
    boldness: float
    desperate: float
    under_fire: float
    as_good_as_down: float
    cover: float
    splash: float
    splash_radius: int
    lure: float
    foes_lure: float
    victory: float
    holding: float
    running: float
    pulls: dict[str, float]
    arrival: int
    advance: float
    impatience: float
    outshot: float
    side_by_side: float
    keep_distance: float
    barring: float
    too_far: float
    brink: float
    barrel: float
    unseen: float
    centre: float
    close_race: int
    starting_melee: float
    overwhelming: float
    heavy_fire: float


class Weights(_Table, frozen=True):
    turn: TurnWeights
    goals: GoalsWeights
    greedy: GreedyWeights
    tactician: TacticianWeights
    threats: ThreatsWeights
    master: MasterWeights


WEIGHTS = msgspec.toml.decode((shipped("assets") / "ai.toml").read_bytes(), type=Weights)
