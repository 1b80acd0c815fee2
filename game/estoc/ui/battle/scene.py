"""The battle screen."""

import pygame
from pygame import Event

from estoc.ai.seats import Seats
from estoc.resolver.api.topics import TURN
from estoc.ui.app import App
from estoc.ui.battle.animation.timeline import Timeline
from estoc.ui.battle.board.marks import Marks
from estoc.ui.battle.board_scene import BoardScene
from estoc.ui.battle.controller import Controller, is_opening
from estoc.ui.battle.input.decision_input import DecisionInput, InputContext
from estoc.ui.battle.input.marking import Marker
from estoc.ui.battle.input.opening import OpeningInput
from estoc.ui.battle.input.question import QuestionInput
from estoc.ui.battle.input.turn import TurnInput
from estoc.ui.battle.interludes import Interludes
from estoc.ui.battle.known_state import KnownState
from estoc.ui.battle.legend import Legend
from estoc.ui.battle.panels import cards, header
from estoc.ui.battle.panels.card_rows import CardRows
from estoc.ui.battle.panels.layout import Layout
from estoc.ui.battle.panels.plate import plate_of
from estoc.ui.battle.panels.toolbar import Toolbar
from estoc.ui.menus.pause import PauseScene
from estoc.ui.players import pad_owners
from estoc.ui.result.scene import ResultScene
from estoc.ui.saving import autosave, quick_save
from estoc.ui.toolkit import theme
from estoc.ui.toolkit.controls import Act
from estoc.ui.toolkit.widgets import Ui
from estoc.world.battle import Battle
from estoc.world.ecs.agenda import Decision

_LAST_LOOK_SECONDS = 1.2


