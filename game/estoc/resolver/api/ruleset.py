"""What a combat system must say for the board to play it."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any, ClassVar, Generic, TypeVar

from estoc.grid.cells import Arc
from estoc.resolver.api.advancement import Advancement, Recovery
from estoc.resolver.api.board_rules import BoardRules
from estoc.resolver.api.cards import Choice, Term, Topic
from estoc.resolver.api.fighters import MOUNTED, Fighter, S, StandIn
from estoc.resolver.api.hooks.board import HazardHooks, ReachHooks, StealthHooks
from estoc.resolver.api.hooks.maps import ItemHooks, ScriptHooks
from estoc.resolver.api.hooks.sheets import SheetHooks
from estoc.resolver.api.hooks.turns import RoundHooks, TurnHooks
from estoc.resolver.api.schema import Data, Fault, Positive, convert, read_each, under, warnings_in
from estoc.resolver.api.state import Component, Inventory

D = TypeVar("D", bound="RulesetData")


class RulesetData(Data, frozen=True, kw_only=True):
    """What every folder under `rules/` holds. A ruleset extends it with its own tables and `options`."""

    title: str
    text: str
    gauges: dict[str, Term]
    verbs: dict[str, Term]
    statuses: dict[str, Term] = {}
    topics: dict[str, Topic] = {}
    """The questions, besides the board's, for which a player may give a standing order."""
    choices: dict[str, Choice] = {}
    advancement: Advancement = Advancement()
    units: dict[str, dict[str, Any]]


class Case(Data, frozen=True, kw_only=True):
    """An odds case without its sheets. A ruleset extends it with any keys of its own."""

    attack: str = ""
    defence: str = ""
    arc: Arc = Arc.FRONT
    distance: Positive = 1
    cover: bool = False


class Ruleset(
    SheetHooks[S],
    RoundHooks[S],
    TurnHooks[S],
    ReachHooks[S],
    StealthHooks[S],
    HazardHooks[S],
    ItemHooks[S],
    ScriptHooks[S],
    Generic[S, D],
):
    """A combat system. It keeps no state of any battle, so that one instance serves them all."""

    sheet_type: type[S]
    mechanics: ClassVar[tuple[str, ...]] = ()
    """The kinds of event that simulations count, even at zero."""
    components: ClassVar[tuple[type[Component], ...]] = ()
    """The state that it keeps about each unit. Every unit has one of each, which starts at its defaults."""
    event_kinds: ClassVar[Collection[str]] = ()
    """Every kind of event that it may tell."""
    question_topics: ClassVar[Collection[str]] = ()
    """The topics of its questions, besides the shared ones."""
    earned_statuses: ClassVar[Collection[str]] = ()
    """The statuses that rest on other state, such as a duel's rival, so that no map may start a unit with one."""

    @property
    def words(self) -> Mapping[str, Sequence[str]]:
        """For each verb that takes a word, such as `stance`, all its words in an order that never changes."""
        return {}

    @property
    def cell_verbs(self) -> Sequence[str]:
        """Its own verbs that are aimed at a cell, the commonest first."""
        return ()

    @property
    def conjured_units(self) -> Sequence[str]:
        """The units of its roster that may be conjured in the middle of a battle."""
        return ()

    def __init__(self, data: D, board: BoardRules) -> None:
        """Subclasses take the raw tables, convert them, and build what `outfit` needs before calling this."""
        self.data, self.board = data, board
        self.verbs = {**board.verbs, **data.verbs}
        self.statuses = {**board.statuses, **data.statuses}
        self.topics = {**board.topics, **data.topics}
        with under("units"):
            self.roster = read_each(data.units, self.read_sheet)

    def read_sheet(self, table: Mapping[str, Any]) -> S:
        """A checked sheet. Raises `RuleError`."""
        sheet = convert(table, self.sheet_type)
        self.outfit(sheet)
        return sheet

    def warnings(self) -> Iterator[Fault]:
        """Values in its data that load, but do nothing or cannot happen."""
        yield from warnings_in(self.data)
        for kind, sheet in self.roster.items():
            yield from (Fault(("units", kind, *keys), cause) for keys, cause in self.sheet_warnings(sheet))

    def sheet_warnings(self, sheet: S) -> Iterable[Fault]:
        """The same for one checked sheet."""
        return sheet.warnings()

    def starting_statuses(self) -> Collection[str]:
        return self.statuses.keys() - {MOUNTED, *self.earned_statuses}

    def stand_in(self, sheet: S) -> StandIn[S]:
        """A fresh fighter with this sheet, outside any battle."""
        kit = self.outfit(sheet)
        gear = kit.weapon, kit.off_hand, kit.armour, kit.shield
        return StandIn(sheet, kit.gauges, *gear, Inventory(dict(kit.items)))

    def lasting_gauges(self) -> Mapping[str, Recovery]:
        """The gauges that a fighter takes from one battle of a campaign to the next."""
        return self.data.advancement.gauges

    def can_hold_gear(self, fighter: Fighter[S]) -> bool:
        """Whether a fighter's lasting wounds leave it hands for all that it holds."""
        return True


AnyRuleset = Ruleset[Any, Any]
