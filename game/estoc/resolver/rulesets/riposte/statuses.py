"""What criticals and fumbles do, and how it wears off."""

from estoc.grid.cells import DIRECTIONS, Cell, step
from estoc.resolver.common.percentile import comes_up
from estoc.resolver.common.statuses import bleed, count_down
from estoc.resolver.rulesets.riposte import messages
from estoc.resolver.rulesets.riposte.data import NO_DICE, Injury, Mishap, RiposteField, RiposteFighter
from estoc.resolver.rulesets.riposte.names import Kind, Status
from estoc.resolver.rulesets.riposte.rolls import roll_on_table
from estoc.resolver.rulesets.riposte.state import Effort, RiposteTurn
from estoc.resolver.rulesets.riposte.stats import Stats
from estoc.text import phrase, say


def injure(stats: Stats, field: RiposteField, victim: RiposteFighter, injury: Injury) -> None:
    """All of an injury but its hits. Bleeding and penalties add up; of stuns, the longest counts."""
    if not victim.standing:
        return
    if injury.out:
        field.down(victim)
        return
    level = victim.statuses.get
    penalty = min(stats.numbers.worst_penalty, level(Status.INJURED, 0) + injury.penalty)
    field.set_status(victim, Status.BLEEDING, level(Status.BLEEDING, 0) + injury.bleeding)
    field.set_status(victim, Status.INJURED, penalty)
    field.set_status(victim, Status.STUNNED, max(level(Status.STUNNED, 0), injury.stunned))
    if injury.prone:
        field.set_status(victim, Status.PRONE)


def fumble(stats: Stats, field: RiposteField, fighter: RiposteFighter) -> None:
    """Roll on the table of weapon fumbles."""
    mishap = roll_on_table(field.dice, stats.data.fumbles, phrase("fumble table"))
    field.tell(Kind.FUMBLE, messages.effects(say(mishap.text or phrase("{unit} fumbles")), mishap), fighter)
    suffer_mishap(stats, field, fighter, mishap)


def suffer_mishap(stats: Stats, field: RiposteField, fighter: RiposteFighter, mishap: Mishap) -> None:
    """Apply a mishap to the fighter who made it."""
    if mishap.flies != NO_DICE and fighter.weapon:
        _disarm(stats, field, fighter, mishap)
    if mishap.hits:
        field.hurt(fighter, mishap.hits)
    injure(stats, field, fighter, mishap)


def _disarm(stats: Stats, field: RiposteField, fighter: RiposteFighter, mishap: Mishap) -> None:
    key, weapon, dice = fighter.weapon, stats.held(fighter), field.dice
    risk = mishap.breaks_if_magical if weapon.magical else mishap.breaks
    fighter.get(RiposteTurn).next_flurry = 0
    if risk and comes_up(dice, risk, phrase("breakage")):
        field.tell(Kind.DISARMED, say("{unit}'s weapon breaks"), fighter)
    else:
        cell = _flight(field, fighter.cell, dice.throw(mishap.flies, phrase("cells")))
        field.tell(Kind.DISARMED, say("{unit}'s weapon clatters to the ground"), fighter)
        field.drop(key, cell)
    field.equip(fighter, weapon="")


def _flight(field: RiposteField, cell: Cell, cells: int) -> Cell:
    """A weapon flies a random way, and stops short of whatever cannot be walked on."""
    direction = DIRECTIONS[field.dice.roll(len(DIRECTIONS), phrase("direction")) - 1]
    for _ in range(cells):
        ahead = step(cell, direction)
        if not (field.board.terrain(ahead).passable and field.board.sees(cell, ahead)):
            break
        cell = ahead
    return cell


def begin_turn(stats: Stats, field: RiposteField, fighter: RiposteFighter) -> None:
    """It stops evading, recovers its guard, and bleeds."""
    if not fighter.statuses:
        return
    field.set_status(fighter, Status.EVADING, 0)
    field.set_status(fighter, Status.OVERREACHED, 0)
    fighter.get(RiposteTurn).began_stunned = Status.STUNNED in fighter.statuses
    if bleeding := fighter.statuses.get(Status.BLEEDING):
        bleed(field, fighter, bleeding)
    stats.conditions.begin_turn(field, fighter)


def end_turn(stats: Stats, field: RiposteField, fighter: RiposteFighter) -> None:
    """A stun shortens only if the fighter was stunned for all of this turn."""
    stats.conditions.end_turn(field, fighter)
    if fighter.get(RiposteTurn).began_stunned:
        count_down(field, fighter, Status.STUNNED)


def start_with(stats: Stats, field: RiposteField, fighter: RiposteFighter, status: str, level: int = 0) -> None:
    """Give a status that a map starts a unit with. Level 0 is the status's usual one."""
    is_penalty = status in (Status.INJURED, Status.TIRED)
    usual = stats.numbers.starting_penalty if is_penalty else stats.conditions.usual_level(status)
    if status == Status.TIRED:
        fighter.get(Effort).tired = level or usual
    elif status == Status.WINDED:
        fighter.get(Effort).winded = True
    field.set_status(fighter, status, level or usual, quietly=True)
