"""A blow played out on the field: the roll, the defender's choice, the wound, and what follows."""

from collections.abc import Callable
from functools import partial

from estoc.grid.cells import arc
from estoc.resolver.api.cards import Motion, Sum, total
from estoc.resolver.api.odds import Stake
from estoc.resolver.api.options import Ask, Exchange, Option, attack_option, choose, defence_options
from estoc.resolver.api.topics import DEFENCE
from estoc.resolver.common.reactions import offer_counter
from estoc.resolver.dice.throws import Throw
from estoc.resolver.rulesets.steel import messages, statuses, techniques
from estoc.resolver.rulesets.steel.blow import RESIST, SOAK, Guard, SteelBlow, SteelWound, Strike, Swing
from estoc.resolver.rulesets.steel.data import INJURIES, Condition, Effects, SteelField, SteelFighter
from estoc.resolver.rulesets.steel.modifiers import (
    PLAIN,
    Attack,
    Situation,
    guards_of,
    measure,
    protection_of,
    strike_of,
    to_hit,
)
from estoc.resolver.rulesets.steel.names import Kind
from estoc.resolver.rulesets.steel.rolls import FUMBLE
from estoc.resolver.rulesets.steel.state import Defences
from estoc.resolver.rulesets.steel.stats import Stats
from estoc.text import say


