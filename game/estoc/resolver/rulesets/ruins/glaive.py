"""Spending Glaive: on magic, on a harder blow, or in place of health."""

from fractions import Fraction
from functools import partial

from estoc.resolver.api.cards import Slot, working
from estoc.resolver.api.fighters import HEALTH
from estoc.resolver.api.odds import Odds, Stake, Wound
from estoc.resolver.api.options import PASS, Ask, Exchange, Option
from estoc.resolver.common.messages import damage_sum
from estoc.resolver.dice.distribution import Distribution
from estoc.resolver.rulesets.ruins import ai_values
from estoc.resolver.rulesets.ruins.blow import RuinsBlow
from estoc.resolver.rulesets.ruins.data import GLAIVE, RuinsField, RuinsFighter
from estoc.resolver.rulesets.ruins.names import ABSORB, BOOST, Kind
from estoc.resolver.rulesets.ruins.stats import points_left
from estoc.text import Text, phrase, say


def pay(field: RuinsField, fighter: RuinsFighter, points: int) -> None:
    """Take Glaive that the fighter is known to have."""
    if points:
        field.set_gauge(fighter, GLAIVE, points_left(fighter, GLAIVE) - points)


def cost(fighter: RuinsFighter, points: int) -> Text | None:
    """What spending some Glaive leaves for later."""
    return say("Glaive left after this: {left}", left=points_left(fighter, GLAIVE) - points) if points else None


def _slots(verb: str) -> list[Slot]:
    """Keeping comes first, so that its place does not depend on how many amounts are on offer."""
    return [Slot(each, say("Not this amount")) for each in (PASS.verb, verb)]


def _certain(wound: Wound, victim: RuinsFighter) -> Odds:
    return Odds(Fraction(1), Distribution({wound: 1}), Stake.of(victim))


def _keep(wound: Wound, victim: RuinsFighter) -> Option:
    """A pass that shows what happens if nothing is spent."""
    return Option(PASS.verb, title=say("Keep the Glaive"), reckon=lambda: _certain(wound, victim))


def boost(
    field: RuinsField, attacker: RuinsFighter, target: RuinsFighter, blow: RuinsBlow, damage: int
) -> Exchange[int]:
    """After a hit, let the attacker add damage. Returns how much."""
    health, full = target.gauges[HEALTH]
    to_fell = blow.armour + health + points_left(target, GLAIVE) - damage
    most = min(points_left(attacker, GLAIVE), to_fell)
    if most <= 0 or not attacker.standing or attacker.side == target.side or not field.knows(attacker, target):
        return 0

    def option(points: int) -> Option:
        wound = blow.wound(damage + points)
        return Option(
            "boost",
            word=str(points),
            title=say("+{points} damage", points=points),
            detail=lambda: say("{points} Glaive", points=points),
            reckon=lambda: _certain(wound, target),
            cost=partial(cost, attacker, points),
            weigh=points * (1 - ai_values.GLAIVE_IN_A_BLOW) / full + (ai_values.STAYING_UP if points == to_fell else 0),
        )

    prompt = say("{unit} hits {other} for {damage}. Spend Glaive to hit harder?", damage=damage)
    keep = _keep(blow.wound(damage), target)
    chosen = yield Ask(
        attacker, BOOST, prompt, [*map(option, range(1, most + 1)), keep], target, slots=partial(_slots, "boost")
    )
    points = int(chosen.word or 0)
    if points:
        text = say(
            "{unit} pours Glaive into the blow: {sum}",
            sum=working([(phrase("damage"), damage), (phrase("Glaive"), points)]),
        )
        field.tell(Kind.BOOST, text, attacker, target, motion="spell", incoming=damage + points)
        pay(field, attacker, points)
    return points


def absorb(field: RuinsField, victim: RuinsFighter, damage: int, by: RuinsFighter | None) -> Exchange[int]:
    """Let the victim lose Glaive in place of health. Returns how much. Too little to stay up is not offered."""
    health, full = victim.gauges[HEALTH]
    amounts = range(max(1, damage - health + 1), min(damage, points_left(victim, GLAIVE)) + 1)
    if not amounts:
        return 0

    def option(points: int) -> Option:
        return Option(
            "absorb",
            word=str(points),
            title=say("Absorb {points}", points=points),
            detail=lambda: say("{health} health left", health=health - damage + points),
            reckon=lambda: _certain(Wound(damage - points), victim),
            # The least that keeps it standing gives up nothing, since a fall would lose the Glaive too.
            cost=None if damage - points == health - 1 else partial(cost, victim, points),
            weigh=points * (1 - ai_values.GLAIVE_IN_A_BLOW) / full + (ai_values.STAYING_UP if damage >= health else 0),
        )

    prompt = say("{unit} is about to lose {damage} health. Spend Glaive instead?", damage=damage)
    if damage >= health:
        prompt = say("{unit} is about to lose {damage} health and fall. Spend Glaive instead?", damage=damage)
    chosen = yield Ask(
        victim,
        ABSORB,
        prompt,
        [*map(option, amounts), _keep(Wound(damage), victim)],
        by,
        slots=partial(_slots, "absorb"),
        sort="own-wound",
    )
    points = int(chosen.word or 0)
    if points:
        left = damage_sum([(phrase("damage"), damage), (phrase("Glaive"), -points)])
        text = say("{unit} absorbs it with Glaive: {sum}", sum=left)
        field.tell(Kind.ABSORB, text, victim, motion="parry", sort="soak", incoming=damage - points)
        pay(field, victim, points)
    return points
