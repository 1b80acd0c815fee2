"""The shape of `rules/campaign.toml`, which explains each key."""

from typing import Annotated, Literal

from msgspec import Meta

from estoc.content.formats.toml_files import file_error
from estoc.content.rules.loading import Rules
from estoc.errors import UsageError, did_you_mean
from estoc.resolver.api.schema import Amount, Data, Positive, RuleError, Small, convert, look_up, under
from estoc.text import tr


class Experience(Data, frozen=True, kw_only=True):
    """What earns experience, and the totals at which levels come."""

    levels: tuple[Positive, ...]
    took_part: Amount
    stayed_up: Amount
    won: Amount
    downed_foe: Amount


class Difficulty(Data, frozen=True, kw_only=True):
    """How hard a campaign is. What it leaves out is as the designer wrote it."""

    title: str
    text: str = ""
    player: Literal["random", "gentle", "greedy", "tactician", "master"] = "greedy"
    foe_health: Annotated[int, Meta(ge=1, le=100)] = 100
    foe_advances: Small = 0
    rewards: Amount = 100
    rest: Amount = 100


class FeudSettings(Data, frozen=True, kw_only=True):
    """The fields, the points and the rest that a feud gives."""

    fields: Annotated[tuple[str, ...], Meta(min_length=1)]
    budget: Positive
    reward: Amount
    catch_up: Amount | dict[str, Amount]
    """For all rulesets, or for each; `default` is for those that are not listed."""
    hours: Amount

    def catch_up_under(self, ruleset: str) -> int:
        """The points that a loser gets for each battle behind."""
        if isinstance(self.catch_up, int):
            return self.catch_up
        return self.catch_up.get(ruleset, self.catch_up.get("default", 0))


class CampaignSettings(Data, frozen=True, kw_only=True):
    """What campaigns and feuds share under every ruleset."""

    default_difficulty: str
    most_fighters: Annotated[int, Meta(ge=1, le=20)]
    advances_offered: Annotated[int, Meta(ge=1, le=4)]
    resale: Annotated[int, Meta(ge=0, le=100)]
    potion_cost: Amount
    most_potions: Small
    names: Annotated[tuple[Annotated[str, Meta(min_length=1)], ...], Meta(min_length=1)]
    experience: Experience
    difficulties: dict[str, Difficulty]
    feud: FeudSettings

    def difficulty_name(self, typed: str | None) -> str:
        """A difficulty's name as a user typed it, made exact; the default for none."""
        name = typed.strip().casefold() if typed else self.default_difficulty
        if name not in self.difficulties:
            advice = did_you_mean(name, self.difficulties)
            raise UsageError(tr('There is no difficulty "{name}". {advice}', name=typed or "", advice=advice))
        return name


def settings_of(rules: Rules) -> CampaignSettings:
    """The settings in these rules. Raises `FileError`."""
    try:
        with under("campaign"):
            settings = convert(rules.data.get("campaign", {}), CampaignSettings)
            look_up(settings.difficulties, settings.default_difficulty, "default_difficulty")
    except RuleError as error:
        raise file_error(error.faults, rules.sources) from None
    return settings
