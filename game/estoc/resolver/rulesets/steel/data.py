"""The shape of `rules/steel/`. The files there explain each key."""

from collections.abc import Iterator
from enum import StrEnum
from typing import Annotated, Any, Literal

from msgspec import Meta

from estoc.resolver.api.field import Field
from estoc.resolver.api.fighters import Fighter, Sheet
from estoc.resolver.api.ruleset import Case, RulesetData
from estoc.resolver.api.schema import Amount, Data, Fault, Modifier, Percent, Positive, Small, idle_keys
from estoc.resolver.common.catalogue import Entry
from estoc.resolver.common.conditions import DataCondition
from estoc.resolver.common.percentile import Percentile
from estoc.resolver.dice.throws import Throw
from estoc.resolver.rulesets.steel.gear_data import (
    ArmourClass,
    DamageType,
    Material,
    ShieldClass,
    WeaponClass,
)
from estoc.text import tr

Few = Annotated[int, Meta(ge=1, le=30)]

AMMUNITION, UNLOADED, KICK = "ammunition", "unloaded", "kick"


class Condition(StrEnum):
    UNBALANCED = "unbalanced"
    GUARD_BROKEN = "guard-broken"
    STUNNED = "stunned"
    PRONE = "prone"
    SILENCED = "silenced"
    BLEEDING = "bleeding"
    FRACTURE = "fracture"


INJURIES = (Condition.BLEEDING, Condition.FRACTURE)
"""The conditions that come of damage, and that nobody resists."""


class SteelSheet(Sheet, frozen=True, kw_only=True):
    level: Small = 1
    ancestry: str = "human"
    strength: Percent = 50
    dexterity: Percent = 50
    agility: Percent = 50
    constitution: Percent = 50
    perception: Percent = 50
    stealth: Percent = 50
    mind: Percent = 50
    control: Percent = 50
    armour_skill: Small = 0
    vigilance: Small = 0
    combat_art: Small = 0
    assassination: Small = 0
    ambidextrous: bool = False
    boots: bool = False
    potions: Small = 0
    weapon: Entry = ""
    off_hand: Entry = ""
    shield: Entry = ""
    armour: Entry = ""
    techniques: tuple[str, ...] = ()
    spells: tuple[str, ...] = ()


SteelFighter = Fighter[SteelSheet]
SteelField = Field[SteelSheet]


class Ancestry(Data, frozen=True):
    title: str
    text: str = ""
    huge: bool = False


class Effects(Data, frozen=True, kw_only=True):
    """What a technique, or a step of a chain, adds to an attack."""

    title: str = ""
    handling: Modifier = 0
    damage: Modifier = 0
    pierce: Small = 0
    inflicts: tuple[str, ...] = ()
    push: bool = False
    sweep: bool = False
    using: Literal["melee", "missile", "shield"] = "melee"


class Technique(Effects, frozen=True, kw_only=True):
    kind: Literal["posture", "offensive", "defensive", "chain"]
    text: str = ""
    icon: str = "technique"
    level: Small = 1
    instant: bool = False
    defence: Literal["parry", "dodge"] = "parry"
    parry: Modifier = 0
    dodge: Modifier = 0
    counter: bool = False
    steps: tuple[Effects, ...] = ()


class Spell(Data, frozen=True, kw_only=True):
    title: str = ""
    text: str = ""
    icon: str = "spell"
    kind: Literal["magical", "psychic", "healing"] = "magical"
    dice: Throw
    damage_type: DamageType = DamageType.PLAIN
    pierce: Small = 0
    mind: Modifier = 0
    range: Small = 6
    uses: Small = 0
    inflicts: tuple[str, ...] = ()

    def warnings(self) -> Iterator[Fault]:
        idle = {"psychic": ("damage_type", "pierce"), "healing": ("damage_type", "pierce", "inflicts")}
        cause = tr("does nothing for a spell of kind {kind}.", kind=self.kind)
        yield from idle_keys(self, idle.get(self.kind, ()), cause)


class SoakDie(Data, frozen=True):
    constitution: Amount
    dice: Throw


class Injury(Data, frozen=True):
    title: str
    damage: Positive
    bleeds: Small
    staunch: Modifier
    fracture: Modifier
    set_bone: Modifier


class Quality(Data, frozen=True):
    title: str
    smith: Small
    bonus: Small


class Numbers(Data, frozen=True):
    test: Percentile
    degree: Positive
    constitution_per_hit_point: Positive
    constitution_per_armour_skill: Small
    untrained_armour: Modifier
    agility_per_cell: Positive
    perception_per_rank: Positive
    sprint: Few
    second_attack: Modifier
    aim_per_level: Small
    aim_most: Percent
    critical_damage: Small
    critical_pierce_most: Small
    fumble_damage: Small
    slashing_damage: Small
    piercing_damage: Small
    back_stab_damage: Small
    assassination_per_level: Small
    missile_parry: Modifier
    dodge_in_a_row: Modifier
    attackers_parried: Small
    prone: Modifier
    silence_turns: Small
    technique_wait: Few
    same_technique_wait: Small
    fall: Throw
    potion: Throw
    soak_dice: Annotated[tuple[SoakDie, ...], Meta(min_length=1)]
    injuries: Annotated[tuple[Injury, ...], Meta(min_length=1)]
    qualities: Annotated[tuple[Quality, ...], Meta(min_length=1)]


class Options(Data, frozen=True):
    level_bonus: Literal["add", "best"]


class SteelData(RulesetData, frozen=True, kw_only=True):
    options: Options
    numbers: Numbers
    unarmed: str
    mailed_fists: str = ""
    kick: str = ""
    conditions: dict[str, DataCondition] = {}
    ancestries: dict[str, Ancestry]
    weapon_classes: dict[str, WeaponClass]
    shield_classes: dict[str, ShieldClass]
    armour_classes: dict[str, ArmourClass]
    materials: dict[str, Material]
    weapons: dict[str, Any]
    shields: dict[str, Any]
    armours: dict[str, Any]
    techniques: dict[str, Technique]
    spells: dict[str, Spell]

    @property
    def inflictable(self) -> list[str]:
        """The conditions that a weapon, a technique or a spell may name."""
        return [*Condition, *self.conditions]


class SteelCase(Case, frozen=True, kw_only=True):
    spell: str | Spell = ""
