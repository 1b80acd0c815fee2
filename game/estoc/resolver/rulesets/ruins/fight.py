"""A blow played out on the field: the roll, the attacker's Glaive, armour, the defender's Glaive, the wound."""

from collections.abc import Callable
from functools import partial

from estoc.resolver.api.cards import Motion
from estoc.resolver.api.options import Exchange, Option, attack_option
from estoc.resolver.dice.throws import Throw
from estoc.resolver.rulesets.ruins import glaive, measuring
from estoc.resolver.rulesets.ruins.blow import Grade, RuinsBlow
from estoc.resolver.rulesets.ruins.data import ARMOUR, DUELLING, RuinsField, RuinsFighter
from estoc.resolver.rulesets.ruins.lore import Lore
from estoc.resolver.rulesets.ruins.measuring import BACK_STAB, SHOT, Attack
from estoc.text import Text, phrase, say

# A miss, a hit and a critical hit, by the kind of attack.
_STRIKES = (
    phrase("{unit} swings at {other} and misses"),
    phrase("{unit} hits {other}"),
    phrase("{unit} lands a critical hit on {other}"),
)
_SPELLS = (
    phrase("{other} escapes {unit}'s spell"),
    phrase("{unit}'s spell takes hold of {other}"),
    phrase("{unit}'s spell tears through {other}: a critical hit"),
)
_WORDS = {
    SHOT: (
        phrase("{unit} shoots at {other} and misses"),
        phrase("{unit} shoots {other}"),
        phrase("{unit} shoots {other}: a critical hit"),
    ),
    "free-attack": (
        phrase("{unit}'s free attack misses {other}"),
        phrase("{unit}'s free attack hits {other}"),
        phrase("{unit}'s free attack is a critical hit on {other}"),
    ),
    BACK_STAB: (phrase("{unit} stabs {other} in the back"),) * 3,
}


class Fight:
    """The rules of harm on one field."""

    def __init__(self, lore: Lore, field: RuinsField) -> None:
        self.lore, self.field = lore, field

    def targets(self, fighter: RuinsFighter) -> list[RuinsFighter]:
        """The foes that its side sees, but for those in a duel."""
        return [foe for foe in self.field.foes(fighter) if DUELLING not in foe.statuses]

    def option(self, verb: str, attack: Attack, act: Callable[[], Exchange[object]], price: str) -> Option:
        """An attack as an option. `price` is a phrase that may hold its `{dice}` and `{glaive}`."""
        lore, points = self.lore, attack.spell.glaive if attack.spell else 0
        option = attack_option(verb, attack.target, partial(measuring.measure, lore, attack), act)
        option.sums = partial(measuring.sums, lore, attack)
        option.detail = lambda: say(price, dice=str(measuring.damage(lore, attack)), glaive=points)
        return option

    def play(self, attack: Attack) -> Exchange[bool]:
        """Make an attack on one target. Returns whether it hit."""
        self.field.attack(attack.attacker, attack.target, melee=not attack.spell and attack.kind != SHOT)
        return (yield from self.resolve(attack))

    def resolve(self, attack: Attack) -> Exchange[bool]:
        """Roll an attack that is already under way. Returns whether it hit."""
        field, attacker, target = self.field, attack.attacker, attack.target
        blow = measuring.measure(self.lore, attack)
        swing = blow.swing(field.dice)
        words = _SPELLS if attack.spell else _WORDS.get(attack.kind, _STRIKES)
        motion: Motion = "spell" if attack.spell else "shot" if attack.kind == SHOT else "blow"
        field.tell(attack.kind, say(words[swing.grade]), attacker, target, motion=motion)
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
            self._dent(victim, wound.stopped, wears=blow.wears)
        absorbed = yield from glaive.absorb(field, victim, wound.damage, by)
        if wound.damage > absorbed or not damage:
            field.hurt(victim, wound.damage - absorbed, by)

    def _dent(self, victim: RuinsFighter, stopped: int, *, wears: bool) -> None:
        points = victim.gauges[ARMOUR].left - (stopped if wears else 0)
        if points:
            self.field.tell("armour", say("{unit}'s armour takes {points}", points=stopped), victim, motion="parry")
        else:
            text = say("{unit}'s armour takes {points} and falls apart", points=stopped)
            self.field.tell("armour-broken", text, victim, motion="parry")
        if wears:
            self.field.set_gauge(victim, ARMOUR, points)

    def suffer(self, victim: RuinsFighter, dice: Throw, kind: str, text: Text, *, past_armour: bool) -> Exchange[None]:
        """Harm that nobody deals."""
        blow = measuring.sure_blow(self.lore, victim, dice, past_armour=past_armour)
        damage = blow.swing(self.field.dice).damage
        self.field.tell(kind, text, victim)
        yield from self.land(blow, damage, victim, None)

    def afflict(self, fighter: RuinsFighter, condition: str) -> None:
        """Give a condition, good or bad, for its full length. Its level counts the turns left."""
        self.field.set_status(fighter, condition, self.lore.data.conditions[condition].turns or 1)
