"""The classes and properties that mean something in a map."""

from typing import get_args

from estoc.content.maps.scenario import ObjectiveKind

GROUND = ("terrain", "storey")
BATTLE = (
    "title",
    "briefing",
    "ruleset",
    "fog",
    "objective",
    "objective_count",
    "round_limit",
    "limit_winner",
    "allies",
)
CLASSES = {
    "unit": ("team", "unit", "facing", "hidden", "leader", "arrives", "guard", "patrol"),
    "zone": ("purpose", "team"),
    "door": ("open",),
    "barrel": ("damage", "radius"),
    "item": ("item",),
    "horse": (),
    "patrol": ("unit",),
    "hint": ("text", "round", "team"),
}

OBJECTIVES: tuple[ObjectiveKind, ...] = get_args(ObjectiveKind)
PURPOSES = ("hold", "escape", "deploy")
TEAMS = ("blue", "orange", "green", "purple")
"""A team may have any name. These are the colours of the miniatures, in order."""
DEFAULT_ITEM = "potion"
MOST_ROUNDS = 9999
TOP_STOREY = 20
