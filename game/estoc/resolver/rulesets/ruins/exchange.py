"""A blow played out on the field: the roll, the attacker's Glaive, armour, the defender's Glaive, the wound."""

from collections.abc import Callable
from functools import partial

from estoc.resolver.api.cards import Motion
from estoc.resolver.api.options import Exchange, Option, attack_option
from estoc.resolver.dice.throws import Throw
from estoc.resolver.rulesets.ruins import glaive, messages, modifiers
from estoc.resolver.rulesets.ruins.blow import Grade, RuinsBlow
from estoc.resolver.rulesets.ruins.data import ARMOUR, DUELLING, RuinsField, RuinsFighter
from estoc.resolver.rulesets.ruins.modifiers import Attack
from estoc.resolver.rulesets.ruins.names import Kind
from estoc.resolver.rulesets.ruins.stats import Stats
from estoc.text import Text, say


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
        motion: Motion = "spell" if attack.spell else "shot" if attack.kind == Kind.SHOT else "blow"
        field.tell(attack.kind, messages.attack(attack, swing.grade), attacker, target, motion=motion)
        if swing.grade is Grade.MISS:
            return False
        yield from self.land(blow, swing.damage, target, attacker)
        if attack.inflicts:
            self.afflict(target, attack.inflicts)
        if attack.mastery.push:
            yield from field.push(target, attacker.cell)
        return True

    def land(self, blow: RuinsBlow, damage: int, victim: RuinsFighter, by: RuinsFighter | None) -> Exchange[None]:
        """Take the damage that a blow has rolled through Glaive and armour."""
        field = self.field
        if by:
            damage += yield from glaive.boost(field, by, victim, blow, damage)
        wound = blow.wound(damage)
        if wound.stopped:
            self._wear_armour(victim, wound.stopped, wears=blow.wears)
        absorbed = yield from glaive.absorb(field, victim, wound.damage, by)
        if wound.damage > absorbed or not damage:
            field.hurt(victim, wound.damage - absorbed, by)

    def _wear_armour(self, victim: RuinsFighter, stopped: int, *, wears: bool) -> None:
        points = victim.gauges[ARMOUR].left - (stopped if wears else 0)
        if points:
            self.field.tell(Kind.ARMOUR, say("{unit}'s armour takes {points}", points=stopped), victim, motion="parry")
        else:
            text = say("{unit}'s armour takes {points} and falls apart", points=stopped)
            self.field.tell(Kind.ARMOUR_BROKEN, text, victim, motion="parry")
        if wears:
            self.field.set_gauge(victim, ARMOUR, points)

    def suffer(self, victim: RuinsFighter, dice: Throw, kind: str, text: Text, *, past_armour: bool) -> Exchange[None]:
        """Damage without an attacker: a fall, a blast or a condition."""
        blow = modifiers.sure_blow(self.stats, victim, dice, past_armour=past_armour)
        damage = blow.swing(self.field.dice).damage
        self.field.tell(kind, text, victim)
        yield from self.land(blow, damage, victim, None)

    def afflict(self, fighter: RuinsFighter, condition: str) -> None:
        """Give a condition, good or bad, for its full length. Its level counts the turns left."""
        self.field.set_status(fighter, condition, self.stats.data.conditions[condition].turns or 1)
