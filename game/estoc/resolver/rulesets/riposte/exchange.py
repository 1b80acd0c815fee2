"""An attack played out on the field: the roll, the defence, the wound, and the ripostes that follow."""

from collections.abc import Callable
from functools import partial

from estoc.grid.cells import distance
from estoc.resolver.api.cards import Motion, Sum, total
from estoc.resolver.api.odds import Stake
from estoc.resolver.api.options import Exchange, Option
from estoc.resolver.common.reactions import offer_counter
from estoc.resolver.rulesets.riposte import fatigue, messages, statuses
from estoc.resolver.rulesets.riposte.attack_table import Swing
from estoc.resolver.rulesets.riposte.attacks import BACK_STAB, FLURRY, SHOOT, STRAY_SHOT, Attack, riposte
from estoc.resolver.rulesets.riposte.blow import RiposteBlow, RiposteWound
from estoc.resolver.rulesets.riposte.data import DODGE, MISSILES, NONE, RiposteFighter, Status
from estoc.resolver.rulesets.riposte.defending import Defending
from estoc.resolver.rulesets.riposte.fast_odds import blow_loss
from estoc.resolver.rulesets.riposte.modifiers import attack_bonus
from estoc.resolver.rulesets.riposte.reckoning import blow_odds
from estoc.resolver.rulesets.riposte.rolls import D100
from estoc.resolver.rulesets.riposte.state import RiposteTurn
from estoc.resolver.rulesets.riposte.stats import is_helpless
from estoc.resolver.rulesets.riposte.surveying import Combat
from estoc.text import Text, phrase, say

_RISK_OF_A_MANOEUVRE = 0.008
"""What the chance of a fumble takes from the worth of a riposte or a flurry."""


