"""The names of wits' events and questions. Saves and simulations hold them, so they never change."""

from enum import StrEnum


class Kind(StrEnum):
    """The kinds of its events. Simulations count those that come before `ORDER`."""

    STRIKE = "strike"
    SHOT = "shot"
    SPELL = "spell"
    TWIN_ATTACK = "twin-attack"
    SECOND_ATTACK = "second-attack"
    INTIMIDATE = "intimidate"
    MANIPULATE = "manipulate"
    SOCIAL = "social"
    BREAK = "break"
    ENDURE = "endure"
    DODGE = "dodge"
    NO_DEFENCE = "no-defence"
    COUNTER = "counter"
    ARMOUR_BROKEN = "armour-broken"
    CALLED_SHOT = "called-shot"
    TRIP = "trip"
    DISARM = "disarm"
    INJURY = "injury"
    STAND_UP = "stand-up"
    HEALING = "healing"
    DRINK = "drink"
    ORDER = "order"
    BACK_STAB = "back-stab"
    FREE_ATTACK = "free-attack"
    LAMENT = "lament"
    GRIP = "grip"
    FOOTING = "footing"
    BLASTED = "blasted"
    ARMOUR = "armour"
    LASTING_HARM = "lasting-harm"


COUNTED = tuple(Kind)[: list(Kind).index(Kind.ORDER)]
SPOT = "spot"
"""The topic of the question of where to aim."""
