"""Experience, levels, and the advances that a member may choose among."""

from collections.abc import Iterable
from typing import Any

from estoc.campaign.company import Member
from estoc.campaign.seeds import shuffled
from estoc.campaign.sheets import changes_for, sheet_fault, stand_in, values_of
from estoc.content.rules.campaign_settings import Experience
from estoc.resolver.api.advancement import Advance, SheetChange
from estoc.resolver.api.ruleset import AnyRuleset


def level_of(ruleset: AnyRuleset, member: Member) -> int:
    """The level on its sheet, where the ruleset has one; otherwise it counts from 1."""
    return int(values_of(ruleset, member).get("level", 1 + member.levels))


def next_level_at(scale: Experience, member: Member) -> int | None:
    """The experience at which it gains its next level; None at the last."""
    return scale.levels[member.levels] if member.levels < len(scale.levels) else None


def gain(ruleset: AnyRuleset, scale: Experience, member: Member, experience: int) -> int:
    """Give a member experience, and return how many levels that brings."""
    before = member.levels
    member.experience += experience
    while (needed := next_level_at(scale, member)) and member.experience >= needed:
        member.levels += 1
        _change(ruleset, member, ruleset.data.advancement.each_level)
    return member.levels - before


def open_advances(ruleset: AnyRuleset, member: Member) -> list[str]:
    """Every advance that suits a member and breaks no rule."""
    values, fighter = values_of(ruleset, member), ruleset.stand_in(stand_in(ruleset, member).sheet)
    fights = "far" if ruleset.attack_range(fighter) > max(1, ruleset.reach(fighter)) else "close"
    return [
        key
        for key, advance in ruleset.data.advancement.advances.items()
        if member.advances.count(key) < advance.times
        and advance.fights in ("", fights)
        and _suits(advance, values)
        and not sheet_fault(ruleset, member, changes_for(values, advance))
    ]


def offered_advances(ruleset: AnyRuleset, member: Member, count: int, seed: int) -> list[str]:
    """The advances among which it may choose now; none unless it has a level to spend."""
    if len(member.advances) >= member.levels:
        return []
    return shuffled(open_advances(ruleset, member), seed, member.name, len(member.advances))[:count]


def best_advance(ruleset: AnyRuleset, keys: Iterable[str]) -> str | None:
    """The one that the computer takes."""
    return max(keys, key=lambda key: ruleset.data.advancement.advances[key].worth, default=None)


def take_advance(ruleset: AnyRuleset, member: Member, key: str) -> None:
    """Write an advance into a member's sheet."""
    _change(ruleset, member, ruleset.data.advancement.advances[key])
    member.advances.append(key)


def _change(ruleset: AnyRuleset, member: Member, change: SheetChange) -> None:
    """Change a sheet, unless that would take a number past the ruleset's limit."""
    changes = changes_for(values_of(ruleset, member), change)
    if not sheet_fault(ruleset, member, changes):
        member.sheet |= changes


def _suits(advance: Advance, values: dict[str, Any]) -> bool:
    known = any(isinstance(values.get(key), tuple) and name in values[key] for key, name in advance.learn.items())
    unchanged = any(values.get(key) == value for key, value in advance.set.items())
    return not (known or unchanged) and all(_meets(values.get(key), need) for key, need in advance.needs.items())


def _meets(value: object, need: int | str) -> bool:
    if isinstance(need, str):
        return value == need
    return (value if isinstance(value, int) else len(value) if isinstance(value, tuple) else bool(value)) >= need
