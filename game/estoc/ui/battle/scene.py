"""The battle screen."""

import pygame
from pygame import Event, Rect

from estoc.ai.seats import Seats
from estoc.text import tr
from estoc.ui.app import App
from estoc.ui.battle import cards, header
from estoc.ui.battle.asking import Asking
from estoc.ui.battle.board_scene import BoardScene
from estoc.ui.battle.flow import Flow
from estoc.ui.battle.lore import Lore
from estoc.ui.battle.marks import Marks
from estoc.ui.battle.overlay import Overlay
from estoc.ui.battle.question import Question
from estoc.ui.battle.standing_orders import StandingOrdersScene
from estoc.ui.battle.survey import Survey
from estoc.ui.battle.timeline import Timeline
from estoc.ui.battle.turn import Turn
from estoc.ui.battle.watching import Watch, Watcher
from estoc.ui.menus.pause import PauseScene
from estoc.ui.menus.result import ResultScene
from estoc.ui.menus.rulebook import RulebookScene
from estoc.ui.saving import autosave, quick_save
from estoc.ui.toolkit.layout import columns
from estoc.ui.toolkit.widgets import Ui
from estoc.world.agenda import TURN
from estoc.world.battle import Battle


class BattleScene(BoardScene):
    """Plays a battle to its end. `watch` gives a fresh one whenever a designer's files have changed."""

    def __init__(self, app: App, battle: Battle, watch: Watch | None = None) -> None:
        setup = battle.setup
        super().__init__(app, Lore(setup.scenario, setup.rules, setup.ruleset))
        self.battle = battle
        self.flow = Flow(battle, self.seat_players(), self.on_turn)
        self.asking: Asking | None = None
        self.briefing = not battle.decisions
        self._watch, self._watcher = watch, Watcher(watch)
        self._all_zones = self._shift = False
        self._overlay = Overlay(self.flow, None)
        self._language = app.settings.language
        self._look_at_own()

    def seat_players(self) -> Seats:
        """Who answers for each team."""
        return Seats(self.battle)

    def on_turn(self) -> None:
        """A human's turn begins. A designer's every edit is a new battle, which would crowd out real autosaves."""
        if not self._watch:
            autosave(self.app, self.battle)

    def on_end(self) -> None:
        """The battle is over, and has been seen to end."""
        if not self._watch:
            self.app.sounds.play("victory")
            self.app.replace(ResultScene(self.app, self.battle))

    @property
    def timeline(self) -> Timeline:
        return self.flow.timeline

    @property
    def survey(self) -> Survey:
        return self.flow.survey

    @property
    def animating(self) -> bool:
        return self._watcher.due or (not self._held_up and (self.flow.running or super().animating))

    @property
    def _held_up(self) -> bool:
        return self.briefing or bool(self.flow.incoming)

    def update(self, dt: float) -> None:
        if fresh := self._watcher.poll():
            self._reload(fresh)
            return
        if not self._held_up:
            self.stage.advance(dt, self.timeline)
            self.flow.advance()
        self._keep_up()
        if self._held_up:
            self.controls.focus = self.controls.focus if self.controls.focused else cards.PROCEED
        self.track_pointer()
        self.marks = Marks() if self._held_up else self._gather_marks()
        if self.flow.over and not self._held_up and not self.timeline.floaters:
            self.on_end()

    def _reload(self, fresh: Battle) -> None:
        scene, camera = BattleScene(self.app, fresh, self._watch), self.stage.camera
        scene.briefing = False
        if (scene.stage.lore.board.width, scene.stage.lore.board.height) == camera.size:
            scene.stage.camera = camera
        self.app.replace(scene)

    def _keep_up(self) -> None:
        """Match the input to the decision, since what an option tells is good only while its decision stands."""
        asked, language = self.flow.asked, self.app.settings.language
        if asked is (self.asking.decision if self.asking else None) and language == self._language:
            return
        self._language = language
        self.asking = self.controls.focus = None
        if asked:
            self.asking = (Turn if asked.topic == TURN else Question)(self.app, self.flow, self.stage, asked)
            if cell := self.asking.cell_of(asked.unit):
                self.stage.cursor = cell
                self.stage.camera.follow(cell, 4)
        self._overlay = Overlay(self.flow, self.asking)

    def _gather_marks(self) -> Marks:
        marks = Marks(cursor=self.stage.cursor)
        if not self.timeline.busy:
            everyone, figure = self._all_zones or self.app.keys.held("show-zones"), self.studied
            self._overlay.mark(marks, self.pointed, figure.name if figure else "", everyone=everyone)
        return marks

    def handle(self, event: Event) -> bool:
        if event.type == pygame.KEYDOWN:
            self._shift = bool(event.mod & pygame.KMOD_SHIFT)
            # A card takes the focus unasked, so leaving it should not use up a press of the key.
            if self.app.keys.action(event) == "back" and (self._held_up or (self.asking and self.asking.chooser)):
                self.controls.focus = None
        self._keep_up()
        return not self._held_up and super().handle(event)

    def on_click(self, button: int, *, shift: bool) -> None:
        cursor, asking = self.stage.cursor, self.asking
        if button == pygame.BUTTON_RIGHT:
            self.pinned = ""
            if not (asking and asking.cancel()) and (figure := self.studied):
                self.open_sheet(figure)
        elif self.timeline.busy:
            self.timeline.skip()
        elif not (asking and cursor and button == pygame.BUTTON_LEFT and asking.click(cursor, shift=shift)):
            super().on_click(button, shift=shift)

    def on_action(self, action: str) -> None:
        if action == "back":
            self._back()
        elif action == "rulebook":
            self._open_rulebook()
        elif action == "quick-save":
            self.quick_save()
        elif self._held_up:
            self.controls.focus = cards.PROCEED
        elif self.asking and self.asking.on_action(action):
            return
        elif action == "confirm":
            self.on_click(pygame.BUTTON_LEFT, shift=self._shift)
        else:
            super().on_action(action)

    def close(self) -> None:
        self.flow.settle()

    def draw(self, ui: Ui) -> None:
        self._keep_up()
        flow, lore, layout = self.flow, self.stage.lore, self.layout(ui.area)
        if flow.incoming:
            if self.briefing:
                cards.draw_briefing(ui, ui.area, lore, self._toggle_briefing)
            else:
                cards.draw_hand_over(ui, lore, flow.incoming, self._take_seat, news=flow.incoming_has_news)
            return
        self.stage.draw(ui, layout.board, self.timeline, self.flow.side, self.marks)
        if self.briefing:
            cards.draw_briefing(ui, layout.board, lore, self._toggle_briefing)
        elif self.asking:
            self.asking.draw(ui, layout)
        if not isinstance(self.asking, Turn) or self.briefing:
            cards.draw_status(ui, layout.bar.union(layout.finish), lore, flow)
        self._draw_tools(ui, layout.tools)
        self.draw_header(ui, layout, self.goal(), self.survey.order)
        self.draw_cards(ui, layout.cards, self.asking.forecast if self.asking else None)
        self.draw_hint(
            ui, layout.hint, self.asking.hint if self.asking else tr("Drag: pan · Wheel: zoom · Click: skip")
        )
        if self._watcher.fault:
            cards.draw_fault(ui, layout.board, self._watcher.fault)

    def goal(self) -> str:
        """The viewer's objective."""
        return header.objective(self.stage.lore.scenario.teams, self.flow.viewer, self.survey.rounds_held)

    def _draw_tools(self, ui: Ui, rect: Rect) -> None:
        tools = (
            ("eye", tr("Show all zones and cones"), self._toggle_zones),
            ("shield", tr("Standing orders"), self._give_orders if self.flow.viewer else None),
            ("flag", tr("Briefing"), self._toggle_briefing),
            ("dice", tr("Log"), self.open_log),
            ("book", tr("Rulebook"), self._open_rulebook),
            ("cog", tr("Menu"), self.open_menu),
        )
        for (icon, label, act), box in zip(tools, columns(rect, *[0] * len(tools), gap=5), strict=True):
            ui.button(box, label, act, icon=icon, icon_only=True, selected=icon == "eye" and self._all_zones, size=14)

    def open_menu(self) -> None:
        self.flow.settle()
        self.app.push(PauseScene(self.app, self.battle, self.flow.incoming or self.flow.viewer))

    def _back(self) -> None:
        if self.briefing:
            self.briefing = False
        elif self.pinned:
            self.pinned = ""
        elif not (self.asking and self.asking.cancel()):
            self.open_menu()

    def quick_save(self) -> None:
        self.flow.settle()
        quick_save(self.app, self.battle)

    def _open_rulebook(self) -> None:
        setup = self.battle.setup
        self.app.push(RulebookScene(self.app, setup.rules, setup.ruleset_name))

    def _give_orders(self) -> None:
        self.flow.settle()
        self.app.push(StandingOrdersScene(self.app, self.flow, self.stage.lore))

    def _toggle_zones(self) -> None:
        self._all_zones = not self._all_zones

    def _toggle_briefing(self) -> None:
        self.briefing, self.controls.focus = not self.briefing, None

    def _take_seat(self, watch: bool) -> None:
        self.flow.take_seat(watch=watch)
        self.pinned, self.stage.cursor, self.controls.focus = "", None, None
        self.controls.scrolls.clear()
        self._look_at_own()

    def _look_at_own(self) -> None:
        """Where the last player left the camera is a secret too."""
        figures = self.timeline.tableau.figures.values()
        own = [figure.cell for figure in figures if self.flow.viewer in ("", figure.team)]
        self.stage.camera.centre_on(own[0] if own else (0, 0))
