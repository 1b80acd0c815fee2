"""What a fighter may do on its turn: attack, flurry, get up, and tend wounds."""

from functools import partial

from estoc.resolver.api.cards import Sum
from estoc.resolver.api.fighters import HEALTH
from estoc.resolver.api.odds import Odds
from estoc.resolver.api.options import Exchange, Option
from estoc.resolver.common.potions import drink, potions
from estoc.resolver.dice.distribution import chance_of
from estoc.resolver.rulesets.riposte import messages
from estoc.resolver.rulesets.riposte.attacks import BACK_STAB, HOLD, SHOOT, STRIKE, Attack, flurry, on_its_turn
from estoc.resolver.rulesets.riposte.data import RiposteFighter, Status
from estoc.resolver.rulesets.riposte.exchange import Fight
from estoc.resolver.rulesets.riposte.fast_odds import chance
from estoc.resolver.rulesets.riposte.rolls import Trial, succeeds
from estoc.resolver.rulesets.riposte.state import RiposteTurn
from estoc.resolver.rulesets.riposte.stats import injuries, terms
from estoc.text import phrase, say

# Rough worths for the AI, where all of a foe's health is 1.
_WORTH_OF_STANDING = 0.5
_WORTH_OF_STAUNCHING_A_HIT = 0.08


class Actions:
    """The options of a fighter who is not stunned."""

    def __init__(self, fight: Fight, fighter: RiposteFighter) -> None:
        self.fight, self.combat, self.field, self.stats = fight, fight.combat, fight.field, fight.stats
        self.fighter = fighter

    def options(self) -> list[Option]:
        fighter = self.fighter
        if Status.PRONE in fighter.statuses:
            busy = fighter.turn.walked or fighter.turn.actions
            return [] if busy else [Option("stand-up", act=self._stand, weigh=_WORTH_OF_STANDING)]
        if fighter.turn.actions:
            return self._flurries()
        return [*([] if Status.WINDED in fighter.statuses else self._attacks()), *self._care()]

    def _targets(self, *, shooting: bool) -> list[RiposteFighter]:
        """A foe that could be touched is too close to shoot, and one that is evading cannot be attacked at all."""
        fighter, combat = self.fighter, self.combat
        if not shooting:
            foes = [foe for foe in self.field.foes(fighter) if combat.in_reach(fighter, foe)]
        elif self.stats.has_missile_ready(fighter):
            foes = [foe for foe in self.field.foes(fighter) if combat.in_range(fighter, foe)]
            foes = [foe for foe in foes if not combat.beside(fighter, foe)]
        else:
            return []
        return [foe for foe in foes if Status.EVADING not in foe.statuses]

    def _attacks(self) -> list[Option]:
        fighter, weapon = self.fighter, self.stats.melee_weapon(self.fighter)
        strikes, holds = [], []
        for foe in self._targets(shooting=False):
            behind = self.field.is_back_stab(fighter, foe)
            strike = on_its_turn(BACK_STAB if behind else STRIKE, fighter, foe, weapon)._replace(back_stab=behind)
            strikes.append(strike)
            if self.stats.family(weapon).holds:
                holds.append(strike._replace(verb=HOLD))
        shots = [on_its_turn(SHOOT, fighter, foe, self.stats.held(fighter)) for foe in self._targets(shooting=True)]
        return [self.fight.option(attack, partial(self._attack, attack)) for attack in (*strikes, *shots, *holds)]

    def _attack(self, attack: Attack) -> Exchange[bool]:
        fighter, turn = self.fighter, self.fighter.get(RiposteTurn)
        fighter.turn.actions += 1
        if attack.verb != HOLD and (attack.weapon.repeating or not attack.missile):
            turn.next_flurry, turn.walked_before_attack, turn.shooting = 1, fighter.turn.walked, attack.missile
        return self.fight.play(attack)

    def _flurries(self) -> list[Option]:
        """A step ends a flurry."""
        fighter, turn = self.fighter, self.fighter.get(RiposteTurn)
        if not turn.next_flurry or turn.walked_before_attack != fighter.turn.walked:
            return []
        shooting = turn.shooting
        weapon = self.stats.held(fighter) if shooting else self.stats.melee_weapon(fighter)
        options = []
        for foe in self._targets(shooting=shooting):
            attack = flurry(self.stats, fighter, foe, weapon, turn.next_flurry)
            attack = attack._replace(back_stab=not shooting and self.field.is_back_stab(fighter, foe))
            options.append(self.fight.option(attack, partial(self._flurry, attack)))
        return options

    def _flurry(self, attack: Attack) -> Exchange[bool]:
        self.fighter.get(RiposteTurn).next_flurry += 1
        return self.fight.play(attack)

    def _stand(self) -> None:
        self.field.tell("stand-up", say("{unit} stands up"), self.fighter)
        self.field.set_status(self.fighter, Status.PRONE, 0)
        self.fighter.get(RiposteTurn).stood_up = True

    def _care(self) -> list[Option]:
        fighter, options = self.fighter, []
        stocked = potions(fighter)
        for patient in (fighter, *self.field.allies(fighter)):
            left, full = patient.gauges[HEALTH]
            bleeds, thirsts = Status.BLEEDING in patient.statuses, stocked and left < full
            if (bleeds or thirsts) and (patient is fighter or self.combat.beside(fighter, patient)):
                options += [self._aid_option(patient)] if bleeds else []
                options += [self._potion_option(patient)] if thirsts else []
        return options

    def _aid_option(self, patient: RiposteFighter) -> Option:
        bonus = terms((phrase("intuition"), self.fighter.sheet.intuition), injuries(self.fighter))
        trial = self.stats.manoeuvre(self.stats.marks[self.stats.numbers.first_aid], bonus)
        return Option(
            "first-aid",
            patient.name,
            act=partial(self._give_aid, patient, trial),
            reckon=lambda: Odds(chance_of(succeeds, trial)),
            weigh=lambda: chance(trial) * patient.statuses[Status.BLEEDING] * _WORTH_OF_STAUNCHING_A_HIT,
            detail=partial(messages.needs, trial),
            sums=lambda: [Sum(say("Manoeuvre bonus"), bonus)],
        )

    def _give_aid(self, patient: RiposteFighter, trial: Trial) -> None:
        self.fighter.turn.actions += 1
        if succeeds(self.field.dice, trial):
            text = say("{other}'s bleeding is stopped ({test})", test=messages.needs(trial))
            self.field.tell("first-aid", text, self.fighter, patient, motion="heal")
            self.field.set_status(patient, Status.BLEEDING, 0)
        else:
            text = say("{unit}'s first aid does no good ({test})", test=messages.needs(trial))
            self.field.tell("first-aid", text, self.fighter, patient)

    def _potion_option(self, patient: RiposteFighter) -> Option:
        """A potion is worth little until the patient has lost about as much as it gives back."""
        (left, full), dice, own = patient.gauges[HEALTH], self.stats.numbers.potion, patient is self.fighter
        return Option(
            "drink" if own else "give-potion",
            "" if own else patient.name,
            act=partial(drink, self.field, self.fighter, dice, patient),
            weigh=dice.mean / full * (1 - left / full) if full - left >= dice.mean else 0.0,
            detail=partial(say, phrase("{dice} hits, {count} left"), dice=str(dice), count=potions(self.fighter)),
        )
