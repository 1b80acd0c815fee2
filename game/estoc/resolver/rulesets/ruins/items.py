"""Drugs, weapons and armour on the ground, and weapons going into and out of the hand."""

from estoc.resolver.api.cards import Term
from estoc.resolver.common.items import Piece
from estoc.resolver.rulesets.ruins import ai_values
from estoc.resolver.rulesets.ruins.data import ARMOUR, UNLOADED, RuinsField, RuinsFighter
from estoc.resolver.rulesets.ruins.stats import Stats, points_left
from estoc.text import phrase


def term(stats: Stats, item: str) -> Term:
    """An item as players are told of it."""
    slot, key, *_ = stats.gear.pieces.read(item)
    if slot == "drug":
        return Term(stats.data.drugs[key].title, stats.data.drugs[key].text, "potion")
    if slot == "armour":
        return Term(stats.data.armours[key].title if key in stats.data.armours else phrase("Armour"), icon="sack")
    weapon = stats.gear.weapons[key]
    return Term(weapon.title, weapon.entry.text, weapon.look or "sack")


def worth(stats: Stats, fighter: RuinsFighter, item: str) -> float:
    """What picking it up is worth. Anyone can take anything."""
    piece = stats.gear.pieces.read(item)
    if piece.slot == "drug":
        return ai_values.SPARE_ITEM
    if piece.slot == "armour":
        gain = stats.gear.armour_points(piece.key) - piece.spent - points_left(fighter, ARMOUR)
        return gain * ai_values.POINT_OF_ARMOUR
    better = ai_values.weapon_gain(stats, fighter, stats.gear.weapons[piece.key], engaged=False)
    return min(better, ai_values.SPARE_ITEM) if fighter.weapon else better


def take(stats: Stats, field: RuinsField, fighter: RuinsFighter, item: str) -> None:
    """Armour is put on, and a weapon goes into an empty hand. The rest is carried."""
    piece = stats.gear.pieces.read(item)
    if piece.slot == "armour":
        _put_on(stats, field, fighter, piece)
    elif piece.slot == "drug" or fighter.weapon:
        fighter.inventory.add(item)
    else:
        hold(stats, field, fighter, item)


def _put_on(stats: Stats, field: RuinsField, fighter: RuinsFighter, piece: Piece) -> None:
    """The old armour lands on its cell with the points that it has left, unless it has fallen apart."""
    left, full = fighter.gauges.get(ARMOUR, (0, 0))
    if left:
        field.drop(stats.gear.pieces.item(Piece("armour", str(stats.gear.worn(fighter)), full - left)), fighter.cell)
    field.equip(fighter, armour=piece.key)
    points = stats.gear.armour_points(piece.key)
    if points or full:
        field.set_gauge(fighter, ARMOUR, points - piece.spent, points or full)


def hold(stats: Stats, field: RuinsField, fighter: RuinsFighter, item: str) -> None:
    """Put a weapon into its empty hand, loaded or not as it was left."""
    piece = stats.gear.pieces.read(item)
    field.equip(fighter, weapon=piece.key)
    if piece.unloaded:
        field.set_status(fighter, UNLOADED, quietly=True)


def let_go(stats: Stats, field: RuinsField, fighter: RuinsFighter) -> str:
    """Empty its hand, and return the weapon as an item. Being unloaded goes with the weapon."""
    piece = Piece("weapon", fighter.weapon, unloaded=int(stats.gear.unloaded(fighter)))
    if piece.unloaded:
        field.set_status(fighter, UNLOADED, 0)
    field.equip(fighter, weapon="")
    return stats.gear.pieces.item(piece)
