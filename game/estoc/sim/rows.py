"""The row of statistics that sums up one battle."""

from collections import Counter
from collections.abc import Sequence
from math import fsum
from typing import Literal

from msgspec import Struct

from estoc.grid.cells import Cell
from estoc.resolver.api.fighters import HEALTH
from estoc.world.battle import Battle
from estoc.world.events import kinds
from estoc.world.setup import Setup

BOARD_MECHANICS = (
    *("free-attack", "back-stab", kinds.SPOTTED, kinds.HIDE, kinds.SHOVE, "jump", "open", "shut"),
    *(kinds.DETONATE, kinds.PICK_UP, kinds.MOUNT, kinds.DISMOUNT),
)
# These have no kind of event to themselves, so they are counted as they are chosen.
_COUNTED_AS_CHOSEN = ("jump ", "open ", "shut ")


class UnitRow(Struct):
    """What one unit did. `dealt` and `taken` are health; `uses` leaves out the mechanics that it never used."""

    dealt: int = 0
    taken: int = 0
    fell: Cell | None = None
    """Where it lay when the battle ended; None if it survived."""
    uses: dict[str, int] = {}
    steps: list[Cell] = []


class Row(Struct, kw_only=True):
    """One battle of a run. One that crashed has an `error`, and no figures."""

    run: str
    format: Literal[1] = 1
    battle: int
    seed: int
    value: str = ""
    swapped: bool = False
    winner: str | None = None
    reason: str = ""
    rounds: int = 0
    decisions: int = 0
    counts: dict[str, int] = {}
    units: dict[str, UnitRow] = {}
    error: str = ""
    hand_changes: int = 0
    triggers: dict[str, int] = {}
    """How often each of the map's triggers fired."""


def mechanics(setup: Setup) -> tuple[str, ...]:
    """The kinds of event that are counted."""
    return tuple(dict.fromkeys((*BOARD_MECHANICS, *setup.ruleset.mechanics)))


def fill_in(row: Row, battle: Battle, deciders: Sequence[str], hand_changes: int = 0) -> None:
    """Write the figures of a finished battle into its row. `deciders` names the unit behind each decision."""
    result = battle.result
    assert result
    row.winner, row.reason, row.rounds = result.winner, result.reason, result.rounds
    row.decisions, row.hand_changes = len(battle.decisions), hand_changes
    firings = battle.firings
    row.triggers = {trigger.name: firings.get(trigger.name, 0) for trigger in battle.setup.scenario.triggers}
    row.counts = counts = dict.fromkeys(mechanics(battle.setup), 0)
    units = {unit.name: UnitRow(fell=unit.cell if unit.state == "down" else None) for unit in battle.units}
    chosen = zip(deciders, battle.decisions, strict=True)
    uses = Counter((unit, option.split()[0]) for unit, option in chosen if option.startswith(_COUNTED_AS_CHOSEN))
    for event in battle.events:
        kind = event.kind
        if kind in counts:
            uses[event.unit, kind] += 1
        if event.unit not in units:
            continue
        if kind == kinds.STEP and event.change and event.change.cell:
            units[event.unit].steps.append(event.change.cell)
        elif kind == kinds.HURT and event.gauge == HEALTH:
            units[event.unit].taken += event.amount
            if event.other in units:
                units[event.other].dealt += event.amount
    for (name, kind), times in uses.items():
        counts[kind] += times
        if name in units:
            units[name].uses[kind] = times
    # Summoned units add to the battle's counts, but have no columns of their own.
    row.units = {name: units.get(name, UnitRow()) for name in battle.setup.placements}


def shares_left(battle: Battle) -> dict[str, float]:
    """What is left of each team's own units. One on its feet counts from a half, near death, to 1, unhurt."""
    shares: dict[str, list[float]] = {team: [] for team in battle.teams}
    for name, placement in battle.setup.placements.items():
        unit = battle.unit(name)
        left, full = unit.gauges[HEALTH]
        shares[placement.team].append(0 if unit.state == "down" else (1 + max(0, left) / max(1, full)) / 2)
    return {team: fsum(each) / max(1, len(each)) for team, each in shares.items()}
