"""A fighter's numbers as they stand, each as a sum that can be shown."""

from typing import Any

from estoc.resolver.api.board_rules import BoardRules
from estoc.resolver.api.cards import Terms, term, total
from estoc.resolver.api.fighters import MOUNTED
from estoc.resolver.api.schema import check_names, convert, refuse
from estoc.resolver.common.catalogue import Catalogue
from estoc.resolver.common.conditions import Conditions
from estoc.resolver.common.statuses import PRONE
from estoc.resolver.dice.throws import Throw
from estoc.resolver.rulesets.ruins.data import DUELLING, RuinsData, RuinsFighter, RuinsSheet, Spell, Trait
from estoc.resolver.rulesets.ruins.gear import Equipment, Weapon
from estoc.resolver.rulesets.ruins.state import Summoned
from estoc.text import phrase, tr

TRAITS: dict[Trait, str] = {
    "intellect": phrase("intellect"),
    "physique": phrase("physique"),
    "observation": phrase("observation"),
    "mobility": phrase("mobility"),
}


def points_left(fighter: RuinsFighter, gauge: str) -> int:
    """What remains of a gauge that it may never have had."""
    return fighter.gauges[gauge].left if gauge in fighter.gauges else 0


class Stats:
    """The rules data, and the sums that it gives for a fighter."""

    def __init__(self, data: RuinsData, board: BoardRules) -> None:
        self.data, self.board, self.numbers, self.gear = data, board, data.numbers, Equipment(data)
        self.conditions = Conditions(data.conditions, {*board.statuses, *data.statuses})
        self.spells = Catalogue("spells", data.spells, self._read_spell)

    def offensive_spells(self, sheet: RuinsSheet) -> dict[str, Spell]:
        """By verb. One that the sheet spells out answers to `cast`."""
        listed = self.spells.listed
        if isinstance(sheet.spell, str):
            return {key: listed[key] for key in (sheet.spell, *sheet.spells) if key in listed}
        own = {"cast": self._read_spell(sheet.spell)}
        return own | {key: listed[key] for key in sheet.spells if key in listed}

    def _read_spell(self, table: Any) -> Spell:
        spell = convert(table, Spell)
        check_names(self.data.conditions, [spell.inflicts], "inflicts")
        check_names(self.data.units, [spell.conjures], "conjures")
        if spell.conjures and spell.kind != "creation":
            raise refuse(tr('only a spell of kind "creation" can conjure. Change its kind.'), "conjures")
        return spell

    def trait(self, fighter: RuinsFighter, name: Trait) -> Terms:
        """One of the four traits. Mobility is after armour."""
        terms = [(TRAITS[name], getattr(fighter.sheet, name))]
        if name == "mobility":
            weight = self.gear.weight(fighter)
            terms += term(weight.title, weight.mobility) + self.conditions.terms(fighter, "mobility")
        return terms

    def trait_throw(self, fighter: RuinsFighter, name: Trait) -> Throw:
        """The roll of a sneak, a look or a shove."""
        return Throw(1, self.numbers.trait_die, total(self.trait(fighter, name)))

    def evasion(self, fighter: RuinsFighter, against: Trait | None = None) -> Terms:
        """What an attack must reach. A trait adds to it against most spells."""
        terms = [(phrase("evasion"), fighter.sheet.evasion), *self.conditions.terms(fighter, "evasion")]
        return terms + self.trait(fighter, against) if against else terms

    def weapon_attack(self, fighter: RuinsFighter, weapon: Weapon, *, adjacent: bool) -> Terms:
        """What it adds to the die with a weapon."""
        sheet = fighter.sheet
        if (magic := fighter.get(Summoned).magic) is not None:
            value = phrase("maker's magic"), magic
        elif not self.gear.masters(sheet, weapon):
            value = phrase("unmastered weapon"), self.numbers.unmastered
        elif not weapon.range:
            value = phrase("melee"), sheet.melee
        else:
            value = (phrase("too close to aim"), 0) if adjacent else (phrase("ranged"), sheet.ranged)
        return [value, *self.conditions.terms(fighter, "attack")]

    def spell_attack(self, fighter: RuinsFighter) -> Terms:
        """What it adds to the die with a spell."""
        return [(phrase("magic"), fighter.sheet.magic), *self.conditions.terms(fighter, "attack")]

    def weapon_damage(self, fighter: RuinsFighter, weapon: Weapon) -> Throw:
        """The weapon's dice, with its bonus only in a master's hands."""
        bonus = weapon.entry.bonus if self.gear.masters(fighter.sheet, weapon) else 0
        return weapon.dice.plus(bonus + total(self.conditions.terms(fighter, "damage")))

    def move(self, fighter: RuinsFighter) -> int:
        """The cells that one half action covers."""
        statuses, numbers = fighter.statuses, self.numbers
        if PRONE in statuses or DUELLING in statuses:
            return 0
        on_foot = max(numbers.least_move, numbers.move + total(self.trait(fighter, "mobility")))
        return on_foot + (self.board.horse_movement if MOUNTED in statuses else 0)
