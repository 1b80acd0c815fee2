"""The top of the screen: the title, the round, the objective and the order of play."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect

from estoc.content.maps.objectives import Objective
from estoc.content.maps.scenario import Team
from estoc.resolver.api.fighters import HEALTH
from estoc.text import name_list, plural, tr, unit_name
from estoc.ui.art.colours import health_colour
from estoc.ui.battle.known_state import KnownState
from estoc.ui.battle.legend import Legend
from estoc.ui.battle.panels.unit_card import draw_face
from estoc.ui.messages import team_title
from estoc.ui.toolkit import theme
from estoc.ui.toolkit.layout import columns, inset, rows
from estoc.ui.toolkit.widgets import Ui
from estoc.world.events.playback import Figure, Playback

PORTRAIT = "portrait "
_PORTRAIT_GAP = 5


class Plate(NamedTuple):
    """Who must act now, in words, and the team whose colour it is shown in."""

    words: str
    team: str = ""


def objective(legend: Legend, viewer: str, known: KnownState) -> str:
    """Who is holding a zone, if anyone is, and otherwise how the viewer wins and who leads a tie-break."""
    teams = known.teams or legend.scenario.teams
    for team in sorted(teams, key=lambda team: -known.rounds_held.get(team.name, 0)):
        if rounds := known.rounds_held.get(team.name):
            name, count = team_title(team.name), team.objective.count
            return tr("{team} holds the zone: {rounds} of {count}", team=name, rounds=rounds, count=count)
    own = next((team for team in teams if team.name == viewer), None)
    goal = tr("{team}: {aim}", team=team_title(viewer), aim=_aim(own.objective)) if own else tr("Spectating")
    if own and own.objective.kind == "escape" and (arrived := _at_the_exit(legend, own, known)):
        return tr("{goal} · there now: {count}", goal=goal, count=arrived)
    if own and any(known.centre_rounds.values()):
        ours = known.centre_rounds.get(own.side, 0)
        theirs = max((rounds for side, rounds in known.centre_rounds.items() if side != own.side), default=0)
        return tr("{goal} · nearest the centre: {ours} to {theirs}", goal=goal, ours=ours, theirs=theirs)
    return goal


def _at_the_exit(legend: Legend, team: Team, known: KnownState) -> int:
    exits = [zone for zone in legend.scenario.zones if zone.purpose == "escape" and zone.team in ("", team.name)]
    units = (info.unit for info in known.units.values() if info.unit.team == team.name and info.unit.standing)
    return sum(any(unit.cell in zone.cells for zone in exits) for unit in units)


def _aim(objective: Objective) -> str:
    kind, count = objective.kind, objective.count
    if kind == "hold":
        return tr("hold the zone, 0 of {count}", count=count)
    if kind == "escape" and len(objective.units) >= count:
        return tr("bring {units} to the exit", units=name_list([*map(unit_name, objective.units)]))
    if kind == "escape":
        return str(plural("bring {count} unit to the exit", "bring {count} units to the exit", count))
    return tr("down the enemy leader") if kind == "assassinate" else tr("rout the enemy")


def draw_title(ui: Ui, rect: Rect, legend: Legend, playback: Playback, plate: Plate, goal: str) -> Rect:
    """Draw who must act, the round and the goal. Returns the room left for the portraits."""
    words, rest = columns(rect, max(340, rect.width // 3), 0)
    scenario = legend.scenario
    progress = tr("Round {round} of {limit}", round=playback.round, limit=scenario.round_limit)
    facts = [progress if playback.round else tr("Deployment"), tr(scenario.title)]
    facts += [tr(legend.ruleset.data.title)] if legend.ruleset else []
    top, middle, bottom = rows(words, 0, 16, 16, gap=0)
    ui.box(top, legend.colour(plate.team) if plate.team else theme.RAISED, radius=6)
    ui.fitted_text(plate.words, inset(top, 10, 0), 18, theme.BACKGROUND if plate.team else theme.TEXT, bold=True)
    ui.fitted_text(" · ".join(filter(None, facts)), middle.move(2, 2), 12, theme.MUTED)
    ui.fitted_text(goal, bottom.move(2, 2), 12, theme.GOLD)
    return rest


def draw_portraits(
    ui: Ui, rect: Rect, legend: Legend, playback: Playback, order: Sequence[str], pick: Callable[[str], object]
) -> None:
    """Draw the turn order: as many portraits as fit, from the active unit on."""
    figures = [figure for name in order if (figure := playback.figures.get(name)) and figure.in_sight]
    step = rect.height + _PORTRAIT_GAP
    room = (rect.width + _PORTRAIT_GAP) // step
    shown = figures if len(figures) <= room else figures[: (rect.width - 40) // step]
    right = rect.right + _PORTRAIT_GAP
    if more := len(figures) - len(shown):
        right -= 40
        ui.text(f"+{more}", Rect(right, rect.y, 36, rect.height), theme.SMALL, theme.MUTED, bold=True, align="centre")
    for index, figure in enumerate(shown):
        box = Rect(right - (len(shown) - index) * step, rect.y, step - _PORTRAIT_GAP, rect.height)
        _portrait(ui, box, legend, figure, figure.name == playback.active, partial(pick, figure.name))


def _portrait(ui: Ui, rect: Rect, legend: Legend, figure: Figure, active: bool, act: Callable[[], object]) -> None:
    tip = tr("{unit} ({team})", unit=unit_name(figure.name), team=team_title(figure.team))
    ui.card(rect, figure.name, act, selected=active, tip=tip, key=PORTRAIT + figure.name)
    draw_face(ui, Rect(rect.x, rect.y + 4, rect.width, rect.height - 24), legend, figure)
    name = Rect(rect.x + 2, rect.bottom - 20, rect.width - 4, 15)
    ui.fitted_text(unit_name(figure.name), name, 11, theme.TEXT if active else theme.MUTED, align="centre")
    if health := figure.gauges.get(HEALTH):
        ui.meter(Rect(rect.x + 9, rect.bottom - 5, rect.width - 18, 2), *health, health_colour(health), None)
