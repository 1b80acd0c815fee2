"""The topics of decisions that every ruleset shares. A ruleset declares its own in `Ruleset.question_topics`."""

from typing import Final

TURN: Final = "turn"
DEPLOY: Final = "deploy"
DEFENCE: Final = "defence"
COUNTER: Final = "counter"
FREE_ATTACK: Final = "free-attack"
CHOICE: Final = "choice"
"""A question that a map's trigger asks."""

SHARED: Final = (TURN, DEPLOY, DEFENCE, COUNTER, FREE_ATTACK, CHOICE)
