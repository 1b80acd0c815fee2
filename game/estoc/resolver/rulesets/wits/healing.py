"""Healers and potions."""

from functools import partial

from estoc.resolver.api.cards import Sum
from estoc.resolver.api.fighters import HEALTH
from estoc.resolver.api.odds import Odds
from estoc.resolver.api.options import Option
from estoc.resolver.common.percentile import Outcome
from estoc.resolver.common.potions import drink, potions
from estoc.resolver.dice.distribution import distribution_of
from estoc.resolver.dice.rolling import Dice
from estoc.resolver.rulesets.wits.data import WitsField, WitsFighter
from estoc.resolver.rulesets.wits.figures import Figures
from estoc.resolver.rulesets.wits.levels import Check
from estoc.text import phrase, say


def rating(figures: Figures, healer: WitsFighter) -> int:
    """What a healer adds to its levels: its kit's rating, if it has one."""
    kit = healer.sheet.kit
    return figures.data.kits[kit].rating if kit else figures.numbers.healer_rating


def _treat(dice: Dice, check: Check, bonus: int) -> int:
    """The health that the patient gains; below zero after a fumble."""
    result = check.roll(dice)
    if result.outcome.passed:
        return check.scaled(result, result.levels) + bonus
    return -result.levels if result.outcome is Outcome.FUMBLE else 0


def _missing(patient: WitsFighter) -> int:
    return patient.gauges[HEALTH].full - patient.gauges[HEALTH].left


def _worth(patient: WitsFighter, points: float) -> float:
    """Health counts in proportion to how much is missing, so that a scratch waits."""
    missing, full = _missing(patient), patient.gauges[HEALTH].full
    return 1.2 * min(points, missing) * missing / (full * full)


class Healing:
    """One fighter's ways to give health back."""

    def __init__(self, figures: Figures, field: WitsField, healer: WitsFighter) -> None:
        self.figures, self.field, self.healer = figures, field, healer

    def options(self) -> list[Option]:
        healer, options = self.healer, []
        if attribute := healer.sheet.healing:
            check = self.figures.check(healer, attribute)
            options += [
                self._option(check, patient)
                for patient in (healer, *self.field.allies(healer))
                if _missing(patient) and self.field.board.reaches(healer.cell, patient.cell, 1)
            ]
        if potions(healer) and _missing(healer):
            dice = self.figures.numbers.potion
            detail = partial(say, phrase("heals {dice}"), dice=str(dice))
            act = partial(drink, self.field, healer, dice)
            options.append(Option("drink", act=act, weigh=_worth(healer, dice.mean), detail=detail))
        return options

    def _option(self, check: Check, patient: WitsFighter) -> Option:
        bonus = rating(self.figures, self.healer)
        gains = distribution_of(_treat, check, bonus)
        return Option(
            "heal",
            patient.name,
            act=partial(self._heal, check, patient),
            reckon=lambda: Odds(gains.mean(lambda gain: gain > 0)),
            weigh=lambda: _worth(patient, float(gains.mean(lambda gain: min(gain, _missing(patient))))),
            detail=lambda: say("heals levels + {rating}", rating=bonus),
            sums=lambda: [Sum(say("Test"), self.figures.target(self.healer, check.attribute))],
        )

    def _heal(self, check: Check, patient: WitsFighter) -> None:
        field, healer = self.field, self.healer
        healer.turn.actions += 1
        gain = _treat(field.dice, check, rating(self.figures, healer))
        if gain > 0:
            field.tell("healing", say("{unit} tends the wounds of {other}"), healer, patient, motion="heal")
            field.heal(patient, gain)
        elif gain < 0:
            field.tell("healing", say("{unit} botches the care of {other}"), healer, patient)
            field.hurt(patient, -gain, healer)
        else:
            field.tell("healing", say("{unit}'s care does {other} no good"), healer, patient)
