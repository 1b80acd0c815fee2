"""Odds cases: one blow between two sheets, written in TOML."""

from fractions import Fraction
from pathlib import Path
from typing import Any

from estoc.content.formats.toml_files import Source, Table, file_error, laid_over, read_toml
from estoc.content.rules.loading import Rules
from estoc.errors import FileError, UsageError, near_miss
from estoc.resolver.api.fighters import StandIn
from estoc.resolver.api.odds import wounds_against
from estoc.resolver.api.ruleset import AnyRuleset
from estoc.resolver.api.schema import RuleError, convert, look_up, refuse, under
from estoc.text import tr

_SHARED_KEYS = ("ruleset", "options", "attacker", "defender")
"""Those that are read here. The ruleset reads the rest."""


def case_damage(
    path: Path, rules: Rules, ruleset: str = "", options: dict[str, str] | None = None
) -> dict[int, Fraction]:
    """The exact damage of the case in a file. `ruleset` and `options`, if given, win over the file's."""
    case = read_toml(path)
    if not case:
        raise FileError(
            tr('{path}: is empty. Describe a blow, such as: attacker = { unit = "knight" }', path=str(path))
        )
    try:
        return damage_of(laid_over(case, {"ruleset": ruleset} if ruleset else {}), rules, options)
    except RuleError as error:
        raise file_error(error.faults, [Source(str(path), (), case)]) from None


def damage_of(case: Table, rules: Rules, options: dict[str, str] | None = None) -> dict[int, Fraction]:
    """The chance of each amount of damage, least first. Raises `RuleError`."""
    case = dict(case)
    for key in case:
        if near_miss(key, _SHARED_KEYS):
            look_up(dict.fromkeys(_SHARED_KEYS), key, key)
    with under("ruleset"):
        name = convert(case.pop("ruleset", rules.board.default_ruleset), str).strip().casefold()
        look_up(dict.fromkeys(rules.rulesets), name)
    with under("options"):
        try:
            rules = rules.with_options(name, convert(case.pop("options", {}), dict[str, str]))
        except UsageError as error:
            raise refuse(str(error)) from None
    ruleset = rules.with_options(name, options or {}).ruleset(name)
    attacker, defender = (_fighter(ruleset, rules, role, case.pop(role, {})) for role in ("attacker", "defender"))
    blow, defence = ruleset.case_blow(case, attacker, defender)
    return dict(sorted(wounds_against(blow, defence).map(lambda wound: wound.damage).chances().items()))


def _fighter(ruleset: AnyRuleset, rules: Rules, role: str, entry: object) -> StandIn[Any]:
    with under(role):
        sheet = dict(convert(entry, Table))
        with under("unit"):
            kind = convert(sheet.pop("unit", ""), str).strip().casefold()
        if kind:
            kind = kind if kind in ruleset.roster else rules.unit_kinds.get(kind, kind)
            sheet = laid_over(look_up(ruleset.data.units, kind, "unit"), sheet)
        fighter = ruleset.stand_in(ruleset.read_sheet(sheet))
    fighter.name = fighter.side = role
    return fighter
