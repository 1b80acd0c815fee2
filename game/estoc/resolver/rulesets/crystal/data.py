"""The shape of everything under `rules/crystal/`."""

from enum import StrEnum
from typing import Any, Literal

from msgspec import field

from estoc.resolver.api.field import Field
from estoc.resolver.api.fighters import Fighter, Sheet
from estoc.resolver.api.ruleset import Case, RulesetData
from estoc.resolver.api.schema import Amount, Data, Modifier, Percent, Positive, Sides, Small
from estoc.resolver.common.catalogue import Entry
from estoc.resolver.common.conditions import DataCondition
from estoc.resolver.common.percentile import Percentile
from estoc.resolver.dice.throws import Throw

CHARGES = "charges"
NO_DICE = Throw()
Form = Literal["normal", "power", "precise", "special"]
Defence = Literal["dodge", "deflect", "parry"]
Test = Literal[Form, Defence, "sneak", "spot", "shove", "rally"]
Limb = Literal["arm", "leg"]


class Stance(StrEnum):
    """In order of play."""

    ATTACK = "attack"
    NEUTRAL = "neutral"
    DEFENSIVE = "defensive"

    @property
    def status(self) -> str:
        """The status that shows it."""
        return f"{self.value}-stance"


class Numbers(Data, frozen=True):
    """The numbers that fit no other table."""

    test: Percentile
    critical_factor: Positive
    back_stab: Modifier
    unarmed: Throw
    movement: Small
    dexterity_per_cell: Positive
    wisdom_per_rank: Positive
    fall: Throw
    potion: Throw
    bleeding: Throw = Throw(1, 6)


class Clashes(Data, frozen=True):
    """What is subtracted from a clash roll."""

    eagerness: Amount
    rally: Amount
    rally_range: Small


class PowerAttack(Data, frozen=True):
    """What a power attack adds to the damage."""

    dice: Throw
    strength_over: Percent
    step: Positive
    per_step: Amount


class Ring(Data, frozen=True):
    """What a ring holds, and what its charges buy."""

    charges: Positive
    hours_per_charge: Positive
    test: Amount
    damage: Throw
    bending: Positive


class Stances(Data, frozen=True):
    """The modifiers that come of stances."""

    open_to_attack: Modifier
    shifting: Modifier
    harried: Modifier
    most_banked: Small


class Influence(Data, frozen=True):
    """How a status bears on tests: on those listed, or else on all. With no `turns` it lasts."""

    amount: Modifier
    tests: tuple[Test, ...] = ()
    turns: Small = 0


class Effect(Data, frozen=True):
    """What a blow or a surge does to a unit, besides damage."""

    status: str = ""
    limb: Literal["", "hurt", "useless", "severed"] = ""
    bleeds: Throw = NO_DICE
    turns: Throw = NO_DICE
    fatal: bool = False
    recharges: bool = False
    burden: Modifier = 0
    """What the computer takes it to be worth, in points of damage."""


class Spot(Data, frozen=True):
    """Where a precise attack may aim."""

    title: str
    text: str
    test: Modifier
    hit: Effect
    critical: Effect

    @property
    def on_a_limb(self) -> bool:
        """Whether the attacker goes on to choose an arm or a leg."""
        return bool(self.hit.limb or self.critical.limb)


class Power(Data, frozen=True):
    """What a weapon does in a special attack. One with `healing` is used on allies instead."""

    title: str
    text: str = ""
    damage: Throw = NO_DICE
    hindrance: Effect = Effect()
    boon: str = ""
    healing: Throw = NO_DICE

    @property
    def heals(self) -> bool:
        return self.healing != NO_DICE


class Weapon(Data, frozen=True):
    """It gives reach, range and a power. The damage is its bearer's."""

    title: str = ""
    look: str = "sword"
    reach: Sides = 1
    range: Small = 0
    hands: Literal[1, 2] = 1
    power: Power | None = None
    inflicts: tuple[str, ...] = ()
    cost: Amount = 0


class FighterClass(Data, frozen=True):
    title: str
    damage: Throw


class Surge(Data, frozen=True):
    """A row of the discharge table, which takes up so many faces of the die."""

    title: str
    text: str
    faces: Sides = 1
    helpful: bool = False
    reaches: Literal["self", "allies", "foes", "others", "all"] = "self"
    radius: Small = 0
    damage: Throw = NO_DICE
    healing: Throw = NO_DICE
    effect: Effect = Effect()
    push: bool = False


class CrystalSheet(Sheet, frozen=True, kw_only=True):
    """A unit file. What it leaves out is average."""

    strength: Percent = 50
    dexterity: Percent = 50
    wisdom: Percent = 50
    receptivity: Percent = 50
    sociability: Percent = 50
    health: Positive = 10
    fighter_class: str = field(default="soldier", name="class")
    damage: Throw | None = None
    weapon: Entry = "sword"
    stance: Stance = Stance.NEUTRAL
    ring: bool = True
    charges: Amount | None = None
    hours_of_rest: Amount = 0
    potions: Small = 0


class CrystalCase(Case, frozen=True, kw_only=True):
    spot: str = ""
    coordinated: bool = False


class CrystalData(RulesetData, frozen=True, kw_only=True):
    numbers: Numbers
    clashes: Clashes
    power_attack: PowerAttack
    ring: Ring
    stances: Stances
    influences: dict[str, Influence]
    spots: dict[str, Spot]
    classes: dict[str, FighterClass]
    weapons: dict[str, Any]
    discharge: dict[str, Surge]
    conditions: dict[str, DataCondition] = {}


CrystalFighter = Fighter[CrystalSheet]
CrystalField = Field[CrystalSheet]
