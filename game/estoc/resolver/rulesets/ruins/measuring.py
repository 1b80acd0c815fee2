"""From what an attacker has chosen to the numbers of its blow."""

from typing import NamedTuple

from estoc.resolver.api.cards import Sum, Terms, counted, total
from estoc.resolver.dice.throws import Throw
from estoc.resolver.rulesets.ruins import figures
from estoc.resolver.rulesets.ruins.blow import RuinsBlow
from estoc.resolver.rulesets.ruins.data import ARMOUR, Mastery, RuinsFighter, Spell
from estoc.resolver.rulesets.ruins.lore import Lore
from estoc.text import phrase, say

PLAIN = Mastery("")
BACK_STAB, SHOT = "back-stab", "shot"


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


def _attack_value(lore: Lore, attack: Attack) -> Terms:
    if attack.spell:
        return figures.spell_attack(lore, attack.attacker)
    terms = figures.weapon_attack(lore, attack.attacker, lore.held(attack.attacker), adjacent=attack.adjacent)
    cover = lore.board.cover.d20 if attack.cover else 0
    return terms + counted((attack.mastery.title, attack.mastery.attack), (phrase("cover"), cover))


def _evasion(lore: Lore, attack: Attack) -> Terms:
    trait = lore.data.resistances[attack.spell.kind].trait if attack.spell else None
    return figures.evasion(lore, attack.target, trait)


def sums(lore: Lore, attack: Attack) -> list[Sum]:
    """Both sides of the roll to hit."""
    if attack.kind == BACK_STAB:
        return []
    return [
        Sum(say("Added to the d{die}", die=lore.numbers.die), _attack_value(lore, attack)),
        Sum(say("Needed to hit"), _evasion(lore, attack)),
    ]


def damage(lore: Lore, attack: Attack) -> Throw:
    """The dice of an ordinary hit."""
    if attack.spell:
        return attack.spell.damage
    dice = figures.weapon_damage(lore, attack.attacker, lore.held(attack.attacker))
    surprise = lore.numbers.back_stab_damage if attack.kind == BACK_STAB else 0
    return dice.times(attack.mastery.dice).plus(attack.mastery.damage + surprise)


def measure(lore: Lore, attack: Attack) -> RuinsBlow:
    """The blow of an attack."""
    target, inflicts, numbers = attack.target, attack.inflicts, lore.numbers
    source = lore.data.resistances[attack.spell.kind] if attack.spell else attack.mastery
    needs = total(_evasion(lore, attack)) - total(_attack_value(lore, attack))
    return RuinsBlow(
        dice=damage(lore, attack),
        needs=None if attack.kind == BACK_STAB else needs,
        die=numbers.die,
        critical_dice=numbers.critical_dice,
        armour=0 if source.past_armour else figures.left(target, ARMOUR),
        wears=lore.data.options.armour == "pool",
        burden=lore.data.conditions[inflicts].worth if inflicts and inflicts not in target.statuses else 0,
    )


def sure_blow(lore: Lore, victim: RuinsFighter, dice: Throw, *, past_armour: bool) -> RuinsBlow:
    """Damage that needs no roll to hit: a fall, a blast, poison, an exchange won in a duel."""
    armour = 0 if past_armour else figures.left(victim, ARMOUR)
    return RuinsBlow(dice=dice, armour=armour, wears=lore.data.options.armour == "pool")
