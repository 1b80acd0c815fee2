"""A blow played out on the field: the spot, the roll, the defender's choice, the wound, and what follows."""

from collections.abc import Callable
from functools import partial

from estoc.resolver.api.cards import EventSort, Sum, Terms
from estoc.resolver.api.fighters import HEALTH
from estoc.resolver.api.odds import Stake
from estoc.resolver.api.options import Ask, Exchange, Option, attack_option, choose, defence_options
from estoc.resolver.api.topics import DEFENCE
from estoc.resolver.common.messages import attack_highlight
from estoc.resolver.common.percentile import Outcome, explain_target
from estoc.resolver.common.reactions import offer_counter
from estoc.resolver.rulesets.wits import messages, modifiers, slots
from estoc.resolver.rulesets.wits.blow import NONE, GuardResult, Swing, WitsBlow
from estoc.resolver.rulesets.wits.data import RESOLVE, WORDS, AttackType, Weapon, WitsField, WitsFighter
from estoc.resolver.rulesets.wits.modifiers import VOICE, Attack
from estoc.resolver.rulesets.wits.names import SPOT, Kind
from estoc.resolver.rulesets.wits.stats import BODY, Stats
from estoc.resolver.rulesets.wits.statuses import Injuries
from estoc.resolver.rulesets.wits.tips import attack_tips
from estoc.text import Text, say


