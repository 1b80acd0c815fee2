"""Healers and potions."""

from functools import partial

from estoc.resolver.api.cards import Sum, working
from estoc.resolver.api.odds import Odds
from estoc.resolver.api.options import Option
from estoc.resolver.common.healing import missing, potion_options
from estoc.resolver.common.percentile import Outcome
from estoc.resolver.common.targeting import in_reach
from estoc.resolver.dice.distribution import distribution_of
from estoc.resolver.dice.rolling import Dice
from estoc.resolver.rulesets.wits import ai_values
from estoc.resolver.rulesets.wits.data import WitsField, WitsFighter
from estoc.resolver.rulesets.wits.messages import per_level
from estoc.resolver.rulesets.wits.names import Kind
from estoc.resolver.rulesets.wits.rolls import Check
from estoc.resolver.rulesets.wits.stats import Stats
from estoc.text import phrase, plural, say


def rating(stats: Stats, healer: WitsFighter) -> int:
    """What a healer adds to its levels: its kit's rating, if it has one."""
    kit = healer.sheet.kit
    return stats.data.kits[kit].rating if kit else stats.numbers.healer_rating


def _treat(dice: Dice, check: Check, bonus: int) -> int:
    """The health that the patient gains; below zero after a fumble."""
    result = check.roll(dice)
    if result.outcome.passed:
        return check.scaled(result, result.levels) + bonus
    return -result.levels if result.outcome is Outcome.FUMBLE else 0


class Healing:
    """One fighter's ways to give health back."""

    def __init__(self, stats: Stats, field: WitsField, healer: WitsFighter) -> None:
        self.stats, self.field, self.healer = stats, field, healer

    def options(self) -> list[Option]:
        healer, options = self.healer, []
        if attribute := healer.sheet.healing:
            check = self.stats.check(healer, attribute)
            patients = in_reach(self.field, healer, (healer, *self.field.allies(healer)))
            options += [self._option(check, patient) for patient in patients if missing(patient)]
        return options + potion_options(self.field, healer, self.stats.numbers.potion, ai_values.healing)

    def _option(self, check: Check, patient: WitsFighter) -> Option:
        bonus = rating(self.stats, self.healer)
        gains = distribution_of(_treat, check, bonus)
        return Option(
            "heal",
            patient.name,
            act=partial(self._heal, check, patient),
            reckon=lambda: Odds(gains.mean(lambda gain: gain > 0)),
            weigh=lambda: ai_values.healing(patient, float(gains.mean(lambda gain: min(gain, missing(patient))))),
            detail=lambda: say(
                "heals {rating} + {levels}", rating=bonus, levels=per_level(check.numbers.level, check.target)
            ),
            sums=lambda: [Sum(say("Test"), self.stats.target(self.healer, check.attribute))],
        )

    def _heal(self, check: Check, patient: WitsFighter) -> None:
        field, healer = self.field, self.healer
        healer.turn.actions += 1
        bonus = rating(self.stats, healer)
        gain = _treat(field.dice, check, bonus)
        if gain > 0:
            parts = [(phrase("for levels"), gain - bonus), (phrase("for skill and kit"), bonus)]
            line = say("{unit} tends the wounds of {other}: {sum}", sum=working(parts))
            field.tell(Kind.HEALING, line, healer, patient, motion="heal")
            field.heal(patient, gain)
        elif gain < 0:
            field.tell(
                Kind.HEALING,
                plural(
                    "{unit} botches the care of {other}, by {count} level",
                    "{unit} botches the care of {other}, by {count} levels",
                    -gain,
                ),
                healer,
                patient,
                highlight="fumble",
            )
            field.hurt(patient, -gain, healer)
        else:
            field.tell(Kind.HEALING, say("{unit}'s care does {other} no good"), healer, patient)
