"""The names of crystal's statuses, events and questions. Saves and simulations hold them, so they never change."""

from enum import StrEnum


class Status(StrEnum):
    """The statuses that the rules themselves give or read. The data may add others."""

    CLASHED = "clashed"
    EAGER = "eager"
    RALLIED = "rallied"
    BANKED = "banked"
    EXPOSED = "exposed"
    PRONE = "prone"
    BLEEDING = "bleeding"
    HURT_ARM = "hurt-arm"
    HURT_LEG = "hurt-leg"
    USELESS_ARM = "useless-arm"
    USELESS_LEG = "useless-leg"
    SEVERED = "severed"


class Kind(StrEnum):
    """The kinds of its events. An attack or a defence is told under its own verb instead."""

    ATTACK_ROLL = "attack-roll"
    BANK = "bank"
    BANKED_TURN = "banked-turn"
    BOOST = "boost"
    CLASH = "clash"
    CLASH_ROLL = "clash-roll"
    COORDINATED = "coordinated"
    DAMAGE = "damage"
    DISARM = "disarm"
    DISCHARGE = "discharge"
    FLOOR = "floor"
    FOILED = "foiled"
    FORCED_STANCE = "forced-stance"
    HARRY = "harry"
    LEND = "lend"
    MEND = "mend"
    PROTECT = "protect"
    RALLY = "rally"
    RECHARGE = "recharge"
    REWIND = "rewind"
    SEVER = "sever"
    SHIELDED = "shielded"
    SHOVE_ROLL = "shove-roll"
    SPARED = "spared"
    STANCE = "stance"
    SWEEP = "sweep"
    TURN_SPENT = "turn-spent"
    WOUND = "wound"


class Question(StrEnum):
    """The topics of its own questions."""

    STANCE = "stance"
    ATTACK = "attack"
    SPOT = "spot"
    BOOST = "boost"
    PAYER = "payer"
    REWIND = "rewind"
    STEP_IN = "step-in"
    SHIFT = "shift"
