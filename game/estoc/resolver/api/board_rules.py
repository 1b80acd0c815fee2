"""The figures that hold under every ruleset, as `rules/board.toml` gives them."""

from typing import Literal

from estoc.resolver.api.cards import Choice, Term, Topic
from estoc.resolver.api.schema import Amount, Data, Modifier, Percent, Positive, Small


class BoardOptions(Data, frozen=True):
    """The board's optional rules."""

    sneak_rolls: Literal["each-foe", "once"]
    turn_order: Literal["units", "teams"] = "units"


class Cover(Data, frozen=True):
    """What cover does to an attack, by the die that it rolls."""

    d100: Modifier
    d20: Modifier


class Barrel(Data, frozen=True):
    """A barrel's blast, unless the map gives another."""

    damage: Positive
    radius: Small


class Noise(Data, frozen=True):
    """How many cells off a sentry hears each noise, and for how many rounds it then searches."""

    blow: Small = 0
    fall: Small = 0
    blast: Small = 0
    search_rounds: Small = 0


class BoardRules(Data, frozen=True):
    """See the comments in `rules/board.toml`."""

    default_ruleset: str
    shared_units: tuple[str, ...]
    round_limit: Positive
    polearm_strikes_under: Percent
    turning_distance: Small
    back_stab_distance: Small
    notice_distance: Small
    horse_movement: Small
    door_movement: Small
    army_budget: Amount
    cover: Cover
    barrel: Barrel
    options: BoardOptions
    choices: dict[str, Choice]
    verbs: dict[str, Term]
    statuses: dict[str, Term]
    topics: dict[str, Topic]
    noise: Noise = Noise()
    trade_in: Percent = 100
