"""The faults in the rules data that its shape alone does not rule out."""

from collections.abc import Sequence
from itertools import pairwise

from estoc.resolver.api.schema import check_names, look_up, refuse, under
from estoc.resolver.common.potions import check_none_is_potion
from estoc.resolver.rulesets.riposte.data import SEVERITIES, Defence, Family, Injury, RiposteData
from estoc.resolver.rulesets.riposte.names import DEFENCES, ROLLED_UNDER
from estoc.text import tr


def check(data: RiposteData) -> None:
    """Raises `RuleError`."""
    for key in ("sneak", "spot", "shove", "first_aid"):
        look_up(data.difficulties, getattr(data.numbers, key), "numbers", key)
    look_up(data.difficulties, data.ladder.first, "ladder", "first")
    look_up(data.shields, data.usual_shield, "usual_shield")
    check_none_is_potion(data.weapons)
    if data.open_roll.low >= data.open_roll.high:
        raise refuse(tr('must be under "high".'), "open_roll", "low")
    _check_order(data.fumbles, "fumbles")
    for key, table in data.criticals.items():
        _check_order(table.rows, "criticals", key, "rows")
    for key, family in data.families.items():
        with under("families", key):
            _check_family(data, family)
    for verb, defence in data.defences.items():
        with under("defences", verb):
            _check_defence(data, verb, defence)


def _check_order(rows: Sequence[Injury], *keys: str) -> None:
    for number, (above, row) in enumerate(pairwise(rows), 2):
        if row.up_to <= above.up_to:
            raise refuse(tr("must be over the {up_to} of the row above.", up_to=above.up_to), *keys, number, "up_to")


def _check_family(data: RiposteData, family: Family) -> None:
    look_up(data.criticals, family.criticals, "criticals")
    check_names(data.criticals, [family.holds], "holds")
    for armour in data.armours:
        if armour not in family.table:
            raise refuse(tr('the armour "{armour}" has no row. Add one.', armour=armour), "table")
    for armour, column in family.table.items():
        look_up(data.armours, armour, "table", armour)
        if column.least > data.attacking.cap:
            raise refuse(tr("no attack is over {cap}. Lower it.", cap=data.attacking.cap), "table", armour, "from")
        if list(column.criticals) != sorted(column.criticals):
            raise refuse(tr("must rise from T to E."), "table", armour, "criticals")


def _check_defence(data: RiposteData, verb: str, defence: Defence) -> None:
    look_up(dict.fromkeys(DEFENCES), verb)
    if defence.by_critical and len(defence.by_critical) != len(SEVERITIES):
        raise refuse(
            tr("needs {count} difficulties: for no critical, then for T to E.", count=len(SEVERITIES)), "by_critical"
        )
    check_names(data.difficulties, defence.by_critical, "by_critical")
    if verb not in ROLLED_UNDER and not defence.by_critical:
        look_up(data.difficulties, defence.difficulty, "difficulty")
    if defence.riposte:
        look_up(data.difficulties, defence.riposte.difficulty, "riposte", "difficulty")
    _check_order(defence.mishaps, "mishaps")
