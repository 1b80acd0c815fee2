"""A map's triggers as plain data, with every name resolved. Flags are in lower case."""

import operator
from typing import Literal

from msgspec import Struct, field

from estoc.content.maps.objectives import Objective
from estoc.grid.cells import Cell

When = Literal["start", "round", "enter", "use", "spotted", "hurt", "down", "open", "take", "flag", "turn", "play"]
UNHEARD_VERBS = ("move", "face", "choose")
"""Playing these is not a `play` moment. A trigger that asks would otherwise hear its own answer for ever."""
Comparison = Literal["=", ">", ">=", "<", "<="]
_COMPARISONS = {"=": operator.eq, ">": operator.gt, ">=": operator.ge, "<": operator.lt, "<=": operator.le}
DoorVerb = Literal["open", "shut", "lock", "unlock"]


class Names(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Some units: by name, by the team that they are then on, and `it`, the one that set the trigger off."""

    units: tuple[str, ...] = field(name="units", default=())
    teams: tuple[str, ...] = field(name="teams", default=())
    it: bool = field(name="it", default=False)


class _Tagged(Struct, frozen=True, tag_field="is", omit_defaults=True, forbid_unknown_fields=True):
    """Saves hold a condition or a command by its tag."""


class FlagIs(_Tagged, frozen=True, tag="flag-is"):
    """Compares a flag with a number. A bare `FLAG` is `= 0`, negated."""

    flag: str = field(name="flag")
    comparison: Comparison = field(name="comparison")
    value: int = field(name="value")
    negated: bool = field(name="negated", default=False)

    def holds_at(self, flag_value: int) -> bool:
        """Whether it holds while its flag has this value."""
        return bool(_COMPARISONS[self.comparison](flag_value, self.value)) != self.negated


class Has(_Tagged, frozen=True, tag="has"):
    """Whether `it` carries an item."""

    item: str = field(name="item")
    negated: bool = field(name="negated", default=False)


class Standing(_Tagged, frozen=True, tag="standing"):
    """Whether any of these units is on its feet."""

    who: Names = field(name="who")
    negated: bool = field(name="negated", default=False)


Condition = FlagIs | Has | Standing


class Say(_Tagged, frozen=True, tag="say"):
    """A line of dialogue. Without a speaker it is the narrator's."""

    words: str = field(name="words")
    speaker: Names | None = field(name="speaker", default=None)


class Answer(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """One answer to an `AskPlayer`, and the flag that it sets, if any."""

    words: str = field(name="words")
    flag: str = field(name="flag", default="")


class AskPlayer(_Tagged, frozen=True, tag="ask"):
    """A decision for a unit's team."""

    who: Names = field(name="who")
    words: str = field(name="words")
    answers: tuple[Answer, ...] = field(name="answers")


class SetFlag(_Tagged, frozen=True, tag="set"):
    """Gives a flag a value. `clear` gives it 0."""

    flag: str = field(name="flag")
    value: int = field(name="value", default=1)


class AddToFlag(_Tagged, frozen=True, tag="add"):
    """Adds to a flag."""

    flag: str = field(name="flag")
    value: int = field(name="value", default=1)


class WorkDoors(_Tagged, frozen=True, tag="doors"):
    """Opens, shuts, locks or unlocks the doors on these cells."""

    verb: DoorVerb = field(name="verb")
    cells: tuple[Cell, ...] = field(name="cells")


class Arrive(_Tagged, frozen=True, tag="arrive"):
    """Brings on those of these units that are still waiting."""

    who: Names = field(name="who")


class Leave(_Tagged, frozen=True, tag="leave"):
    """Takes units off the board, unharmed."""

    who: Names = field(name="who")


class Join(_Tagged, frozen=True, tag="join"):
    """Moves units to a team, and frees any captive among them."""

    who: Names = field(name="who")
    team: str = field(name="team")


class Hurt(_Tagged, frozen=True, tag="hurt"):
    """Takes health, with no defence and no armour. Each unit has its own throw of the dice."""

    who: Names = field(name="who")
    dice: str = field(name="dice")


class Heal(_Tagged, frozen=True, tag="heal"):
    """Gives health back."""

    who: Names = field(name="who")
    dice: str = field(name="dice")


class Give(_Tagged, frozen=True, tag="give"):
    """Gives each unit an item: the ruleset's, if it has one of this name, and otherwise a quest item."""

    who: Names = field(name="who")
    item: str = field(name="item")


class Alert(_Tagged, frozen=True, tag="alert"):
    """Sends units from their posts to search round the trigger."""

    who: Names = field(name="who")


class SwitchLayers(_Tagged, frozen=True, tag="layers"):
    """Shows or hides tile layers, each named by its `GroundLayer.switch`."""

    layers: tuple[str, ...] = field(name="layers")
    shown: bool = field(name="shown")


class SetGoal(_Tagged, frozen=True, tag="goal"):
    """Replaces a team's objective."""

    team: str = field(name="team")
    objective: Objective = field(name="objective")


class Win(_Tagged, frozen=True, tag="win"):
    """Ends the battle in a team's favour."""

    team: str = field(name="team")


Command = (
    Say | AskPlayer | SetFlag | AddToFlag | WorkDoors | Arrive | Leave | Join | Hurt | Heal | Give | Alert
    | SwitchLayers | SetGoal | Win
)  # fmt: skip


class Trigger(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """Commands that run at some moment, if some conditions hold."""

    name: str = field(name="name")
    """Unique among the map's triggers, whatever its letter case."""
    when: When = field(name="when")
    cells: tuple[Cell, ...] = field(name="cells", default=())
    who: Names | None = field(name="who", default=None)
    """The units that can set it off. Without it, anyone can."""
    what: tuple[str, ...] = field(name="what", default=())
    """For `take`, the items; for `flag`, the flags; for `play`, the verbs. Without it, any will do."""
    doors: tuple[Cell, ...] = field(name="doors", default=())
    """For `open`, the doors. Without it, any will do."""
    round: int = field(name="round", default=1)
    conditions: tuple[Condition, ...] = field(name="conditions", default=())
    commands: tuple[Command, ...] = field(name="commands", default=())
    repeat: bool = field(name="repeat", default=False)
    label: str = field(name="label", default="")
    task: str = field(name="task", default="")
    task_for: tuple[str, ...] = field(name="task_for", default=())
    """The teams that are shown the task, in place of those in `who`."""
