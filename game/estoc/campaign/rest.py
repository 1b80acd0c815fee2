"""What time does for gauges and wounds."""

from estoc.campaign.company import Member
from estoc.campaign.sheets import lasting_gauges
from estoc.resolver.api.ruleset import AnyRuleset


def rest(ruleset: AnyRuleset, member: Member, hours: int) -> None:
    """Let a member rest. Hours that fall short of a point or a level count toward the next rest."""
    for key, (left, full) in lasting_gauges(ruleset, member).items():
        recovery = ruleset.lasting_gauges()[key]
        if recovery.hours_a_point:
            left += _steps(member, key, hours, recovery.hours_a_point)
        elif recovery.hours_to_fill:
            left += full * hours // recovery.hours_to_fill
        member.gauges[key] = left
        if left >= full:
            mend(member, key)
    for key in list(member.wounds):
        wound = ruleset.data.advancement.wounds.get(key)
        if wound and wound.hours:
            member.wounds[key] -= _steps(member, key, hours, wound.hours)
        if not wound or member.wounds[key] <= 0:
            mend(member, key)


def mend(member: Member, key: str) -> None:
    """Fill a gauge, or end a wound."""
    for table in (member.gauges, member.wounds, member.rested):
        table.pop(key, None)


def _steps(member: Member, key: str, hours: int, hours_a_step: int) -> int:
    steps, member.rested[key] = divmod(member.rested.get(key, 0) + hours, hours_a_step)
    return steps
