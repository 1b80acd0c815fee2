"""An attack played out on the field: the roll, the defence, the wound, and the ripostes that follow."""

from collections.abc import Callable
from functools import partial

from estoc.grid.cells import distance
from estoc.resolver.api.cards import Motion, Sum, total
from estoc.resolver.api.odds import Stake
from estoc.resolver.api.options import Exchange, Option
from estoc.resolver.common.reactions import offer_counter
from estoc.resolver.rulesets.riposte import ai_values, fatigue, messages, statuses
from estoc.resolver.rulesets.riposte.attacks import Attack, riposte
from estoc.resolver.rulesets.riposte.blow import RiposteBlow, RiposteWound, Swing
from estoc.resolver.rulesets.riposte.data import MISSILES, RiposteFighter
from estoc.resolver.rulesets.riposte.defending import Defending
from estoc.resolver.rulesets.riposte.fast_odds import blow_loss, blow_odds
from estoc.resolver.rulesets.riposte.modifiers import Combat, attack_bonus
from estoc.resolver.rulesets.riposte.names import BACK_STAB, DODGE, FLURRY, NONE, SHOOT, STRAY_SHOT, Kind, Status
from estoc.resolver.rulesets.riposte.rolls import D100
from estoc.resolver.rulesets.riposte.state import RiposteTurn
from estoc.resolver.rulesets.riposte.stats import is_helpless
from estoc.text import Text, phrase, say


def option(combat: Combat, attack: Attack, act: Callable[[], Exchange[object]] | None = None) -> Option:
    """An attack as an option. Unless another act is given, choosing it only plays the attack."""
    blow = partial(combat.foreseen, attack)
    risk = 0 if attack.mark is None else ai_values.RISK_OF_FUMBLE
    return Option(
        attack.verb,
        attack.target.name,
        act=act or partial(play, combat, attack),
        reckon=lambda: blow_odds(blow(), Stake.of(attack.target)),
        weigh=lambda: blow_loss(blow(), Stake.of(attack.target)) - risk,
        detail=partial(_detail, combat, attack),
        sums=partial(_sums, combat, attack),
    )


def _sums(combat: Combat, attack: Attack) -> list[Sum]:
    sums = [Sum(say("Attack bonus"), attack_bonus(combat.stats, attack, combat.situation(attack, {})))]
    if attack.mark is not None:
        sums.append(Sum(say("Manoeuvre bonus"), combat.stats.skill(attack.attacker, attack.weapon)))
    return sums


def _detail(combat: Combat, attack: Attack) -> Text:
    bonus = f"{total(_sums(combat, attack)[0].parts):+}"
    if opening := combat.blow(attack, {}).opening:
        return say("needs over {number}, then d100{bonus}", number=opening.need, bonus=bonus)
    return say("attacks with d100{bonus}", bonus=bonus)


def play(combat: Combat, attack: Attack) -> Exchange[bool]:
    """Play an attack to its end, ripostes included. Returns whether it hit."""
    field, attacker = combat.field, attack.attacker
    field.attack(attacker, attack.target, melee=not attack.missile)
    helpers = combat.helpers(attack, foreseen=False)
    blow = combat.blow(attack, helpers)
    swing = _swing(combat, attack, blow) if _open(combat, attack, blow) else Swing()
    earned = NONE
    if swing.hit.hits:
        earned = yield from _meet(combat, Defending(combat, attack, helpers, blow, swing))
    field.reveal(attacker)
    if earned != NONE and not attack.missile:
        yield from _offer_riposte(combat, attack, earned)
    return bool(swing.hit.hits)


def _open(combat: Combat, attack: Attack, blow: RiposteBlow) -> bool:
    """The manoeuvre before a riposte or a flurry. A failure rolls once more, for a fumble."""
    field, attacker, risk = combat.field, attack.attacker, attack.weapon.fumble
    if not blow.opening:
        return True
    found = blow.opens(field.dice)
    fumbled = not found and risk and field.dice.roll(D100, phrase("fumble check")) <= risk
    field.tell(Kind.OPENING, messages.opening(_title(combat, attack), blow.opening, found=found), attacker)
    if fumbled:
        statuses.fumble(combat.stats, field, attacker)
    if attack.chain and found:
        fatigue.pay_for_riposte(combat.stats, field, attacker)
    elif found:
        field.set_status(attacker, Status.OVERREACHED, attacker.statuses.get(Status.OVERREACHED, 0) + 1)
    elif fumbled or attack.verb == FLURRY:
        attacker.get(RiposteTurn).next_flurry = 0
    return found