class Combat:
    """The wits rules on one field."""

    def __init__(self, stats: Stats, field: WitsField) -> None:
        self.stats, self.field = stats, field

    def weapons_by_type(self, fighter: WitsFighter) -> dict[AttackType, Weapon]:
        """The weapon for each type of attack that it can make, the main hand's first. All can strike and speak."""
        gear = self.stats.gear
        weapons_by_type: dict[AttackType, Weapon] = {}
        for weapon in (*gear.held(fighter), gear.melee_weapon(fighter)):
            weapons_by_type.setdefault(weapon.attack, weapon)
        for attack_type in WORDS:
            weapons_by_type.setdefault(attack_type, VOICE)
        return weapons_by_type

    def reaches(self, attacker: WitsFighter, target: WitsFighter, attack_type: AttackType, weapon: Weapon) -> bool:
        """Whether the target is within reach, or within range and sight."""
        here, there, board = attacker.cell, target.cell, self.field.board
        if attack_type == "melee":
            return board.reaches(here, there, weapon.reach)
        return board.in_range(here, there, self.stats.numbers.voice if attack_type in WORDS else weapon.range)

    def gauge(self, attack: Attack) -> str:
        return self.stats.data.attacks[attack.attack_type].hurts

    def _cover(self, attack: Attack) -> int:
        covered = attack.attack_type == "ranged" and self.field.has_cover(attack.attacker, attack.target)
        return self.stats.board.cover.d100 if covered else 0

    def _blow(self, attack: Attack) -> WitsBlow:
        return modifiers.measure(self.stats, attack, self._cover(attack))

    def option(self, verb: str, attack: Attack, act: Callable[[], Exchange[object]] | None = None) -> Option:
        """An attack as an option. Unless another act is given, choosing it only plays the blow."""
        blow = partial(self._blow, attack)
        option = attack_option(verb, attack.target, blow, act or partial(self.play, attack), self.gauge(attack))
        option.detail = lambda: messages.power(blow())
        option.tips = lambda: attack_tips(self.stats, attack, self._cover(attack))
        option.sums = lambda: [Sum(say("To hit"), modifiers.to_hit(self.stats, attack, self._cover(attack)))]
        return option

    def call_spot(self, attack: Attack) -> Exchange[Attack]:
        """Let the attacker pick a part of the body. Words have none to pick."""
        if attack.attack_type in WORDS:
            return attack
        options = [self._spot_option(attack._replace(spot=spot)) for spot in (*self.stats.data.spots, "")]
        chosen = yield from choose(
            Ask(attack.attacker, SPOT, say("Where does {unit} aim at {other}?"), options, attack.target, "body-part")
        )
        return attack if chosen.word == BODY else attack._replace(spot=chosen.word)

    def _spot_option(self, attack: Attack) -> Option:
        option = self.option("spot", attack)
        option.unit, option.act, option.word, option.title = "", None, BODY, say("Body")
        if attack.spot:
            option.word, option.title = attack.spot, say(self.stats.data.spots[attack.spot].title)
            option.detail = partial(messages.spot_detail, self.stats, attack)
            option.tips = partial(messages.spot_tips, self.stats, attack)
        return option

    def play(self, attack: Attack) -> Exchange[bool]:
        """Play a blow to its end. Returns whether it hit."""
        field, attacker, target, spoken = self.field, attack.attacker, attack.target, attack.attack_type in WORDS
        field.attack(attacker, target, melee=attack.attack_type == "melee")
        if attack.spot:
            spot = self.stats.data.spots[attack.spot]
            part = say(spot.title)
            field.tell(
                Kind.CALLED_SHOT,
                say("{unit} calls a shot: {part}, {modifier} to hit", part=part, modifier=f"{spot.modifier:+}"),
                attacker,
                target,
            )
        blow = self._blow(attack)
        swing = self._swing(attack, blow)
        opening = False
        if swing.outcome.passed:
            guard = yield from self._land(attack, blow, swing)
            opening = guard.dodged and guard.outcome is Outcome.CRITICAL and attack.kind != Kind.COUNTER
        field.reveal(attacker)
        if opening and target.standing and field.knows(target, attacker):
            yield from self._counter(target, attacker, spoken=spoken)
        return swing.outcome.passed

    def _swing(self, attack: Attack, blow: WitsBlow) -> Swing:
        terms: Terms = []
        swing = blow.swing(self.field.dice, terms)
        explain_target(self.field.dice, modifiers.to_hit(self.stats, attack, self._cover(attack)))
        counter = attack.kind == Kind.COUNTER
        self.field.tell(
            attack.kind,
            messages.attack(attack.kind, swing, terms, spoken=attack.attack_type in WORDS),
            attack.attacker,
            attack.target,
            motion=messages.MOTIONS[attack.attack_type],
            sort="hit" if swing.outcome.passed else "miss",
            highlight=attack_highlight(swing.outcome.highlight, back_stab=attack.back_stab, counter=counter),
            incoming=swing.power if swing.outcome.passed else None,
        )
        return swing

    def _land(self, attack: Attack, blow: WitsBlow, swing: Swing) -> Exchange[GuardResult]:
        target, row = attack.target, self.stats.data.attacks[attack.attack_type]
        prompt = say("{unit} is hit by {other} with power {power}. How to meet it?", power=swing.power)
        if attack.attack_type in WORDS:
            prompt = say("The words of {other} reach {unit} with power {power}. How to meet them?", power=swing.power)
        guard = yield from self._defend(target, blow, swing, prompt, attack)
        damage = self._wound(target, blow, swing, guard, attack.attacker, row.hurts)
        if target.standing:
            injuries = Injuries(self.stats, self.field, target)
            injuries.break_armour(blow.broken(swing, guard), row.armour, blow.shields if guard.holds else 0)
            if attack.spot and not guard.dodged:
                injuries.impact(attack.spot)
            injuries.injure(attack, damage)
            for key in attack.weapon.inflicts if damage else ():
                self.stats.conditions.give(self.field, target, key)
        return guard

    def _defend(
        self, defender: WitsFighter, blow: WitsBlow, swing: Swing, prompt: Text, attack: Attack | None = None
    ) -> Exchange[GuardResult]:
        attacker, gauge = (attack.attacker, self.gauge(attack)) if attack else (None, HEALTH)
        options = defence_options(blow, swing, Stake.of(defender, gauge))
        for option, check in zip(options, (blow.endure, blow.dodge, None), strict=True):
            option.detail = partial(messages.defence_detail, blow, swing, option.verb)
            if check:
                option.sums = partial(list, [Sum(say("Test"), self.stats.defence(defender, check.attribute))])
        verb = (yield Ask(defender, DEFENCE, prompt, options, attacker)).verb
        guard = blow.guard(self.field.dice, swing, verb)
        if tested := {"endure": blow.endure, "dodge": blow.dodge}.get(verb):
            explain_target(self.field.dice, self.stats.defence(defender, tested.attribute))
        line, motion = messages.defence(verb, blow, swing, guard, spoken=gauge == RESOLVE)
        power = blow.power(swing, guard)
        sort: EventSort = "defended" if guard.holds else "defence-failed"
        self.field.tell(
            Kind.NO_DEFENCE if verb == NONE else verb,
            line,
            defender,
            attacker,
            motion=motion,
            sort="" if verb == NONE else sort,
            highlight=guard.outcome.highlight,
            incoming=power - blow.stopped_by_guard(power, guard),
        )
        return guard

    def _wound(
        self,
        fighter: WitsFighter,
        blow: WitsBlow,
        swing: Swing,
        guard: GuardResult,
        by: WitsFighter | None = None,
        gauge: str = HEALTH,
    ) -> int:
        """Take what the guard has left through armour, and deal it. Returns the damage."""
        power, damage = blow.power(swing, guard), blow.wound(swing, guard).damage
        left = power - blow.stopped_by_guard(power, guard)
        if left and blow.armour:
            self.field.tell(Kind.ARMOUR, messages.armour(blow, power, left), fighter, by, sort="soak", incoming=damage)
        if damage or not power:
            self._hurt(fighter, damage, by, gauge)
        return damage

    def _hurt(self, fighter: WitsFighter, damage: int, by: WitsFighter | None, gauge: str) -> None:
        self.field.hurt(fighter, damage, by, gauge)
        if fighter.standing and not fighter.gauges[RESOLVE].left:
            self.field.tell(Kind.BREAK, say("{unit}'s nerve breaks"), fighter, by)
            self.field.dismiss(fighter, beaten=True)

    def _counter(self, fighter: WitsFighter, foe: WitsFighter, *, spoken: bool) -> Exchange[None]:
        """One plain attack with a weapon, the main hand's if that reaches. Words may also be answered with words."""
        attacks = [
            Attack(Kind.COUNTER, fighter, foe, attack_type, weapon)
            for attack_type, weapon in self.weapons_by_type(fighter).items()
            if self.reaches(fighter, foe, attack_type, weapon) and (spoken or weapon is not VOICE)
        ]
        armed = [attack for attack in attacks if attack.attack_type not in WORDS]
        options = [self.option("counter", attack) for attack in armed[:1]]
        options += [self.option(attack.attack_type, attack) for attack in attacks if attack.attack_type in WORDS]
        yield from offer_counter(fighter, foe, *options, slots=slots.counter_slots)

    def fall(self, fighter: WitsFighter, storeys: int) -> None:
        """Only armour softens a fall, and may break."""
        blow, dice = modifiers.fall(self.stats, fighter, storeys), self.field.dice
        swing = blow.swing(dice)
        guard = blow.guard(dice, swing, NONE)
        self._wound(fighter, blow, swing, guard)
        if fighter.standing:
            Injuries(self.stats, self.field, fighter).break_armour(blow.broken(swing, guard), "physical", 0)

    def explosion(self, fighter: WitsFighter, damage: int) -> Exchange[None]:
        """A blast is defended like any blow, but leaves nobody to counter."""
        blow = modifiers.explosion(self.stats, fighter, damage)
        swing = blow.swing(self.field.dice)
        line = say("{unit} is caught in a blast of power {power}", power=swing.power)
        self.field.tell(Kind.BLASTED, line, fighter)
        prompt = say("{unit} is caught in a blast of power {power}. How to meet it?", power=swing.power)
        guard = yield from self._defend(fighter, blow, swing, prompt)
        self._wound(fighter, blow, swing, guard)
