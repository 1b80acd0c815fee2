"""Teams, their alliances, their objectives and the zones that those need."""

from collections.abc import Sequence
from typing import Literal, cast

from estoc.content.maps.interpret.context import MapContext
from estoc.content.maps.interpret.values import Values, folded
from estoc.content.maps.interpret.vocabulary import MOST_ROUNDS, OBJECTIVES, PURPOSES
from estoc.content.maps.objectives import Objective, ObjectiveKind
from estoc.content.maps.scenario import Placement, Team, Zone
from estoc.content.maps.tiled import limits, shapes
from estoc.content.maps.tiled.objects import MapObject
from estoc.content.maps.tiled.places import quoted
from estoc.errors import did_you_mean
from estoc.grid.cells import Cell
from estoc.text import tr

MOST_TEAMS = 4
ROUNDS_TO_HOLD = 3


def read_teams(battle: Values, names: Sequence[str]) -> list[Team]:
    """Each team with its side and the objective that the map's properties ask for."""
    sides = _sides(battle, names)
    common = battle.choice("objective", OBJECTIVES, "rout")
    common_count = battle.whole("objective_count", 0, 0, MOST_ROUNDS)
    keys = {folded(key): key for key in battle.given}
    teams = []
    for name in names:
        kind = battle.choice(keys.get(f"{name}.objective", ""), OBJECTIVES, common)
        count = battle.whole(keys.get(f"{name}.objective_count", ""), 0, 0, MOST_ROUNDS)
        count = count or (common_count if common in (kind, "rout") else 0) or (ROUNDS_TO_HOLD if kind == "hold" else 1)
        objective = Objective(cast(ObjectiveKind, kind), count if kind in PURPOSES else 1)
        teams.append(Team(name, sides[name], objective))
    for key in keys:
        team, _, rest = key.rpartition(".")
        if rest in ("objective", "objective_count") and team and team not in names:
            battle.error(
                tr("{key} names no team of the map. {advice}", key=quoted(key), advice=did_you_mean(team, names))
            )
    return teams


def read_zones(context: MapContext, battle: Values, teams: Sequence[Team]) -> tuple[Zone, ...]:
    """The zones that have a purpose."""
    zones = []
    for each, values in context.objects("zone"):
        context.spend(limits.ZONES, 1, each.place)
        team = values.choice("team", [team.name for team in teams]) if teams else ""
        purpose = values.choice("purpose", PURPOSES, _usual_purpose(battle, teams, team))
        cells = _cells(context, each)
        context.spend(limits.ZONE_CELLS, len(cells), each.place)
        if not cells:
            values.error(tr("the Zone covers the centre of no cell. Move it or make it larger."))
        elif purpose:
            zones.append(Zone(each.name, cast(Literal["hold", "escape", "deploy"], purpose), cells, team))
        elif "purpose" not in values.given:
            values.warn(tr('the Zone is ignored. Give it a "purpose": {names}.', names=", ".join(PURPOSES)))
    return tuple(zones)


def settle_objectives(
    battle: Values, teams: Sequence[Team], units: Sequence[Placement], zones: Sequence[Zone]
) -> tuple[Team, ...]:
    """Refuse objectives that cannot be met. If the map's suits only some teams, the others play for a rout."""
    reasons = {team: _why_impossible(team, teams, units, zones) for team in teams}
    own = {folded(key) for key in battle.given}
    sharing = [team for team in teams if f"{team.name}.objective" not in own]
    suits_some = any(not reasons[team] for team in sharing)
    settled = []
    for team, reason in reasons.items():
        if reason and not (suits_some and team in sharing):
            battle.error(f"team {quoted(team.name)} must {team.objective.kind}, but {reason}")
        settled.append(Team(team.name, team.side) if reason else team)
        members = sum(unit.team == team.name for unit in units)
        if not reason and team.objective.kind == "escape" and team.objective.count > members:
            battle.error(
                tr(
                    'team {name} must bring out {count} units and has {members}. Lower "objective_count".',
                    name=quoted(team.name),
                    count=team.objective.count,
                    members=members,
                )
            )
    return tuple(settled)


def lack_of_foes(teams: Sequence[Team]) -> str:
    """Why the map has no two opposed teams, or "" if it has."""
    if not teams:
        return tr(
            'the map has no units. Add objects of class "Unit", with "team" and "unit" properties, for two teams.'
        )
    if len(teams) == 1:
        return tr('the map has only one team, {name}. Give some units another "team".', name=quoted(teams[0].name))
    if len({team.side for team in teams}) == 1:
        return tr('every team is allied with every other. Take one out of "allies".')
    return ""


def _sides(battle: Values, names: Sequence[str]) -> dict[str, str]:
    sides: dict[str, str] = {}
    for alliance in battle.text("allies").replace(";", ",").replace("\n", ",").split(","):
        members = [name for each in alliance.split("+") if (name := folded(each))]
        place = battle.place.at("allies")
        known = [each for each in members if Values({"team": each}, place, battle.findings).choice("team", names)]
        if len(members) == 1:
            battle.warn(tr('"allies" leaves {members} alone. Join teams as "blue+green".', members=quoted(members[0])))
        for member in known:
            if sides.setdefault(member, known[0]) != known[0]:
                battle.refuse(
                    "allies", tr("Team {member} can be in one alliance only: join them with +.", member=quoted(member))
                )
    return {name: sides.get(name, name) for name in names}


def _usual_purpose(battle: Values, teams: Sequence[Team], owner: str) -> str:
    """What a zone is for when it does not say: its team's objective, the map's, or the only one that needs a zone."""
    wanted = [team.objective.kind for team in teams if team.objective.kind in PURPOSES]
    likely = [
        *(team.objective.kind for team in teams if team.name == owner),
        folded(battle.text("objective")),
        *(wanted if len(set(wanted)) == 1 else ()),
    ]
    return next((kind for kind in likely if kind in ("hold", "escape")), "")


def _cells(context: MapContext, zone: MapObject) -> tuple[Cell, ...]:
    document = context.document
    if len(zone.outline) == 1:
        cell = document.cell_at(zone.centre)
        return (cell,) if document.holds(cell) else ()
    outline = [document.in_cells(point) for point in zone.edge()]
    return tuple(shapes.covered(outline, document.area.width, document.area.height))


def _why_impossible(team: Team, teams: Sequence[Team], units: Sequence[Placement], zones: Sequence[Zone]) -> str:
    kind = team.objective.kind
    if kind in PURPOSES and not any(zone.purpose == kind and zone.team in ("", team.name) for zone in zones):
        return tr('it has no zone for that. Add an object of class "Zone" whose "purpose" is {kind}.', kind=kind)
    foes = [other.name for other in teams if other.side != team.side]
    if kind == "assassinate" and not any(unit.leader and unit.team in foes for unit in units):
        return tr('none of its foes is a leader. Set "leader" on one.')
    return ""
