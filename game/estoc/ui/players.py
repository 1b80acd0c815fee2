"""What a battle remembers of its players, in `battle.extra`: who plays each team, by what name and with which keys."""

from collections.abc import Mapping, Sequence

from estoc.ai.seats import HUMAN, player_key
from estoc.text import tr
from estoc.ui.messages import team_title
from estoc.ui.toolkit.keys import OWN_KEYS, Keys

SHARED = "shared"
"""The device of a player who has none of their own."""


def players_of(extra: Mapping[str, str], teams: Sequence[str]) -> dict[str, str]:
    """Who plays each team: `human`, or a computer player's name."""
    return {team: extra.get(player_key(team), HUMAN) for team in teams}


def player_name(extra: Mapping[str, str], team: str) -> str:
    """The name that a team's human player gave, or else the team's."""
    named = extra.get(f"name.{team}", "").strip() if extra.get(player_key(team), HUMAN) == HUMAN else ""
    return named or team_title(team)


def device_of(extra: Mapping[str, str], team: str) -> str:
    """`shared`, a set of `OWN_KEYS`, or a gamepad such as `pad-2`."""
    return extra.get(f"device.{team}", SHARED)


def pad_owners(extra: Mapping[str, str], teams: Sequence[str], pad: int) -> list[str]:
    """Those of the teams whose device is this gamepad."""
    return [team for team in teams if device_of(extra, team) == _pad_device(pad)]


def _pad_device(pad: int) -> str:
    return f"pad-{pad}"


def device_titles(keys: Keys, pads: int) -> dict[str, str]:
    """The devices on offer. Two gamepads always are, so that they can be plugged in later."""
    titles = {SHARED: tr("Shared mouse")}
    for side, own in OWN_KEYS.items():
        labels = (keys.key_label(f"{side}-{number}") for number in range(1, len(own) + 1))
        titles[side] = tr("Keys {keys}", keys=" ".join(labels))
    return titles | {_pad_device(pad): tr("Gamepad {number}", number=pad) for pad in range(1, max(2, pads) + 1)}


def swapped(extra: Mapping[str, str], teams: Sequence[str]) -> dict[str, str]:
    """The same players, each with their name, device and orders, playing the next team."""
    following = dict(zip(teams, [*teams[1:], teams[0]], strict=True))
    moved = {player_key(following[team]): player for team, player in players_of(extra, teams).items()}
    for key, value in extra.items():
        kind, _, rest = key.partition(".")
        if team := next((team for team in teams if rest == team or rest.startswith(f"{team}.")), ""):
            moved[f"{kind}.{following[team]}{rest.removeprefix(team)}"] = value
    return moved
