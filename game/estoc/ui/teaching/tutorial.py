"""The tutorial: the battle screen, with a coach's card and a trainer who follows the exercise."""

from typing import Literal

from msgspec.structs import replace
from pygame import Rect

from estoc.ai.seats import ALWAYS, Seats, seat
from estoc.content.maps.scenario import Team
from estoc.resolver.api.options import PASS, Option
from estoc.resolver.api.topics import COUNTER, TURN
from estoc.text import Text, tr
from estoc.ui.app import App
from estoc.ui.battle.input.turn import TurnInput
from estoc.ui.battle.panels.layout import Layout
from estoc.ui.battle.scene import BattleScene
from estoc.ui.dialog import Dialog
from estoc.ui.teaching.exercises import EXERCISES, HALL, PUPIL, TRAINER, Exercise
from estoc.ui.toolkit import theme
from estoc.ui.toolkit.layout import centred, columns, inset, rows
from estoc.ui.toolkit.widgets import Ui
from estoc.world.battle import Battle
from estoc.world.setup import Setup

_ONWARD = "onward"
_CARD, _BUTTON = 80, 170
_SEED = 21
"""Dice under which the first attack hits, is parried and still wounds."""


def first_exercise(app: App) -> "ExerciseScene":
    return ExerciseScene(app, Setup.load(HALL), 0)


class _Drill(Seats):
    """The trainer stands still, and attacks only when provoked or when the exercise says. Counters are left out."""

    def __init__(self, battle: Battle, exercise: Exercise) -> None:
        super().__init__(battle)
        self._exercise = exercise

    def automatic(self) -> Option | None:
        decision, exercise = self._battle.decision, self._exercise
        assert decision
        drilling = exercise.on_guard and not exercise.passed(self._battle)
        if decision.topic == COUNTER:
            return PASS
        if decision.topic != TURN:
            return super().automatic() if decision.team == PUPIL else max(decision.options, key=Option.worth)
        if decision.team == PUPIL and not drilling:
            return None
        verb = "strike" if drilling and decision.team == TRAINER else "end"
        return next((option for option in decision.options if option.verb == verb), Option("end"))


class ExerciseScene(BattleScene):
    """Nothing is saved. Once an exercise is passed, the pupil may play on before taking the next."""

    def __init__(self, app: App, hall: Setup, number: int) -> None:
        self._hall, self._number, self.exercise = hall, number, EXERCISES[number]
        teams = (Team(PUPIL, PUPIL), Team(TRAINER, TRAINER))
        scenario = replace(hall.scenario, title=self.exercise.title.template, teams=teams, units=self.exercise.units)
        battle = Battle(Setup(replace(scenario, briefing=""), hall.rules, hall.ruleset_name), seed=_SEED)
        seat(battle, TRAINER, "greedy")
        Seats(battle).set_pace(PUPIL, ALWAYS)
        super().__init__(app, battle)
        self.interludes.briefing = False
        self.outcome: Literal["", "passed", "failed"] = ""

    def seat_players(self) -> Seats:
        return _Drill(self.battle, self.exercise)

    def on_turn(self) -> None:
        pass

    def on_end(self) -> None:
        pass

    def layout(self, area: Rect) -> Layout:
        layout = Layout(area)
        _, layout.board = rows(layout.board, _CARD, 0, gap=6)
        return layout

    def goal(self) -> str:
        return tr("Exercise {number} of {count}", number=self._number + 1, count=len(EXERCISES))

    def open_menu(self) -> None:
        answers = [(tr("Stay"), None), (tr("Skip this exercise"), self._next), (tr("Leave"), self.app.pop)]
        self.app.push(Dialog(self.app, tr("Leave the tutorial?"), tr("You can take it again from the title."), answers))

    def quick_save(self) -> None:
        self.app.notify(tr("An exercise cannot be saved."))

    def update(self, dt: float) -> None:
        super().update(dt)
        self.marks.flag = self.exercise.flag
        if not self.outcome and (isinstance(self.asking, TurnInput) or self.controller.over):
            self._judge()

    def _judge(self) -> None:
        exercise, battle = self.exercise, self.battle
        arrived = any(unit.cell == exercise.flag for unit in battle.units if unit.team == PUPIL)
        if not exercise.failed(battle) and (arrived or exercise.passed(battle)):
            self.outcome = "passed"
        elif exercise.failed(battle) or battle.result:
            self.outcome = "failed"
        if self.outcome:
            self.controls.focus = _ONWARD

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        exercise, keys = self.exercise, self.app.keys
        words, icon, colour = {
            "": (exercise.task, "speech", theme.GOLD),
            "passed": (exercise.takeaway, "check", theme.GREEN),
            "failed": (exercise.mistake, "cross", theme.RED),
        }[self.outcome]
        text = Text(words.template, {"end": keys.label("end-turn"), "zones": keys.label("show-zones")})
        rect = Layout(ui.area).board.move_to(h=_CARD)
        ui.panel(rect, border=colour)
        glyph, body, button = columns(inset(rect, 14, 4), 30, 0, _BUTTON)
        ui.icon(icon, glyph.center, 28, colour)
        size = theme.BODY if ui.paragraph_height(text, body.width) <= body.height else theme.SMALL
        ui.paragraph(text, centred(body, body.width, ui.paragraph_height(text, body.width, size)), size)
        _, button, _ = rows(button, 0, 40, 0, gap=0)
        if self.outcome == "passed":
            label = tr("Next exercise") if self._number + 1 < len(EXERCISES) else tr("Finish")
            ui.button(button, label, self._next, primary=True, key=_ONWARD)
        else:
            ui.button(button, tr("Start again"), self._again, primary=bool(self.outcome), key=_ONWARD)

    def _again(self) -> None:
        self.app.replace(ExerciseScene(self.app, self._hall, self._number))

    def _next(self) -> None:
        self.app.pop()
        if self._number + 1 < len(EXERCISES):
            self.app.push(ExerciseScene(self.app, self._hall, self._number + 1))
        else:
            offer = tr("Estoc has five rulesets. Each has a lesson: a guided fight of five minutes.")
            answers = [(tr("See the lessons"), self.app.open.lessons), (tr("Not now"), None)]
            self.app.push(Dialog(self.app, tr("The tutorial is over"), offer, answers))
