"""One blow, from the manoeuvre that earns it to the critical. The game and the odds both run this."""

from bisect import bisect_right
from functools import lru_cache
from typing import NamedTuple

from estoc.resolver.api.odds import Wound
from estoc.resolver.api.schema import Data
from estoc.resolver.dice.rolling import Dice
from estoc.resolver.dice.throws import Throw
from estoc.resolver.rulesets.riposte import ai_values
from estoc.resolver.rulesets.riposte.data import NO_DICE, Column, Criticals, Defence, Injury, Mishap, OpenRoll
from estoc.resolver.rulesets.riposte.names import INTERPOSE, NONE, SHIELD, SPOIL
from estoc.resolver.rulesets.riposte.rolls import Grade, Trial, attempt, open_roll, roll_on_table, succeeds
from estoc.text import phrase


class Hit(NamedTuple):
    """What the attack table gives."""

    hits: int = 0
    severity: int = 0


MISS = Hit()


class Swing(NamedTuple):
    """All that a defender needs of the roll, so that totals which read alike are one swing."""

    hit: Hit = MISS
    shielded: Hit = MISS
    """What is left of it behind a raised shield."""


@lru_cache(maxsize=1 << 13)
def read_table(column: Column, cap: int, total: int) -> Hit:
    """The hits, rounded up, and the highest severity reached."""
    total = min(total, cap)
    if total < column.least:
        return MISS
    hits = -(-column.top * (total - column.least + 1) // (cap + 1 - column.least))
    return Hit(hits, bisect_right(column.criticals, total))


class Strike(Data, frozen=True):
    """An attack roll and its table."""

    rule: OpenRoll
    bonus: int
    fumble: int
    column: Column
    cap: int
    shield: int | None = None
    """What raising a shield would add to the defence, if it can be raised."""
    extra_hits: int = 0
    """What the attacker's conditions add to the table's hits. A hit deals at least 1."""

    def roll(self, dice: Dice) -> int | None:
        """The total before its cap, or None for a fumble."""
        roll = dice.stage(open_roll, self.rule, self.fumble, upward_only=True)
        return None if roll is None else roll + self.bonus

    def read(self, total: int | None) -> Swing:
        if total is None or (hit := self._hit(total)) == MISS:
            return Swing()
        return Swing(hit, MISS if self.shield is None else self._hit(total - self.shield))

    def _hit(self, total: int) -> Hit:
        hit = read_table(self.column, self.cap, total)
        return Hit(max(1, hit.hits + self.extra_hits), hit.severity) if self.extra_hits and hit.hits else hit


def swing_of(dice: Dice, strike: Strike) -> Swing:
    return strike.read(strike.roll(dice))


class Verdict(NamedTuple):
    """How a defence's roll went."""

    works: bool = False
    mishap: Mishap | None = None


class Landing(NamedTuple):
    """What is left of a blow once it has been met, before its last dice."""

    hit: Hit
    burden: int = 0
    adds: Throw = NO_DICE
    doubled: bool = False
    diverted: bool = False
    """Whether it falls on an ally instead."""


class RiposteWound(Wound, frozen=True):
    critical: Injury | None = None
    mishap: Mishap | None = None
    diverted: int = 0
    """The hits that an ally takes, with the critical."""


def verdict_of(dice: Dice, trial: Trial, defence: Defence) -> Verdict:
    """Roll a defence, and its table of mishaps if it comes to that."""
    grade = dice.stage(attempt, trial)
    if grade is Grade.MISHAP and defence.mishaps:
        mishap = roll_on_table(dice, defence.mishaps, phrase("mishap"))
        return Verdict(mishap.stops, mishap)
    return Verdict(grade is Grade.SUCCESS)


class Guard(Data, frozen=True):
    """One defence, with the numbers of whoever would make it."""

    verb: str
    defence: Defence
    trials: tuple[Trial, ...]
    """Its test: one for all blows, or one for each severity."""
    price: int = 0
    """What trying it costs later, in hits."""
    reward: int = 0
    """What a clean success gains besides, in hits."""

    def trial(self, swing: Swing) -> Trial:
        return self.trials[swing.hit.severity if len(self.trials) > 1 else 0]

    def landing(self, swing: Swing, verdict: Verdict) -> Landing:
        hit, mishap = swing.hit, verdict.mishap
        if mishap:
            burden = (
                self.price + ai_values.STRAY_SHOT[mishap.shoots] + (ai_values.DISARMED if mishap.flies.count else 0)
            )
            return Landing(MISS if verdict.works else hit, burden, mishap.adds, mishap.doubles)
        if not verdict.works:
            return Landing(hit, self.price, self.defence.failure_adds)
        burden = self.price - self.reward
        if self.verb == INTERPOSE:
            return Landing(hit, burden, diverted=True)
        if self.verb == SPOIL and hit.severity:
            return Landing(Hit(hit.hits), burden)
        return Landing(swing.shielded if self.verb == SHIELD else MISS, burden)


class Wounding(Data, frozen=True):
    """A table of criticals, and what each severity adds to the roll on it."""

    table: Criticals
    modifiers: tuple[int, ...]
    burden: int = 0
    """What the conditions that a wound gives amount to, in hits."""


def critical_of(dice: Dice, wounding: Wounding, severity: int) -> Injury | None:
    """Roll the critical, if there is one."""
    if not severity:
        return None
    return roll_on_table(dice, wounding.table.rows, phrase("critical"), wounding.modifiers[severity - 1])


def burden_of(injury: Injury) -> int:
    """What an injury amounts to in hits, besides its own."""
    lasting = injury.bleeding * ai_values.PER_BLEEDING + injury.penalty // ai_values.PENALTY_PER_HIT
    return (
        ai_values.OUT if injury.out else lasting + injury.stunned * ai_values.PER_STUN + injury.prone * ai_values.PRONE
    )


def add_extra_hits(dice: Dice, landing: Landing) -> Landing:
    """Roll what a failed defence adds."""
    (hits, severity), burden, adds, doubled, diverted = landing
    if hits and adds != NO_DICE:
        hits += max(0, dice.throw(adds, phrase("extra hits")))
    return Landing(Hit(hits, severity), burden, NO_DICE, doubled, diverted)


def wound_of(wounding: Wounding, landing: Landing, critical: Injury | None, verdict: Verdict) -> RiposteWound:
    """The wound, once every die has fallen."""
    hits, burden = landing.hit.hits, landing.burden + (wounding.burden if landing.hit.hits else 0)
    if critical:
        hits, burden = hits + critical.hits, burden + burden_of(critical)
    if landing.doubled:
        hits *= 2
    if landing.diverted:
        return RiposteWound(0, True, False, burden + hits, critical, None, hits)
    return RiposteWound(hits, verdict.works, bool(critical and critical.out), burden, critical, verdict.mishap)


class Meeting(Data, frozen=True):
    """The defender's half of a blow, which is the same whatever the attacker's bonus."""

    wounding: Wounding
    guards: tuple[Guard, ...] = ()

    def guard(self, verb: str) -> Guard | None:
        return next((guard for guard in self.guards if guard.verb == verb), None)

    def answer(self, dice: Dice, swing: Swing, verb: str) -> tuple[Verdict, Landing]:
        if not (guard := self.guard(verb)):
            return Verdict(), Landing(swing.hit)
        verdict = dice.stage(verdict_of, guard.trial(swing), guard.defence)
        return verdict, guard.landing(swing, verdict)

    def land(self, dice: Dice, verdict: Verdict, landing: Landing) -> RiposteWound:
        """Roll what a failed defence adds, and the critical."""
        landing = add_extra_hits(dice, landing)
        return wound_of(self.wounding, landing, dice.stage(critical_of, self.wounding, landing.hit.severity), verdict)


class RiposteBlow(Data, frozen=True):
    """The game plays the steps of `swing` and `meet` one by one, so that each has its own line in the log."""

    strike: Strike
    meeting: Meeting
    opening: Trial | None = None
    """The manoeuvre without which a riposte or a flurry has no attack."""

    def opens(self, dice: Dice) -> bool:
        return not self.opening or succeeds(dice, self.opening)

    def swing(self, dice: Dice) -> Swing:
        return dice.stage(swing_of, self.strike) if self.opens(dice) else Swing()

    def defences(self, swing: Swing) -> list[str]:
        return [*(guard.verb for guard in self.meeting.guards), NONE] if swing.hit.hits else []

    def meet(self, dice: Dice, swing: Swing, defence: str) -> RiposteWound:
        return self.meeting.land(dice, *self.meeting.answer(dice, swing, defence))
