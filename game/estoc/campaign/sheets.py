"""A member's sheet, and changes to it."""

from typing import Any

from msgspec.structs import fields

from estoc.campaign.company import Member
from estoc.content.formats.toml_files import laid_over
from estoc.resolver.api.advancement import SheetChange
from estoc.resolver.api.fighters import Gauge, StandIn
from estoc.resolver.api.ruleset import AnyRuleset
from estoc.resolver.api.schema import RuleError, look_up


def enlist(ruleset: AnyRuleset, name: str, unit: str, sheet: dict[str, Any] | None = None) -> Member:
    """A fresh member, with its gauges as its sheet starts them."""
    member = Member(name=name, unit=unit, sheet=dict(sheet or {}))
    gauges = ruleset.outfit(sheet_of(ruleset, member)).gauges
    member.gauges = {key: gauge.left for key, gauge in gauges.items() if gauge.left < gauge.full}
    return member


def sheet_of(ruleset: AnyRuleset, member: Member, changes: dict[str, Any] | None = None) -> Any:
    """A member's sheet, as it would be with some changes. Raises `RuleError`."""
    return ruleset.read_sheet(laid_over(look_up(ruleset.data.units, member.unit), member.sheet | (changes or {})))


def sheet_fault(ruleset: AnyRuleset, member: Member, changes: dict[str, Any] | None = None) -> str:
    """The rule that these changes would break, or "" if none."""
    try:
        sheet_of(ruleset, member, changes)
    except RuleError as error:
        return error.sentences
    return ""


def stand_in(ruleset: AnyRuleset, member: Member, changes: dict[str, Any] | None = None) -> StandIn[Any]:
    """A member as a fighter outside any battle, with its gauges and wounds."""
    fighter, lasting = ruleset.stand_in(sheet_of(ruleset, member, changes)), ruleset.lasting_gauges()
    fighter.gauges = {
        key: Gauge(min(full, member.gauges.get(key, full)) if key in lasting else left, full)
        for key, (left, full) in fighter.gauges.items()
    }
    fighter.name, fighter.statuses = member.name, dict(member.wounds)
    return fighter


def lasting_gauges(ruleset: AnyRuleset, member: Member) -> dict[str, Gauge]:
    """Those of a member's gauges that it takes from battle to battle."""
    return {key: gauge for key, gauge in stand_in(ruleset, member).gauges.items() if key in ruleset.lasting_gauges()}


def values_of(ruleset: AnyRuleset, member: Member) -> dict[str, Any]:
    """Every value on a member's sheet, by its key in a unit file. A gauge that the sheet leaves out is worked out."""
    sheet = sheet_of(ruleset, member)
    values = {each.encode_name: getattr(sheet, each.name) for each in fields(sheet)}
    gauges = ruleset.outfit(sheet).gauges
    return values | {key: gauge.full for key, gauge in gauges.items() if values.get(key, 0) is None}


def changes_for(values: dict[str, Any], change: SheetChange) -> dict[str, Any]:
    """The new values that a change gives a sheet."""
    added = {key: _number(values.get(key)) + amount for key, amount in change.add.items()}
    learnt = {key: [*_names(values.get(key)), name] for key, name in change.learn.items()}
    return {**added, **learnt, **change.set}


def _number(value: object) -> int:
    return value if isinstance(value, int) else 0


def _names(value: object) -> tuple[str, ...]:
    return value if isinstance(value, tuple) else ()
