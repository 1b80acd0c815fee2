"""The shape of `rules/riposte/`. The files there explain each key."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from msgspec import Meta, field

from estoc.resolver.api.field import Field
from estoc.resolver.api.fighters import Fighter, Sheet
from estoc.resolver.api.ruleset import Case, RulesetData
from estoc.resolver.api.schema import Amount, Data, Fault, Modifier, Percent, Positive, Small
from estoc.resolver.common.catalogue import Entry
from estoc.resolver.common.conditions import DataCondition
from estoc.resolver.dice.throws import Throw
from estoc.text import tr

Bonus = Annotated[int, Meta(ge=-100, le=300)]
SEVERITIES = ("", "T", "A", "B", "C", "D", "E")
"""A severity is an index into these. 0 is no critical."""
NO_DICE = Throw()
MISSILES = "missiles"
NO_ARMOUR = "none"


class RiposteSheet(Sheet, frozen=True, kw_only=True):
    hits: Positive = 32
    offence: Bonus = 95
    skill: Bonus | None = None
    defence: Bonus = 0
    agility: Bonus = 10
    intuition: Bonus = 10
    acrobatics: Bonus = 0
    potions: Small = 0
    weapon: Entry = "sword"
    armour: str = "none"
    shield: bool | str = ""


RiposteFighter = Fighter[RiposteSheet]
RiposteField = Field[RiposteSheet]


class Weapon(Data, frozen=True):
    title: str = ""
    text: str = ""
    family: str = "slashing"
    fumble: Annotated[int, Meta(ge=0, le=8)] = 3
    offence: Bonus = 0
    reach: Annotated[int, Meta(ge=1, le=2)] = 1
    range: Small = 0
    missiles: Amount = 0
    criticals: str = ""
    both_hands: bool = False
    held_by_middle: bool = False
    repeating: bool = False
    magical: bool = False
    inflicts: tuple[str, ...] = ()
    look: str = ""
    cost: Amount = 0


class Armour(Data, frozen=True):
    title: str
    movement: Modifier = 0
    look: str = "cloth"
    cost: Amount = 0


class Shield(Data, frozen=True):
    title: str
    defence: Amount
    look: str = ""
    cost: Amount = 0


class Column(Data, frozen=True):
    """An attack table against one armour."""

    least: Modifier = field(name="from")
    top: Positive
    criticals: Annotated[tuple[Modifier, ...], Meta(min_length=6, max_length=6)]


class Family(Data, frozen=True):
    title: str
    criticals: str
    table: dict[str, Column]
    kind: Literal["melee", "missile", "martial"] = "melee"
    holds: str = ""
    both_hands: bool = False
    range: Small = 0
    missiles: Amount = 0
    look: str = ""


class Injury(Data, frozen=True):
    """A row of a table of criticals."""

    up_to: Modifier = 0
    text: str = ""
    hits: Amount = 0
    bleeding: Small = 0
    stunned: Small = 0
    penalty: Percent = 0
    prone: bool = False
    out: bool = False


class Mishap(Injury, frozen=True):
    """A row of a table of fumbles: what befalls the fumbler, and the blow that it was meeting."""

    flies: Throw = NO_DICE
    breaks: Percent = 0
    breaks_if_magical: Percent = 0
    stops: bool = False
    doubles: bool = False
    adds: Throw = NO_DICE
    shoots: Literal["", "attacker", "victim", "bystander"] = ""


class Criticals(Data, frozen=True):
    title: str
    rows: Annotated[tuple[Injury, ...], Meta(min_length=1)]


class Cost(Data, frozen=True):
    """What an effort takes from the attacks of the next turn."""

    halved: bool = False
    less: Amount = 0

    def points(self, offence: int) -> int:
        return self.less + (max(0, offence - offence // 2) if self.halved else 0)


class RiposteRule(Data, frozen=True):
    """The riposte that a defence earns."""

    difficulty: str
    attack: Modifier


class Defence(Data, frozen=True):
    difficulty: str = ""
    by_critical: tuple[str, ...] = ()
    failure_adds: Throw = NO_DICE
    cost: Cost = Cost()
    cost_on_success: bool = False
    cost_from: Positive = 1
    harsh: Cost = Cost()
    riposte: RiposteRule | None = None
    fumbles: bool = False
    mishap_from: Amount = 0
    mishaps: tuple[Mishap, ...] = ()

    def warnings(self) -> Iterator[Fault]:
        if not self.mishaps and (self.fumbles or self.mishap_from):
            yield Fault(("fumbles" if self.fumbles else "mishap_from",), tr('leads to no mishap without "mishaps".'))


class OpenRoll(Data, frozen=True):
    low: Percent
    high: Positive

    def warnings(self) -> Iterator[Fault]:
        if self.low + 1 == self.high:
            yield Fault((), tr('every roll is rolled on, so none stands alone. Put "low" well below "high".'))


class Attacking(Data, frozen=True):
    cap: Annotated[int, Meta(ge=1, le=300)]
    flank: Modifier
    rear: Modifier
    helpless: Modifier
    back_stab: Modifier
    severities: Annotated[tuple[Modifier, ...], Meta(min_length=6, max_length=6)]


class Ladder(Data, frozen=True):
    first: str
    beyond: Positive


class Ripostes(Data, frozen=True):
    parry: Modifier
    back: Modifier
    harsh: Cost
    harsh_most: Amount


class Flurries(Data, frozen=True):
    step: Amount
    most: Amount
    parry: Amount


class Numbers(Data, frozen=True):
    move: Small
    agility_per_cell: Positive
    cone: Small
    intuition_per_rank: Positive
    agility_per_feint: Positive
    shield_percent: Positive
    dodge_penalty: Amount
    worst_penalty: Amount
    stray_distance: Small
    sneak: str
    spot: str
    shove: str
    first_aid: str
    fall: Throw
    explosion: Small
    potion: Throw
    starting_penalty: Amount = 10


class Options(Data, frozen=True):
    dodge_cost: Literal["no-attack", "penalty"]
    fatigue: Literal["listed", "harsh", "none"]


class Difficulty(Data, frozen=True):
    title: str
    mark: Modifier


class RiposteData(RulesetData, frozen=True, kw_only=True):
    options: Options
    unarmed: str
    usual_shield: str
    open_roll: OpenRoll
    difficulties: dict[str, Difficulty]
    attacking: Attacking
    ladder: Ladder
    ripostes: Ripostes
    flurries: Flurries
    numbers: Numbers
    defences: dict[str, Defence]
    families: dict[str, Family]
    criticals: dict[str, Criticals]
    fumbles: Annotated[tuple[Mishap, ...], Meta(min_length=1)]
    weapons: dict[str, dict[str, Any]]
    armours: dict[str, Armour]
    shields: dict[str, Shield]
    conditions: dict[str, DataCondition] = {}


class RiposteCase(Case, frozen=True, kw_only=True):
    after: Literal["parry", "dodge", "feint", "acrobatic-feint", "riposte"] = "parry"
    extra: Annotated[int, Meta(ge=1, le=30)] = 1
    stunned: bool = False
    prone: bool = False
    ally: Entry = ""
