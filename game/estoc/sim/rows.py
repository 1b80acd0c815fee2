"""One battle boiled down to a row of figures."""

from collections import Counter

from msgspec import Struct

from estoc.grid.cells import Cell
from estoc.resolver.fighters import HEALTH
from estoc.world.battle import Battle
from estoc.world.setup import Setup

BOARD_MECHANICS = (
    *("free-attack", "back-stab", "spotted"),
    *("hide", "shove", "jump", "open", "shut", "detonate", "pick-up", "mount", "dismount"),
)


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


def mechanics(setup: Setup) -> tuple[str, ...]:
    """The kinds of event that are counted."""
    return tuple(dict.fromkeys((*BOARD_MECHANICS, *setup.ruleset.mechanics)))


def fill_in(row: Row, battle: Battle) -> None:
    """Write the figures of a finished battle into its row."""
    result = battle.result
    assert result
    row.winner, row.reason, row.rounds = result.winner, result.reason, result.rounds
    row.decisions = len(battle.decisions)
    row.counts = counts = dict.fromkeys(mechanics(battle.setup), 0)
    units = {unit.name: UnitRow(fell=unit.cell if unit.state == "down" else None) for unit in battle.units}
    uses: Counter[tuple[str, str]] = Counter()
    for event in battle.events:
        kind = event.kind
        if kind in counts:
            counts[kind] += 1
            uses[event.unit, kind] += 1
        if event.unit not in units:
            continue
        if kind == "step" and event.change and event.change.cell:
            units[event.unit].steps.append(event.change.cell)
        elif kind == "hurt" and event.gauge == HEALTH:
            units[event.unit].taken += event.amount
            if event.other in units:
                units[event.other].dealt += event.amount
    for (name, kind), times in uses.items():
        if name in units:
            units[name].uses[kind] = times
    # Units that a rule brings into being are counted with the battle, but have no column of their own.
    row.units = {name: units.get(name, UnitRow()) for name in battle.setup.placements}
