"""Wounds, boons and hindrances: how they are given, and how they wear off."""

from estoc.resolver.common.items import drop_held
from estoc.resolver.common.statuses import bleed, count_down
from estoc.resolver.dice.throws import Throw
from estoc.resolver.rulesets.crystal.data import CrystalFighter, Effect, Limb
from estoc.resolver.rulesets.crystal.names import Kind, Status
from estoc.resolver.rulesets.crystal.state import Bleeding, CrystalTurn
from estoc.resolver.rulesets.crystal.stats import PAIR, USELESS, Combat
from estoc.text import Text, phrase, say

_HURT = {"arm": Status.HURT_ARM, "leg": Status.HURT_LEG}


def inflict(combat: Combat, victim: CrystalFighter, effect: Effect, limb: Limb = "arm") -> None:
    """Apply an effect to a unit that still stands."""
    if not victim.standing:
        return
    if effect.fatal:
        combat.field.down(victim)
        return
    if effect.status:
        give_status(combat, victim, effect.status)
    if effect.limb:
        _maim(combat, victim, limb, effect.limb)
    if effect.bleeds.highest > 0:
        _open_wound(combat, victim, effect)


def give_status(combat: Combat, fighter: CrystalFighter, status: str) -> None:
    """Give a condition, or a status that bears on tests. Its level counts the turns that are left, if it wears off."""
    if status in combat.stats.conditions.table:
        combat.stats.conditions.give(combat.field, fighter, status)
    else:
        combat.field.set_status(fighter, status, combat.stats.data.influences[status].turns or 1)


def start_with(combat: Combat, fighter: CrystalFighter, status: str, level: int) -> None:
    """Give a status that a map starts a unit with. Level 0 is the status's usual one."""
    data = combat.stats.data
    timed = data.influences.get(status) or data.conditions.get(status)
    usual = timed.turns if timed else 0
    if status == Status.BLEEDING:
        fighter.get(Bleeding).dice, usual = str(data.numbers.bleeding), round(data.numbers.bleeding.mean)
    combat.field.set_status(fighter, status, level or usual or 1, quietly=True)


def _maim(combat: Combat, victim: CrystalFighter, limb: Limb, how: str) -> None:
    field, useless = combat.field, victim.statuses.get(USELESS[limb], 0)
    if how == "hurt":
        field.set_status(victim, _HURT[limb], int(useless < PAIR))
        return
    if how == "severed":
        field.tell(Kind.SEVER, say("{unit} loses an arm") if limb == "arm" else say("{unit} loses a leg"), victim)
        field.set_status(victim, Status.SEVERED, quietly=True)
    field.set_status(victim, _HURT[limb], 0)
    field.set_status(victim, USELESS[limb], min(PAIR, useless + 1))
    if limb == "arm":
        disarm(combat, victim, say("{unit}'s useless arm drops the weapon"))


def disarm(combat: Combat, fighter: CrystalFighter, cause: Text) -> None:
    """Its weapon falls at its feet."""
    if fighter.weapon:
        combat.field.tell(Kind.DISARM, cause, fighter)
        drop_held(combat.field, fighter)


def bleeding(fighter: CrystalFighter) -> Throw:
    """What it loses at the start of each turn."""
    return Throw.parse(fighter.get(Bleeding).dice) if Status.BLEEDING in fighter.statuses else Throw()


def _open_wound(combat: Combat, victim: CrystalFighter, effect: Effect) -> None:
    """Wounds do not add up: the worse dice and the longer time count."""
    field = combat.field
    dice = max(effect.bleeds, bleeding(victim), key=lambda throw: throw.mean)
    turns = max(field.dice.throw(effect.turns, phrase("turns")), victim.statuses.get(Status.BLEEDING, 0))
    victim.get(Bleeding).dice = str(dice)
    field.tell(
        Kind.WOUND, say("{unit} will bleed {dice} a turn. Turns left: {turns}", dice=str(dice), turns=turns), victim
    )
    field.set_status(victim, Status.BLEEDING, turns, quietly=True)


def begin_turn(combat: Combat, fighter: CrystalFighter) -> None:
    """It bleeds and suffers its conditions, unless this turn is a banked one."""
    if fighter.get(CrystalTurn).banked:
        return
    combat.stats.conditions.begin_turn(combat.field, fighter)
    if Status.BLEEDING in fighter.statuses and fighter.standing:
        bleed(combat.field, fighter, combat.field.dice.throw(bleeding(fighter), phrase("bleeding")))
        count_down(combat.field, fighter, Status.BLEEDING)


def end_turn(combat: Combat, fighter: CrystalFighter) -> None:
    """Each passing boon or hindrance has a turn less to run, unless this turn was a banked one."""
    if fighter.get(CrystalTurn).banked:
        return
    combat.stats.conditions.end_turn(combat.field, fighter)
    for status in list(fighter.statuses):
        if (influence := combat.stats.data.influences.get(status)) and influence.turns:
            count_down(combat.field, fighter, status)
