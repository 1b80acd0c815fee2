"""Hooks for a unit's sheet, card and figure."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Generic

from estoc.resolver.api.cards import Gear, Line, Look, Table
from estoc.resolver.api.fighters import Fighter, Kit, S
from estoc.resolver.api.odds import Blow


class SheetHooks(ABC, Generic[S]):
    """How units start, and how the rules and units are shown."""

    @abstractmethod
    def outfit(self, sheet: S) -> Kit:
        """The gauges and gear that a unit starts with. Raises `RuleError` for a loadout that breaks a rule."""

    @abstractmethod
    def look(self, fighter: Fighter[S]) -> Look:
        """Its figure, with what it holds now."""

    @abstractmethod
    def card(self, fighter: Fighter[S]) -> Sequence[Line]:
        """Its gear and numbers as they stand. Foes who see it read this too."""

    def rulebook(self) -> Sequence[Table]:
        """The rules in brief, for the window. Verbs, statuses and units are listed without being named here."""
        return ()

    def armoury(self) -> Mapping[str, Sequence[Gear]]:
        """For each key of a sheet that the army builder may change, what it may hold."""
        return {}

    @abstractmethod
    def case_blow(
        self, case: Mapping[str, Any], attacker: Fighter[S], defender: Fighter[S], /
    ) -> tuple[Blow[Any], str]:
        """The blow and the defence that an odds case names. Raises `RuleError`."""
