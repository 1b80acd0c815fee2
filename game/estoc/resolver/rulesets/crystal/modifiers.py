"""The targets, damage and odds of an attack, with everything that modifies them."""

from typing import NamedTuple, get_args

from msgspec.structs import replace

from estoc.resolver.api.cards import Parts, Terms, total
from estoc.resolver.api.fighters import HEALTH
from estoc.resolver.api.odds import Odds, Stake, attack_loss, attack_odds
from estoc.resolver.dice.throws import Throw
from estoc.resolver.rulesets.crystal import ai_values
from estoc.resolver.rulesets.crystal.blow import CrystalBlow, Strike
from estoc.resolver.rulesets.crystal.data import NO_DICE, CrystalFighter, Defence, Effect, Form, Limb, Stance
from estoc.resolver.rulesets.crystal.names import Status
from estoc.resolver.rulesets.crystal.stances import may_target
from estoc.resolver.rulesets.crystal.stats import Combat, Stats, lacks_limbs, stance_of
from estoc.text import phrase

DEFENCES: dict[str, Defence] = {defence: defence for defence in get_args(Defence)}


class Attack(NamedTuple):
    """All that has been settled about an attack so far."""

    kind: str
    """`strike`, `shoot`, `back-stab`, `free-attack` or `counter`."""
    attacker: CrystalFighter
    target: CrystalFighter
    form: Form = "normal"
    coordinated: bool = False
    spot: str = ""
    limb: Limb = "arm"
    boost: str = ""
    """`damage`, `critical`, or `test`, which is also one of the `attack_terms`."""
    attack_terms: Parts = ()
    defence_terms: Parts = ()

    @property
    def needs_good_defence(self) -> bool:
        return self.coordinated or self.kind == "back-stab"


def to_hit(stats: Stats, attack: Attack) -> Terms:
    terms = [*stats.terms(attack.attacker, attack.form), *attack.attack_terms]
    if attack.spot:
        spot = stats.data.spots[attack.spot]
        terms.append((spot.title, spot.test))
    if attack.kind == "back-stab":
        terms.append((phrase("back-stab"), stats.numbers.back_stab))
    if stance_of(attack.target) is Stance.DEFENSIVE:
        terms.append((phrase("foe in defensive stance"), stats.data.stances.open_to_attack))
    elif Status.EXPOSED in attack.target.statuses:
        terms.append((phrase("foe changing stance"), stats.data.stances.open_to_attack))
    return terms


def to_defend(stats: Stats, attack: Attack, defence: Defence) -> Terms:
    return [*stats.terms(attack.target, defence), *attack.defence_terms]


def damage_sources(stats: Stats, attack: Attack) -> list[tuple[str, Throw]]:
    """The class's dice, and whatever the attack adds, each with its name."""
    attacker = attack.attacker
    sources = [(phrase("base damage"), stats.damage(attacker))]
    if attack.form == "power":
        sources.append((phrase("power attack"), stats.power_damage(attacker.sheet)))
    elif attack.form == "special" and (power := stats.weapon(attacker).power) and power.damage != NO_DICE:
        sources.append((power.title, power.damage))
    if attack.boost == "damage":
        sources.append((phrase("ring"), stats.data.ring.damage))
    return sources + [(title, Throw(bonus=bonus)) for title, bonus in stats.conditions.terms(attacker, "damage")]


def damage_dice(stats: Stats, attack: Attack) -> tuple[Throw, ...]:
    return tuple([dice for _, dice in damage_sources(stats, attack)])


def _effects(stats: Stats, attack: Attack) -> tuple[Effect, ...]:
    if attack.spot:
        spot = stats.data.spots[attack.spot]
        return spot.hit, spot.critical
    power = stats.weapon(attack.attacker).power if attack.form == "special" else None
    return (power.hindrance, power.hindrance) if power else (Effect(), Effect())


def _weighed(stats: Stats, effect: Effect, attack: Attack) -> Effect:
    """An effect whose burden includes the worth of the conditions that come with it."""
    if not stats.conditions.table:
        return effect
    given = {effect.status, *stats.weapon(attack.attacker).inflicts}
    return replace(effect, burden=effect.burden + sum(stats.conditions.burden(attack.target, key) for key in given))


def measure(stats: Stats, attack: Attack, *, counter: int = 0) -> CrystalBlow:
    hit, critical = [_weighed(stats, effect, attack) for effect in _effects(stats, attack)]
    factor = stats.numbers.critical_factor if attack.form in ("normal", "power") else 1
    target, dice = total(to_hit(stats, attack)), damage_dice(stats, attack)
    open_defences = [verb for verb in DEFENCES.values() if not lacks_limbs(attack.target, verb)]
    return CrystalBlow(
        Strike(stats.numbers.test, target, dice, factor, hit, critical, attack.boost == "critical"),
        tuple([(verb, total(to_defend(stats, attack, verb))) for verb in open_defences]),
        attack.needs_good_defence,
        attack.kind != "shoot",
        counter,
    )


def can_counter(combat: Combat, attack: Attack) -> bool:
    """A counter needs an arm and reach, and grants no further counter."""
    target, attacker = attack.target, attack.attacker
    armed = not lacks_limbs(target, "normal")
    return (
        attack.kind != "counter" and armed and combat.reaches(target, attacker) and may_target(combat, target, attacker)
    )


def _worth_of_a_counter(combat: Combat, attack: Attack) -> int:
    if not can_counter(combat, attack):
        return 0
    fells = combat.stats.damage(attack.target).mean >= attack.attacker.gauges[HEALTH].left
    return ai_values.FELLING_COUNTER if fells else ai_values.COUNTER


def blow_of(combat: Combat, attack: Attack) -> CrystalBlow:
    """The blow as things stand on the field."""
    return measure(combat.stats, attack, counter=_worth_of_a_counter(combat, attack))


def odds_of(combat: Combat, attack: Attack) -> Odds:
    """Its odds against the best defence."""
    return attack_odds(blow_of(combat, attack), Stake.of(attack.target))


def loss_of(combat: Combat, attack: Attack) -> float:
    """What the attack is worth to the attacker."""
    return attack_loss(blow_of(combat, attack), Stake.of(attack.target))


def is_possible(stats: Stats, attack: Attack) -> bool:
    """An action whose target is under 1 is not offered, nor an attack without an arm."""
    return not lacks_limbs(attack.attacker, attack.form) and total(to_hit(stats, attack)) >= 1