def _title(combat: Combat, attack: Attack) -> str:
    return (combat.stats.data.verbs.get(attack.verb) or combat.stats.board.verbs[attack.verb]).title


def _swing(combat: Combat, attack: Attack, blow: RiposteBlow) -> Swing:
    field, attacker = combat.field, attack.attacker
    if attack.missile and attack.verb != STRAY_SHOT:
        field.set_gauge(attacker, MISSILES, attacker.gauges[MISSILES].left - 1)
    rolled = blow.strike.roll(field.dice)
    swing = blow.strike.read(rolled)
    text = messages.attack(_title(combat, attack), rolled and min(rolled, blow.strike.cap), swing.hit)
    motion: Motion = "shot" if attack.missile else "blow"
    field.tell(_kind(attack), text, attacker, attack.target, motion=motion)
    if rolled is None:
        attacker.get(RiposteTurn).next_flurry = 0
        statuses.fumble(combat.stats, field, attacker)
    return swing


def _meet(combat: Combat, defending: Defending) -> Exchange[str]:
    """Returns the defence if it was a clean success, which may earn a riposte."""
    attack = defending.attack
    verb, maker = yield from defending.choose()
    verdict, landing = defending.make(verb, maker)
    if landing.diverted:
        defending.push_aside(maker)
    wound = defending.blow.meeting.land(combat.field.dice, verdict, landing)
    _wound(combat, attack.attacker, maker if landing.diverted else attack.target, wound)
    if mishap := verdict.mishap:
        statuses.suffer_mishap(combat.stats, combat.field, maker, mishap)
        yield from _stray(combat, attack, maker, mishap.shoots)
        return NONE
    if verdict.works and verb == DODGE:
        yield from defending.evade()
    return verb if verdict.works else NONE


def _wound(combat: Combat, attacker: RiposteFighter, victim: RiposteFighter, wound: RiposteWound) -> None:
    if wound.critical:
        combat.field.tell(Kind.CRITICAL, say(wound.critical.text or phrase("{unit} suffers a critical")), victim)
    if hits := wound.damage + wound.diverted:
        combat.field.hurt(victim, hits, attacker)
    if wound.critical:
        statuses.injure(combat.stats, combat.field, victim, wound.critical)


def _stray(combat: Combat, attack: Attack, shooter: RiposteFighter, whom: str) -> Exchange[None]:
    """An ally's shot gone wrong is an attack that nobody can defend."""
    if not whom:
        return
    struck = {"attacker": attack.attacker, "victim": attack.target}.get(whom) or _bystander(combat, attack, shooter)
    able = shooter.standing and struck is not shooter
    if able and struck and struck.standing and Status.EVADING not in struck.statuses:
        yield from play(combat, Attack(STRAY_SHOT, shooter, struck, combat.stats.held(shooter)))


def _bystander(combat: Combat, attack: Attack, shooter: RiposteFighter) -> RiposteFighter | None:
    """Someone near the target, whom the shooter's side sees, picked by a die."""
    field, furthest = combat.field, combat.stats.numbers.stray_distance
    seen = (*field.allies(shooter), *field.foes(shooter))
    near = [each for each in seen if distance(each.cell, attack.target.cell) <= furthest]
    if len(near) > 1:
        return near[field.dice.roll(len(near), phrase("bystander")) - 1]
    return near[0] if near else None


def _offer_riposte(combat: Combat, attack: Attack, after: str) -> Exchange[None]:
    fighter, foe = attack.target, attack.attacker
    close = combat.beside(fighter, foe) if after == DODGE else combat.in_reach(fighter, foe)
    able = fighter.standing and not is_helpless(fighter) and combat.field.knows(fighter, foe)
    answer = riposte(combat.stats, fighter, foe, after, attack.chain)
    if answer and close and able and foe.standing and Status.EVADING not in foe.statuses:
        yield from offer_counter(fighter, foe, option(combat, answer))


def _kind(attack: Attack) -> str:
    """What simulations count it as."""
    if attack.back_stab:
        return BACK_STAB
    return "riposte-back" if attack.chain > 1 else "shot" if attack.verb == SHOOT else attack.verb