class Combat:
    """The steel rules on one field."""

    def __init__(self, stats: Stats, field: SteelField) -> None:
        self.stats, self.field = stats, field

    def in_reach(self, attacker: SteelFighter, target: SteelFighter, reach: int = 0) -> bool:
        """Whether its weapon, or something of this reach, touches the target."""
        reach = reach or self.stats.gear.weapon(attacker).entry.reach
        return self.field.board.reaches(attacker.cell, target.cell, reach)

    def situation(self, attack: Attack) -> Situation:
        attacker, target = attack.attacker, attack.target
        cover = self.stats.board.cover.d100 if attack.missile and self.field.has_cover(attacker, target) else 0
        able = attack.kind != Kind.COUNTER and Condition.STUNNED not in target.statuses
        return Situation(
            arc(target.cell, target.facing, attacker.cell), cover, able and self.in_reach(target, attacker)
        )

    def blow(self, attack: Attack) -> SteelBlow:
        return measure(self.stats, attack, self.situation(attack))

    def option(self, verb: str, attack: Attack, act: Callable[[], Exchange[object]] | None = None) -> Option:
        """An attack as an option. Unless another act is given, choosing it only plays the blow."""
        option = attack_option(verb, attack.target, partial(self.blow, attack), act or partial(self.play, attack))
        option.detail = lambda: say("{dice} damage", dice=str(strike_of(self.stats, attack, Situation()).dice))
        if not attack.back_stab:
            option.sums = lambda: [Sum(say("To hit"), to_hit(self.stats, attack, self.situation(attack)))]
        return option

    def play(self, attack: Attack) -> Exchange[bool]:
        """Play a blow to its end. Returns whether it hit."""
        field, attacker, target = self.field, attack.attacker, attack.target
        field.attack(attacker, target, melee=not (attack.missile or attack.spell))
        blow = self.blow(attack)
        degree = blow.to_hit(field.dice)
        swing = blow.roll_damage(field.dice, degree)
        motion: Motion = "spell" if attack.spell else "shot" if attack.missile else "blow"
        field.tell(attack.kind, messages.attack(attack, swing), attacker, target, motion=motion)
        opening = swing.degree == FUMBLE
        if hit := bool(blow.defences(swing)):
            defence = yield from self._choose_defence(attack, blow, swing)
            wound = self._defend(attack, blow, swing, defence)
            yield from self._apply_effects(attack, blow, degree, defence, wound)
            opening = wound.counter
        field.reveal(attacker)
        if opening and blow.can_counter:
            yield from self._counter(target, attacker)
        return hit

    def _choose_defence(self, attack: Attack, blow: SteelBlow, swing: Swing) -> Exchange[str]:
        options = defence_options(blow, swing, Stake.of(attack.target))
        for option in options:
            option.sums = partial(self._defence_sums, attack, option.verb)
            option.detail = partial(messages.defence_dice, blow, swing, option.verb)
        prompt = say("{unit} is hit by {other} for {damage}. How to meet it?", damage=swing.damage)
        return (yield from choose(Ask(attack.target, DEFENCE, prompt, options, attack.attacker))).verb

    def _defence_sums(self, attack: Attack, verb: str) -> list[Sum]:
        guards = guards_of(self.stats, attack, self.situation(attack))
        return [Sum(say("Test"), terms) for guard, terms in guards if guard.verb == verb]

    def _defend(self, attack: Attack, blow: SteelBlow, swing: Swing, defence: str) -> SteelWound:
        field, defender = self.field, attack.target
        guard = blow.guard(defence)
        wound = blow.meet(field.dice, swing, defence)
        if guard and defence in defender.sheet.techniques:
            techniques.use(defender, defence)
        self._count_defence(attack, guard)
        kind, text, motion = messages.defence(defence, guard, wound, self.stats.data.techniques.get(defence))
        field.tell(kind, text, defender, attack.attacker, motion=motion)
        if wound.damage or not wound.averted:
            field.hurt(defender, wound.damage, attack.attacker)
        return wound

    def _count_defence(self, attack: Attack, guard: Guard | None) -> None:
        """Count dodges in a row, and the attackers parried."""
        defences = attack.target.get(Defences)
        if guard and not guard.dice:
            defences.dodges, defences.dodged_in_round = defences.dodges + 1, self.field.round
            return
        defences.dodges = 0
        if guard and attack.attacker.name not in defences.parried:
            defences.parried.append(attack.attacker.name)

    def _apply_effects(
        self, attack: Attack, blow: SteelBlow, degree: int, defence: str, wound: SteelWound
    ) -> Exchange[None]:
        """Apply the attack's conditions and push, unless a parry or dodge left it no damage at all."""
        field, target = self.field, attack.target
        if wound.averted and defence not in (SOAK, RESIST):
            self._afflict_attacker(attack, defence)
        if not target.standing or (wound.averted and not wound.damage and defence != SOAK):
            return
        field.set_status(target, Condition.STUNNED, 0)
        for condition in attack.inflicts:
            if condition in INJURIES:
                statuses.injure(self.stats, field, target, condition, wound.damage)
            else:
                statuses.afflict(self.stats, field, target, condition, degree, blow.strike.target)
        if attack.effects.push:
            yield from field.push(target, attack.attacker.cell)

    def _afflict_attacker(self, attack: Attack, defence: str) -> None:
        """Give a melee attacker the conditions of the defensive technique that stopped it, at degree 0."""
        technique = self.stats.data.techniques.get(defence)
        if technique and attack.attacker.standing and not attack.missile and not attack.spell:
            skill = total([self.stats.either_hand(attack.target.sheet)])
            for condition in technique.inflicts:
                statuses.afflict(self.stats, self.field, attack.attacker, condition, 0, skill)

    def plain(self, kind: str, attacker: SteelFighter, target: SteelFighter) -> Attack:
        """A plain melee attack, improved by any posture."""
        weapon = self.stats.gear.weapon(attacker)
        return Attack(kind, attacker, target, weapon, effects=self.posture_effects(attacker, "melee"))

    def posture_effects(self, fighter: SteelFighter, using: str) -> Effects:
        """What its posture adds to plain attacks of one sort."""
        posture = self.stats.posture(fighter)
        return posture if posture and posture.using == using else PLAIN

    def _counter(self, fighter: SteelFighter, foe: SteelFighter) -> Exchange[None]:
        able = fighter.standing and foe.standing and Condition.STUNNED not in fighter.statuses
        if able and self.in_reach(fighter, foe) and self.field.knows(fighter, foe):
            yield from offer_counter(fighter, foe, self.option("counter", self.plain(Kind.COUNTER, fighter, foe)))

    def soak_only(self, fighter: SteelFighter, dice: Throw) -> None:
        """Damage that can only be soaked: a fall or a blast."""
        strike = Strike(target=0, dice=dice, unrolled=True)
        blow = SteelBlow(numbers=self.stats.numbers, strike=strike, protection=protection_of(self.stats, fighter))
        self.field.hurt(fighter, blow.meet(self.field.dice, blow.swing(self.field.dice), SOAK).damage)
