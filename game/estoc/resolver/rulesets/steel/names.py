"""The names of steel's events and questions. Saves and simulations hold them, so they never change."""

from enum import StrEnum


class Kind(StrEnum):
    """The kinds of its events. Simulations count those that come before `ORDER`."""

    STRIKE = "strike"
    SECOND_STRIKE = "second-strike"
    SHOT = "shot"
    COUNTER = "counter"
    PARRY = "parry"
    DODGE = "dodge"
    SOAK = "soak"
    SPELL = "spell"
    HEALING_SPELL = "healing-spell"
    RESIST = "resist"
    POSTURE = "posture"
    TECHNIQUE = "technique"
    DEFENSIVE_TECHNIQUE = "defensive-technique"
    CHAIN = "chain"
    RESISTED = "resisted"
    BLEED = "bleed"
    FIRST_AID = "first-aid"
    DRINK = "drink"
    AIM = "aim"
    RELOAD = "reload"
    SPRINT = "sprint"
    STAND_UP = "stand-up"
    ORDER = "order"
    BACK_STAB = "back-stab"
    FREE_ATTACK = "free-attack"
    SOAK_REST = "soak-rest"
    """The soak that follows a parry or a dodge, or that nobody chose."""
    AFFLICTED = "afflicted"
    LASTING_HARM = "lasting-harm"


COUNTED = tuple(Kind)[: list(Kind).index(Kind.ORDER)]
