"""One blow, from the test to hit to the last point soaked. Pure: numbers and dice in, a wound out."""

from typing import Literal, NamedTuple

from estoc.resolver.api.cards import Terms
from estoc.resolver.api.odds import Wound
from estoc.resolver.api.schema import Data
from estoc.resolver.common.percentile import Outcome
from estoc.resolver.dice.rolling import Dice
from estoc.resolver.dice.throws import Throw
from estoc.resolver.rulesets.steel import ai_values
from estoc.resolver.rulesets.steel.data import Numbers
from estoc.resolver.rulesets.steel.gear_data import DamageType
from estoc.resolver.rulesets.steel.rolls import CRITICAL, FAILURE, STIFLED, outdoes, roll_contested, roll_degree
from estoc.text import phrase

SOAK = "soak"
RESIST = "resist"


class Strike(Data, frozen=True, kw_only=True):
    """The attacker's side of a blow."""

    target: int
    dice: Throw
    damage_type: DamageType = DamageType.PLAIN
    pierce: int = 0
    kind: Literal["melee", "missile", "light-missile", "psychic"] = "melee"
    unrolled: bool = False
    """It hits without a test: a back-stab, a fall, a blast."""
    surprise: bool = False
    """The defender must notice it to do more than soak."""
    stealth: int | None = None
    """The target of an assassin's stealth test, which opposes the defender's perception."""
    least_degree: int = 0
    burden: int = 0


class Guard(Data, frozen=True):
    """One active defence that the defender has. Without dice it is a dodge."""

    verb: str
    target: int
    dice: Throw | None = None
    shield: bool = False
    counters: bool = False
    """Whether any success offers a counter."""

    def stops_whole(self, kind: str, pierces: bool) -> bool:
        """Whether a plain success with this parry cancels a missile."""
        return kind == "light-missile" or (kind == "missile" and self.shield and not pierces)

    def earns_counter(self, outcome: Outcome) -> bool:
        return outcome is Outcome.CRITICAL or (self.counters and outcome.passed)


class Protection(Data, frozen=True):
    """The defender's armour and constitution, with which it soaks."""

    constitution: int
    constitution_die: Throw
    armour: Throw | None = None
    pierce_to_pass: int = 0
    blunt: int = 0

    def holds(self, pierce: int) -> bool:
        """Whether there is armour that this pierce does not pass."""
        return self.armour is not None and pierce < self.pierce_to_pass


class Swing(NamedTuple):
    """What the defender sees before choosing."""

    degree: int
    """Every plain success counts as 0 here: they are all met alike, so their odds are worked out once."""
    damage: int = 0
    noticed: bool = True


class Impact(NamedTuple):
    """All that matters of a blow once it has hit. Blows that agree on it share the odds of each defence."""

    damage: int
    damage_type: DamageType
    pierce: int
    kind: str
    burden: int


class SteelWound(Wound, frozen=True):
    counter: bool = False


class SteelBlow(Data, frozen=True, kw_only=True):
    """All the numbers of one attack, and its rules."""

    numbers: Numbers
    strike: Strike
    protection: Protection
    guards: tuple[Guard, ...] = ()
    perception: int = 0
    control: int = 0
    can_counter: bool = False

    def swing(self, dice: Dice) -> Swing:
        return self.roll_damage(dice, self.to_hit(dice))

    def to_hit(self, dice: Dice) -> int:
        """The first half of a swing: the degree of its test."""
        if self.strike.unrolled:
            return 0
        degree = roll_degree(dice, self.numbers, self.strike.target, phrase("to hit"))
        return STIFLED if 0 <= degree < self.strike.least_degree else degree

    def roll_damage(self, dice: Dice, degree: int, terms: Terms | None = None) -> Swing:
        """The second half: the damage, and whether the defender sees it coming. Its sum is added to `terms`."""
        strike, numbers = self.strike, self.numbers
        if degree < 0:
            return Swing(degree)
        if degree == CRITICAL:
            damage = _add(terms, phrase("highest roll"), strike.dice.highest)
            damage += _add(terms, phrase("for the critical"), numbers.critical_damage)
        else:
            damage = _add(terms, phrase("rolled"), dice.throw(strike.dice, phrase("damage")))
        damage += _add(terms, phrase("for a slash on no armour"), self.slashing_bonus)
        noticed = not (strike.surprise and self.guards) or dice.stage(_notice, numbers, self.perception, strike.stealth)
        return Swing(CRITICAL if degree == CRITICAL else 0, max(0, damage), noticed)

    @property
    def slashing_bonus(self) -> int:
        """What is added to the damage because the target wears no armour."""
        applies = self.strike.damage_type is DamageType.SLASHING and not self.protection.armour
        return self.numbers.slashing_damage if applies else 0

    def defences(self, swing: Swing) -> tuple[str, ...]:
        if swing.degree < 0:
            return ()
        if self.strike.kind == "psychic":
            return (RESIST,)
        guards = self.guards if swing.noticed else ()
        if swing.degree == CRITICAL and self.strike.damage_type is DamageType.SLASHING:
            guards = tuple(guard for guard in guards if guard.dice)
        elif swing.degree == CRITICAL and self.strike.damage_type is DamageType.BLUNT:
            guards = tuple(guard for guard in guards if not guard.dice)
        return (*(guard.verb for guard in guards), SOAK)

    def meet(self, dice: Dice, swing: Swing, defence: str) -> SteelWound:
        if defence == RESIST:
            resisted = self.numbers.test.roll(dice, self.control, phrase("control")).passed
            return SteelWound(averted=True) if resisted else SteelWound(swing.damage, burden=self.strike.burden)
        guard = self.guard(defence)
        return dice.end_with(_meet, self.numbers, self.impact(swing), guard, self.protection, self.can_counter)

    def impact(self, swing: Swing) -> Impact:
        strike = self.strike
        return Impact(swing.damage, strike.damage_type, self.pierce(swing), strike.kind, strike.burden)

    def guard(self, defence: str) -> Guard | None:
        """The active defence of this verb."""
        return next((guard for guard in self.guards if guard.verb == defence), None)

    def pierce(self, swing: Swing) -> int:
        """The strike's pierce, which a critical with a point raises."""
        pierce = self.strike.pierce
        sharpened = swing.degree == CRITICAL and self.strike.damage_type is DamageType.PIERCING
        return pierce + 1 if sharpened and pierce < self.numbers.critical_pierce_most else pierce


