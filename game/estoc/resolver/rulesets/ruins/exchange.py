"""A blow played out on the field: the roll, the attacker's Glaive, armour, the defender's Glaive, the wound."""

from collections.abc import Callable
from functools import partial

from estoc.resolver.api.cards import Highlight
from estoc.resolver.api.options import Exchange, Option, attack_option
from estoc.resolver.common.messages import attack_highlight, damage_sum
from estoc.resolver.dice.throws import Throw
from estoc.resolver.rulesets.ruins import glaive, messages, modifiers
from estoc.resolver.rulesets.ruins.blow import Grade, RuinsBlow, Swing
from estoc.resolver.rulesets.ruins.data import ARMOUR, DUELLING, RuinsField, RuinsFighter
from estoc.resolver.rulesets.ruins.modifiers import Attack
from estoc.resolver.rulesets.ruins.names import Kind
from estoc.resolver.rulesets.ruins.stats import Stats, points_left
from estoc.resolver.rulesets.ruins.tips import attack_tips
from estoc.text import Text, phrase, say


class Combat:
    """The ruins rules on one field."""

    def __init__(self, stats: Stats, field: RuinsField) -> None:
        self.stats, self.field = stats, field

    def targets(self, fighter: RuinsFighter) -> list[RuinsFighter]:
        """The foes that its side sees, but for those in a duel."""
        return [foe for foe in self.field.foes(fighter) if DUELLING not in foe.statuses]

    def option(self, verb: str, attack: Attack, act: Callable[[], Exchange[object]], price: str) -> Option:
        """An attack as an option. `price` is a phrase that may hold its `{dice}` and `{glaive}`."""
        stats, points = self.stats, attack.spell.glaive if attack.spell else 0
        option = attack_option(verb, attack.target, partial(modifiers.measure, stats, attack), act)
        option.sums = partial(modifiers.sums, stats, attack)
        option.tips = partial(attack_tips, stats, attack)
        option.detail = lambda: say(price, dice=str(modifiers.damage(stats, attack)), glaive=points)
        return option

    def play(self, attack: Attack) -> Exchange[bool]:
        """Make an attack on one target. Returns whether it hit."""
        self.field.attack(attack.attacker, attack.target, melee=not attack.spell and attack.kind != Kind.SHOT)
        return (yield from self.resolve(attack))

    def resolve(self, attack: Attack) -> Exchange[bool]:
        """Roll an attack that is already under way. Returns whether it hit."""
        field, attacker, target = self.field, attack.attacker, attack.target
        blow = modifiers.measure(self.stats, attack)
        swing = blow.swing(field.dice)
        self._tell_swing(attack, swing)
        if swing.grade is Grade.MISS:
            return False
        yield from self.land(blow, swing.damage, target, attacker)
        if attack.inflicts:
            self.stats.conditions.give(field, target, attack.inflicts)
        if attack.mastery.push:
            yield from field.push(target, attacker.cell)
        return True

    def _tell_swing(self, attack: Attack, swing: Swing) -> None:
        fumbled = swing.grade is Grade.MISS and self.field.dice.peek()[-1].total == 1
        rolled: Highlight = "critical" if swing.grade is Grade.CRITICAL else "fumble" if fumbled else ""
        self.field.tell(
            attack.kind,
            messages.attack(attack, swing, modifiers.needed(self.stats, attack), fumbled=fumbled),
            attack.attacker,
            attack.target,
            motion="spell" if attack.spell else "shot" if attack.kind == Kind.SHOT else "blow",
            sort="hit" if swing.grade else "miss",
            highlight=attack_highlight(rolled, back_stab=attack.kind == Kind.BACK_STAB),
            incoming=swing.damage if swing.grade else None,
        )

    def land(self, blow: RuinsBlow, damage: int, victim: RuinsFighter, by: RuinsFighter | None) -> Exchange[None]:
        """Take the damage that a blow has rolled through Glaive and armour."""
        field = self.field
        if by:
            damage += yield from glaive.boost(field, by, victim, blow, damage)
        wound = blow.wound(damage)
        if wound.stopped:
            self._wear_armour(victim, damage, wound.stopped, wears=blow.wears)
        elif damage and points_left(victim, ARMOUR):
            field.tell(Kind.PAST_ARMOUR, say("Armour is no help to {unit} against this"), victim)
        absorbed = yield from glaive.absorb(field, victim, wound.damage, by)
        if wound.damage > absorbed or not damage:
            field.hurt(victim, wound.damage - absorbed, by)

    def _wear_armour(self, victim: RuinsFighter, damage: int, stopped: int, *, wears: bool) -> None:
        points = victim.gauges[ARMOUR].left - (stopped if wears else 0)
        left = damage_sum([(phrase("damage"), damage), (phrase("armour"), -stopped)])
        if not points:
            kind, text = Kind.ARMOUR_BROKEN, say("{unit}'s armour soaks the blow and falls apart: {sum}", sum=left)
        elif wears:
            kind, text = (
                Kind.ARMOUR,
                say("{unit}'s armour soaks the blow and wears to {points}: {sum}", points=points, sum=left),
            )
        else:
            kind, text = Kind.ARMOUR, say("{unit}'s armour soaks the blow: {sum}", sum=left)
        self.field.tell(kind, text, victim, sort="soak", incoming=damage - stopped)
        if wears:
            self.field.set_gauge(victim, ARMOUR, points)

    def suffer(self, victim: RuinsFighter, dice: Throw, kind: str, text: Text, *, past_armour: bool) -> Exchange[None]:
        """Damage without an attacker: a fall, a blast or a condition."""
        blow = modifiers.sure_blow(self.stats, victim, dice, past_armour=past_armour)
        damage = blow.swing(self.field.dice).damage
        self.field.tell(kind, text, victim)
        yield from self.land(blow, damage, victim, None)
