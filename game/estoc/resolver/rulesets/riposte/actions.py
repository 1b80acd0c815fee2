"""What a fighter may do on its turn."""

from functools import partial

from estoc.resolver.api.options import Exchange, Option
from estoc.resolver.common.statuses import stand_up
from estoc.resolver.rulesets.riposte import ai_values, exchange, healing
from estoc.resolver.rulesets.riposte.attacks import Attack, flurry, on_its_turn
from estoc.resolver.rulesets.riposte.data import RiposteFighter
from estoc.resolver.rulesets.riposte.modifiers import Combat
from estoc.resolver.rulesets.riposte.names import BACK_STAB, HOLD, SHOOT, STRIKE, Status
from estoc.resolver.rulesets.riposte.state import RiposteTurn
from estoc.resolver.rulesets.riposte.stats import Stats


def options(combat: Combat, fighter: RiposteFighter) -> list[Option]:
    """Attacks first."""
    if Status.STUNNED in fighter.statuses:
        return []
    if Status.PRONE in fighter.statuses:
        busy = fighter.turn.walked or fighter.turn.actions
        return [] if busy else [Option("stand-up", act=partial(_stand, combat, fighter), weigh=ai_values.STANDING_UP)]
    if fighter.turn.actions:
        return _flurries(combat, fighter)
    return ([] if Status.WINDED in fighter.statuses else _attacks(combat, fighter)) + healing.options(combat, fighter)


def _targets(combat: Combat, fighter: RiposteFighter, *, shooting: bool) -> list[RiposteFighter]:
    """A foe that could be touched is too close to shoot, and one that is evading cannot be attacked at all."""
    if not shooting:
        foes = [foe for foe in combat.field.foes(fighter) if combat.in_reach(fighter, foe)]
    elif combat.stats.has_missile_ready(fighter):
        foes = [foe for foe in combat.field.foes(fighter) if combat.in_range(fighter, foe)]
        foes = [foe for foe in foes if not combat.beside(fighter, foe)]
    else:
        return []
    return [foe for foe in foes if Status.EVADING not in foe.statuses]


def _attacks(combat: Combat, fighter: RiposteFighter) -> list[Option]:
    held, weapon = combat.stats.held(fighter), combat.stats.melee_weapon(fighter)
    strikes, holds = [], []
    for foe in _targets(combat, fighter, shooting=False):
        behind = combat.field.is_back_stab(fighter, foe)
        strike = on_its_turn(BACK_STAB if behind else STRIKE, fighter, foe, weapon)._replace(back_stab=behind)
        strikes.append(strike)
        if combat.stats.family(weapon).holds:
            holds.append(strike._replace(verb=HOLD))
    shots = [on_its_turn(SHOOT, fighter, foe, held) for foe in _targets(combat, fighter, shooting=True)]
    return [exchange.option(combat, each, partial(_attack, combat, each)) for each in (*strikes, *shots, *holds)]


def _attack(combat: Combat, attack: Attack) -> Exchange[bool]:
    fighter, turn = attack.attacker, attack.attacker.get(RiposteTurn)
    fighter.turn.actions += 1
    if attack.verb != HOLD and (attack.weapon.repeating or not attack.missile):
        turn.next_flurry, turn.walked_before_attack, turn.shooting = 1, fighter.turn.walked, attack.missile
    return exchange.play(combat, attack)


def attack_rate(stats: Stats, fighter: RiposteFighter, verb: str) -> float:
    """What flurries make of an attack's worth."""
    if verb == SHOOT:
        return 1 + ai_values.FLURRY_OF_SHOTS * stats.held(fighter).repeating
    return 1 + ai_values.FLURRY_OF_BLOWS * (verb in (STRIKE, BACK_STAB))


def _flurries(combat: Combat, fighter: RiposteFighter) -> list[Option]:
    """The next extra attack, unless the fighter has moved since its first."""
    turn = fighter.get(RiposteTurn)
    if not turn.next_flurry or turn.walked_before_attack != fighter.turn.walked:
        return []
    shooting = turn.shooting
    weapon = combat.stats.held(fighter) if shooting else combat.stats.melee_weapon(fighter)
    options = []
    for foe in _targets(combat, fighter, shooting=shooting):
        attack = flurry(combat.stats, fighter, foe, weapon, turn.next_flurry)
        attack = attack._replace(back_stab=not shooting and combat.field.is_back_stab(fighter, foe))
        options.append(exchange.option(combat, attack, partial(_flurry, combat, fighter, attack)))
    return options


def _flurry(combat: Combat, fighter: RiposteFighter, attack: Attack) -> Exchange[bool]:
    fighter.get(RiposteTurn).next_flurry += 1
    return exchange.play(combat, attack)


def _stand(combat: Combat, fighter: RiposteFighter) -> None:
    stand_up(combat.field, fighter)
    fighter.get(RiposteTurn).stood_up = True