class Fight:
    """The riposte rules on one field."""

    def __init__(self, combat: Combat) -> None:
        self.combat, self.field, self.stats = combat, combat.field, combat.stats

    def option(self, attack: Attack, act: Callable[[], Exchange[object]] | None = None) -> Option:
        """An attack as an option. Unless another act is given, choosing it only plays the attack."""
        blow = partial(self.combat.foreseen, attack)
        risk = 0 if attack.mark is None else _RISK_OF_A_MANOEUVRE
        return Option(
            attack.verb,
            attack.target.name,
            act=act or partial(self.play, attack),
            reckon=lambda: blow_odds(blow(), Stake.of(attack.target)),
            weigh=lambda: blow_loss(blow(), Stake.of(attack.target)) - risk,
            detail=partial(self._detail, attack),
            sums=partial(self._sums, attack),
        )

    def _sums(self, attack: Attack) -> list[Sum]:
        sums = [Sum(say("Attack bonus"), attack_bonus(self.stats, attack, self.combat.situation(attack, {})))]
        if attack.mark is not None:
            sums.append(Sum(say("Manoeuvre bonus"), self.stats.skill(attack.attacker, attack.weapon)))
        return sums

    def _detail(self, attack: Attack) -> Text:
        bonus = f"{total(self._sums(attack)[0].parts):+}"
        if opening := self.combat.blow(attack, {}).opening:
            return say("needs over {number}, then d100{bonus}", number=opening.need, bonus=bonus)
        return say("attacks with d100{bonus}", bonus=bonus)

    def play(self, attack: Attack) -> Exchange[bool]:
        """Play an attack to its end, ripostes included. Returns whether it hit."""
        field, attacker = self.field, attack.attacker
        field.attack(attacker, attack.target, melee=not attack.missile)
        helpers = self.combat.helpers(attack, foreseen=False)
        blow = self.combat.blow(attack, helpers)
        swing = self._swing(attack, blow) if self._open(attack, blow) else Swing()
        earned = NONE
        if swing.hit.hits:
            earned = yield from self._meet(Defending(self.combat, attack, helpers, blow, swing))
        field.reveal(attacker)
        if earned != NONE and not attack.missile:
            yield from self._offer_riposte(attack, earned)
        return bool(swing.hit.hits)

    def _open(self, attack: Attack, blow: RiposteBlow) -> bool:
        """The manoeuvre before a riposte or a flurry. A failure rolls once more, for a fumble."""
        field, attacker, risk = self.field, attack.attacker, attack.weapon.fumble
        if not blow.opening:
            return True
        found = blow.opens(field.dice)
        fumbled = not found and risk and field.dice.roll(D100, phrase("fumble check")) <= risk
        field.tell("opening", messages.opening(self._title(attack), blow.opening, found=found), attacker)
        if fumbled:
            statuses.fumble(self.stats, field, attacker)
        if attack.chain and found:
            fatigue.pay_for_riposte(self.stats, field, attacker)
        elif found:
            field.set_status(attacker, Status.OVERREACHED, attacker.statuses.get(Status.OVERREACHED, 0) + 1)
        elif fumbled or attack.verb == FLURRY:
            attacker.get(RiposteTurn).next_flurry = 0
        return found

    def _title(self, attack: Attack) -> str:
        return (self.stats.data.verbs.get(attack.verb) or self.combat.board.verbs[attack.verb]).title

    def _swing(self, attack: Attack, blow: RiposteBlow) -> Swing:
        field, attacker = self.field, attack.attacker
        if attack.missile and attack.verb != STRAY_SHOT:
            field.set_gauge(attacker, MISSILES, attacker.gauges[MISSILES].left - 1)
        rolled = blow.strike.roll(field.dice)
        swing = blow.strike.read(rolled)
        text = messages.attack(self._title(attack), rolled and min(rolled, blow.strike.cap), swing.hit)
        motion: Motion = "shot" if attack.missile else "blow"
        field.tell(_kind(attack), text, attacker, attack.target, motion=motion)
        if rolled is None:
            attacker.get(RiposteTurn).next_flurry = 0
            statuses.fumble(self.stats, field, attacker)
        return swing

    def _meet(self, defending: Defending) -> Exchange[str]:
        """Returns the defence if it was a clean success, which may earn a riposte."""
        attack = defending.attack
        verb, maker = yield from defending.choose()
        verdict, landing = defending.make(verb, maker)
        if landing.diverted:
            defending.push_aside(maker)
        wound = defending.blow.meeting.land(self.field.dice, verdict, landing)
        self._wound(attack.attacker, maker if landing.diverted else attack.target, wound)
        if mishap := verdict.mishap:
            statuses.befall(self.stats, self.field, maker, mishap)
            yield from self._stray(attack, maker, mishap.shoots)
            return NONE
        if verdict.works and verb == DODGE:
            yield from defending.evade()
        return verb if verdict.works else NONE

    def _wound(self, attacker: RiposteFighter, victim: RiposteFighter, wound: RiposteWound) -> None:
        if wound.critical:
            self.field.tell("critical", say(wound.critical.text or phrase("{unit} suffers a critical")), victim)
        if hits := wound.damage + wound.diverted:
            self.field.hurt(victim, hits, attacker)
        if wound.critical:
            statuses.injure(self.stats, self.field, victim, wound.critical)

    def _stray(self, attack: Attack, shooter: RiposteFighter, whom: str) -> Exchange[None]:
        """An ally's shot gone wrong is an attack that nobody can defend."""
        if not whom:
            return
        struck = {"attacker": attack.attacker, "victim": attack.target}.get(whom) or self._bystander(attack, shooter)
        able = shooter.standing and struck is not shooter
        if able and struck and struck.standing and Status.EVADING not in struck.statuses:
            yield from self.play(Attack(STRAY_SHOT, shooter, struck, self.stats.held(shooter)))

    def _bystander(self, attack: Attack, shooter: RiposteFighter) -> RiposteFighter | None:
        """Someone near the target, whom the shooter's side sees, picked by a die."""
        field, furthest = self.field, self.stats.numbers.stray_distance
        seen = (*field.allies(shooter), *field.foes(shooter))
        near = [each for each in seen if distance(each.cell, attack.target.cell) <= furthest]
        if len(near) > 1:
            return near[field.dice.roll(len(near), phrase("bystander")) - 1]
        return near[0] if near else None

    def _offer_riposte(self, attack: Attack, after: str) -> Exchange[None]:
        fighter, foe = attack.target, attack.attacker
        close = self.combat.beside(fighter, foe) if after == DODGE else self.combat.in_reach(fighter, foe)
        able = fighter.standing and not is_helpless(fighter) and self.field.knows(fighter, foe)
        answer = riposte(self.stats, fighter, foe, after, attack.chain)
        if answer and close and able and foe.standing and Status.EVADING not in foe.statuses:
            yield from offer_counter(fighter, foe, self.option(answer))


def _kind(attack: Attack) -> str:
    """What simulations count it as."""
    if attack.back_stab:
        return BACK_STAB
    return "riposte-back" if attack.chain > 1 else "shot" if attack.verb == SHOOT else attack.verb
