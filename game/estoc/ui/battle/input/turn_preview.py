"""Showing on the board, and in the odds panel, what a click would do in a unit's turn."""

from estoc.grid.cells import Cell, Direction
from estoc.text import tr, unit_name
from estoc.ui.art.colours import CHALK
from estoc.ui.battle.board.marks import Marks, Standpoint, Tag
from estoc.ui.battle.input import paths
from estoc.ui.battle.input.click_map import ClickMap, Intent
from estoc.ui.battle.input.decision_input import DecisionInput
from estoc.ui.battle.input.facing import facing
from estoc.ui.battle.panels.action_bar import VERB
from estoc.ui.battle.panels.odds_panel import Forecast


class TurnPreview:
    """`side` is the last cell pointed at with no unit on it: a move to attack ends on that side of the foe."""

    def __init__(self, turn: DecisionInput, click_map: ClickMap) -> None:
        self._turn, self._click_map = turn, click_map
        self.side: Cell | None = None
        self._mouse_at_first, self._resting = turn.app.input.mouse, True

    def mark(self, marks: Marks, pointed: str, chosen_verb: str) -> None:
        """Mark what would come of the cell under the cursor, or of the widget with the key `pointed`."""
        click_map, cursor = self._click_map, self._turn.board_view.cursor
        # A pointer left where the last click put it shows nothing, so that what came of the click can be read.
        self._resting &= not self._turn.app.input.keyboard and self._turn.app.input.mouse == self._mouse_at_first
        cursor = None if self._resting else cursor
        marks.waypoints, marks.back_stabs = click_map.waypoints, click_map.back_stabs
        if verb := chosen_verb or (pointed.removeprefix(VERB) if pointed.startswith(VERB) else ""):
            marks.targets = click_map.targets(verb)
        marks.reach = () if chosen_verb else click_map.ground
        marks.reach_spent = () if chosen_verb else click_map.too_far
        if self._turn.card and (choice := self._turn.card.pointed(pointed)):
            self._turn.show(marks, choice, self._click_map.unit.cell)
        elif pointed.startswith(VERB) and len(actions := click_map.verbs.get(pointed.removeprefix(VERB), [])) == 1:
            if (only := self._turn.appraise(actions[0])).odds or only.option.area:
                self._turn.show(marks, only, self._click_map.unit.cell)
        elif cursor and (intent := click_map.intent(cursor, chosen_verb, self.side)):
            self._mark_intent(marks, intent)
        elif cursor and cursor in (foe.cell for foe in click_map.view.foes):
            marks.tags.append(Tag(cursor, self._why_no_attack(chosen_verb), CHALK, "cross"))
        if cursor and cursor not in click_map.standing:
            self.side = cursor

    def _why_no_attack(self, chosen_verb: str) -> str:
        click_map = self._click_map
        verb = chosen_verb or next(iter(click_map.slots), "")
        if verb in click_map.verbs or not verb:
            return tr("Out of reach this turn")
        return tr("{action}: {target}", action=tr(self._turn.legend.verb(verb).title), target=click_map.slots[verb])

    def _mark_intent(self, marks: Marks, intent: Intent) -> None:
        turn, click_map, route, action = self._turn, self._click_map, intent.route, intent.action
        stand, remark, risky = click_map.unit.cell, "", False
        if route:
            stand = route.cells[-1]
            remark, risky = paths.mark_route(marks, click_map, route, turn.appraise, turn.audience.known)
            target = (action.cell or turn.cell_of(action.unit)) if action else None
            walking = facing(route.cells[-2], stand, Direction.N)
            marks.ghost = Standpoint(click_map.unit.name, stand, facing(stand, target, walking))
        if action:
            turn.show(marks, turn.appraise(action), stand, remark, risky)
        elif route and (threat := paths.first_attack(click_map, route)):
            holder, attack = threat
            title = tr("Free attack by {unit}", unit=unit_name(holder))
            turn.forecast = Forecast(turn.appraise(attack), title, remark, risky, defending=True)
        elif turn.forecast:
            # What was said of another path must not be taken for this one's.
            of_the_path = turn.forecast.appraisal.option.verb == "free-attack"
            turn.forecast = None if of_the_path else turn.forecast._replace(remark="")
