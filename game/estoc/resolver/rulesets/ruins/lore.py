"""The rules data, with every name that refers to another table checked."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, get_args

from estoc.resolver.api.board_rules import BoardRules
from estoc.resolver.api.cards import Term
from estoc.resolver.api.schema import check_rising, check_word, convert, look_up, refuse
from estoc.resolver.common.catalogue import Catalogue
from estoc.resolver.common.potions import POTION
from estoc.resolver.dice.throws import Throw
from estoc.resolver.rulesets.ruins.data import (
    PRONE,
    ArmourWeight,
    Mastery,
    RuinsData,
    RuinsFighter,
    RuinsSheet,
    Spell,
    SpellKind,
    WeaponEntry,
)


class Weapon(NamedTuple):
    """An entry with the gaps filled from its class."""

    entry: WeaponEntry
    title: str
    look: str
    dice: Throw
    range: int
    reload: bool


class Lore:
    """What the tables say of gear and magic, whoever holds them."""

    def __init__(self, data: RuinsData, board: BoardRules) -> None:
        self.data, self.board, self.numbers = data, board, data.numbers
        self.weapons = Catalogue("weapons", data.weapons, self._read_weapon)
        self.spells = Catalogue("spells", data.spells, self._read_spell)
        self.unarmed = look_up(self.weapons.listed, data.unarmed, "unarmed")
        check_rising(data.armour_weights, "most", "armour_weights")
        self._check_names()
        self._check_boons()
        self.verbs = self._named_verbs()

    def held(self, fighter: RuinsFighter) -> Weapon:
        """What it fights with, if only its fists."""
        return self.weapons[fighter.weapon] if fighter.weapon else self.unarmed

    def carried(self, fighter: RuinsFighter) -> dict[str, int]:
        """Its sheathed weapons and its drugs, by key, with how many it has of each."""
        return {key: count for key, count in sorted(fighter.inventory.items.items()) if not key.startswith("quest:")}

    def masters(self, sheet: RuinsSheet, weapon: Weapon) -> bool:
        """A weapon may say so itself; otherwise the character's class does."""
        stated = weapon.entry.mastered
        return weapon.entry.kind in self.data.classes[sheet.calling].masters if stated is None else stated

    def suits(self, mastery: Mastery, sheet: RuinsSheet, weapon: Weapon) -> bool:
        """A mastery needs a mastered weapon, of one of its classes if it lists any."""
        return self.masters(sheet, weapon) and (not mastery.classes or weapon.entry.kind in mastery.classes)

    def armour_points(self, sheet: RuinsSheet) -> int:
        if isinstance(sheet.armour, int):
            return sheet.armour
        return look_up(self.data.armours, sheet.armour, "armour").points if sheet.armour else 0

    def weight(self, sheet: RuinsSheet) -> ArmourWeight:
        """Armour weighs the same however worn it is."""
        points = self.armour_points(sheet)
        return next(weight for weight in self.data.armour_weights if points <= weight.most)

    def offensive_spells(self, sheet: RuinsSheet) -> dict[str, Spell]:
        """By verb. One that the sheet spells out answers to `cast`."""
        listed = self.spells.listed
        if isinstance(sheet.spell, str):
            return {key: listed[key] for key in (sheet.spell, *sheet.spells) if key in listed}
        own = {"cast": self._read_spell(sheet.spell)}
        return own | {key: listed[key] for key in sheet.spells if key in listed}

    def _read_weapon(self, table: Any) -> Weapon:
        entry = convert(table, WeaponEntry)
        kind = look_up(self.data.weapon_classes, entry.kind, "class")
        furthest = kind.range if entry.range is None else entry.range
        reload = kind.reload if entry.reload is None else entry.reload
        title, look = entry.title or kind.title, entry.look or kind.look
        return Weapon(entry, title, look, entry.attack or kind.damage, furthest, reload and furthest > 0)

    def _read_spell(self, table: Any) -> Spell:
        spell = convert(table, Spell)
        _all_in(self.data.conditions, [spell.inflicts], "inflicts")
        _all_in(self.data.units, [spell.conjures], "conjures")
        if spell.conjures and spell.kind != "creation":
            raise refuse('only a spell of kind "creation" can conjure. Change its kind.', "conjures")
        return spell

    def _check_names(self) -> None:
        data = self.data
        for kind in get_args(SpellKind):
            if kind not in data.resistances:
                raise refuse(f'"{kind}" is missing. Add it.', "resistances")
        look_up(data.conditions, PRONE, "conditions")
        look_up(data.drugs, POTION, "drugs")
        for key, calling in data.classes.items():
            _all_in(data.weapon_classes, calling.masters, "classes", key, "masters")
        for key, condition in data.conditions.items():
            _all_in(data.conditions, [condition.then], "conditions", key, "then")
            if key in data.statuses or key in self.board.statuses:
                raise refuse("a status has this name too. Rename the condition.", "conditions", key)
        for key, mastery in data.masteries.items():
            _all_in(data.weapon_classes, mastery.classes, "masteries", key, "classes")
            _all_in(data.conditions, [mastery.inflicts], "masteries", key, "inflicts")

    def _check_boons(self) -> None:
        data = self.data
        for heading in ("talents", "utility_spells", "drugs"):
            for key, boon in getattr(data, heading).items():
                _all_in(data.conditions, [boon.grants], heading, key, "grants")
                _all_in(data.conditions, boon.cures, heading, key, "cures")
                if boon.halves and not boon.uses and heading != "drugs":
                    raise refuse('without a limit a turn might never end. Give it "uses".', heading, key, "halves")
        if clash := next((key for key in data.drugs if key in data.weapons), None):
            raise refuse("a weapon has this name too. Rename one of them.", "drugs", clash)

    def _named_verbs(self) -> dict[str, Term]:
        """Each mastery, spell, talent and drug is played by its own key."""
        data, verbs = self.data, dict[str, Term]()
        for heading in ("masteries", "spells", "utility_spells", "talents", "drugs"):
            for key, each in (self.spells.listed if heading == "spells" else getattr(data, heading)).items():
                check_word(key, {*verbs, *data.verbs, *self.board.verbs}, heading)
                verbs[key] = Term(each.title or key, each.text, each.icon)
        return verbs


def _all_in(table: Mapping[str, object], names: Iterable[str], *keys: str) -> None:
    for name in filter(None, names):
        look_up(table, name, *keys)
