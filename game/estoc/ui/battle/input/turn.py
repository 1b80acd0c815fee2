"""A unit's own turn: moving, acting, facing and ending it."""

import time
from collections.abc import Sequence
from functools import partial

from estoc.grid.cells import Cell, Direction, distance
from estoc.resolver.api.options import Option
from estoc.text import tr, unit_name
from estoc.ui.battle.board.marks import Marks
from estoc.ui.battle.input.click_map import HANDLING, USE, ClickMap, Intent
from estoc.ui.battle.input.decision_input import DecisionInput, InputContext
from estoc.ui.battle.input.facing import FacingPicker
from estoc.ui.battle.input.turn_preview import TurnPreview
from estoc.ui.battle.input.verb_buttons import verb_button
from estoc.ui.battle.panels.action_bar import VERB, ActionBar
from estoc.ui.battle.panels.appraisal import outlook
from estoc.ui.battle.panels.layout import Layout
from estoc.ui.dialog import Dialog
from estoc.ui.toolkit.layout import columns
from estoc.ui.toolkit.widgets import Ui
from estoc.world.ecs.agenda import Decision

_DOUBLE_PRESS = 0.6


class TurnInput(DecisionInput):
    """The input for a unit's turn. A `verb` may be waiting for its target, or the facing picker may be open."""

    def __init__(self, context: InputContext, decision: Decision) -> None:
        super().__init__(context, decision)
        self.click_map = ClickMap(self.controller.battle.view(decision.team), decision, self.appraise)
        self.verb = ""
        self._unit = self.click_map.unit
        self._picker: FacingPicker | None = None
        self._preview = TurnPreview(self, self.click_map)
        self._can_undo = self.controller.battle.can_undo
        buttons = [
            verb_button(verb, self.click_map, self.legend, self.appraise, partial(self._choose_verb, verb))
            for verb in self.click_map.slots
        ]
        wanted = self.audience.known.wanted_verbs(decision.unit)
        self._bar = ActionBar(
            [each._replace(wanted=each.verb in wanted and bool(each.act)) for each in buttons], self.action_key
        )
        if self.click_map.spent:
            self._pick_facing(ending=True)

    @property
    def _ending(self) -> bool:
        return bool(self._picker and self._picker.ending)

    @property
    def hint(self) -> str:
        keys = self.app.keys
        if self._ending:
            return tr(
                "Click the way to face, or press {key} to end the turn facing as shown.",
                key=keys.label("end-turn"),
            )
        if self._picker:
            return tr("Click the way to face, or turn with the arrow keys and press {key}.", key=keys.label("confirm"))
        if self.verb:
            words = tr(
                "Pick a marked target · {next}: next target · {back}: cancel",
                next=keys.label("next-target"),
                back=keys.label("back"),
            )
            return words if self.targets() or self.card else tr("No target is within reach.")
        if keys.pad:
            return tr("A: move or attack · X: actions · Y: end the turn · RB: next target · LB: undo · B: back")
        return tr(
            "Click: move or attack · Shift: waypoint · Right-click: sheet · Hold {zones}: zones and cones",
            zones=keys.label("show-zones"),
        )

    def targets(self) -> Sequence[Cell]:
        if self.verb:
            return self.click_map.targets(self.verb)
        foes = sorted((foe.cell for foe in self.click_map.view.foes), key=partial(distance, self._unit.cell))
        return [cell for cell in foes if self.click_map.intent(cell)] or foes

    def preview(self, marks: Marks, pointed: str) -> None:
        if self._picker:
            self._picker.preview(marks, self.board_view.cursor)
        else:
            self._preview.mark(marks, pointed, self.verb)

    def click(self, cell: Cell, *, shift: bool) -> bool:
        if self._picker:
            self._face(self._picker.clicked(cell))
        elif shift:
            self.click_map.toggle_waypoint(cell)
        elif intent := self.click_map.intent(cell, self.verb, self._preview.side):
            self._give(intent)
        elif cell == self._unit.cell and not self.verb:
            self._pick_facing(ending=False)
        else:
            return False
        return True

    def cancel(self) -> bool:
        if self._ending and self.click_map.spent:
            return False
        in_hand = bool(self.verb or self._picker or self.click_map.waypoints)
        self._clear_choice()
        if self.click_map.spent:
            self._pick_facing(ending=True)
        return in_hand

    def _clear_choice(self) -> None:
        self.verb, self.card, self._picker, self.click_map.waypoints = "", None, None, ()

    def on_action(self, action: str) -> bool:
        if self._picker and self._picker.steer(action):
            return True
        if self._picker and action == "confirm":
            self._face(self._picker.direction)
        elif action == "end-turn":
            self._end_by_key()
        elif action == "undo" and self._can_undo:
            self.controller.undo()
        elif action.startswith("action-") and not self.card:
            self._press(int(action.removeprefix("action-")))
        elif action == "waypoint" and self.board_view.cursor:
            self.click_map.toggle_waypoint(self.board_view.cursor)
        else:
            return super().on_action(action)
        return True

    def draw(self, ui: Ui, layout: Layout) -> None:
        self._bar.draw(ui, layout.bar, self.verb)
        self.draw_option_card(ui, layout, [self._unit.cell])
        left, right = columns(layout.finish, layout.finish.height, 0, gap=6)
        keys, undo = self.app.keys, self.controller.undo if self._can_undo else None
        tip = tr("Undo the last move ({key}), if it rolled no die and revealed nothing.", key=keys.label("undo"))
        ui.button(left, tr("Undo"), undo, icon="undo", icon_only=True, size=19, tip=tip)
        label = tr("End turn") if self._ending else tr("Face and end turn")
        tip = tr("Key: {key}", key=keys.label("end-turn"))
        ui.button(right, label, self._end, primary=True, size=16, tip=tip, key="end")

    def _press(self, number: int) -> None:
        for button in self._bar.buttons[number - 1 : number]:
            if button.act:
                button.act()
            else:
                self.app.notify(tr("{action}: {target}", action=button.title, target=button.detail))

    def _choose_verb(self, verb: str) -> None:
        actions, was = self.click_map.verbs[verb], self.verb
        listed = [action for action in actions if not (action.unit or action.cell)]
        self._clear_choice()
        self.app.scene.controls.focus = None
        one_thing = verb in HANDLING and len(self.click_map.targets(verb)) == 1
        if len(actions) == 1 and (one_thing or (listed and (verb == USE or not actions[0].word))):
            self.controller.play(actions[0])
        elif verb != was:
            self.verb = verb
            self._offer(listed)

    def _offer(self, listed: list[Option]) -> None:
        if listed:
            rows = self.card_rows.arrange(self._unit.name, VERB + self.verb, listed, ())
            self.card = self.option_card(unit_name(self._unit.name), tr(self.legend.verb(self.verb).title), rows)
            self.card.footer = (tr("Cancel"), self.cancel)
            self.app.scene.controls.focus = self.card.first_key
        elif (targets := self.targets()) and self.board_view.cursor not in targets:
            self.app.input.keyboard |= not self.app.input.mouse or self.board_view.cursor is not None
            self.board_view.point_at(targets[0])

    def _give(self, intent: Intent) -> None:
        if move := intent.move:
            self.controller.play(move, str(intent.action or ""), move.cell)
        elif intent.action:
            self.controller.play(intent.action)

    def _end_by_key(self) -> None:
        """End the turn, but ignore a quick second press after a turn that one press ended, or it would end the next."""
        if time.monotonic() - self.controller.ended_in_one_press_at < _DOUBLE_PRESS:
            return
        if self._ending and self.click_map.spent:
            self.controller.ended_in_one_press_at = time.monotonic()
        self._end()

    def _end(self) -> None:
        if self._picker and self._picker.ending:
            self._face(self._picker.direction)
        elif self.app.settings.confirm_end_turn and (attack := self.click_map.unused_attack):
            answers = [(tr("Face and end turn"), partial(self._pick_facing, ending=True)), (tr("Go back"), None)]
            words = tr("{unit} can still attack from here.", unit=unit_name(self._unit.name))
            words += "\n" + " · ".join(filter(None, (self.legend.title(attack), outlook(self.appraise(attack)))))
            self.app.push(Dialog(self.app, tr("End the turn without attacking?"), words, answers))
        else:
            self._pick_facing(ending=True)

    def _pick_facing(self, *, ending: bool) -> None:
        self._clear_choice()
        self._picker = FacingPicker(self.app, self.click_map.view, self._unit, ending=ending)
        self.app.scene.controls.focus = None
        self.board_view.camera.follow(self._unit.cell)

    def _face(self, direction: Direction) -> None:
        if direction != self._unit.direction:
            self.controller.play(f"face {direction.name}", "end" if self._ending else "", self._unit.cell)
        elif self._ending:
            self.controller.play("end")
        else:
            self.cancel()
