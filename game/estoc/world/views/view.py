"""What one team knows. The window, the terminal and the AI get nothing else, so nothing can leak through them."""

from collections.abc import Callable
from typing import Any

from estoc.world.engine import Engine
from estoc.world.events.event import Event
from estoc.world.views.previews import TurnPreviews


class View(TurnPreviews):
    """A team's knowledge at one decision. It is worked out on demand, so take a new one after each `play`."""

    def __init__(self, engine: Engine, team: str, imagine: Callable[[str, int], Any]) -> None:
        super().__init__(engine, team)
        self._imagine = imagine

    def events(self, since: int = 0) -> list[Event]:
        """What the team has witnessed, but for the first `since` of those events."""
        return self._world.log.witnessed_by(self.side)[since:]

    def imagine(self, seed: int) -> Any:
        """A `Battle` to look ahead in, holding only what this team knows, with dice of its own.

        Its type goes unnamed because `Battle` imports this module. With no foe in sight, it ends with this action.
        """
        return self._imagine(self.side, seed)
