"""The camp: the company on the left, one member's sheet in the middle, and what can be done for it on the right."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect

from estoc.campaign.camp import Camp, Offer
from estoc.campaign.computer_camp import heal_everyone
from estoc.campaign.messages import points_to_spend
from estoc.campaign.series import Series
from estoc.text import plural, tr
from estoc.ui.app import App, Scene
from estoc.ui.art.liveries import LIVERIES, Livery
from estoc.ui.campaign.member_page import MemberPage, ask_among
from estoc.ui.campaign.members import ROW_HEIGHT, draw_member, infos_of
from estoc.ui.campaign.roster import HireScene
from estoc.ui.campaign.saving import autosave_series
from estoc.ui.dialog import Dialog
from estoc.ui.menus.page import page
from estoc.ui.menus.rulebook import RulebookScene
from estoc.ui.toolkit import theme
from estoc.ui.toolkit.controls import Act
from estoc.ui.toolkit.layout import Column, columns
from estoc.ui.toolkit.widgets import Ui

_ONWARD = "onward"


class CampExits(NamedTuple):
    """A camp's subtitle, and the buttons that leave it. Without `back`, going back is going on."""

    subtitle: str
    onward: tuple[str, Act]
    back: tuple[str, Act] | None = None


class CampScene(Scene):
    """Every change is saved at once, and can be undone until the camp is left."""

    def __init__(
        self,
        app: App,
        series: Series,
        camp: Camp,
        exits: CampExits,
        livery: Livery = LIVERIES[0],
        players: Sequence[str] = (),
    ) -> None:
        super().__init__(app)
        self.set_context(series.context)
        self._series, self._camp, self._exits, self._livery, self._players = series, camp, exits, livery, players
        self._chosen = ""
        self._refresh()
        self.controls.focus = _ONWARD
        self._turn_to_next_advance()

    def on_action(self, action: str) -> None:
        if action == "back":
            (self._exits.back or self._exits.onward)[1]()
        elif action == "undo" and self._camp.can_undo:
            self._undo()
        elif action == "rulebook":
            self.app.push(RulebookScene(self.app, self._series.rules, self._series.ruleset_name))

    def draw(self, ui: Ui) -> None:
        body, foot = page(ui, tr("Camp"), self._exits.subtitle)
        purse = Rect(body.right - 280, body.y - 60, 280, 46)
        points = points_to_spend(self._camp.company)
        ui.text(points, purse, 20, theme.GOLD, bold=True, align="right")
        company, sheet, offers = columns(body, 304, 0, 0, gap=6)
        self._draw_company(ui, company)
        if self._page:
            with ui.scrolling(f"sheet {self._chosen}", ui.panel(sheet.move_to(width=sheet.width - 8)), gap=4) as column:
                self._page.draw_sheet(ui, column)
            with ui.scrolling(f"offers {self._chosen}", offers.move_to(width=offers.width + 14), gap=5) as column:
                self._page.draw_offers(ui, column)
                self._draw_orders(ui, column)
        self._draw_buttons(ui, foot)

    def _draw_company(self, ui: Ui, rect: Rect) -> None:
        with ui.scrolling("company", rect, gap=6) as column:
            for info in self._infos:
                row, name = column.take(ROW_HEIGHT), info.member.name
                ui.card(row, name, partial(self._choose, name), selected=name == self._chosen, key=f"member {name}")
                owner = self._players[info.member.owner] if len(self._players) > 1 else ""
                draw_member(ui, row, info, self._livery, f"{owner} · {info.rank}" if owner else "")
            if self._recruits:
                ui.button(column.take(44), tr("Hire a fighter"), self._offer_recruits, icon="hand")

    def _draw_orders(self, ui: Ui, column: Column) -> None:
        assert self._page
        member = self._page.info.member
        column.skip(8)
        if len(self._players) > 1:
            names = dict(enumerate(self._players))
            ui.chooser(column.take(38), tr("Led by"), names, member.owner, self._hand_over)
        if self._camp.can_dismiss(member):
            dismiss = partial(self._change, partial(self._camp.dismiss, member))
            text = tr("{name} leaves for good, with the gear that is worn.", name=member.name)
            ask = Dialog(self.app, tr("Dismiss?"), text, [(tr("Cancel"), None), (tr("Dismiss"), dismiss)])
            ui.button(column.take(38), tr("Dismiss"), partial(self.app.push, ask), icon="door", size=14)

    def _draw_buttons(self, ui: Ui, rect: Rect) -> None:
        camp, exits = self._camp, self._exits
        *back, undo, heal, sell, onward = columns(rect, *[140] * bool(exits.back), 140, 0, 0, 280, gap=10)
        if exits.back:
            ui.button(back[0], *exits.back, icon="door")
        ui.button(undo, tr("Undo"), self._undo if camp.can_undo else None, icon="undo")
        affordable = any(not camp.refusal(offer) for offer in self._care)
        cost = sum(offer.cost for offer in self._care)
        label = (
            plural("Heal everyone: {count} point", "Heal everyone: {count} points", cost)
            if cost
            else tr("Nobody needs healing")
        )
        act = partial(self._change, partial(heal_everyone, camp)) if affordable else None
        ui.button(heal, label, act, icon="heal", key="heal", tip=tr("As far as the points go, heroes first."))
        sales = partial(ask_among, self.app, camp, tr("Sell spare gear"), camp.sales(), self._take)
        spares = tr("Sell spare gear ({count})", count=len(camp.company.spares))
        tip = tr("Gear that is replaced or found becomes a spare, which anyone can wear for nothing.")
        ui.button(sell, spares, sales if camp.company.spares else None, icon="armour", key="sell", tip=tip)
        ui.button(onward, exits.onward[0], self._leave, primary=True, size=17, key=_ONWARD)

    def _refresh(self) -> None:
        camp, members = self._camp, self._camp.company.members
        self._infos, self._recruits = infos_of(camp), camp.recruits()
        self._care = [offer for member in members for offer in camp.care(member)]
        member = camp.company.member(self._chosen) or next(iter(members), None)
        self._chosen = member.name if member else ""
        self._page = MemberPage(self.app, camp, member, self._livery, self._take) if member else None

    def _choose(self, name: str) -> None:
        self._chosen = name
        self._refresh()

    def _change(self, change: Callable[[], object]) -> None:
        self._camp.checkpoint()
        change()
        self._changed()

    def _changed(self) -> None:
        autosave_series(self.app, self._series)
        self._refresh()

    def _take(self, offer: Offer) -> None:
        if refusal := self._camp.refusal(offer):
            self.app.notify(refusal)
            return
        name, could_advance = self._chosen, bool(self._page and self._page.info.can_advance)
        self._change(partial(self._camp.take, offer))
        if could_advance and self._page and not self._page.info.can_advance:
            self.app.notify(tr("{name} gains: {advance}", name=name, advance=offer.title))
            self.controls.focus = _ONWARD
            self._turn_to_next_advance()

    def _offer_recruits(self) -> None:
        self.app.push(HireScene(self.app, self._camp, self._livery, self._hire))

    def _hire(self, offer: Offer) -> None:
        self._take(offer)
        self._choose(self._camp.company.members[-1].name)

    def _hand_over(self, owner: int) -> None:
        assert self._page
        self._change(partial(setattr, self._page.info.member, "owner", owner))

    def _undo(self) -> None:
        self._camp.undo()
        self._changed()

    def _turn_to_next_advance(self) -> None:
        if waiting := next((info for info in self._infos if info.can_advance), None):
            self._choose(waiting.member.name)
            self.controls.focus = "advance 1"

    def _leave(self) -> None:
        if waiting := [info.member.name for info in self._infos if info.can_advance]:
            text = tr("Still to choose an advance: {names}. It can wait for a later camp.", names=", ".join(waiting))
            answers = [(tr("Choose now"), self._turn_to_next_advance), (tr("Later"), self._exits.onward[1])]
            self.app.push(Dialog(self.app, tr("Advances are waiting"), text, answers))
        else:
            self._exits.onward[1]()
