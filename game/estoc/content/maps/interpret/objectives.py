"""The teams' objectives, and the zones that those need."""

from collections.abc import Sequence
from typing import Literal, TypeVar, cast

from msgspec.structs import replace

from estoc.content.maps.interpret.context import MapContext
from estoc.content.maps.interpret.names import Directory, Mistake
from estoc.content.maps.interpret.teams import team_key
from estoc.content.maps.interpret.values import Values, split_list
from estoc.content.maps.interpret.vocabulary import MOST_ROUNDS, OBJECTIVES, PURPOSES, TIE_BREAKS, ZONE_OBJECTIVES
from estoc.content.maps.objectives import Objective, ObjectiveKind, TieBreak
from estoc.content.maps.scenario import Placement, Scenario, Team, Zone
from estoc.content.maps.tiled import limits
from estoc.content.maps.tiled.places import quoted
from estoc.content.maps.triggers import Arrive, Join, Names, SetGoal
from estoc.text import folded, tr

C = TypeVar("C", Arrive, Join)
ROUNDS_TO_HOLD = 3


class Objectives:
    """What the map's properties ask of each team."""

    def __init__(self, battle: Values, names: Directory, units: Sequence[Placement]) -> None:
        self._battle, self._names, self._units = battle, names, units
        self._common = battle.choice("objective", OBJECTIVES, "rout")
        self._common_count = battle.whole("objective_count", 0, 0, MOST_ROUNDS)

    def of(self, team: str, kind: ObjectiveKind | None = None) -> Objective:
        """A team's objective at the start, or the one of this kind that a trigger gives it."""
        battle = self._battle
        first = battle.choice(team_key(battle, team, "objective"), OBJECTIVES, self._common)
        kind = kind or cast(ObjectiveKind, first)
        own = battle.whole(team_key(battle, team, "objective_count"), 0, 0, MOST_ROUNDS)
        units = self._who_must_escape(team)
        count = (
            (own if first == kind or first not in ZONE_OBJECTIVES else 0)
            or (self._common_count if self._common in (kind, "rout") else 0)
            or (ROUNDS_TO_HOLD if kind == "hold" else 1)
        )
        return Objective(kind, count if kind in ZONE_OBJECTIVES else 1, units if kind == "escape" else ())

    def _who_must_escape(self, team: str) -> tuple[str, ...]:
        key = team_key(self._battle, team, "objective_units")
        try:
            named = self._names.units(self._battle.text(key)) if key in self._battle.given else Names()
        except Mistake as mistake:
            for text in mistake.args:
                self._battle.findings.reject(self._battle.place.at(quoted(key)), text)
            return ()
        return tuple(unit.name for unit in self._units if is_among(unit, named))


def is_among(unit: Placement, names: Names) -> bool:
    """Whether a unit is named, itself or by the team that it starts on."""
    return unit.name in names.units or unit.team in names.teams


def named_by(scenario: Scenario, command: type[C]) -> set[str]:
    """The units that some command of this kind may act on."""
    named = {each.who for each in scenario.commands(command)}
    return {unit.name for unit in scenario.units if any(is_among(unit, who) for who in named)}


def every_objective(scenario: Scenario) -> list[tuple[str, Objective]]:
    """Each team with its objective at the start, and then with each that a trigger may give it."""
    later = scenario.commands(SetGoal)
    return [*((team.name, team.objective) for team in scenario.teams), *((each.team, each.objective) for each in later)]


def ever_on_side(scenario: Scenario, team: str) -> list[Placement]:
    """The units that are on a team's side, or that a trigger may bring to it."""
    sides = scenario.sides
    joins = [each.who for each in scenario.commands(Join) if sides[each.team] == sides[team]]
    return [
        unit
        for unit in scenario.units
        if sides.get(unit.team) == sides[team] or any(who.it or is_among(unit, who) for who in joins)
    ]


