"""What defences and ripostes take from the attacks of a fighter's next turn."""

from estoc.resolver.api.field import Field
from estoc.resolver.rulesets.riposte.data import DODGE, FEINTS, Cost, RiposteData, RiposteFighter, RiposteSheet, Status
from estoc.resolver.rulesets.riposte.figures import Figures

FEINTS_MADE = "feints"
_RIPOSTES_MADE = "ripostes"
_NEXT_TURN = "next-turn:"
"""Notes under this prefix hold what the next turn owes. The statuses show it, except during the present one."""


def points_lost(figures: Figures, fighter: RiposteFighter, verb: str, *, works: bool) -> int:
    """The offence that making this defence now would cost."""
    data, offence = figures.data, figures.armed_offence(fighter)
    defence, fatigue = data.defences[verb], data.options.fatigue
    points = data.numbers.dodge_penalty if verb == DODGE and data.options.dodge_cost == "penalty" else 0
    made = fighter.notes.get(FEINTS_MADE, 0) + 1 if verb in FEINTS else 1
    if fatigue != "none" and made >= defence.cost_from and (works or not defence.cost_on_success):
        points = max(points, defence.cost.points(offence))
    return max(points, defence.harsh.points(offence)) if fatigue == "harsh" else points


def loses_attack(data: RiposteData, verb: str) -> bool:
    return verb == DODGE and data.options.dodge_cost == "no-attack"


def owed(fighter: RiposteFighter, status: Status) -> int:
    """The level at which its next turn is already to be tired or winded."""
    return fighter.notes.get(_NEXT_TURN + status, 0)


def pay_for_defence(
    figures: Figures, field: Field[RiposteSheet], fighter: RiposteFighter, verb: str, *, works: bool
) -> None:
    _owe(field, fighter, Status.TIRED, points_lost(figures, fighter, verb, works=works))
    _owe(field, fighter, Status.WINDED, int(loses_attack(figures.data, verb)))
    if verb in FEINTS:
        fighter.notes[FEINTS_MADE] = fighter.notes.get(FEINTS_MADE, 0) + 1


def pay_for_riposte(figures: Figures, field: Field[RiposteSheet], fighter: RiposteFighter) -> None:
    data = figures.data
    if data.options.fatigue == "harsh":
        made = fighter.notes[_RIPOSTES_MADE] = fighter.notes.get(_RIPOSTES_MADE, 0) + 1
        each = data.ripostes.harsh
        cost = Cost(each.halved, min(each.less * made, data.ripostes.harsh_most))
        _owe(field, fighter, Status.TIRED, cost.points(figures.armed_offence(fighter)))


def _owe(field: Field[RiposteSheet], fighter: RiposteFighter, status: Status, level: int) -> None:
    """Only the worst cost counts."""
    if level > owed(fighter, status):
        fighter.notes[_NEXT_TURN + status] = level
        if not (field.active and field.active.name == fighter.name):
            field.set_status(fighter, status, level)


def begin_turn(fighter: RiposteFighter) -> None:
    """What was owed is paid this turn, and a fresh account opens."""
    for key in (_NEXT_TURN + Status.TIRED, _NEXT_TURN + Status.WINDED, _RIPOSTES_MADE):
        fighter.notes.pop(key, None)


def end_turn(field: Field[RiposteSheet], fighter: RiposteFighter) -> None:
    for status in (Status.TIRED, Status.WINDED):
        field.set_status(fighter, status, owed(fighter, status))
