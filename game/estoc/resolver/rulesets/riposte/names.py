"""The names of riposte's verbs, statuses, events and questions. Saves hold them, so they never change."""

from enum import StrEnum

STRIKE, SHOOT, HOLD, BACK_STAB = "strike", "shoot", "hold", "back-stab"
RIPOSTE, FLURRY, STRAY_SHOT = "riposte", "flurry", "stray-shot"

PARRY, SHIELD, DODGE, ACROBATIC_FEINT, FEINT = "parry", "shield", "dodge", "acrobatic-feint", "feint"
CUT, BLOCK, CATCH = "cut", "block", "catch"
DEFLECT, SPOIL, INTERPOSE, SHOOT_DOWN = "deflecting-shot", "spoiling-shot", "interpose", "shoot-down"
NONE = "none"
FEINTS = (ACROBATIC_FEINT, FEINT)
ROLLED_UNDER = (PARRY, BLOCK)
ALLIES_SHOTS = (DEFLECT, SPOIL, SHOOT_DOWN)
DEFENCES = (PARRY, SHIELD, DODGE, *FEINTS, CUT, BLOCK, CATCH, INTERPOSE, *ALLIES_SHOTS)


class Status(StrEnum):
    """The statuses that the rules themselves give or read."""

    STUNNED = "stunned"
    PRONE = "prone"
    BLEEDING = "bleeding"
    INJURED = "injured"
    TIRED = "tired"
    WINDED = "winded"
    EVADING = "evading"
    OVERREACHED = "overreached"


class Kind(StrEnum):
    """The kinds of its events. An attack or a defence is told under its own verb instead."""

    CRITICAL = "critical"
    DAMAGE = "damage"
    DISARMED = "disarmed"
    FIRST_AID = "first-aid"
    FUMBLE = "fumble"
    MISHAP = "mishap"
    OPENING = "opening"
    SPRING = "spring"
    TIRED = "tired"
    UNDEFENDED = "undefended"


class Question(StrEnum):
    """The topics of its own questions."""

    HELPER = "helper"
    SPRING = "spring"
