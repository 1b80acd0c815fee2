"""The base of the two ways to answer a decision: a unit's turn, and a question."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from estoc.grid.cells import Cell
from estoc.text import percent, tr
from estoc.ui.app import App
from estoc.ui.battle.board.board_view import BoardView
from estoc.ui.battle.board.marks import Marks, Tag
from estoc.ui.battle.controller import Controller
from estoc.ui.battle.panels.appraisal import Appraisal, Appraiser, outlook
from estoc.ui.battle.panels.card_rows import CardRow, CardRows
from estoc.ui.battle.panels.layout import Layout
from estoc.ui.battle.panels.odds_panel import Forecast
from estoc.ui.battle.panels.option_card import OptionCard
from estoc.ui.players import device_of
from estoc.ui.toolkit.keys import ACTIONS
from estoc.ui.toolkit.widgets import Ui
from estoc.world.ecs.agenda import Decision


class InputContext(NamedTuple):
    """What the input for every decision of a battle works with."""

    app: App
    controller: Controller
    board_view: BoardView
    card_rows: CardRows


class DecisionInput(ABC):
    """Takes the input for one decision. `forecast` stays after the pointer leaves, to be hovered."""

    def __init__(self, context: InputContext, decision: Decision) -> None:
        self.app, self.controller, self.board_view, self.card_rows = context
        self.audience, self.legend, self.decision = self.controller.audience, self.board_view.legend, decision
        self.figure = self.audience.timeline.playback.figures.get(decision.unit)
        self._device = device_of(self.controller.battle.extra, decision.team)
        self.appraise = Appraiser()
        self.forecast: Forecast | None = None
        self.card: OptionCard | None = None
        self.placing = False
        """Whether it needs another frame, to move the board clear of its card."""

    @property
    @abstractmethod
    def hint(self) -> str:
        """What the player can do now, in a line."""

    @abstractmethod
    def preview(self, marks: Marks, pointed: str) -> None:
        """Mark what would come of the cell under the cursor, or of the widget with the key `pointed`."""

    @abstractmethod
    def targets(self) -> Sequence[Cell]:
        """The cells that the next-target key goes round."""

    @abstractmethod
    def click(self, cell: Cell, *, shift: bool) -> bool:
        """Take a click on the board, and say whether it meant anything."""

    @abstractmethod
    def draw(self, ui: Ui, layout: Layout) -> None:
        """Draw its buttons and cards."""

    def covers(self, rect: Rect) -> bool:
        """Whether its card lies over part of a rectangle."""
        return bool(self.card and self.card.rect and self.card.rect.colliderect(rect))

    def close(self) -> None:
        """Called when its decision has been answered."""
        return

    def cancel(self) -> bool:
        """Step back, and say whether there was anything to step back from."""
        return False

    def on_action(self, action: str) -> bool:
        """Take a key, and say whether it meant anything."""
        kind, _, number = action.rpartition("-")
        if self.card and kind in ("action", self._device):
            self.card.pick(int(number))
            return True
        if action == "next-target" and (cells := self.targets()):
            cursor = self.board_view.cursor
            self.app.input.keyboard, self.app.scene.controls.focus = True, None
            self.board_view.point_at(cells[(cells.index(cursor) + 1) % len(cells) if cursor in cells else 0])
            return True
        return False

    def action_key(self, number: int) -> str:
        """The label of the key for a numbered button; "" if it has none."""
        action = f"action-{number}"
        return self.app.keys.key_label(action) if action in ACTIONS and not self.app.keys.pad else ""

    def answer_key(self, number: int) -> str:
        """The same for a row of a card, from the player's own keys if they have some."""
        own = f"{self._device}-{number}"
        return self.app.keys.key_label(own) if own in ACTIONS else self.action_key(number)

    def option_card(self, heading: str, prompt: str, rows: list[CardRow]) -> OptionCard:
        """A card whose rows answer this decision."""
        play, keys, defending = self.controller.play, self.answer_key, self.decision.defending
        return OptionCard(self.legend, heading, prompt, rows, self.appraise, play, keys, self.figure, defending)

    def cell_of(self, name: str) -> Cell | None:
        """Where a unit in sight stands."""
        info = self.audience.known.units.get(name)
        return info.unit.cell if info else None

    def show(
        self, marks: Marks, appraisal: Appraisal, source: Cell | None, remark: str = "", risky: bool = False
    ) -> None:
        """Put an option's odds in their panel, and its target and area on the board."""
        option = appraisal.option
        self.forecast = Forecast(appraisal, self.legend.title(option), remark, risky, self.decision.defending)
        marks.area = option.area
        if target := option.cell or self.cell_of(option.unit):
            marks.aim = (source, target) if source else None
            # The card has the same figures, and would hide half of the tag.
            if not (self.card and appraisal in self.card.choices):
                marks.tags.append(self._tag(target, appraisal))

    def _tag(self, target: Cell, appraisal: Appraisal) -> Tag:
        lines = [self.legend.title(appraisal.option), outlook(appraisal)]
        if (risk := appraisal.risk) and risk.wounds:
            lines.append(tr("If you lose: {chance} to be wounded", chance=percent(risk.wounded)))
        return Tag(target, "\n".join(filter(None, lines)), icon=self.legend.verb(appraisal.option.verb).icon)

    def draw_option_card(self, ui: Ui, layout: Layout, about: Sequence[Cell]) -> None:
        """Draw it clear of the cells that it is about, of which the first matters most."""
        if self.card:
            boxes = [self.board_view.camera.rect(cell) for cell in (*about[:1], *about[:1], *about)]
            self.card.draw(ui, layout.board, layout.bar, [ui.in_points(box).inflate(30, 30) for box in boxes])
