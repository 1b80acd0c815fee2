"""The classes and properties that mean something in a map."""

from typing import NamedTuple, get_args

from estoc.content.maps.objectives import ObjectiveKind, TieBreak
from estoc.content.maps.triggers import When

OBJECTIVES: tuple[ObjectiveKind, ...] = get_args(ObjectiveKind)
ZONE_OBJECTIVES = ("hold", "escape")
PURPOSES = (*ZONE_OBJECTIVES, "deploy", "centre")
MOMENTS: tuple[When, ...] = get_args(When)
TIE_BREAKS: tuple[TieBreak, ...] = get_args(TieBreak)
PLAYERS = ("human", "random", "gentle", "greedy", "tactician", "master")
TEAMS = ("blue", "orange", "green", "purple")
"""A team may have any name. These are the colours of the figures, in order."""
DEFAULT_ITEM = "potion"
MOST_ROUNDS = 9999
TOP_STOREY = 20


class Property(NamedTuple):
    """A property as the kit shows it: its default, and the name of its drop-down or class."""

    value: str | int | dict[str, int] = ""
    kind: str = ""
    special: str = ""
    """Its type in Tiled, if the value does not tell: `object` for a link, or `color`."""

    @property
    def type(self) -> str:
        """Tiled's name for the value's type."""
        return self.special or {bool: "bool", int: "int", dict: "class"}.get(type(self.value), "string")


Members = dict[str, Property]
_TEXT, _FLAG, _LINK, _TEAM = Property(), Property(False), Property(0, special="object"), Property("", "Team")

GROUND = {"terrain": Property("", "Terrain"), "storey": Property("", "Storey")}
LAYER = GROUND | {"reserve": _FLAG}
BATTLE = {
    "title": _TEXT,
    "briefing": _TEXT,
    "ruleset": Property("", "Ruleset"),
    "fog": _FLAG,
    "objective": Property("rout", "Objective"),
    "objective_count": Property(0),
    "round_limit": Property(0),
    "limit_winner": _TEAM,
    "tie_break": Property("", "TieBreak"),
    "allies": _TEXT,
}
TEAM = {
    "objective": Property("", "TeamObjective"),
    "objective_count": _TEXT,
    "objective_units": _TEXT,
    "player": Property("", "Player"),
    "asked": _TEXT,
    "colour": Property("", special="color"),
}
"""The map's properties that begin with a team's name, as in `blue.objective`."""
TEAM_KEYS = (*TEAM, "color")
CLASSES: dict[str, Members] = {
    "unit": {
        "team": Property(TEAMS[0], "Team"),
        "unit": Property("", "UnitKind"),
        "facing": Property("N", "Facing"),
        "hidden": _FLAG,
        "leader": _FLAG,
        "arrives": Property(1),
        "guard": _FLAG,
        "patrol": _LINK,
        "reserve": _FLAG,
        "captive": _FLAG,
        "carries": _TEXT,
        "health_left": Property(0),
        "statuses": _TEXT,
        "mounted": _FLAG,
    },
    "zone": {"purpose": Property("", "Purpose"), "team": _TEAM},
    "door": {"open": _FLAG, "locked": _FLAG, "key": _TEXT},
    "barrel": {"damage": Property(0), "radius": Property(0)},
    "item": {"item": Property(DEFAULT_ITEM, "ItemKind"), "quest": _FLAG},
    "horse": {},
    "patrol": {"unit": _LINK},
    "hint": {"text": _TEXT, "round": Property(1), "team": _TEAM},
    "trigger": {
        "when": Property("", "When"),
        "who": _TEXT,
        "what": _TEXT,
        "round": Property(1),
        "if": _TEXT,
        "do": _TEXT,
        "repeat": _FLAG,
        "label": _TEXT,
        "task": _TEXT,
        "task_for": _TEAM,
    },
}
PIECES = CLASSES.keys() - {"trigger"}
"""The classes that the game draws itself. A tile placed as a trigger is drawn as it is: a lever, a bell."""
