"""Attacks with the weapon in hand: plain ones for a half action, masteries for a full one."""

from functools import partial
from math import fsum

from estoc.grid.cells import distance
from estoc.resolver.api.odds import Stake, attack_loss
from estoc.resolver.api.options import Exchange, Option
from estoc.resolver.rulesets.ruins import halves
from estoc.resolver.rulesets.ruins.data import UNLOADED, RuinsFighter
from estoc.resolver.rulesets.ruins.fight import Fight
from estoc.resolver.rulesets.ruins.lore import Lore
from estoc.resolver.rulesets.ruins.measuring import BACK_STAB, SHOT, Attack, measure
from estoc.text import phrase, say

_HALF, _FULL = phrase("½ action · {dice}"), phrase("full action · {dice}")
_VERBS = {SHOT: "shoot"}


def shooting_range(lore: Lore, fighter: RuinsFighter) -> int:
    """How far it can shoot now; 0 if it cannot."""
    weapon = lore.held(fighter)
    return 0 if weapon.reload and UNLOADED in fighter.statuses else weapon.range


def loose(fight: Fight, fighter: RuinsFighter) -> None:
    """A shot empties a weapon that needs loading."""
    if fight.lore.held(fighter).reload:
        fight.field.set_status(fighter, UNLOADED, quietly=True)


def plain_attacks(fight: Fight, fighter: RuinsFighter, foes: list[RuinsFighter]) -> list[Attack]:
    """A strike at each foe within reach, and a shot at each within range."""
    field, cell, reach = fight.field, fighter.cell, fight.lore.held(fighter).entry.reach
    attacks = [
        Attack(BACK_STAB if field.is_back_stab(fighter, foe) else "strike", fighter, foe)
        for foe in foes
        if field.board.reaches(cell, foe.cell, reach)
    ]
    if furthest := shooting_range(fight.lore, fighter):
        attacks += [
            Attack(SHOT, fighter, foe, distance(cell, foe.cell) <= 1, field.has_cover(fighter, foe))
            for foe in foes
            if field.board.in_range(cell, foe.cell, furthest)
        ]
    return attacks


def plain_option(fight: Fight, attack: Attack) -> Option:
    """One of `plain_attacks`, for a half action."""
    return fight.option(_VERBS.get(attack.kind, attack.kind), attack, partial(_make, fight, [attack], 1), _HALF)


def mastery_options(fight: Fight, fighter: RuinsFighter, plain: list[Attack]) -> list[Option]:
    """Each mastery that suits its weapon, on each foe that a plain attack could hit."""
    lore, weapon, options = fight.lore, fight.lore.held(fighter), []
    for key in dict.fromkeys(fighter.sheet.masteries):
        mastery = lore.data.masteries[key]
        if plain and lore.suits(mastery, fighter.sheet, weapon):
            attacks = [each._replace(mastery=mastery) for each in plain if (each.kind == SHOT) == bool(weapon.range)]
            for attack in attacks:
                swept = [other for other in attacks if other is not attack] if mastery.sweep else []
                options.append(_mastery_option(fight, key, [attack, *swept]))
    return options


def _mastery_option(fight: Fight, key: str, attacks: list[Attack]) -> Option:
    lore, price = fight.lore, fight.lore.numbers.full_action
    option = fight.option(key, attacks[0], partial(_use_mastery, fight, attacks), _FULL)
    # Worth is by the half action, or a mastery would always look better than the two attacks that it replaces.
    option.weigh = lambda: fsum(attack_loss(measure(lore, each), Stake.of(each.target)) for each in attacks) / price
    if len(attacks) > 1:
        option.area = [each.target.cell for each in attacks]
    return option


def _use_mastery(fight: Fight, attacks: list[Attack]) -> Exchange[None]:
    first = attacks[0]
    fight.field.tell("mastery", say("{unit} uses a mastery: {title}", title=say(first.mastery.title)), first.attacker)
    yield from _make(fight, attacks, fight.lore.numbers.full_action)


def _make(fight: Fight, attacks: list[Attack], price: int) -> Exchange[None]:
    fighter = attacks[0].attacker
    halves.spend(fighter, price)
    for attack in attacks:
        if attack.target.standing:
            yield from fight.play(attack)
    if attacks[0].kind == SHOT:
        loose(fight, fighter)
