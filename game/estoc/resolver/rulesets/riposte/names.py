"""The names of riposte's statuses, events and questions. Saves and simulations hold them, so they never change."""

from enum import StrEnum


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

    BLEED = "bleed"
    CRITICAL = "critical"
    DISARMED = "disarmed"
    FIRST_AID = "first-aid"
    FUMBLE = "fumble"
    MISHAP = "mishap"
    OPENING = "opening"
    SPRING = "spring"
    STAND_UP = "stand-up"


class Question(StrEnum):
    """The topics of its own questions."""

    HELPER = "helper"
    SPRING = "spring"
