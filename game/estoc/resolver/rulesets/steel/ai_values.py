"""What the computer takes things to be worth, where all of a foe's health is 1. This is advice, not rules."""

from estoc.resolver.api.fighters import HEALTH
from estoc.resolver.rulesets.steel.data import Condition, SteelFighter

POTION = 0.08
STANDING = 0.4
RELOADING = 0.25
POSTURE = 0.06
AIM_PER_POINT = 0.004
AID_PER_GRADE = 0.2
COUNTER_IN_HIT_POINTS = 2
CONDITIONS_IN_HIT_POINTS = {Condition.BLEEDING: 3, Condition.FRACTURE: 2, Condition.PRONE: 2, Condition.STUNNED: 2}


def healing(patient: SteelFighter, points: float) -> float:
    """Points count for more the nearer the patient is to falling, so that none is wasted on a scratch."""
    left, full = patient.gauges[HEALTH]
    return min(points, full - left) / full * (1.25 - left / full) if full - left >= points / 2 else 0.0
