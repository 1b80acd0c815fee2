"""An attack played out on the field: the roll, the defence, the wound, and the ripostes that follow."""

from collections.abc import Callable
from functools import partial

from estoc.grid.cells import distance
from estoc.resolver.api.cards import Highlight, Motion, Sum, total
from estoc.resolver.api.odds import Stake
from estoc.resolver.api.options import Exchange, Option
from estoc.resolver.common.reactions import offer_counter
from estoc.resolver.dice.rolling import Dice
from estoc.resolver.rulesets.riposte import ai_values, fatigue, messages, statuses
from estoc.resolver.rulesets.riposte.attacks import Attack, riposte
from estoc.resolver.rulesets.riposte.blow import Landing, RiposteBlow, RiposteWound, Swing
from estoc.resolver.rulesets.riposte.data import MISSILES, RiposteFighter
from estoc.resolver.rulesets.riposte.defending import Defending
from estoc.resolver.rulesets.riposte.fast_odds import blow_loss, blow_odds
from estoc.resolver.rulesets.riposte.modifiers import Combat, attack_bonus
from estoc.resolver.rulesets.riposte.names import BACK_STAB, DODGE, FLURRY, NONE, SHOOT, STRAY_SHOT, Kind, Status
from estoc.resolver.rulesets.riposte.rolls import D100
from estoc.resolver.rulesets.riposte.state import Effort, RiposteTurn
from estoc.resolver.rulesets.riposte.stats import is_helpless
from estoc.resolver.rulesets.riposte.tips import tips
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
        cost=partial(_cost, combat, attack),
        tips=partial(tips, combat, attack),
    )


def _sums(combat: Combat, attack: Attack) -> list[Sum]:
    sums = [Sum(say("Attack bonus"), attack_bonus(combat.stats, attack, combat.situation(attack, {})))]
    if attack.mark is not None:
        sums.append(Sum(say("Manoeuvre bonus"), combat.stats.skill(attack.attacker, attack.weapon)))
    return sums


def _detail(combat: Combat, attack: Attack) -> Text:
    bonus = f"{total(_sums(combat, attack)[0].parts):+}"
    if opening := combat.blow(attack, {}).opening:
        return say("{needs} for an opening, then attacks with d100{bonus}", needs=messages.needs(opening), bonus=bonus)
    return say("attacks with d100{bonus}", bonus=bonus)


def _cost(combat: Combat, attack: Attack) -> Text | None:
    if attack.verb == FLURRY:
        return say("−{points} to parries until the next turn", points=combat.stats.data.flurries.parry)
    points = fatigue.cost_of_riposte(combat.stats, attack.attacker) if attack.chain else 0
    if points > attack.attacker.get(Effort).tired:
        return say("−{points} to attack rolls next turn", points=points)
    return None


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
    text = messages.opening(combat.stats, attack, blow.opening, field.dice.peek(), found=found)
    fumbled = not found and risk and _fumbles(field.dice, risk)
    field.tell(Kind.OPENING, text, attacker, highlight="fumble" if fumbled else "")
    if fumbled:
        statuses.fumble(combat.stats, field, attacker)
    if attack.chain and found:
        fatigue.pay_for_riposte(combat.stats, field, attacker)
    elif found:
        field.set_status(attacker, Status.OVERREACHED, attacker.statuses.get(Status.OVERREACHED, 0) + 1, quietly=True)
    elif fumbled or attack.verb == FLURRY:
        attacker.get(RiposteTurn).next_flurry = 0
    return found


def _fumbles(dice: Dice, risk: int) -> bool:
    fumbled = dice.roll(D100, phrase("fumble check")) <= risk
    dice.remark(phrase("a fumble") if fumbled else phrase("no fumble"))
    return fumbled


def _swing(combat: Combat, attack: Attack, blow: RiposteBlow) -> Swing:
    field, attacker = combat.field, attack.attacker
    if attack.missile and attack.verb != STRAY_SHOT:
        field.set_gauge(attacker, MISSILES, attacker.gauges[MISSILES].left - 1)
    rolled = blow.strike.roll(field.dice)
    swing = blow.strike.read(rolled)
    bonus = attack_bonus(combat.stats, attack, combat.situation(attack, {}))
    motion: Motion = "shot" if attack.missile else "blow"
    shown: Highlight = "back-stab" if attack.back_stab else "riposte" if attack.chain else ""
    field.tell(
        _kind(attack),
        messages.attack(combat.stats, attack, blow.strike, bonus, rolled),
        attacker,
        attack.target,
        motion=motion,
        sort="hit" if swing.hit.hits else "miss",
        highlight="fumble" if rolled is None else shown,
        incoming=swing.hit.hits or None,
    )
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
    _wound(combat, attack, maker if landing.diverted else attack.target, landing, wound)
    if mishap := verdict.mishap:
        statuses.suffer_mishap(combat.stats, combat.field, maker, mishap)
        yield from _stray(combat, attack, maker, mishap.shoots)
        return NONE
    if verdict.works and verb == DODGE:
        yield from defending.evade()
    return verb if verdict.works else NONE


def _wound(combat: Combat, attack: Attack, victim: RiposteFighter, landing: Landing, wound: RiposteWound) -> None:
    field, hits = combat.field, wound.damage + wound.diverted
    if wound.critical:
        text = messages.critical(combat.stats, wound.critical, landing.hit.severity, field.dice.peek())
        grave = wound.critical.out or wound.critical.stunned
        field.tell(Kind.CRITICAL, text, victim, highlight="critical" if grave else "", incoming=hits)
    if added_up := messages.damage(landing, wound):
        field.tell(Kind.DAMAGE, added_up, attack.attacker, victim, incoming=hits)
    if hits:
        field.hurt(victim, hits, attack.attacker)
        for condition in attack.weapon.inflicts:
            combat.stats.conditions.give(field, victim, condition)
    if wound.critical:
        statuses.injure(combat.stats, field, victim, wound.critical)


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
