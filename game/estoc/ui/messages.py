"""How the menus name teams, players, rulesets and the ways to win."""

from collections.abc import Sequence

from estoc.content.maps.objectives import Objective
from estoc.content.maps.scenario import Scenario, Team
from estoc.content.rules.loading import Rules
from estoc.text import name_list, phrase, plural, team_name, tr, unit_name
from estoc.world.events.event import Event

LEVELS = ("gentle", "greedy", "tactician", "master")
"""The computer players that the menu offers, weakest first."""
_PLAYERS = {
    "human": phrase("Human"),
    "gentle": phrase("Computer (easy)"),
    "greedy": phrase("Computer (fair)"),
    "tactician": phrase("Computer (hard)"),
    "master": phrase("Computer (master)"),
    "random": phrase("Computer (random)"),
}
_TIE_BREAKS = {
    "centre": phrase("After round {limit}, the side that ended most rounds nearest the centre wins."),
    "health": phrase("After round {limit}, the side that has lost least health wins."),
}


def team_title(team: str) -> str:
    """A team's name, with a capital."""
    name = str(team_name(team))
    return name[:1].upper() + name[1:]


def headline(event: Event) -> str:
    """An event's line. One that begins with a team's name gets a capital."""
    words = event.headline
    return words if event.unit else words[:1].upper() + words[1:]


def player_title(player: str) -> str:
    """Who or what plays a team."""
    return tr(_PLAYERS.get(player, player))


def key_wording(key: str) -> str:
    """The English that `key_title` translates."""
    return key.replace("-", " ").replace("_", " ").capitalize()


def key_title(key: str) -> str:
    """A word of the rules data that has no title of its own, such as an option's value."""
    return tr(key_wording(key))


def aims(scenario: Scenario, teams: Sequence[Team] = ()) -> list[str]:
    """How the battle is won: once if all teams have the same aim, or else for each. `teams` has any new aims."""
    each = {team.name: _aim(team.objective) for team in teams or scenario.teams}
    lines = [tr("{team}: {aim}", team=team_title(team), aim=aim) for team, aim in each.items()]
    if len(set(each.values())) == 1:
        lines = list(each.values())[:1]
    if scenario.limit_winner:
        winner = team_title(scenario.limit_winner)
        return [*lines, tr("{team} wins after round {limit}.", team=winner, limit=scenario.round_limit)]
    if scenario.tie_breaks:
        return [*lines, tr(_TIE_BREAKS[scenario.tie_breaks[0]], limit=scenario.round_limit)]
    return [*lines, tr("It is a draw after round {limit}.", limit=scenario.round_limit)]


def _aim(objective: Objective) -> str:
    match objective.kind:
        case "rout":
            return tr("Leave no foe standing.")
        case "hold":
            return str(
                plural(
                    "Hold the zone alone for {count} round.",
                    "Hold the zone alone for {count} rounds running.",
                    objective.count,
                )
            )
        case "escape" if objective.units:
            count, units = objective.count, name_list([*map(unit_name, objective.units)])
            if count <= len(objective.units):
                return tr("Bring {units} to the marked zone.", units=units)
            return tr("Bring {count} units to the marked zone, including {units}.", count=count, units=units)
        case "escape":
            return str(
                plural(
                    "Bring {count} unit to the marked zone.", "Bring {count} units to the marked zone.", objective.count
                )
            )
        case "assassinate":
            return tr("Bring down the enemy leader.")


def ruleset_titles(rules: Rules) -> dict[str, str]:
    """Each ruleset's title, without the wait for building it."""
    return {name: tr(str(rules.data[name].get("title", name))) for name in rules.rulesets}


def ruleset_text(rules: Rules, name: str) -> str:
    """What a ruleset is like, without the wait for building it."""
    return tr(str(rules.data[name].get("text", "")))
