"""A member of a company in a list: its portrait, rank, health and wounds."""

from collections.abc import Sequence

from pygame import Rect

from estoc.campaign.advances import next_level_at
from estoc.campaign.camp import Camp
from estoc.campaign.company import Fate, Member
from estoc.campaign.messages import career, fate_line, rank, wound_titles
from estoc.campaign.sheets import stand_in
from estoc.resolver.api.fighters import HEALTH
from estoc.ui.art.colours import health_colour
from estoc.ui.art.liveries import Livery
from estoc.ui.art.portraits import portrait
from estoc.ui.toolkit import theme
from estoc.ui.toolkit.layout import Column, centred, columns, inset, rows
from estoc.ui.toolkit.widgets import Ui

ROW_HEIGHT = 62


class MemberInfo:
    """What is drawn of a member, worked out once and not in every frame. `over` is for after the last battle."""

    def __init__(self, camp: Camp, member: Member, *, over: bool = False) -> None:
        self.member, self.ruleset, self.fighter = member, camp.ruleset, stand_in(camp.ruleset, member)
        self.look, self.rank = camp.ruleset.look(self.fighter), rank(camp.ruleset, member)
        self.can_advance = not over and bool(camp.advances(member))
        self.caption = career(member) if over else self.rank
        self.next_level_at = next_level_at(camp.settings.experience, member)
        self.dead = any(each is member for each in camp.company.dead)


def infos_of(camp: Camp) -> list[MemberInfo]:
    """The living members of a camp's company."""
    return [MemberInfo(camp, member) for member in camp.company.members]


def draw_member(ui: Ui, rect: Rect, info: MemberInfo, livery: Livery, note: str = "") -> None:
    """A member's row, on a plate that the caller has drawn. A `note` takes the place of its caption."""
    face, words = columns(inset(rect, 7, 6), rect.height - 12, 0, gap=10)
    ui.picture(portrait(info.look, livery, ui.px(face.width), fallen=info.dead), face.center)
    top, middle, bottom = rows(words.move_to(width=words.width - 4), 20, 0, 12, gap=0)
    icons = [("skull", theme.MUTED)] if info.dead else _badges(info)
    for place, (icon, colour) in enumerate(icons):
        ui.icon(icon, (top.right - 9 - 21 * place, top.centery), 17, colour)
    ui.text(info.member.name, top.move_to(width=top.width - 21 * len(icons)), bold=True)
    ui.text(note or info.caption, middle, theme.SMALL, theme.GOLD if note and not info.dead else theme.MUTED)
    if not info.dead:
        health, (bar, numbers) = info.fighter.gauges[HEALTH], columns(bottom, 0, 44, gap=4)
        ui.meter(centred(bar, bar.width, 6), *health, health_colour(health))
        ui.text(f"{health.left}/{health.full}", numbers, 12, theme.MUTED, align="right")


def draw_fates(ui: Ui, column: Column, infos: Sequence[MemberInfo], fates: dict[str, Fate], livery: Livery) -> None:
    """A row for each member, with what the last battle did to it."""
    for info in infos:
        rect, fate = column.take(ROW_HEIGHT), fates.get(info.member.name)
        ui.box(rect, theme.RAISED)
        tip = "\n".join(
            filter(None, [info.rank, fate_line(fate) if fate else "", *wound_titles(info.ruleset, info.member)])
        )
        ui.hotspot(rect, info.member.name, tip=tip, focusable=False)
        draw_member(ui, rect, info, livery, fate_line(fate) if fate else "")


def with_the_newly_dead(camp: Camp, fates: dict[str, Fate]) -> list[MemberInfo]:
    """The living, and then those who died in the battle that had these fates."""
    return infos_of(camp) + [MemberInfo(camp, member) for member in camp.company.dead if member.name in fates]


def everyone_at_the_end(camp: Camp) -> list[MemberInfo]:
    """The living and then the dead, each with its career."""
    return [MemberInfo(camp, member, over=True) for member in (*camp.company.members, *camp.company.dead)]


def _badges(info: MemberInfo) -> list[tuple[str, theme.Colour]]:
    statuses = info.ruleset.statuses
    badges: list[tuple[str, theme.Colour]] = [("star", theme.GOLD)] if info.can_advance else []
    badges += [(statuses[key].icon, theme.RED) for key in info.member.wounds if key in statuses][:3]
    return [*badges, ("crown", theme.MUTED)] if info.member.hero else badges