def read_tie_breaks(battle: Values) -> tuple[TieBreak, ...]:
    """The ways in which a battle that reaches its last round is decided, in order."""
    written = (each.lower().replace("center", "centre") for each in split_list(battle.text("tie_break")))
    chosen = (battle.optional._replace(given={"tie_break": each}).choice("tie_break", TIE_BREAKS) for each in written)
    return tuple(dict.fromkeys(cast(TieBreak, each) for each in chosen if each))


def read_zones(context: MapContext, battle: Values, scenario: Scenario) -> tuple[Zone, ...]:
    """The zones that have a purpose."""
    zones, teams, wanted = [], [team.name for team in scenario.teams], every_objective(scenario)
    for each, values in context.objects("zone"):
        context.spend(limits.ZONES, 1, each.place)
        team = values.choice("team", teams) if teams else ""
        purpose = values.choice("purpose", PURPOSES, _usual_purpose(battle, wanted, team))
        cells = context.document.covered(each)
        context.spend(limits.ZONE_CELLS, len(cells), each.place)
        if not cells:
            values.error(tr("the Zone covers the centre of no cell. Move it or make it larger."))
        elif purpose:
            zones.append(Zone(each.name, cast(Literal["hold", "escape", "deploy", "centre"], purpose), cells, team))
        elif "purpose" not in values.given:
            values.warn(tr('the Zone is ignored. Give it a "purpose": {names}.', names=", ".join(PURPOSES)))
    return tuple(zones)


def settle_objectives(battle: Values, scenario: Scenario) -> tuple[Team, ...]:
    """Refuse objectives that cannot be met. If the map's suits only some teams, the others play for a rout."""
    reasons = {team: what_is_lacking(scenario, team.name, team.objective) for team in scenario.teams}
    sharing = [team for team in reasons if team_key(battle, team.name, "objective") not in battle.given]
    suits_some = any(not reasons[team] for team in sharing)
    for team, reason in reasons.items():
        if reason and not (suits_some and team in sharing):
            battle.error(reason)
        members = len(ever_on_side(scenario, team.name))
        if not reason and team.objective.kind == "escape" and team.objective.count > members:
            battle.error(
                tr(
                    'team {name} must bring out {count} units and has {members}. Lower "objective_count".',
                    name=quoted(team.name),
                    count=team.objective.count,
                    members=members,
                )
            )
    return tuple(replace(team, objective=Objective()) if reason else team for team, reason in reasons.items())


def zones_for(scenario: Scenario, team: str, purpose: str) -> list[Zone]:
    """The zones of one purpose that serve a team."""
    return [zone for zone in scenario.zones if zone.purpose == purpose and zone.team in ("", team)]


def what_is_lacking(scenario: Scenario, team: str, objective: Objective) -> str:
    """A message if the map lacks the zone or the leader that an objective needs, or else ""."""
    if objective.kind in ZONE_OBJECTIVES and not zones_for(scenario, team, objective.kind):
        return tr(
            'team {name} must {kind}, but it has no zone for that. Add an object of class "Zone" whose "purpose" is '
            "{kind}.",
            name=quoted(team),
            kind=objective.kind,
        )
    sides = scenario.sides
    leaders = (unit for unit in scenario.units if unit.leader and sides.get(unit.team, sides[team]) != sides[team])
    if objective.kind == "assassinate" and not any(leaders):
        return tr(
            'team {name} must assassinate, but none of its foes is a leader. Set "leader" on one.', name=quoted(team)
        )
    return ""


def _usual_purpose(battle: Values, objectives: Sequence[tuple[str, Objective]], owner: str) -> str:
    """What a zone is for when it does not say: its team's objective, the map's, or the only one that needs a zone."""
    wanted = {objective.kind for _, objective in objectives if objective.kind in ZONE_OBJECTIVES}
    likely = [
        *(objective.kind for team, objective in objectives if team == owner),
        folded(battle.text("objective")),
        *(wanted if len(wanted) == 1 else ()),
    ]
    return next((kind for kind in likely if kind in ZONE_OBJECTIVES), "")
