"""From two fighters and their situation to the numbers of a blow."""

from typing import NamedTuple, get_args

from estoc.resolver.api.cards import Parts, Terms, total
from estoc.resolver.api.fighters import HEALTH
from estoc.resolver.api.odds import Odds, Stake, attack_loss, attack_odds
from estoc.resolver.dice.throws import Throw
from estoc.resolver.rulesets.crystal.blow import CrystalBlow, Strike
from estoc.resolver.rulesets.crystal.data import NO_DICE, CrystalFighter, Defence, Effect, Form, Limb, Stance, Status
from estoc.resolver.rulesets.crystal.figures import Figures, Scene, stance_of
from estoc.resolver.rulesets.crystal.stances import heeds
from estoc.text import phrase

DEFENCES: dict[str, Defence] = {defence: defence for defence in get_args(Defence)}
# What a counter is worth to the computer, in points of damage. About one in four gets through.
_COUNTER, _FELLING_COUNTER = 3, 5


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
    """`damage` or `critical`. A boost to the test is one of the `attack_terms`."""
    attack_terms: Parts = ()
    defence_terms: Parts = ()

    @property
    def pressed(self) -> bool:
        """Whether only a good success defends."""
        return self.coordinated or self.kind == "back-stab"

    def helped(self, *terms: tuple[str, int]) -> "Attack":
        """With further terms to the attack test."""
        return self._replace(attack_terms=(*self.attack_terms, *terms))

    def guarded(self, *terms: tuple[str, int]) -> "Attack":
        """With further terms to the defence test."""
        return self._replace(defence_terms=(*self.defence_terms, *terms))


def to_hit(figures: Figures, attack: Attack) -> Terms:
    """The target of the attack test."""
    terms = [*figures.terms(attack.attacker, attack.form), *attack.attack_terms]
    if attack.spot:
        spot = figures.data.spots[attack.spot]
        terms.append((spot.title, spot.test))
    if attack.kind == "back-stab":
        terms.append((phrase("back-stab"), figures.numbers.back_stab))
    if stance_of(attack.target) is Stance.DEFENSIVE:
        terms.append((phrase("foe in defensive stance"), figures.data.stances.open_to_attack))
    elif Status.EXPOSED in attack.target.statuses:
        terms.append((phrase("foe changing stance"), figures.data.stances.open_to_attack))
    return terms


def to_defend(figures: Figures, attack: Attack, defence: Defence) -> Terms:
    """The target of a defence test."""
    return [*figures.terms(attack.target, defence), *attack.defence_terms]


def damage_dice(figures: Figures, attack: Attack) -> tuple[Throw, ...]:
    """The class's dice, and whatever the attack adds."""
    dice = [figures.damage(attack.attacker)]
    if attack.form == "power":
        dice.append(figures.power_damage(attack.attacker.sheet))
    elif attack.form == "special" and (power := figures.weapon(attack.attacker).power) and power.damage != NO_DICE:
        dice.append(power.damage)
    if attack.boost == "damage":
        dice.append(figures.data.ring.damage)
    return tuple(dice)


def _effects(figures: Figures, attack: Attack) -> tuple[Effect, ...]:
    if attack.spot:
        spot = figures.data.spots[attack.spot]
        return spot.hit, spot.critical
    power = figures.weapon(attack.attacker).power if attack.form == "special" else None
    return (power.hindrance, power.hindrance) if power else (Effect(), Effect())


def measure(figures: Figures, attack: Attack, *, counter: int = 0) -> CrystalBlow:
    """The blow, frozen."""
    hit, critical = _effects(figures, attack)
    factor = figures.numbers.critical_factor if attack.form in ("normal", "power") else 1
    target, dice = total(to_hit(figures, attack)), damage_dice(figures, attack)
    return CrystalBlow(
        Strike(figures.numbers.test, target, dice, factor, hit, critical, attack.boost == "critical"),
        tuple([(verb, total(to_defend(figures, attack, verb))) for verb in DEFENCES.values()]),
        attack.pressed,
        attack.kind != "shoot",
        counter,
    )


def can_counter(scene: Scene, attack: Attack) -> bool:
    """A counter needs reach, and grants no further counter."""
    target, attacker = attack.target, attack.attacker
    return attack.kind != "counter" and scene.reaches(target, attacker) and heeds(scene, target, attacker)


def _worth_of_a_counter(scene: Scene, attack: Attack) -> int:
    if not can_counter(scene, attack):
        return 0
    fells = scene.figures.damage(attack.target).mean >= attack.attacker.gauges[HEALTH].left
    return _FELLING_COUNTER if fells else _COUNTER


def blow_of(scene: Scene, attack: Attack) -> CrystalBlow:
    """The blow as things stand on the field."""
    return measure(scene.figures, attack, counter=_worth_of_a_counter(scene, attack))


def odds_of(scene: Scene, attack: Attack) -> Odds:
    """Its odds against the best defence."""
    return attack_odds(blow_of(scene, attack), Stake.of(attack.target))


def toll_of(scene: Scene, attack: Attack) -> float:
    """What the attack is worth to the attacker."""
    return attack_loss(blow_of(scene, attack), Stake.of(attack.target))


def is_possible(figures: Figures, attack: Attack) -> bool:
    """An action whose target is under 1 is not offered."""
    return total(to_hit(figures, attack)) >= 1
