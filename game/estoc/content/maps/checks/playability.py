"""Warnings of units and items that the ruleset cannot play as written, or that can take no part."""

from collections.abc import Sequence

from estoc.content.maps.checks.objectives import check_objectives
from estoc.content.maps.checks.reachability import Reachability, locked_doors
from estoc.content.maps.interpret.builder import UncheckedScenario
from estoc.content.maps.interpret.units import PlacedUnit
from estoc.content.maps.interpret.vocabulary import DEFAULT_ITEM
from estoc.content.maps.sheets import sheet_for
from estoc.content.maps.starting import StartingPosition, starts_in_play
from estoc.content.maps.tiled.places import quoted
from estoc.content.rules.warnings import picture_faults
from estoc.errors import FileError, did_you_mean
from estoc.resolver.api.fighters import HEALTH, MOUNTED
from estoc.text import folded, tr


def check_playability(draft: UncheckedScenario, ruleset: str) -> None:
    """Warn of whatever would spoil a battle under this ruleset."""
    context, scenario = draft.context, draft.scenario
    _check_items(draft, ruleset)
    units = [unit for unit in draft.units if _has_sheet(draft, unit, ruleset)]
    for unit in units:
        _check_state(draft, unit, ruleset)
        if unit.placement.arrives > scenario.round_limit:
            context.warn(unit.place, tr('it arrives after the last round. Lower "arrives" or raise "round_limit".'))
    _check_cones(draft, units, StartingPosition(scenario, context.rules, ruleset))
    # A trigger that must be mended first may be the one that opens the way.
    unsure = context.document.lost_tiles or (draft.lost_triggers and context.findings.strict)
    if len(scenario.teams) > 1 and not unsure:
        ways = Reachability(scenario, context.rules, [cell for cell, key in locked_doors(scenario).items() if not key])
        _check_reach(draft, [unit for unit in units if not context.obstacle(unit.placement.cell)], ways)
        check_objectives(draft, ways)
    for team in scenario.teams:
        members = [unit for unit in scenario.units if unit.team == team.name]
        if not (any(map(starts_in_play, members)) or all(unit.captive for unit in members) or context.findings.failed):
            context.warn(context.place, tr("team {name} has no unit in the first round.", name=quoted(team.name)))


def _check_items(draft: UncheckedScenario, ruleset: str) -> None:
    known = draft.context.rules.items(ruleset)
    for _, values in draft.context.objects("item"):
        item = folded(values.text("item", DEFAULT_ITEM))
        if item not in known and not values.optional.flag("quest"):
            values.warn(
                tr(
                    '{ruleset} has no item {item}. For one of your own, such as a key, tick "quest". {advice}',
                    ruleset=ruleset,
                    item=quoted(item),
                    advice=did_you_mean(item, known),
                )
            )


def _has_sheet(draft: UncheckedScenario, unit: PlacedUnit, ruleset: str) -> bool:
    """Whether a unit has a team and a sheet under this ruleset. A fault that is not noted yet is noted."""
    draft.context.rules.ruleset(ruleset)
    try:
        sheet_for(draft.context.rules, ruleset, unit.placement)
    except FileError as error:
        if unit.placement.unit and not unit.placement.sheets.get(ruleset):
            draft.context.error(unit.place, str(error))
        return False
    return bool(unit.placement.team)


def _check_state(draft: UncheckedScenario, unit: PlacedUnit, name: str) -> None:
    """How a unit starts, and the changes to its sheet, must suit the ruleset."""
    context, placed, ruleset = draft.context, unit.placement, draft.context.rules.ruleset(name)
    sheet = sheet_for(context.rules, name, placed).sheet
    if changes := placed.sheets.get(name):
        for keys, cause in (*ruleset.sheet_warnings(sheet), *picture_faults(changes)):
            context.warn(unit.place, f"{'.'.join(map(str, keys))}: {cause}")
    for status in sorted(placed.statuses.keys() - {MOUNTED, *ruleset.starting_statuses()}):
        context.warn(unit.place, tr("under {ruleset} it cannot start {status}.", ruleset=name, status=quoted(status)))
    if placed.gauges_left and placed.gauges_left[HEALTH] > (full := ruleset.outfit(sheet).gauges[HEALTH].full):
        context.warn(unit.place, tr('"health_left" is above its full health, which is {full}.', full=full))


def _check_cones(draft: UncheckedScenario, units: Sequence[PlacedUnit], start: StartingPosition) -> None:
    sides = draft.scenario.sides
    present = [unit for unit in units if starts_in_play(unit.placement)]
    hiding = [unit for unit in present if unit.placement.hidden]
    for watcher in (unit.placement for unit in present):
        foes = [unit for unit in hiding if sides[unit.placement.team] != sides[watcher.team]]
        cone = start.cone(watcher)[0] if foes else frozenset()
        for unit in foes:
            if unit.placement.cell in cone:
                draft.context.warn(
                    unit.place,
                    tr(
                        "it starts hidden in {cell}, inside the vision cone of {name}, and is spotted at once. "
                        "Move it, or turn the watcher.",
                        cell=draft.context.name_cell(unit.placement.cell),
                        name=quoted(watcher.name),
                    ),
                )


def _check_reach(draft: UncheckedScenario, units: Sequence[PlacedUnit], ways: Reachability) -> None:
    context, sides = draft.context, draft.scenario.sides
    placed = [(unit, ways.bits.bit(unit.placement.cell), ways.from_cell(unit.placement.cell)) for unit in units]
    for unit, here, reach in placed:
        foes = [each for each in placed if sides[each[0].placement.team] != sides[unit.placement.team]]
        meets_one = any(reach & there or theirs & here for _, there, theirs in foes)
        if foes and not (meets_one or unit.placement.captive):
            context.warn(
                unit.place,
                tr(
                    "from {cell} it cannot reach any foe, and no foe can reach it. Open a way, or add stairs.",
                    cell=context.name_cell(unit.placement.cell),
                ),
            )
        for cell in unit.placement.patrol:
            if context.document.holds(cell) and not context.obstacle(cell) and not reach & ways.bits.bit(cell):
                context.warn(unit.place, tr("it cannot reach {cell} of its patrol.", cell=context.name_cell(cell)))
