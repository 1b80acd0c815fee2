"""Weapons, shields and armour on the ground. Taking one leaves in its place whatever it replaces."""

from estoc.resolver.api.cards import Term
from estoc.resolver.common.items import Piece, Pieces
from estoc.resolver.rulesets.wits import ai_values
from estoc.resolver.rulesets.wits.data import Weapon, WitsField, WitsFighter
from estoc.resolver.rulesets.wits.gear import WORN, WORN_SHIELD
from estoc.resolver.rulesets.wits.stats import Stats
from estoc.text import phrase

_WEAR = {"shield": WORN_SHIELD, "armour": WORN["physical"]}
"""The statuses that count a piece's broken points while it is in use."""


class Items:
    """The gear that can lie on the ground, and what taking it does."""

    def __init__(self, stats: Stats) -> None:
        self.stats, self.gear, data = stats, stats.gear, stats.data
        weapons = [key for key in data.weapons if key != data.unarmed]
        self.pieces = Pieces(weapon=weapons, shield=data.shields, armour=data.armours)

    def term(self, item: str) -> Term:
        slot, key, *_ = self.pieces.read(item)
        if slot == "shield":
            return Term(self.gear.shields[key].title or phrase("Shield"), self.gear.shields[key].text, "sack")
        if slot == "armour":
            return Term(self.gear.armours[key].title or phrase("Armour"), self.gear.armours[key].text, "sack")
        weapon = self.gear.weapons[key]
        return Term(weapon.title or phrase("Weapon"), weapon.text, weapon.look or "sack")

    def worth(self, fighter: WitsFighter, item: str) -> float | None:
        """What it gains over the gear that it would give up. None if it has no hand for it."""
        gear, piece = self.gear, self.pieces.read(item)
        if piece.slot == "weapon":
            return self._weapon_worth(fighter, gear.weapons[piece.key])
        if piece.slot == "armour":
            gain = gear.armours[piece.key].physical - piece.spent - gear.armour_points(fighter, "physical")
            return ai_values.POINT_OF_DICE * gain
        shield, held = gear.shields[piece.key], gear.shields[fighter.shield] if fighter.shield else None
        if shield.hands > self.stats.hands_free(fighter) + (held.hands if held else 0):
            return None
        had = held.guard - fighter.statuses.get(WORN_SHIELD, 0) if held else 0
        return ai_values.POINT_OF_DICE * (shield.guard - piece.spent - had) / 2

    def _weapon_worth(self, fighter: WitsFighter, weapon: Weapon) -> float | None:
        free, worth = self.stats.hands_free(fighter), ai_values.weapon(self.stats, fighter, weapon)
        if weapon.hands <= free:
            return worth / 4 if self.gear.held(fighter) else worth
        if fighter.weapon and weapon.hands <= free + (main := self.gear.weapons[fighter.weapon]).hands:
            return worth - ai_values.weapon(self.stats, fighter, main) if weapon.attack == main.attack else 0.0
        return None

    def take(self, field: WitsField, fighter: WitsFighter, item: str) -> None:
        piece = self.pieces.read(item)
        if piece.slot == "weapon" and self.gear.weapons[piece.key].hands <= self.stats.hands_free(fighter):
            field.equip(fighter, **{"off_hand" if fighter.weapon else "weapon": piece.key})
            return
        wear = _WEAR.get(piece.slot, "")
        if old := getattr(fighter, piece.slot):
            field.drop(self.pieces.item(Piece(piece.slot, old, fighter.statuses.get(wear, 0))), fighter.cell)
        field.equip(fighter, **{piece.slot: piece.key})
        if wear:
            field.set_status(fighter, wear, piece.spent, quietly=True)
