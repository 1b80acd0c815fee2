"""From an attack and where it is made, to the numbers of its blow."""

from collections.abc import Mapping
from typing import NamedTuple

from estoc.grid.cells import Arc
from estoc.resolver.api.cards import Terms, total
from estoc.resolver.rulesets.riposte.attack_table import Strike
from estoc.resolver.rulesets.riposte.attacks import HOLD, STRAY_SHOT, Attack
from estoc.resolver.rulesets.riposte.blow import Meeting, RiposteBlow
from estoc.resolver.rulesets.riposte.data import SHIELD, RiposteFighter
from estoc.resolver.rulesets.riposte.defences import guard_of, own_defences
from estoc.resolver.rulesets.riposte.stats import Stats, is_helpless, terms
from estoc.text import phrase


class Situation(NamedTuple):
    """What the board adds to an attack."""

    arc: Arc = Arc.FRONT
    cover: int = 0
    in_reach: bool = False
    """Whether the target could strike back."""
    helpers: Mapping[str, RiposteFighter] = {}
    """The ally who would make each of the allies' defences."""


def attack_bonus(stats: Stats, attack: Attack, situation: Situation) -> Terms:
    """All that is added to the open roll."""
    rule, target = stats.data.attacking, attack.target
    return terms(
        *stats.offence(attack.attacker, attack.weapon),
        *attack.modifiers,
        (phrase("flank"), rule.flank if situation.arc is Arc.FLANK else 0),
        (phrase("rear"), rule.rear if situation.arc is Arc.REAR else 0),
        (phrase("back-stab"), rule.back_stab if attack.back_stab else 0),
        (phrase("stunned or prone"), rule.helpless if is_helpless(target) else 0),
        (phrase("cover"), situation.cover),
        *[(name, -value) for name, value in stats.defence(target)],
    )


def measure(stats: Stats, attack: Attack, situation: Situation) -> RiposteBlow:
    """The blow."""
    data, weapon, target = stats.data, attack.weapon, attack.target
    makers = {} if attack.verb == STRAY_SHOT else dict.fromkeys(own_defences(stats, attack), target)
    makers.update(situation.helpers)
    guards = [guard_of(stats, attack, verb, maker, in_reach=situation.in_reach) for verb, maker in makers.items()]
    family, shield = stats.family(weapon), None
    if SHIELD in makers:
        defence = total(stats.defence(target))
        shield = max(0, defence * data.numbers.shield_percent // 100 - defence)
    bonus = total(attack_bonus(stats, attack, situation))
    return RiposteBlow(
        Strike(data.open_roll, bonus, weapon.fumble, family.table[target.armour], data.attacking.cap, shield),
        Meeting(stats.woundings[family.holds if attack.verb == HOLD else weapon.criticals], tuple(guards)),
        None if attack.mark is None else stats.manoeuvre(attack.mark, stats.skill(attack.attacker, weapon)),
    )