class BattleScene(BoardScene):
    """Plays a battle to its end."""

    paints_background = True

    def __init__(self, app: App, battle: Battle) -> None:
        setup = battle.setup
        legend = Legend(setup.scenario, setup.rules, setup.ruleset, battle.extra)
        super().__init__(app, legend)
        self.set_context(setup.context)
        self.battle = battle
        self.controller = Controller(battle, self.seat_players(), self.on_turn)
        self.audience = self.controller.audience
        self.interludes = Interludes(self.controller, legend, self.controls)
        self.asking: DecisionInput | None = None
        self._input_context = InputContext(app, self.controller, self.board_view, CardRows(legend))
        self._marker = Marker(self.controller, legend, None)
        self._toolbar = Toolbar(app, self.controller, legend)
        self._shift = self._was_shared = False
        self._since_the_end = 0.0
        self._language = app.settings.language
        self.board_view.centre_on_team(self.timeline.playback, self.audience.viewer)

    def seat_players(self) -> Seats:
        """Who answers for each team."""
        return Seats(self.battle)

    def on_turn(self) -> None:
        """A human's turn begins."""
        autosave(self.app, self.battle)

    def on_end(self) -> None:
        """The battle is over, and has been seen to end."""
        self.app.sounds.play("victory")
        self.app.replace(ResultScene(self.app, self.battle, self.onward()))

    def onward(self) -> tuple[str, Act] | None:
        """The main button of the result screen, if it is not a rematch."""
        return None

    @property
    def timeline(self) -> Timeline:
        return self.audience.timeline

    @property
    def known(self) -> KnownState:
        return self.audience.known

    @property
    def animating(self) -> bool:
        moving = self.controller.running or self._ending or bool(self.asking and self.asking.placing)
        return self.timeline.stage.moving if self.interludes.waiting else moving or super().animating

    @property
    def idle_seconds(self) -> float | None:
        return None if self.interludes.waiting else super().idle_seconds

    @property
    def _ending(self) -> bool:
        """Whether the last blow has been shown, and the board is being left up for a moment before the result."""
        return self.controller.over and self._since_the_end <= _LAST_LOOK_SECONDS * self.app.settings.pace

    def update(self, dt: float) -> None:
        self.board_view.advance(dt, self.timeline, held=self.interludes.waiting)
        # What has just been shown may have been a line of dialogue.
        if not self.interludes.waiting:
            self.controller.advance()
        self._match_input()
        if self.interludes.waiting or self.audience.returning:
            self.controls.focus = self.controls.focus if self.controls.focused else cards.PROCEED
        self.track_pointer()
        self.marks = Marks() if self.interludes.waiting else self._gather_marks()
        if self.controller.over and not self.interludes.waiting and not self.timeline.stage.floaters:
            self._since_the_end += dt
            if not self._ending:
                self.on_end()

    def _match_input(self) -> None:
        """Give each decision an input of its own, since what an option tells is good only while its decision stands."""
        asked, language = self.controller.asked, self.app.settings.language
        if self._was_shared != bool(self.audience.shared):
            self._share(asked)
        if asked is (self.asking.decision if self.asking else None) and language == self._language:
            return
        if self.asking:
            self.asking.close()
        self._language, self.pinned, self.controls.focus = language, "", None
        self.asking = self._begin_input(asked) if asked else None
        self._marker = Marker(self.controller, self.board_view.legend, self.asking)

    def _begin_input(self, asked: Decision) -> DecisionInput:
        kind: type[TurnInput | OpeningInput | QuestionInput] = QuestionInput
        if asked.topic == TURN:
            self.timeline.stage.end_blow()
            kind = TurnInput
        elif is_opening(self.battle, asked):
            kind = OpeningInput
        asking = kind(self._input_context, asked)
        if cell := asking.cell_of(asked.unit):
            self.board_view.cursor = cell
            self.board_view.camera.follow(cell, 4)
        return asking

    def _share(self, asked: Decision | None) -> None:
        """A question card comes or goes. Where the mover had left the camera is a secret too."""
        self._was_shared, self.pinned = not self._was_shared, ""
        self.controls.scrolls.clear()
        if asked and self._was_shared and (info := self.known.units.get(asked.unit)):
            self.board_view.camera.centre_on(info.unit.cell)
            self.app.sounds.play("turn")

    def _gather_marks(self) -> Marks:
        everyone, figure = self._toolbar.all_zones or self.app.keys.held("show-zones"), self.studied
        return self._marker.gather(
            self.board_view.cursor, self.pointed, figure.name if figure else "", everyone=everyone
        )

    def ignores(self, pad: int) -> bool:
        owners = pad_owners(self.battle.extra, self.controller.seats.humans, pad)
        return bool(owners) and self.controller.awaited not in ("", *owners)

    def handle(self, event: Event) -> bool:
        if event.type == pygame.KEYDOWN:
            self._shift = bool(event.mod & pygame.KMOD_SHIFT)
            # A card takes the focus unasked, so leaving it should not use up a press of the key.
            has_card = self.interludes.waiting or (self.asking and self.asking.card)
            if has_card and self.app.keys.action(event) == "back":
                self.controls.focus = None
        self._match_input()
        speaking = self.interludes.dialogue.waiting and not self.interludes.briefing
        if speaking and self.board_view.clicked(event) == pygame.BUTTON_LEFT:
            self.interludes.dialogue.read_one()
            return True
        return not self.interludes.waiting and super().handle(event)

    def on_click(self, button: int, *, shift: bool) -> None:
        cursor, asking = self.board_view.cursor, self.asking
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
            self._toolbar.open_rulebook()
        elif action == "quick-save":
            self.quick_save()
        elif action == "story" and not self.audience.incoming:
            self._toolbar.open_story()
        elif self.interludes.waiting:
            self.controls.focus = cards.PROCEED
        elif self.asking and self.asking.on_action(action):
            return
        elif action == "confirm":
            self.on_click(pygame.BUTTON_LEFT, shift=self._shift)
        else:
            super().on_action(action)

    def close(self) -> None:
        self.controller.wait_for_computer()

    def draw(self, ui: Ui) -> None:
        self._match_input()
        if self.audience.incoming:
            ui.surface.fill(theme.BACKGROUND)
            self.interludes.draw_cover(ui, self._take_seat)
        else:
            self._draw_battle(ui, self.layout(ui.area))

    def _draw_battle(self, ui: Ui, layout: Layout) -> None:
        legend, asking = self.board_view.legend, None if self.interludes.waiting else self.asking
        ui.clear_around(layout.board)
        self.board_view.draw(ui, layout.board, self.timeline, self.audience.side, self.marks)
        plate = plate_of(self.controller, legend)
        if plate.team:
            ui.box(layout.board.inflate(4, 4), None, legend.colour(plate.team), radius=4, pen=3)
        if not isinstance(asking, TurnInput):
            self.interludes.draw(ui, layout, self.asking)
        if asking:
            asking.draw(ui, layout)
        self._toolbar.draw(ui, layout.tools, self.interludes.toggle_briefing, self.open_log, self.open_menu)
        self.draw_header(ui, layout, plate, self.goal(), self.known.order)
        side = layout.cards if isinstance(asking, TurnInput) else layout.cards.union(layout.finish)
        self.draw_cards(ui, side, asking.forecast if asking else None)
        self.draw_hint(ui, layout.hint, asking.hint if asking else self.interludes.hint(self.app.keys))

    def goal(self) -> str:
        """The viewer's objective."""
        return header.objective(self.board_view.legend, self.audience.viewer, self.known)

    def open_menu(self) -> None:
        self.controller.wait_for_computer()
        self.app.push(PauseScene(self.app, self.battle, self.controller.at_the_controls))

    def _back(self) -> None:
        if self.interludes.dismiss():
            return
        if self.pinned:
            self.pinned = ""
        elif not (self.asking and self.asking.cancel()):
            self.open_menu()

    def quick_save(self) -> None:
        self.controller.wait_for_computer()
        quick_save(self.app, self.battle)

    def _take_seat(self, watch: bool) -> None:
        self.audience.take_seat(watch=watch)
        self.pinned, self.board_view.cursor, self.controls.focus = "", None, None
        self.controls.scrolls.clear()
        self.board_view.centre_on_team(self.timeline.playback, self.audience.viewer)
