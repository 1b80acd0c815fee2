"""A question that every unit is asked before the battle, such as its first stance, put on one screen."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from pygame import Rect

from estoc.ai.pace import best_answer
from estoc.ai.seats import Seats
from estoc.grid.cells import Cell
from estoc.resolver.api.topics import TURN
from estoc.text import tr, unit_name
from estoc.ui.battle.board.marks import Marks
from estoc.ui.battle.input.decision_input import DecisionInput, InputContext
from estoc.ui.battle.panels.appraisal import Appraisal
from estoc.ui.battle.panels.layout import Layout
from estoc.ui.battle.panels.unit_card import draw_face
from estoc.ui.toolkit import theme
from estoc.ui.toolkit.layout import centred, columns, inset, rows
from estoc.ui.toolkit.widgets import Ui
from estoc.world.ecs.agenda import Decision

_DONE = "opening done"
_ROW, _NAME, _CHOICE = 40, 170, 170


@dataclass
class _Row:
    """One unit's answers, as titles by notation, and the one that is picked."""

    unit: str
    answers: dict[str, str]
    picked: str


class OpeningInput(DecisionInput):
    """A row for each unit. Humans who have no secrets from each other share the screen."""

    def __init__(self, context: InputContext, decision: Decision) -> None:
        super().__init__(context, decision)
        self._details: dict[str, str] = {}
        self._rows = self._look_ahead()
        self.app.scene.controls.focus = _DONE

    def _look_ahead(self) -> list[_Row]:
        """Play a copy of the battle through its opening, to learn which units will be asked what."""
        battle, found = self.controller.battle.copy(), []
        seats = Seats(battle)
        teams = [self.decision.team] if any(map(seats.has_secrets, seats.humans)) else seats.humans
        while (decision := battle.decision) and decision.topic != TURN and not battle.round:
            best = best_answer(decision)
            if decision.topic == self.decision.topic and decision.team in teams and not seats.automatic():
                answers = {str(option): self.legend.title(option) for option in decision.options}
                self._details |= {str(option): Appraisal(option).detail for option in decision.options}
                found.append(_Row(decision.unit, answers, str(best)))
            battle.play(best)
        return found

    @property
    def hint(self) -> str:
        return tr("Each unit starts with the choice that suits it. Change any, then confirm.")

    def targets(self) -> Sequence[Cell]:
        return ()

    def preview(self, marks: Marks, pointed: str) -> None:
        marks.chosen = next((row.unit for row in self._rows if pointed.endswith(f" for {row.unit}")), "")

    def click(self, cell: Cell, *, shift: bool) -> bool:
        return False

    def on_action(self, action: str) -> bool:
        if action == "confirm":
            self._confirm()
        return action == "confirm"

    def draw(self, ui: Ui, layout: Layout) -> None:
        notations = sorted(self._details)
        widths = (_NAME, *[0] * len(notations))
        size = (_NAME + 46 + _CHOICE * len(notations), 166 + (_ROW + 3) * len(self._rows))
        rect = centred(layout.board, *size).clip(inset(layout.board, 6))
        title, heads, body, foot = rows(ui.panel(rect, border=theme.GOLD), 28, 52, 0, 42, gap=5)
        ui.text(tr(self.legend.topic(self.decision.topic).title), title, theme.HEADING, theme.GOLD, bold=True)
        for notation, box in zip(
            notations, columns(heads.move_to(w=heads.width - 14), *widths, gap=4)[1:], strict=True
        ):
            ui.paragraph(self._details[notation], inset(box, 4, 0), 12, theme.MUTED, align="centre", most_lines=3)
        with ui.scrolling("opening", body, gap=3) as column:
            for row in self._rows:
                name, *boxes = columns(column.take(_ROW), *widths, gap=4)
                self._draw_name(ui, name, row.unit)
                for notation, box in zip(notations, boxes, strict=True):
                    if notation in row.answers:
                        picked, pick = notation == row.picked, partial(setattr, row, "picked", notation)
                        icon, key = "check" if picked else "", f"{notation} for {row.unit}"
                        ui.button(box, row.answers[notation], pick, icon=icon, selected=picked, size=13, key=key)
        ui.button(foot, tr("Done"), self._confirm, primary=True, key=_DONE)

    def _draw_name(self, ui: Ui, rect: Rect, unit: str) -> None:
        face, words = columns(rect, rect.height, 0, gap=8)
        figure = self.audience.timeline.playback.figures.get(unit)
        if figure:
            draw_face(ui, face, self.legend, figure)
        ui.fitted_text(unit_name(unit), words, theme.BODY, self.legend.colour(figure.team if figure else ""), bold=True)

    def _confirm(self) -> None:
        self.controller.prepare(self.decision.topic, {row.unit: row.picked for row in self._rows})
