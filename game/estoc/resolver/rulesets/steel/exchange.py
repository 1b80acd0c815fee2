"""A blow played out on the field: the roll, the defender's choice, the wound, and what follows."""

from collections.abc import Callable
from functools import partial

from estoc.grid.cells import arc
from estoc.resolver.api.cards import EventSort, Motion, Sum, Terms, total
from estoc.resolver.api.odds import Stake
from estoc.resolver.api.options import Ask, Exchange, Option, attack_option, choose, defence_options
from estoc.resolver.api.topics import DEFENCE
from estoc.resolver.common.messages import attack_highlight
from estoc.resolver.common.percentile import explain_target
from estoc.resolver.common.reactions import offer_counter
from estoc.resolver.dice.throws import Throw
from estoc.resolver.rulesets.steel import messages, slots, statuses, techniques
from estoc.resolver.rulesets.steel.blow import (
    RESIST,
    SOAK,
    Guard,
    SteelBlow,
    SteelWound,
    Strike,
    Swing,
    parry_or_dodge,
    soak,
)
from estoc.resolver.rulesets.steel.data import INJURIES, Condition, Effects, SteelField, SteelFighter
from estoc.resolver.rulesets.steel.modifiers import (
    PLAIN,
    Attack,
    Situation,
    guards_of,
    measure,
    protection_of,
    to_hit,
)
from estoc.resolver.rulesets.steel.names import Kind
from estoc.resolver.rulesets.steel.rolls import FUMBLE, outcome_of
from estoc.resolver.rulesets.steel.state import Defences
from estoc.resolver.rulesets.steel.stats import Stats
from estoc.resolver.rulesets.steel.tips import attack_tips
from estoc.text import Text, phrase, say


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
        option.detail = lambda: messages.attack_dice(self.blow(attack))
        option.tips = lambda: attack_tips(self.stats, attack, self.situation(attack))
        if not attack.back_stab:
            option.sums = lambda: [Sum(say("To hit"), to_hit(self.stats, attack, self.situation(attack)))]
        return option

    def play(self, attack: Attack) -> Exchange[bool]:
        """Play a blow to its end. Returns whether it hit."""
        field, attacker, target = self.field, attack.attacker, attack.target
        field.attack(attacker, target, melee=not (attack.missile or attack.spell))
        situation = self.situation(attack)
        blow = measure(self.stats, attack, situation)
        degree = blow.to_hit(field.dice)
        explain_target(field.dice, to_hit(self.stats, attack, situation))
        swing = self._roll_damage(attack, blow, degree)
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

    def _roll_damage(self, attack: Attack, blow: SteelBlow, degree: int) -> Swing:
        terms: Terms = []
        swing = blow.roll_damage(self.field.dice, degree, terms)
        outcome = outcome_of(swing.degree)
        self.field.tell(
            attack.kind,
            messages.attack(attack, swing, terms),
            attack.attacker,
            attack.target,
            motion="spell" if attack.spell else "shot" if attack.missile else "blow",
            sort="hit" if outcome.passed else "miss",
            highlight=attack_highlight(
                outcome.highlight, back_stab=attack.back_stab, counter=attack.kind == Kind.COUNTER
            ),
            incoming=swing.damage if outcome.passed else None,
        )
        return swing

    def _choose_defence(self, attack: Attack, blow: SteelBlow, swing: Swing) -> Exchange[str]:
        options = defence_options(blow, swing, Stake.of(attack.target))
        for option in options:
            option.sums = partial(self._defence_sums, attack, option.verb)
            option.detail = partial(messages.defence_dice, blow, swing, option.verb)
            if guard := blow.guard(option.verb):
                option.cost = partial(slots.defence_cost, self.stats, attack, guard)
        prompt = say("{unit} is hit by {other} for {damage}. How to meet it?", damage=swing.damage)
        places = partial(slots.defence_slots, self.stats, attack, swing)
        return (yield from choose(Ask(attack.target, DEFENCE, prompt, options, attack.attacker, slots=places))).verb

    def _defence_sums(self, attack: Attack, verb: str) -> list[Sum]:
        guards = guards_of(self.stats, attack, self.situation(attack))
        return [Sum(say("Test"), terms) for guard, terms in guards if guard.verb == verb]

    def _defend(self, attack: Attack, blow: SteelBlow, swing: Swing, defence: str) -> SteelWound:
        """Play `blow.meet` a step at a time, so that the log and the board show the damage shrink."""
        guard, defender = blow.guard(defence), attack.target
        if defence == RESIST:
            wound = self._resist(attack, blow, swing)
        elif guard:
            wound = self._guard(attack, blow, swing, guard)
        else:
            forced_by = slots.why_only_soak(self.stats, attack, blow, swing)
            left = self._soak(Kind.SOAK, defender, attack.attacker, blow, swing, forced_by)
            wound = SteelWound(left, averted=not left)
        if guard and defence in defender.sheet.techniques:
            techniques.use(defender, defence)
        self._count_defence(attack, guard)
        if wound.damage:
            self.field.hurt(defender, wound.damage, attack.attacker)
        return wound

    def _resist(self, attack: Attack, blow: SteelBlow, swing: Swing) -> SteelWound:
        wound = blow.meet(self.field.dice, swing, RESIST)
        line = messages.resistance(wound.averted, swing.damage)
        sort: EventSort = "defended" if wound.averted else "defence-failed"
        self.field.tell(Kind.RESIST, line, attack.target, attack.attacker, sort=sort, incoming=wound.damage)
        return wound

    def _guard(self, attack: Attack, blow: SteelBlow, swing: Swing, guard: Guard) -> SteelWound:
        terms, pierces = [(phrase("damage"), swing.damage)], blow.pierce(swing) > 0
        left, outcome = parry_or_dodge(
            self.field.dice, blow.numbers, guard, blow.strike.kind, pierces, swing.damage, terms
        )
        for test in self._defence_sums(attack, guard.verb):
            explain_target(self.field.dice, test.parts)
        technique = self.stats.data.techniques.get(guard.verb)
        motion: Motion = "parry" if guard.dice else "dodge"
        self.field.tell(
            Kind.DEFENSIVE_TECHNIQUE if technique else motion,
            messages.defence(guard, outcome, terms, technique),
            attack.target,
            attack.attacker,
            motion=motion if outcome.passed else "",
            sort="defended" if outcome.passed else "defence-failed",
            highlight=outcome.highlight,
            incoming=left,
        )
        if left:
            left = self._soak(Kind.SOAK_REST, attack.target, attack.attacker, blow, swing._replace(damage=left), [])
        return SteelWound(left, outcome.passed, counter=blow.can_counter and guard.earns_counter(outcome))

    def _soak(
        self,
        kind: Kind,
        victim: SteelFighter,
        by: SteelFighter | None,
        blow: SteelBlow,
        swing: Swing,
        forced_by: list[Text],
    ) -> int:
        """Soak the damage of a swing, and return what is left."""
        if not swing.damage:
            self.field.hurt(victim, 0)
            return 0
        terms, damage_type = [(phrase("damage"), swing.damage)], blow.strike.damage_type
        left, outcome = soak(
            self.field.dice, blow.numbers, blow.protection, damage_type, blow.pierce(swing), swing.damage, terms
        )
        line = messages.soak(blow.protection, outcome, terms, forced_by)
        highlight = "" if outcome is None else outcome.highlight
        self.field.tell(kind, line, victim, by, sort="soak", highlight=highlight, incoming=left)
        return left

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
        if left := self._soak(Kind.SOAK_REST, fighter, None, blow, blow.swing(self.field.dice), []):
            self.field.hurt(fighter, left)
