"""The rolls of a clash: their odds, their verdict, and their lines in the log."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from estoc.resolver.api.cards import Terms, total, working
from estoc.resolver.dice.distribution import distribution_of
from estoc.resolver.dice.rolling import Dice
from estoc.resolver.dice.throws import Throw
from estoc.resolver.rulesets.crystal.data import CrystalField, CrystalFighter
from estoc.resolver.rulesets.crystal.names import Kind, Status
from estoc.resolver.rulesets.crystal.rolls import average
from estoc.resolver.rulesets.crystal.stats import Combat, Stats
from estoc.text import Text, phrase, say

Side = list[CrystalFighter]
DIE = 100


def score(rolls: Mapping[str, int]) -> int:
    """A side's score, from the roll of each of its units."""
    return average(sum(rolls.values()), len(rolls))


class Verdict(NamedTuple):
    """The rolls of the lower side, which attacks, and of the higher."""

    attackers: Mapping[str, int]
    defenders: Mapping[str, int]

    @property
    def shielded(self) -> list[str]:
        """The defenders who rolled under the attackers' score, and cannot be attacked."""
        return [name for name, roll in self.defenders.items() if roll < score(self.attackers)]

    @property
    def coordinated(self) -> bool:
        """Whether two or more attackers all rolled under the defenders' score."""
        return len(self.attackers) > 1 and max(self.attackers.values()) < score(self.defenders)


def _total(dice: Dice, count: int) -> int:
    return dice.throw(Throw(count, DIE), "")


@lru_cache(maxsize=1024)
def _scores(count: int, roll_bonus: int) -> Counter[int]:
    ways = Counter[int]()
    for rolled, weight in distribution_of(_total, count).outcomes:
        ways[average(rolled - roll_bonus, count)] += weight
    return ways


@lru_cache(maxsize=4096)
def chance_to_win(ours: tuple[int, int], theirs: tuple[int, int]) -> Fraction:
    """Each side is its number of units and all that comes off their rolls. Ties roll again, so they do not count."""
    own, other = _scores(*ours), _scores(*theirs)
    wins = losses = below = 0
    everything = other.total()
    for each in sorted(own.keys() | other.keys()):
        losses += own[each] * below
        below += other[each]
        wins += own[each] * (everything - below)
    return Fraction(wins, wins + losses)


def roll_bonus(stats: Stats, fighter: CrystalFighter) -> Terms:
    """What is added to its clash roll. Low rolls win, so every term is negative."""
    rules = stats.data.clashes
    amounts = {Status.EAGER: rules.eagerness, Status.RALLIED: rules.rally}
    return [
        (stats.data.statuses[status].title, -amount * level)
        for status, amount in amounts.items()
        if (level := fighter.statuses.get(status))
    ]


def contest(combat: Combat, ours: Side, theirs: Side) -> tuple[Side, Side, Verdict]:
    """Roll until one side is lower. Returns that side first."""
    while True:
        own, other = ({each.name: _roll(combat, each) for each in side} for side in (ours, theirs))
        if score(own) != score(other):
            break
        text = say("The clash is tied at {score}, and is rolled again", score=score(own))
        combat.field.tell(Kind.CLASH, text, ours[0], theirs[0], sort="contest")
    return (ours, theirs, Verdict(own, other)) if score(own) < score(other) else (theirs, ours, Verdict(other, own))


def _roll(combat: Combat, fighter: CrystalFighter) -> int:
    bonus = roll_bonus(combat.stats, fighter)
    roll = combat.field.dice.throw(Throw(1, DIE, total(bonus)), phrase("clash"))
    text = say(
        "{unit} scores {score}", score=working([(phrase("rolled"), roll - total(bonus)), *bonus]) if bonus else roll
    )
    combat.field.tell(Kind.CLASH_ROLL, text, fighter, sort="contest-roll")
    return roll


def _score_in_words(rolls: Mapping[str, int]) -> int | Text:
    if len(rolls) == 1:
        return score(rolls)
    return say("{score} (the average of {rolls})", score=score(rolls), rolls=", ".join(map(str, rolls.values())))


def announce(field: CrystalField, winners: Side, losers: Side, verdict: Verdict) -> None:
    """Tell who attacks, and what the single rolls add to that."""
    template = phrase("{unit} wins the clash: {low} is lower than {high}")
    if len(winners) > 1:
        template = phrase("{unit} and allies win the clash: {low} is lower than {high}")
    text = say(template, low=_score_in_words(verdict.attackers), high=_score_in_words(verdict.defenders))
    field.tell(Kind.CLASH, text, winners[0], losers[0], sort="contest")
    if verdict.coordinated:
        text = say(
            "They all rolled under {score}, so the attack is coordinated: defences have half their target",
            score=score(verdict.defenders),
        )
        field.tell(Kind.COORDINATED, text, winners[0])
    for each in losers:
        if each.name in verdict.shielded:
            roll, low = verdict.defenders[each.name], score(verdict.attackers)
            text = say("{unit} is safe from attack: {roll} is under the winners' {score}", roll=roll, score=low)
            field.tell(Kind.SHIELDED, text, each)
