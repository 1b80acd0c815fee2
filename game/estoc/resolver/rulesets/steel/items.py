"""Weapons, shields and armour on the ground. Taking one leaves in its place whatever it replaces."""

from estoc.resolver.api.cards import Term
from estoc.resolver.api.schema import RuleError
from estoc.resolver.common.items import Piece, Pieces
from estoc.resolver.rulesets.steel import ai_values
from estoc.resolver.rulesets.steel.data import AMMUNITION, UNLOADED, SteelField, SteelFighter
from estoc.resolver.rulesets.steel.gear import Armour, Shield, Weapon
from estoc.resolver.rulesets.steel.stats import Stats


class Items:
    """The gear that can lie on the ground, and what taking it does."""

    def __init__(self, stats: Stats) -> None:
        self.data, self.gear = stats.data, stats.gear
        self._body = ("", self.data.unarmed, self.data.kick)
        weapons = [key for key in self.data.weapons if key not in self._body]
        self.pieces = Pieces(weapon=weapons, shield=self.data.shields, armour=self.data.armours)

    def _made(self, piece: Piece) -> Weapon | Shield | Armour:
        if piece.slot == "weapon":
            return self.gear.weapons[piece.key]
        return self.gear.shields[piece.key] if piece.slot == "shield" else self.gear.armours[piece.key]

    def term(self, item: str) -> Term:
        made = self._made(self.pieces.read(item))
        picture = made.entry.look or made.kind.look if isinstance(made, Weapon) else ""
        return Term(made.title, made.entry.text, picture or "sack")

    def worth(self, fighter: SteelFighter, item: str) -> float | None:
        """What it gains over the gear that it would give up. None for a weapon that it cannot wield."""
        piece = self.pieces.read(item)
        made = self._made(piece)
        if isinstance(made, Shield):
            return ai_values.shield_gain(self.gear, fighter, made)
        if isinstance(made, Armour):
            return ai_values.armour_gain(self.gear, fighter, made)
        try:
            self.gear.check_wielding(fighter.sheet, piece.key, "weapon")
        except RuleError:
            return None
        if self._fills_off_hand(fighter, made):
            return ai_values.POINT_OF_GEAR
        return ai_values.weapon_gain(self.gear.weapon(fighter), made)

    def _fills_off_hand(self, fighter: SteelFighter, weapon: Weapon) -> bool:
        free = not fighter.off_hand and not fighter.shield
        return free and weapon.kind.second == self.gear.weapon(fighter).kind.second == "paired"

    def take(self, field: SteelField, fighter: SteelFighter, item: str) -> None:
        piece = self.pieces.read(item)
        made = self._made(piece)
        if isinstance(made, Shield):
            self._leave(field, fighter, Piece("shield", fighter.shield), Piece("weapon", fighter.off_hand))
            field.equip(fighter, shield=piece.key, off_hand="")
        elif isinstance(made, Armour):
            self._leave(field, fighter, Piece("armour", fighter.armour))
            field.equip(fighter, armour=piece.key, weapon=self.gear.gloved(self._own_weapon(fighter), piece.key))
        elif self._fills_off_hand(fighter, made):
            field.equip(fighter, off_hand=piece.key)
        else:
            self._swap_weapon(field, fighter, piece, made)

    def _own_weapon(self, fighter: SteelFighter) -> str:
        """The key of what it holds, unless that is only its armour's gloves."""
        return "" if fighter.weapon == self.gear.gloved("", fighter.armour) else fighter.weapon

    def _swap_weapon(self, field: SteelField, fighter: SteelFighter, piece: Piece, weapon: Weapon) -> None:
        """Missiles and the load stay with each weapon."""
        left, full = fighter.gauges.get(AMMUNITION, (0, 0))
        shot = full - left if self.gear.weapon(fighter).kind.ammunition else 0
        self._leave(field, fighter, Piece("weapon", self._own_weapon(fighter), shot, fighter.statuses.get(UNLOADED, 0)))
        field.equip(fighter, weapon=piece.key)
        if full or weapon.kind.ammunition:
            field.set_gauge(fighter, AMMUNITION, weapon.kind.ammunition - piece.spent, weapon.kind.ammunition or full)
        field.set_status(fighter, UNLOADED, piece.unloaded, quietly=True)

    def _leave(self, field: SteelField, fighter: SteelFighter, *pieces: Piece) -> None:
        for piece in pieces:
            if piece.key and not (piece.slot == "weapon" and piece.key in self._body):
                field.drop(self.pieces.item(piece), fighter.cell)
