"""Gathers each frame's marks: the preview, the zones and cones worth minding, and the map's advice."""

from estoc.grid.cells import Cell
from estoc.text import tr
from estoc.ui.battle.asking import Asking
from estoc.ui.battle.easel import SKY
from estoc.ui.battle.flow import Flow
from estoc.ui.battle.marks import Marks, Tag
from estoc.ui.battle.survey import Dossier
from estoc.ui.battle.turn import Turn


class Overlay:
    """Lasts for one decision, or for a stretch in which the viewer is asked nothing."""

    def __init__(self, flow: Flow, asking: Asking | None) -> None:
        self._flow, self._asking = flow, asking
        self._threats: dict[str, set[Cell]] = {}

    def mark(self, marks: Marks, pointed: str, studied: str, *, everyone: bool) -> None:
        """`pointed` is a widget's key and `studied` a unit's name. With `everyone`, all zones and foes' cones show."""
        survey, asking = self._flow.survey, self._asking
        if asking:
            asking.preview(marks, pointed)
        if isinstance(asking, Turn):
            self._mark_dangers(marks, hidden=asking.plan.unit.hidden)
        if everyone:
            for dossier in survey.units.values():
                self._mark_watch(marks, dossier, cone=self._is_foe(dossier))
        if studied in survey.units and not marks.compass:
            self._mark_studied(marks, survey.units[studied])
        if not (marks.path or marks.tags or marks.compass):
            marks.tags += [Tag(hint.cell, tr(hint.text), SKY, "speech") for hint in survey.hints]

    def _is_foe(self, dossier: Dossier) -> bool:
        return dossier.unit.side != self._flow.side

    def _mark_watch(self, marks: Marks, dossier: Dossier, *, zone: bool = True, cone: bool = True) -> None:
        if zone:
            (marks.foe_zones if self._is_foe(dossier) else marks.own_zones).update(dossier.zone)
        if cone:
            marks.cones |= dossier.cone.inside
            marks.cone_edges |= dossier.cone.edge

    def _mark_dangers(self, marks: Marks, *, hidden: bool) -> None:
        """A hidden mover must mind every cone, and any other the zones within its reach."""
        for foe in filter(self._is_foe, self._flow.survey.units.values()):
            if hidden or not foe.zone.isdisjoint(marks.reach):
                self._mark_watch(marks, foe, zone=not hidden, cone=hidden)

    def _mark_studied(self, marks: Marks, dossier: Dossier) -> None:
        asking, name = self._asking, dossier.unit.name
        if not dossier.unit.standing or (asking and (asking.chooser or name == asking.decision.unit)):
            return
        aiming = bool(marks.aim or marks.targets)
        self._mark_watch(marks, dossier, cone=not aiming)
        if isinstance(asking, Turn) and not aiming:
            if name not in self._threats:
                self._threats[name] = asking.plan.view.threat(name)
            marks.threat = self._threats[name]
