"""A feud's draft: the units on offer, one unit's sheet, and both warbands."""

from pygame import Rect

from estoc.campaign.camp import Offer
from estoc.campaign.feud import Feud
from estoc.campaign.feud_state import PLAYERS, PlayerNumber
from estoc.text import plural, tr
from estoc.ui.app import App, Scene
from estoc.ui.art.liveries import LIVERIES
from estoc.ui.art.portraits import portrait
from estoc.ui.campaign.members import infos_of
from estoc.ui.campaign.roster import Roster
from estoc.ui.campaign.saving import go_on, leave
from estoc.ui.menus.page import page
from estoc.ui.toolkit import theme
from estoc.ui.toolkit.layout import columns, inset, rows
from estoc.ui.toolkit.widgets import Ui


class DraftScene(Scene):
    """One pick. The next has a scene of its own."""

    def __init__(self, app: App, feud: Feud, player: PlayerNumber) -> None:
        super().__init__(app)
        self.set_context(feud.context)
        self._feud, self._player = feud, player
        self._roster = Roster(feud.camp(player), feud.picks(player), LIVERIES[player], self._pick)
        self._warbands = [infos_of(feud.camp(each)) for each in PLAYERS]
        self.controls.focus = f"unit {self._roster.chosen.key}"

    def on_action(self, action: str) -> None:
        if action == "back":
            leave(self.app, self._feud)

    def draw(self, ui: Ui) -> None:
        name, roster = self._feud.state.names[self._player], self._roster
        rule = tr("One pick, then two each in turn. Each unit can be taken only once.")
        body, foot = page(ui, tr("{name} picks", name=name), rule)
        warbands, below = rows(body, 84, 0, gap=10)
        for player, rect in zip(PLAYERS, columns(warbands, 0, 0), strict=True):
            self._warband(ui, rect, player)
        tiles, sheet = columns(below, 0, below.width * 7 // 20, gap=2)
        roster.draw_tiles(ui, tiles)
        roster.draw_sheet(ui, ui.panel(sheet))
        title, _, stop, pick = columns(foot, 170, 0, 280, 280)
        ui.button(title, tr("Title"), lambda: self.on_action("back"), icon="door")
        tip = tr("Draft no more. Your points can be spent in camp, on gear or on fighters.")
        ui.button(stop, tr("Keep my points"), self._stop if self._warbands[self._player] else None, tip=tip)
        label = plural("Draft for {count} point", "Draft for {count} points", roster.chosen.cost)
        ui.button(pick, label, roster.take_chosen, primary=True, size=17, key="pick")

    def _warband(self, ui: Ui, rect: Rect, player: PlayerNumber) -> None:
        state, livery, picking = self._feud.state, LIVERIES[player], player == self._player
        ui.box(
            rect,
            theme.RAISED if picking else theme.PANEL,
            livery.colour if picking else theme.BORDER,
            pen=1 + 2 * picking,
        )
        words, faces = columns(inset(rect, 14, 10), 190, 0)
        top, bottom = rows(words, 0, 0, gap=0)
        ui.text(state.names[player], top, 20, livery.colour, bold=True)
        points = plural("{count} point left", "{count} points left", state.companies[player].points)
        ui.text(points, bottom, colour=theme.GOLD if player in state.drafting else theme.MUTED)
        for place, info in enumerate(self._warbands[player]):
            x = faces.x + place * min(68, (faces.width - 62) // max(1, len(self._warbands[player]) - 1))
            face = Rect(x, faces.centery - 31, 62, 62)
            ui.picture(portrait(info.look, livery, ui.px(62)), face.center)
            ui.hotspot(face, info.member.name, tip=f"{info.member.name}\n{info.rank}", focusable=False)

    def _pick(self, offer: Offer) -> None:
        self._feud.pick(offer)
        go_on(self.app, self._feud)

    def _stop(self) -> None:
        self._feud.stop_drafting()
        go_on(self.app, self._feud)
