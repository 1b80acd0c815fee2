"""Builds a blow from two fighters, with every modifier that applies."""

from typing import NamedTuple

from estoc.resolver.api.cards import Sum, Terms, counted, total
from estoc.resolver.dice.throws import Throw
from estoc.resolver.rulesets.ruins.blow import RuinsBlow
from estoc.resolver.rulesets.ruins.data import ARMOUR, Mastery, RuinsFighter, Spell
from estoc.resolver.rulesets.ruins.names import Kind
from estoc.resolver.rulesets.ruins.stats import Stats, points_left
from estoc.text import phrase, say

PLAIN = Mastery("")


class Attack(NamedTuple):
    """With the weapon in hand, unless it is a spell. `kind` is the event that it is logged as."""

    kind: str
    attacker: RuinsFighter
    target: RuinsFighter
    adjacent: bool = True
    cover: bool = False
    mastery: Mastery = PLAIN
    spell: Spell | None = None

    @property
    def inflicts(self) -> str:
        """The condition that a hit leaves, if any."""
        return (self.spell or self.mastery).inflicts


def _attack_value(stats: Stats, attack: Attack) -> Terms:
    if attack.spell:
        return stats.spell_attack(attack.attacker)
    terms = stats.weapon_attack(attack.attacker, stats.gear.held(attack.attacker), adjacent=attack.adjacent)
    cover = stats.board.cover.d20 if attack.cover else 0
    return terms + counted((attack.mastery.title, attack.mastery.attack), (phrase("cover"), cover))


def _evasion(stats: Stats, attack: Attack) -> Terms:
    trait = stats.data.resistances[attack.spell.kind].trait if attack.spell else None
    return stats.evasion(attack.target, trait)


def needed(stats: Stats, attack: Attack) -> Terms:
    """The face that the die must reach: the target's evasion, less all that the attacker adds."""
    return _evasion(stats, attack) + [(label, -value) for label, value in _attack_value(stats, attack)]


def sums(stats: Stats, attack: Attack) -> list[Sum]:
    """The same for a preview. A back-stab has no roll."""
    if attack.kind == Kind.BACK_STAB:
        return []
    return [Sum(say("Needed on the d{die}", die=stats.numbers.die), needed(stats, attack))]


def damage(stats: Stats, attack: Attack) -> Throw:
    """The dice of an ordinary hit."""
    if attack.spell:
        return attack.spell.damage
    dice = stats.weapon_damage(attack.attacker, stats.gear.held(attack.attacker))
    surprise = stats.numbers.back_stab_damage if attack.kind == Kind.BACK_STAB else 0
    return dice.times(attack.mastery.dice).plus(attack.mastery.damage + surprise)


def measure(stats: Stats, attack: Attack) -> RuinsBlow:
    """The blow of an attack."""
    target, inflicts, numbers = attack.target, attack.inflicts, stats.numbers
    source = stats.data.resistances[attack.spell.kind] if attack.spell else attack.mastery
    needs = total(_evasion(stats, attack)) - total(_attack_value(stats, attack))
    return RuinsBlow(
        dice=damage(stats, attack),
        needs=None if attack.kind == Kind.BACK_STAB else needs,
        die=numbers.die,
        critical_dice=numbers.critical_dice,
        armour=0 if source.past_armour else points_left(target, ARMOUR),
        wears=stats.data.options.armour == "pool",
        burden=stats.conditions.burden(target, inflicts),
    )


def sure_blow(stats: Stats, victim: RuinsFighter, dice: Throw, *, past_armour: bool) -> RuinsBlow:
    """Damage that needs no roll to hit: a fall, a blast, poison, an exchange won in a duel."""
    armour = 0 if past_armour else points_left(victim, ARMOUR)
    return RuinsBlow(dice=dice, armour=armour, wears=stats.data.options.armour == "pool")
