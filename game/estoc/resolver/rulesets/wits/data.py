"""The shape of `rules/wits/`. The files there explain each key."""

from collections.abc import Iterator
from typing import Annotated, Any, Final, Literal

from msgspec import Meta

from estoc.resolver.api.field import Field
from estoc.resolver.api.fighters import Fighter, Sheet
from estoc.resolver.api.ruleset import Case, RulesetData
from estoc.resolver.api.schema import Amount, Data, Fault, Modifier, Positive, Small, idle_keys
from estoc.resolver.common.catalogue import Entry
from estoc.resolver.common.conditions import DataCondition
from estoc.resolver.common.percentile import Percentile
from estoc.resolver.dice.throws import Throw
from estoc.text import tr

Score = Annotated[int, Meta(ge=0, le=200)]
Attribute = Literal[
    "strength", "constitution", "agility", "perception", "intellect", "wisdom", "will", "charisma", "guile", "rapport"
]
AttackType = Literal["melee", "ranged", "intimidate", "manipulate", "spell"]
ArmourKind = Literal["physical", "mental", "magical"]
Pierce = Literal["none", "half", "all"]
DamageType = Literal["blunt", "slashing", "piercing"]

WORDS: Final[tuple[AttackType, ...]] = ("intimidate", "manipulate")
RESOLVE: Final = "resolve"
NO_DICE: Final = Throw()


class WitsSheet(Sheet, frozen=True, kw_only=True):
    strength: Score = 50
    constitution: Score = 50
    agility: Score = 50
    perception: Score = 50
    intellect: Score = 50
    wisdom: Score = 50
    will: Score = 50
    charisma: Score = 50
    guile: Score = 50
    rapport: Score = 50
    health: Positive = 12
    resolve: Positive = 12
    weapon: Entry = ""
    off_hand: Entry = ""
    shield: Entry | Small = ""
    second_shield: Entry | Small = ""
    armour: Entry = ""
    healing: Literal["", "intellect", "agility", "wisdom"] = ""
    kit: str = ""
    potions: Small = 0


WitsFighter = Fighter[WitsSheet]
WitsField = Field[WitsSheet]


class GearEntry(Data, frozen=True, kw_only=True):
    """What all gear has."""

    title: str = ""
    text: str = ""
    cost: Amount = 0
    look: str = ""


class Weapon(GearEntry, frozen=True, kw_only=True):
    attack: AttackType = "melee"
    damage: Throw = NO_DICE
    damage_type: DamageType = "blunt"
    hands: Annotated[int, Meta(ge=1, le=2)] = 1
    reach: Annotated[int, Meta(ge=1, le=2)] = 1
    range: Small = 6
    in_melee: Throw = NO_DICE
    pierce_armour: Pierce = "none"
    pierce_defence: Pierce = "none"
    breaks_armour: bool = False
    social: bool = False
    inflicts: tuple[str, ...] = ()

    def warnings(self) -> Iterator[Fault]:
        unused = {"melee": ("range", "in_melee"), **dict.fromkeys(WORDS, ("reach", "range"))}
        idle = unused.get(self.attack, ("reach",))
        yield from idle_keys(self, idle, tr("does nothing for a weapon whose attack is {attack}.", attack=self.attack))


class Shield(GearEntry, frozen=True, kw_only=True):
    guard: Small
    hands: Annotated[int, Meta(ge=0, le=1)] = 1


class Armour(GearEntry, frozen=True, kw_only=True):
    physical: Small = 0
    mental: Small = 0
    magical: Small = 0


class HealingKit(GearEntry, frozen=True, kw_only=True):
    rating: Small


class AttackRow(Data, frozen=True, kw_only=True):
    """What one type of attack tests and hurts, and what stands against it."""

    title: str
    tests: Attribute
    hurts: Literal["health", "resolve"]
    endured_with: Attribute
    dodged_with: Attribute
    armour: ArmourKind


class Injury(Data, frozen=True, kw_only=True):
    """What a disabled part does to its owner."""

    status: str
    by: DamageType
    lowers: Literal[Attribute, "movement", "hands"]
    modifier: Modifier = 0
    divisor: Positive = 1

    def warnings(self) -> Iterator[Fault]:
        if self.lowers == "hands":
            yield from idle_keys(self, ("modifier", "divisor"), tr("does nothing for an injury that takes a hand."))
        elif not self.modifier and self.divisor == 1:
            yield Fault((), tr('lowers nothing. Give it a "modifier" or a "divisor".'))


class Spot(Data, frozen=True, kw_only=True):
    title: str
    modifier: Modifier = 0
    power: Small = 0
    impact: Literal["", "disarm", "trip", "lament"] = ""
    injury: Injury | None = None


class Explosions(Data, frozen=True, kw_only=True):
    powers: Annotated[tuple[Positive, ...], Meta(min_length=1)]
    pierce_armour: Pierce
    pierce_defence: Pierce


class Numbers(Data, frozen=True, kw_only=True):
    test: Percentile
    level: Positive
    critical_factor: Small
    fumble_factor: Small
    two_weapon_divisor: Positive
    voice: Small
    social_endured_with: Attribute
    power_per_broken_point: Positive
    disabling_share: Positive
    healer_rating: Small
    agility_per_cell: Positive
    perception_per_rank: Positive
    prone: Modifier
    back_stab: Modifier
    fall: Throw
    potion: Throw
    explosions: Explosions


class WitsData(RulesetData, frozen=True, kw_only=True):
    numbers: Numbers
    unarmed: str
    attacks: dict[AttackType, AttackRow]
    spots: dict[str, Spot]
    weapons: dict[str, Any]
    shields: dict[str, Any]
    armours: dict[str, Any]
    kits: dict[str, HealingKit]
    conditions: dict[str, DataCondition] = {}


class WitsCase(Case, frozen=True, kw_only=True):
    spot: str = ""
    social: bool = False
    power: Positive = 8
    storeys: Annotated[int, Meta(ge=1, le=10)] = 1
