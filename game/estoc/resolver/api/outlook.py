"""What a ruleset tells the computer about a unit's next few turns. It is advice, not a rule."""

from typing import NamedTuple


class Outlook(NamedTuple):
    """It may hold only what anyone who sees the unit could tell."""

    readiness: float = 1.0
    """The share of its next turn's attack that its statuses leave it."""
    reserve: int = 0
    """The points of its other gauges that will stand in for health."""
    wear: float = 0.0
    """How much more, as a share, each further attack on it achieves before its next turn."""
    dash: int = 1
    """How many times its pace it can go in a turn without an attack."""
    contests: bool = False
    """Whether its melee attack is a contest, in which the target may strike instead. A unit has one a round."""
    contested: bool = False
    """Whether it has had this round's."""
    lasting: tuple[str, ...] = ()
    """Those of its statuses that it will keep, and that change what blows are worth."""
