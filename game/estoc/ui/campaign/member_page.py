"""One member in camp: its sheet, and all that can be chosen or bought for it."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from estoc.campaign import gear
from estoc.campaign.camp import Camp, Offer
from estoc.campaign.company import Member
from estoc.campaign.messages import career, wound_titles
from estoc.content.user.armies import armoury
from estoc.resolver.api.fighters import HEALTH, Gauge
from estoc.text import tr
from estoc.ui.app import App
from estoc.ui.art.colours import health_colour
from estoc.ui.art.liveries import Livery
from estoc.ui.art.portraits import full_length
from estoc.ui.campaign.members import MemberInfo
from estoc.ui.menus.page import heading
from estoc.ui.menus.prompts import Entry, PickPrompt
from estoc.ui.menus.rows import draw_gear_slot
from estoc.ui.menus.unit_card import draw_card
from estoc.ui.messages import key_title
from estoc.ui.toolkit import theme
from estoc.ui.toolkit.canvas import Words
from estoc.ui.toolkit.layout import Column, centred, columns, inset, rows
from estoc.ui.toolkit.widgets import Ui

Take = Callable[[Offer], object]


def ask_among(app: App, camp: Camp, title: str, offers: Sequence[Offer], take: Take) -> None:
    """Open a list of offers. One that cannot be had says why, and comes last."""
    entries = [
        Entry(str(each.title), str(why or each.detail), partial(take, each), _price(each), faulty=bool(why))
        for each, why in sorted(((each, camp.refusal(each)) for each in offers), key=lambda pair: bool(pair[1]))
    ]
    app.push(PickPrompt(app, title, entries))


def _price(offer: Offer) -> str:
    return f"+{-offer.cost}" if offer.cost < 0 else str(offer.cost)


class MemberPage:
    """It is made anew whenever the company changes."""

    def __init__(self, app: App, camp: Camp, member: Member, livery: Livery, take: Take) -> None:
        self._app, self._camp, self._livery, self._take = app, camp, livery, take
        self.info, ruleset = MemberInfo(camp, member), camp.ruleset
        self._card = ruleset.card(self.info.fighter)
        self._advances, self._care = camp.advances(member), camp.care(member)
        self._goods = [*camp.crafts(member), *camp.potions(member)]
        self._worn = {slot: gear.describe(ruleset, slot, gear.worn(ruleset, member, slot)) for slot in armoury(ruleset)}

    def draw_sheet(self, ui: Ui, column: Column) -> None:
        """Its figure, gauges, wounds, history and numbers."""
        info, member, ruleset = self.info, self.info.member, self._camp.ruleset
        figure, words = columns(column.take(116), 104, 0)
        ui.picture(full_length(info.look, self._livery, ui.px(108)), figure.move(0, 2).center)
        name, rank, record = rows(inset(words, 0, 10), 34, 24, 22, gap=0)
        ui.text(member.name, name, 24, serif=True)
        ui.text(info.rank, rank, colour=theme.GOLD)
        ui.text(career(member), record, theme.SMALL, theme.MUTED)
        for key, gauge in info.fighter.gauges.items():
            if key in ruleset.lasting_gauges() and (term := ruleset.data.gauges.get(key)):
                colour: theme.Colour = health_colour(gauge) if key == HEALTH else theme.SKY
                _gauge(ui, column.take(20), tr(term.title), gauge, colour, tr(term.text))
        experience = Gauge(member.experience, info.next_level_at or max(1, member.experience))
        tip = tr("It comes of fighting, staying up, winning and downing foes. A full bar brings a level.")
        _gauge(ui, column.take(20), tr("Experience"), experience, theme.GOLD, tip)
        for text, colour in self._notes():
            column.take(ui.paragraph(text, inset(column.rest(), 6, 0), 14, colour))
        draw_card(ui, column, self._card)

    def draw_offers(self, ui: Ui, column: Column) -> None:
        """Advances, care, gear and goods."""
        if self._advances:
            heading(ui, column, tr("A new level: choose one advance"))
            for number, offer in enumerate(self._advances, 1):
                self._offer(ui, column, offer, f"advance {number}", primary=True)
        if self._care:
            heading(ui, column, tr("Healing"))
            for offer in self._care:
                self._offer(ui, column, offer, f"care {offer.key}")
        heading(ui, column, tr("Gear"))
        for slot, worn in self._worn.items():
            change = partial(self._change, slot)
            draw_gear_slot(
                ui, column.take(36), key_title(slot), worn.title, change, key=f"slot {slot}", tip=worn.detail
            )
        for offer in self._goods:
            self._offer(ui, column, offer, f"goods {offer.key}")

    def _notes(self) -> list[tuple[str, theme.Colour]]:
        member, ruleset = self.info.member, self._camp.ruleset
        notes: list[tuple[str, theme.Colour]] = []
        if member.hero:
            notes.append((tr("A hero, whose fall loses the battle."), theme.MUTED))
        if wounds := wound_titles(ruleset, member):
            notes.append((tr("Wounds: {wounds}", wounds=", ".join(wounds)), theme.RED))
        listed = ruleset.data.advancement.advances
        if advances := [tr(listed[key].title) for key in member.advances if key in listed]:
            notes.append((tr("Advances: {advances}", advances=", ".join(advances)), theme.SKY))
        if member.items:
            notes.append((tr("Carries: {items}", items=", ".join(map(tr, member.items))), theme.TEXT))
        return notes

    def _offer(self, ui: Ui, column: Column, offer: Offer, key: str, *, primary: bool = False) -> None:
        refusal, room = self._camp.refusal(offer), column.rect.width - 112
        detail = offer.fault or offer.detail
        rect = column.take(34 + ui.paragraph_height(detail, room, theme.SMALL))
        ui.card(
            rect, offer.title, None if refusal else partial(self._take, offer), primary=primary, tip=refusal, key=key
        )
        glyph, words, price = columns(inset(rect, 12, 6), 28, room, 40, gap=10)
        ui.icon(offer.icon, glyph.center, 24, theme.DISABLED if refusal else theme.GOLD)
        ui.text(offer.title, words.move_to(height=22), colour=theme.DISABLED if refusal else theme.TEXT, bold=True)
        ui.paragraph(detail, words.move(0, 22), theme.SMALL, theme.SKY if primary else theme.MUTED)
        if offer.cost and not offer.fault:
            ui.text(_price(offer), price, 17, theme.DISABLED if refusal else theme.GOLD, bold=True, align="right")

    def _change(self, slot: str) -> None:
        member, worn = self.info.member, self._worn[slot]
        title = tr("{slot} for {name}, in place of: {gear}", slot=key_title(slot), name=member.name, gear=worn.title)
        ask_among(self._app, self._camp, title, self._camp.gear(member, slot), self._take)


def _gauge(ui: Ui, rect: Rect, title: Words, gauge: Gauge, colour: theme.Colour, tip: Words) -> None:
    ui.hotspot(rect, title, tip=tip, focusable=False)
    label, bar, numbers = columns(inset(rect, 6, 0), 110, 0, 52, gap=6)
    ui.text(title, label, 14, theme.MUTED)
    ui.meter(centred(bar, bar.width, 8), *gauge, colour)
    ui.text(f"{gauge.left}/{gauge.full}", numbers, 14, align="right")