def _notice(dice: Dice, numbers: Numbers, perception: int, stealth: int | None) -> bool:
    sneak = FAILURE if stealth is None else roll_contested(dice, numbers, stealth, phrase("assassination"))
    return outdoes(roll_contested(dice, numbers, perception, phrase("perception")), sneak)


def _meet(
    dice: Dice, numbers: Numbers, impact: Impact, guard: Guard | None, protection: Protection, can_counter: bool
) -> SteelWound:
    left, worked, counter = impact.damage, False, False
    if guard:
        left, outcome = dice.stage(parry_or_dodge, numbers, guard, impact.kind, impact.pierce > 0, left)
        worked, counter = outcome.passed, can_counter and guard.earns_counter(outcome)
    if left > 0:
        left = dice.stage(_left_after_soak, numbers, protection, impact.damage_type, impact.pierce, left)
    burden = (impact.burden if left else 0) - (ai_values.COUNTER_IN_HIT_POINTS if counter else 0)
    return SteelWound(left, worked if guard else not left, False, burden, counter)


def _add(terms: Terms | None, label: str, value: int) -> int:
    """A value, noted as a term of the log's sum if one is being kept."""
    if terms is not None and (value or not terms):
        terms.append((label, value))
    return value


def parry_or_dodge(
    dice: Dice, numbers: Numbers, guard: Guard, kind: str, pierces: bool, damage: int, terms: Terms | None = None
) -> tuple[int, Outcome]:
    """The damage that a parry or a dodge leaves, and how its test went."""
    outcome = numbers.test.roll(dice, guard.target, phrase("parry") if guard.dice else phrase("dodge"))
    if outcome is Outcome.FUMBLE:
        return damage + _add(terms, phrase("for the fumble"), numbers.fumble_damage), outcome
    if outcome is Outcome.FAILURE:
        return damage, outcome
    if outcome is Outcome.CRITICAL or not guard.dice or guard.stops_whole(kind, pierces):
        return 0, outcome
    return max(0, damage + _add(terms, phrase("parried"), -dice.throw(guard.dice, phrase("parried")))), outcome


def _left_after_soak(
    dice: Dice, numbers: Numbers, protection: Protection, damage_type: DamageType, pierce: int, damage: int
) -> int:
    return soak(dice, numbers, protection, damage_type, pierce, damage)[0]


def soak(
    dice: Dice,
    numbers: Numbers,
    protection: Protection,
    damage_type: DamageType,
    pierce: int,
    damage: int,
    terms: Terms | None = None,
) -> tuple[int, Outcome | None]:
    """The damage that a soak leaves, and how the test of constitution went, if armour did not spare it one."""
    outcome = None
    if damage_type is DamageType.BLUNT:
        damage += _add(terms, phrase("for blunt on armour"), protection.blunt)
    if protection.armour and protection.holds(pierce):
        damage += _add(terms, phrase("armour"), -dice.throw(protection.armour, phrase("armour")))
    else:
        outcome = numbers.test.roll(dice, protection.constitution, phrase("constitution"))
        if outcome is Outcome.CRITICAL:
            return 0, outcome
        if outcome is Outcome.SUCCESS:
            damage += _add(terms, phrase("soaked"), -dice.throw(protection.constitution_die, phrase("soaked")))
        elif outcome is Outcome.FUMBLE:
            damage += _add(terms, phrase("for the fumble"), numbers.fumble_damage)
    if damage > 0 and damage_type is DamageType.PIERCING and protection.armour:
        damage += _add(terms, phrase("for a point through armour"), numbers.piercing_damage)
    return max(0, damage), outcome
