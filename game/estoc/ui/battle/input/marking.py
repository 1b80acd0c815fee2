"""Gathers each frame's marks: the preview, the zones and cones worth minding, and the map's advice."""

from estoc.grid.cells import Cell
from estoc.resolver.api.options import PASS
from estoc.text import tr
from estoc.ui.art.colours import CHALK, GOLD, SKY
from estoc.ui.battle.board.marks import Marks, Tag
from estoc.ui.battle.controller import Controller
from estoc.ui.battle.input.decision_input import DecisionInput
from estoc.ui.battle.input.turn import TurnInput
from estoc.ui.battle.known_state import KnownState, UnitInfo
from estoc.ui.battle.legend import Legend
from estoc.world.events.playback import Playback


class Marker:
    """Chooses the marks for one decision, or for a stretch in which the viewer is asked nothing."""

    def __init__(self, controller: Controller, legend: Legend, asking: DecisionInput | None) -> None:
        self._controller, self._audience, self._legend, self._asking = controller, controller.audience, legend, asking
        self._threats: dict[str, set[Cell]] = {}
        self._resting = True
        """Whether the pointer is still on the unit that it was left on, such as the foe that has just been struck."""
        self._left_on: str | None = None

    def gather(self, cursor: Cell | None, pointed: str, studied: str, *, everyone: bool) -> Marks:
        """`pointed` is a widget's key and `studied` a unit's name. With `everyone`, all zones and foes' cones show."""
        marks, timeline = Marks(cursor=cursor), self._audience.timeline
        _mark_mission(marks, self._audience.known, timeline.playback)
        if not timeline.busy:
            self._mark_decision(marks, pointed, studied, everyone=everyone)
        # The names of tasks and things would hide the dice of a blow, an arrow of the compass or an action's own tag.
        if cursor and isinstance(self._asking, TurnInput) and not (marks.compass or marks.aim):
            marks.tags[:0] = _mission_tags(cursor, self._audience.known, timeline.playback)
        if not (marks.path or marks.aim):
            marks.tags += _automatic_tags(self._controller, self._legend)
        return marks

    def _mark_decision(self, marks: Marks, pointed: str, studied: str, *, everyone: bool) -> None:
        known, asking = self._audience.known, self._asking
        self._left_on = studied if self._left_on is None else self._left_on
        self._resting &= studied == self._left_on
        if asking:
            asking.preview(marks, pointed)
        if isinstance(asking, TurnInput) and not marks.compass:
            self._mark_dangers(marks, hidden=asking.click_map.unit.hidden)
        if everyone:
            for info in known.units.values():
                self._mark_watch(marks, info, cone=self._is_foe(info))
        if studied in known.units and not marks.compass and not self._resting:
            self._mark_studied(marks, known.units[studied], everyone=everyone)
        if not (marks.path or marks.tags or marks.compass):
            marks.tags += [Tag(hint.cell, tr(hint.text), SKY, "speech") for hint in known.hints]

    def _is_foe(self, info: UnitInfo) -> bool:
        return info.unit.side != self._audience.side

    def _mark_watch(self, marks: Marks, info: UnitInfo, *, zone: bool = True, cone: bool = True) -> None:
        if zone:
            (marks.foe_zones if self._is_foe(info) else marks.own_zones).update(info.zone)
        if cone:
            marks.cones |= info.cone.inside
            marks.cone_edges |= info.cone.edge

    def _mark_dangers(self, marks: Marks, *, hidden: bool) -> None:
        """A hidden mover must mind every cone, and any other the zones within its reach."""
        for foe in filter(self._is_foe, self._audience.known.units.values()):
            if hidden or not foe.zone.isdisjoint(marks.reach):
                self._mark_watch(marks, foe, zone=not hidden, cone=hidden)

    def _mark_studied(self, marks: Marks, info: UnitInfo, *, everyone: bool) -> None:
        asking, name = self._asking, info.unit.name
        if info.unit.state != "standing" or (asking and (asking.card or name == asking.decision.unit)):
            return
        if marks.aim or marks.targets:
            return
        # One kind of region at a time, on bare ground: a sneak minds the cone, and anyone else the threat and the zone.
        marks.reach = marks.reach_spent = ()
        if not everyone:
            marks.foe_zones, marks.cones, marks.cone_edges = set(), set(), set()
        if not isinstance(asking, TurnInput):
            self._mark_watch(marks, info, cone=False)
        elif asking.click_map.unit.hidden and self._is_foe(info):
            self._mark_watch(marks, info, zone=False)
        else:
            self._mark_watch(marks, info, cone=False)
            if name not in self._threats:
                self._threats[name] = asking.click_map.view.threat(name)
            marks.threat = self._threats[name]


def _automatic_tags(controller: Controller, legend: Legend) -> list[Tag]:
    """A tag on each unit that was answered for, which says how."""
    tags = []
    for name, (topic, option) in controller.automatic.items():
        figure, term = controller.audience.timeline.playback.figures.get(name), legend.verb(option.verb)
        if figure and figure.in_sight:
            # The option's target is left out, since the viewer may not know of it.
            title = str(option.title) if option.title and not option.unit else tr(term.title)
            if option == PASS:
                title = tr("{question}: no", question=tr(legend.topic(topic).title))
            tags.append(Tag(figure.cell, tr("{answer} (automatic)", answer=title), CHALK, term.icon))
    return tags


def _mark_mission(marks: Marks, known: KnownState, playback: Playback) -> None:
    marks.tasks = [cell for task in known.tasks for cell in known.cells_of(task)]
    marks.usable, marks.traps = [cell for task in known.usable for cell in task.cells], known.traps
    # A key that falls with its bearer lies under the body.
    taken = {figure.cell for figure in playback.figures.values()}
    marks.tasks += [prop.cell for prop in playback.props if prop.quest_items and prop.cell in taken]


def _mission_tags(cell: Cell, known: KnownState, playback: Playback) -> list[Tag]:
    """The names of the task, lever, lock or quest item on a cell."""
    tags = [Tag(cell, str(task.text), GOLD, "flag") for task in known.tasks if cell in known.cells_of(task)][:1]
    tags += [Tag(cell, str(task.text), CHALK, "hand") for task in known.usable if cell in task.cells][:1]
    things = (prop for prop in playback.props if prop.cell == cell and (prop.locked or prop.quest_items))
    return tags + [Tag(cell, str(prop.title), GOLD, "door" if prop.locked else "hand") for prop in things]
