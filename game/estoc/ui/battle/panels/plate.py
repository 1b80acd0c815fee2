"""What the plate at the top left of a battle says."""

from estoc.resolver.api.topics import TURN
from estoc.text import phrase, tr, unit_name
from estoc.ui.battle.audience import Audience
from estoc.ui.battle.controller import Controller, is_opening
from estoc.ui.battle.legend import Legend
from estoc.ui.battle.panels.header import Plate

_TURN_OF = phrase("{player}: {unit}'s turn")


def plate_of(controller: Controller, legend: Legend) -> Plate:
    """Who must act now, or whose turn is being watched."""
    audience, asked = controller.audience, controller.asked
    if audience.returning:
        return Plate(tr("{player}, play on", player=legend.player(audience.viewer)), audience.viewer)
    if controller.over:
        return Plate(tr("The battle is over"))
    if asked and is_opening(controller.battle, asked):
        return Plate(tr(legend.topic(asked.topic).title))
    if asked and asked.topic == TURN:
        return _unit_plate(_TURN_OF, legend, asked.team, asked.unit)
    if asked:
        return _unit_plate(phrase("{player}: choose for {unit}"), legend, asked.team, asked.unit)
    return _watching_plate(audience, legend)


def _watching_plate(audience: Audience, legend: Legend) -> Plate:
    timeline = audience.timeline
    figure = timeline.playback.figures.get(timeline.playback.active)
    if figure and figure.in_sight and (timeline.busy or figure.name == audience.known.active):
        return _unit_plate(_TURN_OF, legend, figure.team, figure.name)
    if (decision := audience.battle.decision) and decision.team == audience.viewer and timeline.playback.round:
        return Plate(tr("{player} is next", player=legend.player(decision.team, decision.unit)))
    return Plate(tr("The other side is moving") if timeline.playback.round else tr("Before the battle"))


def _unit_plate(template: str, legend: Legend, team: str, unit: str) -> Plate:
    return Plate(tr(template, player=legend.player(team, unit), unit=unit_name(unit)), team)
