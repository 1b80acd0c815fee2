"""An attack before any die is rolled: who, with what, and how it was earned."""

from typing import NamedTuple

from estoc.resolver.rulesets.riposte.data import RiposteFighter, Weapon
from estoc.resolver.rulesets.riposte.names import FLURRY, RIPOSTE, Status
from estoc.resolver.rulesets.riposte.stats import Stats
from estoc.text import phrase


class Attack(NamedTuple):
    verb: str
    attacker: RiposteFighter
    target: RiposteFighter
    weapon: Weapon
    modifiers: tuple[tuple[str, int], ...] = ()
    mark: int | None = None
    """The mark of the manoeuvre that must come first."""
    chain: int = 0
    """Its place in a chain of ripostes, from 1."""
    back_stab: bool = False

    @property
    def missile(self) -> bool:
        return bool(self.weapon.range)


def on_its_turn(verb: str, attacker: RiposteFighter, target: RiposteFighter, weapon: Weapon) -> Attack:
    """An attack on the attacker's own turn. Fatigue weakens no other."""
    return Attack(verb, attacker, target, weapon, ((phrase("fatigue"), -attacker.statuses.get(Status.TIRED, 0)),))


def flurry(stats: Stats, attacker: RiposteFighter, target: RiposteFighter, weapon: Weapon, extra: int) -> Attack:
    """The turn's first, second or later extra attack."""
    attack, rule = on_its_turn(FLURRY, attacker, target, weapon), stats.data.flurries
    haste = phrase("flurry"), -min(rule.most, rule.step * extra)
    return attack._replace(modifiers=(*attack.modifiers, haste), mark=stats.ladder(extra - 1 - weapon.held_by_middle))


def riposte(stats: Stats, fighter: RiposteFighter, foe: RiposteFighter, after: str, chain: int) -> Attack | None:
    """The answer that a defence earns, if any, against an attack with this place in the chain."""
    answer = stats.data.defences[after].riposte
    if not answer:
        return None
    mark = stats.ladder(chain - 1) if chain else stats.marks[answer.difficulty]
    modifier = phrase("riposte"), stats.data.ripostes.back if chain else answer.attack
    return Attack(RIPOSTE, fighter, foe, stats.melee_weapon(fighter), (modifier,), mark, chain + 1)
