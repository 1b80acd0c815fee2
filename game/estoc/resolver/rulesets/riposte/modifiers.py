"""The numbers of a blow, with everything that modifies them: arcs, cover, and allies who could step in."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import replace

from estoc.grid.cells import Arc, arc, is_behind
from estoc.resolver.api.cards import Terms, total
from estoc.resolver.rulesets.riposte.attacks import Attack
from estoc.resolver.rulesets.riposte.blow import Meeting, RiposteBlow, Strike
from estoc.resolver.rulesets.riposte.data import RiposteField, RiposteFighter
from estoc.resolver.rulesets.riposte.defences import allies_defences, defence_terms, guard_of, own_defences
from estoc.resolver.rulesets.riposte.names import HOLD, SHIELD, STRAY_SHOT
from estoc.resolver.rulesets.riposte.state import Effort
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
    data, weapon, target = stats.data, attack.weapon, attack.target
    makers = {} if attack.verb == STRAY_SHOT else dict.fromkeys(own_defences(stats, attack), target)
    makers.update(situation.helpers)
    guards = [guard_of(stats, attack, verb, maker, in_reach=situation.in_reach) for verb, maker in makers.items()]
    family, shield = stats.family(weapon), None
    if SHIELD in makers:
        defence = total(stats.defence(target))
        shield = max(0, defence * data.numbers.shield_percent // 100 - defence)
    bonus = total(attack_bonus(stats, attack, situation))
    extra = stats.conditions.total(attack.attacker, "damage")
    wounding = stats.woundings[family.holds if attack.verb == HOLD else weapon.criticals]
    if weapon.inflicts:
        wounding = replace(wounding, burden=sum(stats.conditions.burden(target, key) for key in weapon.inflicts))
    return RiposteBlow(
        Strike(data.open_roll, bonus, weapon.fumble, family.table[target.armour], data.attacking.cap, shield, extra),
        Meeting(wounding, tuple(guards)),
        None if attack.mark is None else stats.manoeuvre(attack.mark, stats.skill(attack.attacker, weapon)),
    )


Helpers = dict[str, list[RiposteFighter]]


class Combat(NamedTuple):
    """The rules' numbers, and the battle that they are applied to."""

    stats: Stats
    field: RiposteField

    def in_reach(self, fighter: RiposteFighter, other: RiposteFighter) -> bool:
        return self.field.board.reaches(fighter.cell, other.cell, self.stats.melee_weapon(fighter).reach)

    def beside(self, fighter: RiposteFighter, other: RiposteFighter) -> bool:
        return self.field.board.reaches(fighter.cell, other.cell, 1)

    def in_range(self, shooter: RiposteFighter, other: RiposteFighter) -> bool:
        return self.field.board.in_range(shooter.cell, other.cell, self.stats.held(shooter).range)

    def helpers(self, attack: Attack, *, foreseen: bool) -> Helpers:
        """Who could make each of the allies' defences, ablest first. The attacker foresees only those that it sees."""
        field, stats, target, helpers = self.field, self.stats, attack.target, Helpers()
        for ally in field.allies(target) if attack.verb != STRAY_SHOT else ():
            unable = ally.get(Effort).stepped_in or is_helpless(ally)
            if unable or (foreseen and not field.knows(attack.attacker, ally)):
                continue
            aiming = self.in_range(ally, target) and not is_behind(ally.cell, ally.facing, target.cell)
            for verb in allies_defences(stats, attack, ally, beside=self.beside(ally, target), aiming=aiming):
                helpers.setdefault(verb, []).append(ally)
        return {verb: self._ablest_first(attack, verb, allies) for verb, allies in helpers.items()}

    def _ablest_first(self, attack: Attack, verb: str, allies: list[RiposteFighter]) -> list[RiposteFighter]:
        if len(allies) == 1:
            return allies
        return sorted(allies, key=lambda ally: -total(defence_terms(self.stats, attack, verb, ally)))

    def situation(self, attack: Attack, helpers: Helpers) -> Situation:
        attacker, target = attack.attacker, attack.target
        covered = attack.missile and self.field.has_cover(attacker, target)
        return Situation(
            arc(target.cell, target.facing, attacker.cell),
            self.stats.board.cover.d100 if covered else 0,
            not attack.missile and self.in_reach(target, attacker),
            {verb: allies[0] for verb, allies in helpers.items()},
        )

    def blow(self, attack: Attack, helpers: Helpers) -> RiposteBlow:
        return measure(self.stats, attack, self.situation(attack, helpers))

    def foreseen(self, attack: Attack) -> RiposteBlow:
        """The blow as far as the attacker's side can tell."""
        return self.blow(attack, self.helpers(attack, foreseen=True))
