"""The shape of the weapons, shields, armours and materials in `rules/steel/`."""

from collections.abc import Iterator
from enum import StrEnum
from typing import Annotated, Literal

from msgspec import Meta, field

from estoc.resolver.api.schema import Amount, Data, Fault, Modifier, Percent, Small, idle_keys
from estoc.resolver.dice.throws import Throw
from estoc.text import tr

Reach = Annotated[int, Meta(ge=1, le=2)]

Family = Literal["light", "wood", "mail", "rigid"]


class DamageType(StrEnum):
    PLAIN = "plain"
    SLASHING = "slashing"
    PIERCING = "piercing"
    BLUNT = "blunt"


class WeaponClass(Data, frozen=True):
    title: str
    attack: Throw
    defence: Throw | None = None
    booted_attack: Throw | None = None
    damage_type: DamageType = DamageType.PLAIN
    look: str = ""
    strength: Percent = 0
    handling: Modifier = 0
    huge: Literal["", "spared", "only"] = ""
    second: Literal["", "paired", "always", "missile"] = ""
    range: Small = 0
    ammunition: Amount = 0
    in_melee: str = ""
    any_parry_cancels: bool = False

    def warnings(self) -> Iterator[Fault]:
        if not self.range:
            cause = tr('does nothing for a weapon without a "range".')
            yield from idle_keys(self, ("ammunition", "any_parry_cancels"), cause)
        elif self.range == 1:
            yield Fault(("range",), tr("can never be shot, since an adjacent foe is too close. Make it 2 or more."))


class ShieldClass(Data, frozen=True):
    title: str
    attack: Throw
    defence: Throw
    look: str
    front_parry: Modifier = 0
    movement: Modifier = 0


class ArmourClass(Data, frozen=True):
    title: str
    tier: Small
    soak: Throw
    pierce: Small
    blunt: Small
    layers: Small
    look: str
    second_layer: tuple[Family, ...] = ()
    dodge: Modifier = 0
    dodge_can_be_waived: bool = False
    agility: Modifier = 0
    constitution: Modifier = 0
    boots: bool = False


class Material(Data, frozen=True):
    title: str
    family: Family
    sides: Small = 0
    soak: Small = 0
    supple: bool = False


class Crafted(Data, frozen=True, kw_only=True):
    kind: str = field(name="class")
    title: str = ""
    text: str = ""
    cost: Amount = 0
    smith: Small = 0


class WeaponEntry(Crafted, frozen=True, kw_only=True):
    damage_type: DamageType | None = None
    attack: Throw | None = None
    defence: Throw | None = None
    material: str = ""
    pierce: Small = 0
    reach: Reach = 1
    reload: Small = 0
    inflicts: tuple[str, ...] = ()
    look: str = ""


class ShieldEntry(Crafted, frozen=True, kw_only=True):
    material: str = ""


class ArmourEntry(Crafted, frozen=True, kw_only=True):
    layers: tuple[str, ...] = ()
