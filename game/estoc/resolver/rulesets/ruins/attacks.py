"""Attacks with the weapon in hand: plain ones for a half action, masteries for a full one."""

from functools import partial
from math import fsum

from estoc.grid.cells import distance
from estoc.resolver.api.odds import Stake, attack_loss
from estoc.resolver.api.options import Exchange, Option
from estoc.resolver.common.targeting import in_range, in_reach
from estoc.resolver.rulesets.ruins import half_actions
from estoc.resolver.rulesets.ruins.data import UNLOADED, RuinsFighter
from estoc.resolver.rulesets.ruins.exchange import Combat
from estoc.resolver.rulesets.ruins.modifiers import Attack, measure
from estoc.resolver.rulesets.ruins.names import Kind
from estoc.resolver.rulesets.ruins.stats import Stats
from estoc.text import phrase, say

_HALF, _FULL = phrase("½ action · {dice}"), phrase("full action · {dice}")
_VERBS: dict[str, str] = {Kind.SHOT: "shoot"}


def shooting_range(stats: Stats, fighter: RuinsFighter) -> int:
    """How far it can shoot now; 0 if it cannot."""
    return 0 if stats.gear.unloaded(fighter) else stats.gear.held(fighter).range


def unload(combat: Combat, fighter: RuinsFighter) -> None:
    """Any attack empties a weapon that needs loading, even one on an adjacent foe."""
    if combat.stats.gear.held(fighter).reload:
        combat.field.set_status(fighter, UNLOADED, quietly=True)


def plain_attacks(combat: Combat, fighter: RuinsFighter, foes: list[RuinsFighter]) -> list[Attack]:
    """A strike at each foe within reach, and a shot at each within range."""
    field = combat.field
    if combat.stats.gear.unloaded(fighter):
        return []
    near = in_reach(field, fighter, foes, combat.stats.gear.held(fighter).entry.reach)
    attacks = [
        Attack(Kind.BACK_STAB if field.is_back_stab(fighter, foe) else Kind.STRIKE, fighter, foe) for foe in near
    ]
    if furthest := shooting_range(combat.stats, fighter):
        for foe in in_range(field, fighter, foes, furthest):
            adjacent = distance(fighter.cell, foe.cell) <= 1
            attacks.append(Attack(Kind.SHOT, fighter, foe, adjacent, field.has_cover(fighter, foe)))
    return attacks


def plain_option(combat: Combat, attack: Attack) -> Option:
    """One of `plain_attacks`, for a half action."""
    return combat.option(_VERBS.get(attack.kind, attack.kind), attack, partial(_make, combat, [attack], 1), _HALF)


def mastery_options(combat: Combat, fighter: RuinsFighter, plain: list[Attack]) -> list[Option]:
    """Each mastery that suits its weapon, on each foe that a plain attack could hit."""
    stats, weapon, options = combat.stats, combat.stats.gear.held(fighter), []
    for key in dict.fromkeys(fighter.sheet.masteries):
        mastery = stats.data.masteries[key]
        if plain and stats.gear.suits(mastery, fighter.sheet, weapon):
            attacks = [
                each._replace(mastery=mastery) for each in plain if (each.kind == Kind.SHOT) == bool(weapon.range)
            ]
            for attack in attacks:
                swept = [other for other in attacks if other is not attack] if mastery.sweep else []
                options.append(_mastery_option(combat, key, [attack, *swept]))
    return options


def _mastery_option(combat: Combat, key: str, attacks: list[Attack]) -> Option:
    stats, price = combat.stats, combat.stats.numbers.full_action
    option = combat.option(key, attacks[0], partial(_use_mastery, combat, attacks), _FULL)
    # Worth is by the half action, or a mastery would always look better than the two attacks that it replaces.
    option.weigh = lambda: fsum(attack_loss(measure(stats, each), Stake.of(each.target)) for each in attacks) / price
    if len(attacks) > 1:
        option.area = [each.target.cell for each in attacks]
    return option


def _use_mastery(combat: Combat, attacks: list[Attack]) -> Exchange[None]:
    first = attacks[0]
    combat.field.tell(
        Kind.MASTERY, say("{unit} uses a mastery: {title}", title=say(first.mastery.title)), first.attacker
    )
    yield from _make(combat, attacks, combat.stats.numbers.full_action)


def _make(combat: Combat, attacks: list[Attack], price: int) -> Exchange[None]:
    fighter = attacks[0].attacker
    half_actions.spend(fighter, price)
    for attack in attacks:
        if attack.target.standing:
            yield from combat.play(attack)
    unload(combat, fighter)


def free_attack(combat: Combat, holder: RuinsFighter, mover: RuinsFighter) -> Option | None:
    """A plain strike out of turn, which needs a loaded weapon and spends its load."""
    if combat.stats.gear.unloaded(holder):
        return None
    attack = Attack(Kind.FREE_ATTACK, holder, mover)

    def act() -> Exchange[bool]:
        unload(combat, holder)
        return (yield from combat.play(attack))

    option = combat.option(attack.kind, attack, act, phrase("free · {dice}"))
    if combat.stats.gear.held(holder).reload:
        option.cost = partial(say, phrase("A reload before the next attack"))
    return option
