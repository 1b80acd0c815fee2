"""Any question that is not a unit's turn: a defence, a counter, a boost, a place to deploy."""

from collections.abc import Sequence

from estoc.ai.pace import best_answer
from estoc.grid.cells import Cell
from estoc.resolver.api.cards import Slot
from estoc.resolver.api.options import Option
from estoc.resolver.api.topics import CHOICE, DEPLOY
from estoc.text import say, tr
from estoc.ui.battle.board.marks import Marks, Standpoint
from estoc.ui.battle.input.decision_input import DecisionInput, InputContext
from estoc.ui.battle.panels.card_rows import CardRow
from estoc.ui.battle.panels.layout import Layout
from estoc.ui.battle.panels.option_card import OptionCard
from estoc.ui.battle.panels.standing_orders import StandingOrdersScene
from estoc.ui.toolkit.widgets import Ui
from estoc.world.ecs.agenda import Decision
from estoc.world.events.event import Event

_EVENTS_RECALLED, _MOST_ROLLS_SHOWN = 3, 2
_MOST_CELLS_LISTED = 6


class QuestionInput(DecisionInput):
    """Options are listed on a card. Those with a cell or a unit can be picked on the board too."""

    def __init__(self, context: InputContext, decision: Decision) -> None:
        super().__init__(context, decision)
        # On a shared board, an option that names a unit which only one player sees would give it away.
        seen = ("", *self.audience.known.units)
        options = [each for each in decision.options if not self.audience.shared or each.unit in seen]
        many_cells = sum(option.cell is not None for option in options) > _MOST_CELLS_LISTED
        self.card = self._card([option for option in options if not (many_cells and option.cell)], options)
        self._slid, self.placing = False, True
        self._on_board: dict[Cell, Option] = {}
        for option in options if many_cells else sorted(options, key=lambda each: -self.appraise(each).worth):
            if cell := option.cell or self.cell_of(option.unit):
                self._on_board.setdefault(cell, option)
        # The Enter that ends a dialogue must not also answer the question after it.
        self.app.scene.controls.focus = None if many_cells or decision.topic == CHOICE else self.card.first_key

    def _card(self, listed: list[Option], options: list[Option]) -> OptionCard:
        decision = self.decision
        heading = tr("{team} to choose", team=self.legend.player(decision.team))
        card = self.option_card(heading, str(decision.prompt), self._arranged(listed, options))
        card.best = best_answer(decision) if len({self.appraise(option).worth for option in listed}) > 1 else None
        card.rolled, card.on_body = self._rolled(), decision.sort == "body-part"
        card.wanted = self.audience.known.wanted_verbs(decision.unit)
        if decision.topic in self.controller.battle.setup.ruleset.topics:
            card.footer = (tr("Standing orders…"), self._give_orders)
        return card

    def _arranged(self, listed: list[Option], options: list[Option]) -> list[CardRow]:
        decision = self.decision
        if not decision.slots:
            return [*map(self.card_rows.offered, listed)]
        on_board_only = {option.verb for option in options} - {option.verb for option in listed}
        slots = [
            Slot(slot.verb, say("Pick a marked cell on the board")) if slot.verb in on_board_only else slot
            for slot in decision.slots()
        ]
        return self.card_rows.arrange(decision.unit, decision.topic, listed, slots)

    def _rolled(self) -> list[Event]:
        """The last rolls of the units that the question is about."""
        timeline, about = self.audience.timeline, {self.decision.unit, self.decision.other} - {""}
        lately = (event for event in timeline.exchange[-_EVENTS_RECALLED:] if event.sort != "contest-roll")
        rolled = [event for event in lately if event.rolls and about & {event.unit, event.other}]
        return rolled[-_MOST_ROLLS_SHOWN:] if timeline.playback.round else []

    @property
    def hint(self) -> str:
        if self.audience.shared:
            return tr("Both players may look: the board shows only what both sides know.")
        if self._on_board:
            return tr("Pick a marked cell on the board, or an answer on the card.")
        return tr("Pick an answer, or press its key. Point at one to read what it does. The star weighs odds and cost.")

    def targets(self) -> Sequence[Cell]:
        return list(self._on_board)

    def preview(self, marks: Marks, pointed: str) -> None:
        assert self.card
        asked, cursor = self.decision.unit, self.board_view.cursor
        marks.chosen, marks.targets = asked, self._on_board.keys()
        self._clear_the_card()
        choice = self.card.pointed(pointed)
        if not choice and cursor in self._on_board:
            choice = self.appraise(self._on_board[cursor])
        if not choice and not self.forecast:
            choice = self.card.first
        if choice and choice.option.verb == DEPLOY and choice.option.cell:
            marks.ghost = Standpoint(asked, choice.option.cell, self.audience.known.units[asked].unit.direction)
        elif choice and self.decision.topic != CHOICE:
            self.show(marks, choice, self.cell_of(asked))

    def _clear_the_card(self) -> None:
        """Slide the board, once, if the card hides a unit that it is about."""
        camera, cells = self.board_view.camera, [*filter(None, map(self.cell_of, self._about))]
        if not self.placing or camera.gliding or not (self.card and self.card.rect):
            return
        self.placing = False
        if not cells:
            return
        card = self.app.ui.pixels(self.card.rect)
        units = camera.rect(cells[0]).unionall([*map(camera.rect, cells)]).inflate(4 * camera.cell, camera.cell)
        if units.width > camera.viewport.width - card.width:
            units = camera.rect(cells[0]).inflate(4 * camera.cell, camera.cell)
        if card.colliderect(units):
            self._slid = True
            camera.slide(card.right - units.left if card.centerx < camera.viewport.centerx else card.left - units.right)

    def close(self) -> None:
        if self._slid:
            self.board_view.camera.settle()

    @property
    def _about(self) -> tuple[str, str]:
        return self.decision.unit, self.decision.other

    def click(self, cell: Cell, *, shift: bool) -> bool:
        if cell in self._on_board:
            self.controller.play(self._on_board[cell])
        return cell in self._on_board

    def on_action(self, action: str) -> bool:
        if action in ("confirm", "up", "down") and self.card and not self._on_board:
            self.app.scene.controls.focus = self.card.first_key
            return True
        return super().on_action(action)

    def draw(self, ui: Ui, layout: Layout) -> None:
        units = filter(None, map(self.cell_of, self._about))
        self.draw_option_card(ui, layout, [*units, *self._on_board])

    def _give_orders(self) -> None:
        team, topic = self.decision.team, self.decision.topic
        self.app.push(StandingOrdersScene(self.app, self.controller, self.legend, team, topic))
