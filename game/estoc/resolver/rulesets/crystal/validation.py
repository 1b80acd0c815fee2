"""The faults in the rules data that its shape alone does not rule out."""

from typing import Any

from msgspec.structs import replace

from estoc.resolver.api.schema import check_has, check_names, convert, look_up, refuse
from estoc.resolver.common.potions import check_none_is_potion
from estoc.resolver.rulesets.crystal.data import CrystalData, Effect, Stance, Weapon
from estoc.resolver.rulesets.crystal.names import Status
from estoc.text import phrase, tr


def check(data: CrystalData) -> None:
    """Raises `RuleError`."""
    check_has(data.statuses, (*Status, *(stance.status for stance in Stance)), "statuses")
    for status in data.influences:
        look_up(data.statuses, status, "influences", status)
    for key, spot in data.spots.items():
        _check_effect(data, spot.hit, "spots", key, "hit")
        _check_effect(data, spot.critical, "spots", key, "critical")
    for key, surge in data.discharge.items():
        _check_effect(data, surge.effect, "discharge", key, "effect")
    check_none_is_potion(data.weapons)
    if not data.discharge:
        raise refuse(tr("is empty. Add at least one row."), "discharge")


def _check_effect(data: CrystalData, effect: Effect, *keys: str) -> None:
    check_names([*data.influences, *data.conditions], [effect.status], *keys, "status")
    if effect.bleeds.highest > 0 >= effect.turns.highest:
        raise refuse(tr('"bleeds" needs "turns". Add them, such as "d6".'), *keys)


def read_weapon(data: CrystalData, table: Any) -> Weapon:
    weapon = convert(table, Weapon)
    check_names([*data.influences, *data.conditions], weapon.inflicts, "inflicts")
    if power := weapon.power:
        _check_effect(data, power.hindrance, "power", "hindrance")
        check_names([*data.influences, *data.conditions], [power.boon], "power", "boon")
    return replace(weapon, title=weapon.title or phrase("Weapon"))
