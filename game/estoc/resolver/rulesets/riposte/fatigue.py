"""What defences and ripostes take from the attacks of a fighter's next turn."""

from estoc.resolver.rulesets.riposte.data import Cost, RiposteData, RiposteField, RiposteFighter
from estoc.resolver.rulesets.riposte.names import DODGE, FEINTS, Kind, Status
from estoc.resolver.rulesets.riposte.state import Effort
from estoc.resolver.rulesets.riposte.stats import Stats
from estoc.text import say


def points_lost(stats: Stats, fighter: RiposteFighter, verb: str, *, works: bool) -> int:
    """The offence that making this defence now would cost."""
    data, offence = stats.data, stats.armed_offence(fighter)
    defence, fatigue = data.defences[verb], data.options.fatigue
    points = data.numbers.dodge_penalty if verb == DODGE and data.options.dodge_cost == "penalty" else 0
    made = fighter.get(Effort).feints + 1 if verb in FEINTS else 1
    if fatigue != "none" and made >= defence.cost_from and (works or not defence.cost_on_success):
        points = max(points, defence.cost.points(offence))
    return max(points, defence.harsh.points(offence)) if fatigue == "harsh" else points


def loses_attack(data: RiposteData, verb: str) -> bool:
    return verb == DODGE and data.options.dodge_cost == "no-attack"


def pay_for_defence(stats: Stats, field: RiposteField, fighter: RiposteFighter, verb: str, *, works: bool) -> None:
    _owe(field, fighter, points_lost(stats, fighter, verb, works=works), winded=loses_attack(stats.data, verb))
    if verb in FEINTS:
        fighter.get(Effort).feints += 1


def pay_for_riposte(stats: Stats, field: RiposteField, fighter: RiposteFighter) -> None:
    _owe(field, fighter, cost_of_riposte(stats, fighter))
    fighter.get(Effort).ripostes += 1


def _owe(field: RiposteField, fighter: RiposteFighter, points: int, *, winded: bool = False) -> None:
    """Only the worst cost counts. During its own turn, its statuses go on showing what that turn pays."""
    effort = fighter.get(Effort)
    if points > effort.tired or winded > effort.winded:
        text = say("The effort costs {unit} {points} off next turn's attack rolls", points=points)
        if winded > effort.winded:
            text = say("The dodge costs {unit} next turn's attack")
        if not effort.winded:
            field.tell(Kind.TIRED, text, fighter)
        effort.tired, effort.winded = max(points, effort.tired), winded or effort.winded
        if not (field.active and field.active.name == fighter.name):
            show_cost(field, fighter)


def cost_of_riposte(stats: Stats, fighter: RiposteFighter) -> int:
    """The offence that one more riposte would cost."""
    data, each = stats.data, stats.data.ripostes.harsh
    cost = Cost(each.halved, min(each.less * (fighter.get(Effort).ripostes + 1), data.ripostes.harsh_most))
    return cost.points(stats.armed_offence(fighter)) if data.options.fatigue == "harsh" else 0


def begin_turn(fighter: RiposteFighter) -> None:
    """Start counting the cost of the turn after this one."""
    effort = fighter.get(Effort)
    effort.tired, effort.winded, effort.ripostes = 0, False, 0


def show_cost(field: RiposteField, fighter: RiposteFighter) -> None:
    """Set the statuses that its next turn will suffer."""
    field.set_status(fighter, Status.TIRED, fighter.get(Effort).tired, quietly=True)
    field.set_status(fighter, Status.WINDED, int(fighter.get(Effort).winded), quietly=True)
