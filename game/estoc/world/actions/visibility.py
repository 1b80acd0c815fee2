"""Which sides see which units, through fog and hiding."""

from math import dist

from estoc.grid.cells import Cell
from estoc.text import say, team_name
from estoc.world.ecs.components import Hiding
from estoc.world.ecs.unit import Unit
from estoc.world.ecs.world import World
from estoc.world.events import kinds
from estoc.world.events.event import Change


def side_sees_cell(world: World, side: str, cell: Cell) -> bool:
    """Whether a side would see a foe standing in the open on this cell."""
    return not world.setup.scenario.fog or _watcher_of(world, side, cell) is not None


def _watcher_of(world: World, side: str, cell: Cell) -> Unit | None:
    """A unit of a side that lifts the fog from a cell. The nearest are likeliest, and quickest to check."""
    own = sorted((unit for unit in world.standing() if unit.side == side), key=lambda unit: dist(unit.cell, cell))
    return next((unit for unit in own if _shows(world, unit, cell)), None)


def _shows(world: World, watcher: Unit, cell: Cell) -> bool:
    return watcher.standing and world.things.board.shows(watcher.cell, watcher.facing, cell)


def _sees(world: World, side: str, unit: Unit) -> bool:
    if side == unit.side or (not unit.standing and side in unit.vision.seen_by):
        return True
    if unit.hidden or not world.setup.scenario.fog:
        return not unit.hidden
    watcher = world.watchers.get((side, unit))
    if not (watcher and watcher.side == side and _shows(world, watcher, unit.cell)):
        watcher = world.watchers[side, unit] = _watcher_of(world, side, unit.cell)
    return watcher is not None


def sides_seeing(world: World, unit: Unit) -> tuple[str, ...]:
    """The sides that see a unit as things stand, in the map's order."""
    return tuple(side for side in world.setup.side_names if _sees(world, side, unit))


def lose_sight(world: World, unit: Unit, last_seen: Cell) -> None:
    """Drop the sides that can no longer see a unit, before anything is told of where it went."""
    if world.setup.scenario.fog or unit.hidden:
        for side in unit.vision.seen_by:
            if not _sees(world, side, unit):
                _lose(world, side, unit, last_seen)


def _lose(world: World, side: str, unit: Unit, last_seen: Cell) -> None:
    unit.vision.seen_by = tuple(each for each in unit.vision.seen_by if each != side)
    unit.vision.last_seen[side] = last_seen
    world.log.tell_side(side, kinds.LOST, say("{unit} passes out of sight of {team}", team=team_name(side)), unit)


def _gain(world: World, side: str, unit: Unit) -> None:
    seeing = (*unit.vision.seen_by, side)
    unit.vision.seen_by = tuple(each for each in world.setup.side_names if each in seeing)
    unit.vision.last_seen.pop(side, None)
    text = say("{unit} comes into sight of {team}", team=team_name(side))
    world.log.tell_side(side, kinds.SIGHTED, text, unit, change=world.describe(unit))
    if unit.standing:
        world.halt(side, say("a foe has come into sight"))


def review(world: World, side: str, unit: Unit) -> None:
    """Tell a side if it has gained or lost sight of a unit."""
    if unit.health.state in ("standing", "captive", "down"):
        sees, saw = _sees(world, side, unit), side in unit.vision.seen_by
        if sees and not saw:
            _gain(world, side, unit)
        elif saw and not sees:
            _lose(world, side, unit, unit.cell)


def review_after_change(world: World, unit: Unit) -> None:
    """Review who sees a unit that has moved, turned or fallen, and what its side sees."""
    world.stirred.append(unit)
    if world.setup.scenario.fog:
        for side in world.setup.side_names:
            review(world, side, unit)
        for other in world.units.values():
            if other.side != unit.side and _may_change_sight(world, unit, other):
                review(world, unit.side, other)


def _may_change_sight(world: World, changed: Unit, foe: Unit) -> bool:
    """A side can lose a foe only if this unit was its watcher, and gain one only if this unit now sees it."""
    if changed.side in foe.vision.seen_by:
        return (world.watchers.get((changed.side, foe)) or changed) is changed
    return _shows(world, changed, foe.position.cell)


def review_all(world: World) -> None:
    """Review what every side sees, as when a door opens."""
    world.stirred += world.units.values()
    for side in world.setup.side_names:
        for unit in world.units.values():
            review(world, side, unit)


def hide(world: World, unit: Unit) -> None:
    """Put a unit into hiding. Only its own side sees the sneak roll."""
    world.log.show_dice(unit)
    unit.add(Hiding(0))
    lose_sight(world, unit, unit.cell)
    unit.add(Hiding(world.ruleset.sneak(world.dice, unit)))
    world.log.tell(kinds.HIDE, say("{unit} hides"), unit, change=Change(hidden=True))
    world.stirred.append(unit)


def reveal(world: World, unit: Unit, by: Unit | None = None) -> None:
    """Bring a unit out of hiding: spotted by a foe, or given away by its own attack."""
    if not unit.hidden:
        return
    unit.remove(Hiding)
    for side in world.setup.side_names:
        review(world, side, unit)
    if by:
        world.log.tell(kinds.SPOTTED, say("{unit} is spotted by {other}"), unit, by, change=Change(hidden=False))
        world.halt(unit.side, say("a sneak has been spotted"))
        world.triggers.notice("spotted", unit)
    else:
        world.log.tell(kinds.REVEALED, say("{unit} comes out of hiding"), unit, change=Change(hidden=False))


def seems_empty(world: World, unit: Unit, cell: Cell) -> bool:
    """Whether a unit's side sees nobody on a cell."""
    occupant = world.occupant(cell)
    return not occupant or unit.side not in occupant.vision.seen_by


def bumps_into(world: World, unit: Unit, cell: Cell) -> bool:
    """Whether a cell that seemed empty is taken. Whoever was hiding there is revealed."""
    if occupant := world.occupant(cell):
        reveal(world, occupant, by=unit)
    return occupant is not None


def expose(world: World, unit: Unit, side: str) -> None:
    """Show a side a unit that has been in its way. If the fog covers that unit, it is a glimpse."""
    reveal(world, unit)
    if side not in unit.vision.seen_by:
        _gain(world, side, unit)
        review(world, side, unit)


def reveal_attackers(world: World) -> None:
    """Attacking gives a hidden unit away once the attack is resolved, hit or miss."""
    attackers = world.log.attackers
    for name in attackers:
        if unit := world.units.get(name):
            reveal(world, unit)
    attackers.clear()
