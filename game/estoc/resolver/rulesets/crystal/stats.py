"""A fighter's numbers as they stand."""

from functools import partial
from typing import NamedTuple, get_args

from estoc.resolver.api.board_rules import BoardRules
from estoc.resolver.api.cards import Terms
from estoc.resolver.api.fighters import MOUNTED
from estoc.resolver.common.catalogue import Catalogue
from estoc.resolver.common.conditions import Conditions, Number
from estoc.resolver.dice.throws import Throw
from estoc.resolver.rulesets.crystal.data import (
    CHARGES,
    CrystalData,
    CrystalField,
    CrystalFighter,
    CrystalSheet,
    Defence,
    Form,
    Limb,
    Stance,
    Test,
    Weapon,
)
from estoc.resolver.rulesets.crystal.names import Status
from estoc.resolver.rulesets.crystal.rolls import average
from estoc.resolver.rulesets.crystal.validation import check, read_weapon
from estoc.text import phrase

BARE_HANDS = Weapon(phrase("Bare hands"), look="")
_STANCES = {stance.status: stance for stance in Stance}
PAIR = 2
USELESS = {"arm": Status.USELESS_ARM, "leg": Status.USELESS_LEG}
_LIMB_NEEDED: dict[Test, Limb] = {
    **dict.fromkeys(("normal", "power", "precise", "special", "deflect", "parry", "shove"), "arm"),
    "dodge": "leg",
}
_CONDITIONED: dict[Test, Number] = {
    **dict.fromkeys(get_args(Form), "attack"),
    **dict.fromkeys(get_args(Defence), "defence"),
}
_ATTRIBUTES = {
    "dodge": ("dexterity", phrase("dexterity")),
    "sneak": ("dexterity", phrase("dexterity")),
    "parry": ("strength", phrase("strength")),
    "shove": ("strength", phrase("strength")),
    "special": ("receptivity", phrase("receptivity")),
    "spot": ("wisdom", phrase("wisdom")),
    "rally": ("sociability", phrase("sociability")),
}


def stance_of(fighter: CrystalFighter) -> Stance:
    """The stance that it holds; before it has picked one, its sheet's."""
    for status in fighter.statuses:
        if status in _STANCES:
            return _STANCES[status]
    return fighter.sheet.stance


def has_clashed(fighter: CrystalFighter) -> bool:
    """Whether it has been in a clash this round."""
    return Status.CLASHED in fighter.statuses


def charges(fighter: CrystalFighter) -> int:
    """What is left in its ring, if it has one."""
    return fighter.gauges[CHARGES].left if fighter.sheet.ring else 0


def usable(fighter: CrystalFighter, limb: Limb) -> int:
    """How many of its arms, or of its legs, still work."""
    return max(0, PAIR - fighter.statuses.get(USELESS[limb], 0))


def lacks_limbs(fighter: CrystalFighter, test: Test) -> bool:
    """Whether the test needs an arm or a leg, and it has none that works."""
    return bool(fighter.statuses) and test in _LIMB_NEEDED and not usable(fighter, _LIMB_NEEDED[test])


def _aptitude(sheet: CrystalSheet, test: Test) -> tuple[str, int]:
    if test in ("normal", "deflect"):
        return phrase("average of strength and dexterity"), average(sheet.strength + sheet.dexterity)
    if test == "power":
        return phrase("half of strength"), average(sheet.strength)
    if test == "precise":
        return phrase("half of dexterity"), average(sheet.dexterity)
    attribute, label = _ATTRIBUTES[test]
    return label, getattr(sheet, attribute)


class Stats:
    """The checked data, and what it makes of a fighter."""

    def __init__(self, data: CrystalData, board: BoardRules) -> None:
        self.data, self.board, self.numbers = data, board, data.numbers
        check(data)
        self.conditions = Conditions(data.conditions, data.statuses)
        self.weapons = Catalogue("weapons", data.weapons, partial(read_weapon, data))

    def weapon(self, fighter: CrystalFighter) -> Weapon:
        return self.weapons[fighter.weapon] if fighter.weapon else BARE_HANDS

    def damage(self, fighter: CrystalFighter) -> Throw:
        """Its class's dice, unless it has lost its weapon."""
        sheet = fighter.sheet
        if sheet.weapon and not fighter.weapon:
            return self.numbers.unarmed
        return sheet.damage or self.data.classes[sheet.fighter_class].damage

    def power_damage(self, sheet: CrystalSheet) -> Throw:
        """What its power attack adds."""
        rule = self.data.power_attack
        return rule.dice.plus(max(0, sheet.strength - rule.strength_over) // rule.step * rule.per_step)

    def terms(self, fighter: CrystalFighter, test: Test) -> Terms:
        """The target of one of its tests, with whatever helps or hinders it."""
        terms = [_aptitude(fighter.sheet, test)]
        for status in fighter.statuses:
            influence = self.data.influences.get(status)
            if influence and (not influence.tests or test in influence.tests):
                terms.append((self.data.statuses[status].title, influence.amount))
        if test in _CONDITIONED and self.conditions.table:
            terms += self.conditions.terms(fighter, _CONDITIONED[test])
        return terms

    def pace(self, fighter: CrystalFighter) -> int:
        """The cells of one move."""
        if Status.PRONE in fighter.statuses:
            return 0
        cells = self.numbers.movement + fighter.sheet.dexterity // self.numbers.dexterity_per_cell
        on_foot = average(max(0, cells + self.conditions.total(fighter, "movement")) * usable(fighter, "leg"))
        return on_foot + (self.board.horse_movement if MOUNTED in fighter.statuses else 0)


class Combat(NamedTuple):
    """The rules' numbers, and the battle that they are applied to."""

    stats: Stats
    field: CrystalField

    def reaches(self, fighter: CrystalFighter, other: CrystalFighter) -> bool:
        """Whether its weapon touches the other in melee, whichever way it faces."""
        reach, (x, y), (east, south) = self.stats.weapon(fighter).reach, fighter.cell, other.cell
        near = abs(east - x) <= reach and abs(south - y) <= reach
        return near and self.field.board.reaches(fighter.cell, other.cell, reach)

    def linked(self, fighter: CrystalFighter, other: CrystalFighter) -> bool:
        return self.reaches(fighter, other) or self.reaches(other, fighter)

    def engaged(self, fighter: CrystalFighter) -> bool:
        """Whether it is linked to a foe that its side sees."""
        return any(self.linked(fighter, foe) for foe in self.field.foes(fighter))

    def is_active(self, fighter: CrystalFighter) -> bool:
        active = self.field.active
        return active is not None and active.name == fighter.name
