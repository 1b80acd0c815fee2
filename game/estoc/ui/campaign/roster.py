"""Choosing a unit to hire or to draft."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from estoc.campaign.camp import Camp, Offer
from estoc.campaign.messages import points_to_spend
from estoc.text import plural, tr
from estoc.ui.app import App, Scene
from estoc.ui.art.liveries import Livery
from estoc.ui.art.portraits import portrait
from estoc.ui.menus.page import footer, page, prose
from estoc.ui.menus.unit_card import draw_numbers, draw_portrait
from estoc.ui.toolkit import theme
from estoc.ui.toolkit.layout import columns, inset, rows
from estoc.ui.toolkit.widgets import Ui

_TILE = (116, 96)


class Roster:
    """Tiles of units, and the sheet of the chosen one. Choosing it again takes it."""

    def __init__(self, camp: Camp, offers: Sequence[Offer], livery: Livery, take: Callable[[Offer], object]) -> None:
        self._camp, self._offers, self._livery, self._take = camp, offers, livery, take
        self.chosen = next((offer for offer in offers if not camp.refusal(offer)), offers[0])
        ruleset = camp.ruleset
        self._looks = {each.key: ruleset.look(ruleset.stand_in(ruleset.roster[each.key])) for each in offers}

    @property
    def take_chosen(self) -> Callable[[], object] | None:
        """What takes the chosen unit; None if it cannot be had."""
        return None if self._camp.refusal(self.chosen) else partial(self._take, self.chosen)

    def draw_tiles(self, ui: Ui, rect: Rect) -> None:
        """Every unit, with its price."""
        with ui.scrolling("roster", rect, gap=6) as column:
            across = max(1, column.rect.width // _TILE[0])
            for offer, place in column.grid(self._offers, across, _TILE[1], gap=6):
                self._tile(ui, place, offer)

    def draw_sheet(self, ui: Ui, rect: Rect) -> None:
        """The chosen unit's figure and numbers."""
        ruleset = self._camp.ruleset
        sheet = ruleset.roster[self.chosen.key]
        with ui.scrolling(f"sheet {self.chosen.key}", rect, gap=6) as column:
            draw_portrait(ui, column, ruleset, sheet, str(self.chosen.title), self._livery)
            prose(ui, column, self._camp.refusal(self.chosen), theme.AMBER)
            draw_numbers(ui, column, ruleset, sheet)

    def _tile(self, ui: Ui, rect: Rect, offer: Offer) -> None:
        chosen, refusal = offer is self.chosen, self._camp.refusal(offer)
        act = (chosen and self.take_chosen) or partial(setattr, self, "chosen", offer)
        if not ui.card(rect, offer.title, act, selected=chosen, tip=refusal, key=f"unit {offer.key}").shown:
            return
        top, caption = rows(inset(rect, 8, 7), 0, 20, gap=2)
        face, price = columns(top, top.height, 0, gap=2)
        ui.picture(portrait(self._looks[offer.key], self._livery, ui.px(face.width)), face.center)
        if refusal:
            ui.box(face, (*theme.PANEL, 175))
        if offer.fault:
            ui.icon("cross", price.center, 18, theme.DISABLED)
        else:
            ui.text(str(offer.cost), price, 19, theme.DISABLED if refusal else theme.GOLD, bold=True, align="centre")
        ui.fitted_text(offer.title, caption, 14, theme.DISABLED if refusal else theme.TEXT, bold=True)


class HireScene(Scene):
    """Hiring one fighter in camp."""

    def __init__(self, app: App, camp: Camp, livery: Livery, take: Callable[[Offer], object]) -> None:
        super().__init__(app)
        self._camp, self._take = camp, take
        self._roster = Roster(camp, camp.recruits(), livery, self._hire)

    def draw(self, ui: Ui) -> None:
        body, foot = page(
            ui,
            tr("Hire a fighter"),
            points_to_spend(self._camp.company),
        )
        tiles, sheet = columns(body, 0, body.width * 2 // 5, gap=6)
        self._roster.draw_tiles(ui, tiles)
        self._roster.draw_sheet(ui, ui.panel(sheet))
        label = plural("Hire for {count} point", "Hire for {count} points", self._roster.chosen.cost)
        footer(ui, foot, self, label, self._roster.take_chosen)

    def _hire(self, offer: Offer) -> None:
        self.app.pop()
        self._take(offer)
