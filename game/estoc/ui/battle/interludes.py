"""What holds a battle up until a player has read it: the briefing, a hand-over, and dialogue."""

from collections.abc import Callable

from estoc.text import tr
from estoc.ui.battle.controller import Controller
from estoc.ui.battle.dialogue import Dialogue
from estoc.ui.battle.input.decision_input import DecisionInput
from estoc.ui.battle.legend import Legend
from estoc.ui.battle.panels import cards, story
from estoc.ui.battle.panels.layout import Layout
from estoc.ui.toolkit.controls import Controls
from estoc.ui.toolkit.keys import Keys
from estoc.ui.toolkit.widgets import Ui


class Interludes:
    """Knows which of them is up, and draws it."""

    def __init__(self, controller: Controller, legend: Legend, controls: Controls) -> None:
        self._controller, self._legend, self._controls = controller, legend, controls
        self._speakers = story.Speakers(legend, controller.battle)
        self.briefing = not controller.battle.decisions
        self.dialogue = Dialogue(controller.audience)

    @property
    def waiting(self) -> bool:
        """Whether the battle must wait for one."""
        return self.briefing or bool(self._controller.audience.incoming or self.dialogue.waiting)

    def toggle_briefing(self) -> None:
        """Open or close the briefing."""
        self.briefing, self._controls.focus = not self.briefing, None

    def dismiss(self) -> bool:
        """Close the briefing or skip the dialogue, and say whether either was up."""
        if self.briefing:
            self.briefing = False
        elif self.dialogue.waiting:
            self.dialogue.skip()
        else:
            return False
        return True

    def hint(self, keys: Keys) -> str:
        """What the player can do while no decision is theirs, in a line."""
        if self.briefing:
            return ""
        if self.dialogue.waiting:
            return tr("Click or {confirm}: next · {back}: skip", confirm=keys.label("confirm"), back=keys.label("back"))
        return tr("Drag: pan · Wheel: zoom · Click: skip")

    def draw_cover(self, ui: Ui, take_seat: Callable[[bool], None]) -> None:
        """Draw the screen that hides the board from a player who is about to sit down."""
        audience = self._controller.audience
        if self.briefing:
            cards.draw_briefing(ui, ui.area, self._legend, audience.known.teams, self.toggle_briefing)
        else:
            cards.draw_hand_over(ui, self._legend, audience.incoming, take_seat, news=audience.incoming_has_news)

    def draw(self, ui: Ui, layout: Layout, asking: DecisionInput | None) -> None:
        """Draw what stands in for the action bar outside a unit's turn."""
        audience, legend, dialogue = self._controller.audience, self._legend, self.dialogue
        if self.briefing:
            cards.draw_briefing(ui, layout.board, legend, audience.known.teams, self.toggle_briefing)
        elif lines := dialogue.waiting:
            room = layout.board.union(layout.bar)
            story.draw_speech(ui, room, self._speakers, lines[0], dialogue.read_one, dialogue.skip, cards.PROCEED)
        elif audience.shared and audience.returning:
            cards.draw_return(ui, layout.bar, legend, audience.shared.teams, audience.take_back)
        elif not (asking and asking.covers(layout.bar)):
            cards.draw_status(ui, layout.bar, legend, self._controller)
