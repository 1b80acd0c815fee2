"""The shape of `rules/ruins/`. The comments there explain each key."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from msgspec import Meta, field

from estoc.resolver.api.cards import Term
from estoc.resolver.api.field import Field
from estoc.resolver.api.fighters import Fighter, Sheet
from estoc.resolver.api.ruleset import RulesetData
from estoc.resolver.api.schema import Amount, Data, Fault, Modifier, Positive, Sides, Small, idle_keys
from estoc.resolver.common.catalogue import Entry
from estoc.resolver.common.conditions import TimedCondition
from estoc.resolver.dice.throws import Throw
from estoc.text import tr

ARMOUR, GLAIVE = "armour", "glaive"
UNLOADED, DUELLING, ADVANTAGE, CONJURED = "unloaded", "duelling", "advantage", "conjured"

Count = Annotated[int, Meta(ge=1, le=30)]
Factor = Annotated[int, Meta(ge=1, le=4)]
Score = Annotated[int, Meta(ge=-30, le=30)]
Trait = Literal["intellect", "physique", "observation", "mobility"]
SpellKind = Literal["mental", "physical", "illusion", "area", "creation"]


class Ancestry(Term, frozen=True, kw_only=True):
    health: Positive
    glaive: Small


class CharacterClass(Term, frozen=True, kw_only=True):
    masters: tuple[str, ...]


class WeaponClass(Data, frozen=True):
    title: str
    damage: Throw
    look: str = ""
    range: Small = 0
    reload: bool = False


class WeaponEntry(Data, frozen=True):
    """A weapon as the data gives it. What it leaves out comes from its class."""

    kind: str = field(default="one-handed", name="class")
    title: str = ""
    text: str = ""
    look: str = ""
    cost: Amount = 0
    attack: Throw | None = None
    bonus: Modifier = 0
    reach: Count = 1
    range: Small | None = None
    reload: bool | None = None
    mastered: bool | None = None


class Armour(Data, frozen=True):
    title: str
    points: Small
    cost: Amount = 0


class ArmourWeight(Data, frozen=True):
    title: str
    most: Small
    mobility: Score
    look: str


class Condition(TimedCondition, frozen=True, kw_only=True):
    """A status that changes a fighter's numbers while it lasts."""

    attack: Score = 0
    evasion: Score = 0
    damage: Score = 0
    mobility: Score = 0
    halves: Score = 0


class Mastery(Term, frozen=True):
    """An attack that takes the whole turn."""

    classes: tuple[str, ...] = ()
    attack: Score = 0
    damage: Score = 0
    dice: Factor = 1
    past_armour: bool = False
    sweep: bool = False
    push: bool = False
    inflicts: str = ""


class Resistance(Data, frozen=True):
    """How one kind of spell is met."""

    title: str
    trait: Trait | None = None
    past_armour: bool = False


class Spell(Data, frozen=True):
    """An offensive spell."""

    kind: SpellKind
    damage: Throw
    title: str = ""
    text: str = ""
    icon: str = "spell"
    cost: Amount = 0
    glaive: Small = 1
    range: Count = 6
    shape: Literal["burst", "cone"] = "burst"
    radius: Small = 1
    inflicts: str = ""
    conjures: str = ""
    turns: Count = 3

    def warnings(self) -> Iterator[Fault]:
        if self.kind != "area":
            yield from idle_keys(
                self, ("shape", "radius"), tr("does nothing for a spell of kind {kind}.", kind=self.kind)
            )
        if not self.conjures:
            yield from idle_keys(self, ("turns",), tr('does nothing without "{key}".', key="conjures"))


class Boon(Term, frozen=True):
    """A talent, a utility spell or a drug: something that a fighter does for itself or its allies."""

    cost: Amount = 0
    glaive: Small = 0
    uses: Small = 0
    range: Small = 0
    everyone: bool = False
    restores: dict[Literal["health", "armour", "glaive"], Throw] = {}
    grants: str = ""
    cures: tuple[str, ...] = ()
    halves: Small = 0
    hides: bool = False

    def warnings(self) -> Iterator[Fault]:
        if not self.range:
            yield from idle_keys(self, ("everyone",), tr('does nothing without "{key}".', key="range"))
        if not (self.restores or self.grants or self.cures or self.halves or self.hides):
            yield Fault((), tr('does nothing. Give it "restores", "grants", "cures", "halves" or "hides".'))


class DuelRow(Data, frozen=True):
    """One face of the duel table."""

    title: str
    damage: Amount | Literal["weapon", "highest"]
    past_armour: bool = False
    advantage: Small = 0
    disarms: bool = False


class Numbers(Data, frozen=True):
    die: Annotated[int, Meta(ge=2, le=100)]
    critical_dice: Factor
    halves: Count
    full_action: Count
    move: Small
    least_move: Count
    unmastered: Score
    back_stab_damage: Small
    trait_die: Sides
    passive_observation: Score
    fall: Throw

    def warnings(self) -> Iterator[Fault]:
        if self.full_action > self.halves:
            yield Fault(("full_action",), tr('is more than "halves", so no mastery or talent fits in a turn.'))


class Options(Data, frozen=True):
    armour: Literal["pool", "reduction"]


class RuinsData(RulesetData, frozen=True, kw_only=True):
    options: Options
    numbers: Numbers
    unarmed: str
    ancestries: dict[str, Ancestry]
    classes: dict[str, CharacterClass]
    weapon_classes: dict[str, WeaponClass]
    armour_weights: Annotated[tuple[ArmourWeight, ...], Meta(min_length=1)]
    resistances: dict[SpellKind, Resistance]
    duel_table: Annotated[tuple[DuelRow, ...], Meta(min_length=1, max_length=100)]
    weapons: dict[str, dict[str, Any]]
    armours: dict[str, Armour]
    conditions: dict[str, Condition]
    masteries: dict[str, Mastery]
    spells: dict[str, dict[str, Any]]
    utility_spells: dict[str, Boon]
    talents: dict[str, Boon]
    drugs: dict[str, Boon]


class RuinsSheet(Sheet, frozen=True, kw_only=True):
    ancestry: str = "human"
    character_class: str = field(default="adventurer", name="class")
    health: Positive | None = None
    glaive: Small | None = None
    evasion: Amount = 10
    melee: Score = 0
    ranged: Score = 0
    magic: Score = 0
    intellect: Score = 3
    physique: Score = 3
    observation: Small = 3
    mobility: Score = 3
    weapon: Entry = ""
    sidearm: str = ""
    armour: Small | str = 0
    spell: Entry = ""
    spells: tuple[str, ...] = ()
    masteries: tuple[str, ...] = ()
    talents: tuple[str, ...] = ()
    drug: str = ""
    potions: Small = 0
    proud: bool = False


RuinsFighter = Fighter[RuinsSheet]
RuinsField = Field[RuinsSheet]
