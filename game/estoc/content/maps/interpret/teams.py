"""Teams: their alliances, players and colours."""

import re
from collections.abc import Callable, Collection, Sequence

from PIL import ImageColor

from estoc.content.maps.interpret.values import Values, split_list
from estoc.content.maps.interpret.vocabulary import PLAYERS, TEAM_KEYS
from estoc.content.maps.scenario import Team
from estoc.content.maps.tiled.places import quoted
from estoc.errors import did_you_mean
from estoc.text import folded, tr

MOST_TEAMS = 4


def team_key(battle: Values, team: str, name: str) -> str:
    """The map's property that sets something for one team, as it is written."""
    key = f"{team}.{name}"
    return next((each for each in battle.given if folded(each) == key), key)


def read_teams(battle: Values, names: Sequence[str], topics: Callable[[], Collection[str]]) -> list[Team]:
    """The teams, without their objectives. `topics` gives the kinds of question that the map's ruleset asks."""
    for key in battle.given:
        team, _, rest = folded(key).rpartition(".")
        if rest in TEAM_KEYS and team and team not in names:
            (battle if rest in ("objective", "objective_count") else battle.optional).error(
                tr("{key} names no team of the map. {advice}", key=quoted(key), advice=did_you_mean(team, names))
            )
    sides = _sides(battle, names)
    return [
        Team(
            name,
            sides[name],
            player=battle.optional.choice(team_key(battle, name, "player"), PLAYERS),
            colour=_colour(battle, name, "colour") or _colour(battle, name, "color"),
            asked=_asked(battle, name, topics),
        )
        for name in names
    ]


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
    for alliance in split_list(battle.text("allies").replace(";", ",")):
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


def _asked(battle: Values, team: str, topics: Callable[[], Collection[str]]) -> tuple[str, ...]:
    key = team_key(battle, team, "asked")
    named = [folded(each) for each in split_list(battle.text(key))]
    for topic in (each for each in named if each not in topics()):
        advice = did_you_mean(topic, topics())
        battle.optional.refuse(key, tr("{topic} is no kind of question. {advice}", topic=quoted(topic), advice=advice))
    return tuple(each for each in named if each in topics())


def _colour(battle: Values, team: str, spelling: str) -> str:
    """A colour by its name, or as Tiled writes one, with its opacity first."""
    key = team_key(battle, team, spelling)
    text = "".join(battle.text(key).split())
    try:
        red, green, blue, *_ = ImageColor.getrgb(re.sub(r"^#?(?:[\dA-Fa-f]{2})?([\dA-Fa-f]{6})$", r"#\1", text))
    except ValueError:
        if text:
            battle.optional.refuse(key, tr('Write a colour as #RRGGBB, or by an English name such as "crimson".'))
        return ""
    return "#" + bytes(min(part, 255) for part in (red, green, blue)).hex()
