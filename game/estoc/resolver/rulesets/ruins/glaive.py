"""Spending Glaive: on magic, on a harder blow, or in place of health."""

from fractions import Fraction

from estoc.resolver.api.fighters import HEALTH
from estoc.resolver.api.odds import Odds, Stake, Wound
from estoc.resolver.api.options import PASS, Ask, Exchange, Option
from estoc.resolver.dice.distribution import Distribution
from estoc.resolver.rulesets.ruins import ai_values
from estoc.resolver.rulesets.ruins.blow import RuinsBlow
from estoc.resolver.rulesets.ruins.data import GLAIVE, RuinsField, RuinsFighter
from estoc.resolver.rulesets.ruins.names import ABSORB, BOOST, Kind
from estoc.resolver.rulesets.ruins.stats import points_left
from estoc.text import say


def pay(field: RuinsField, fighter: RuinsFighter, points: int) -> None:
    """Take Glaive that the fighter is known to have."""
    if points:
        field.set_gauge(fighter, GLAIVE, points_left(fighter, GLAIVE) - points)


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
            weigh=points * (1 - ai_values.GLAIVE_IN_A_BLOW) / full + (ai_values.STAYING_UP if points == to_fell else 0),
        )

    prompt = say("{unit} hits {other} for {damage}. Spend Glaive to hit harder?", damage=damage)
    keep = _keep(blow.wound(damage), target)
    chosen = yield Ask(attacker, BOOST, prompt, [*map(option, range(1, most + 1)), keep], target)
    points = int(chosen.word or 0)
    if points:
        text = say("{unit} pours {points} Glaive into the blow", points=points)
        field.tell(Kind.BOOST, text, attacker, target, motion="spell")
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
            weigh=points * (1 - ai_values.GLAIVE_IN_A_BLOW) / full + (ai_values.STAYING_UP if damage >= health else 0),
        )

    prompt = say("{unit} is about to lose {damage} health. Spend Glaive instead?", damage=damage)
    if damage >= health:
        prompt = say("{unit} is about to lose {damage} health and fall. Spend Glaive instead?", damage=damage)
    chosen = yield Ask(victim, ABSORB, prompt, [*map(option, amounts), _keep(Wound(damage), victim)], by)
    points = int(chosen.word or 0)
    if points:
        field.tell(Kind.ABSORB, say("{unit} absorbs {points} with Glaive", points=points), victim, motion="parry")
        pay(field, victim, points)
    return points
