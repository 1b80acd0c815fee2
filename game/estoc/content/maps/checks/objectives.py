"""Warnings of objectives that cannot be met, or that are met at the start."""

from collections.abc import Iterator

from estoc.content.maps.checks.reachability import Reachability
from estoc.content.maps.interpret.builder import UncheckedScenario
from estoc.content.maps.interpret.objectives import ever_on_side, every_objective, named_by, what_is_lacking, zones_for
from estoc.content.maps.objectives import Objective
from estoc.content.maps.scenario import Placement, Scenario
from estoc.content.maps.starting import starts_in_play
from estoc.content.maps.tiled.places import quoted
from estoc.content.maps.triggers import Join
from estoc.text import plural, tr


def check_objectives(draft: UncheckedScenario, ways: Reachability) -> None:
    """Check every objective that a team has, or that a trigger may give it."""
    scenario, context = draft.scenario, draft.context
    _check_zones(draft, ways)
    if context.findings.failed:
        return
    for team, objective in dict.fromkeys(every_objective(scenario)):
        if lack := what_is_lacking(scenario, team, objective):
            context.warn(context.place, lack)
        for cause in () if lack else _Goal(scenario, team, objective, ways).obstacles():
            context.warn(context.place, tr("team {name} cannot meet its goal: {cause}", name=quoted(team), cause=cause))
    for each in scenario.teams:
        if cause := _Goal(scenario, each.name, each.objective, ways).head_start():
            context.warn(context.place, tr("team {name} wins at once: {cause}", name=quoted(each.name), cause=cause))
        escapes = any(team == each.name and goal.kind == "escape" for team, goal in every_objective(scenario))
        if f"{each.name}.objective_units" in context.document.properties and not escapes:
            key = quoted(f"{each.name}.objective_units")
            context.warn(context.place, tr('{key} does nothing, since its objective is not "escape".', key=key))


def _check_zones(draft: UncheckedScenario, ways: Reachability) -> None:
    scenario, context = draft.scenario, draft.context
    for zone in scenario.zones:
        cells = ways.bits.mask(zone.cells)
        place = context.place.at(
            tr("zone {name} at {cell}", name=quoted(zone.name), cell=context.name_cell(zone.cells[0]))
        )
        if not cells & ways.bits.passable:
            context.warn(place, tr("nobody can reach or stand in any of its cells. Move it to open ground."))
            continue
        for team, objective in every_objective(scenario):
            wanted = objective.kind == zone.purpose and zone.team in ("", team)
            if wanted and not any(ways.from_cell(unit.cell) & cells for unit in ever_on_side(scenario, team)):
                context.warn(place, tr("team {name} cannot reach it. Open a way, or add stairs.", name=quoted(team)))


class _Goal:
    def __init__(self, scenario: Scenario, team: str, objective: Objective, ways: Reachability) -> None:
        self._scenario, self._team, self._objective, self._ways = scenario, team, objective, ways
        self._sides = scenario.sides
        self._own = [unit for unit in ever_on_side(scenario, team) if unit.arrives <= scenario.round_limit]
        self._foes = [unit for unit in scenario.units if self._sides[unit.team] != self._sides[team]]
        self._freed = named_by(scenario, Join)
        self._cells = {cell for zone in zones_for(scenario, team, objective.kind) for cell in zone.cells}

    def obstacles(self) -> Iterator[str]:
        kind, count, last = self._objective.kind, self._objective.count, self._scenario.round_limit
        if kind == "escape":
            yield from self._bars_to_escape()
        elif kind == "hold" and count > last:
            yield tr("it must hold for {count} rounds, and the battle lasts {last}.", count=count, last=last)
        elif kind == "assassinate":
            for leader in (unit for unit in self._foes if unit.leader and unit.arrives > last):
                yield tr("the leader {name} arrives after the last round.", name=quoted(leader.name))
            if all(unit.captive and unit.name not in self._freed for unit in self._foes if unit.leader):
                yield tr("every leader is a captive, and so is no target.")

    def head_start(self) -> str:
        objective, side = self._objective, self._sides[self._team]
        present = [unit for unit in self._scenario.units if starts_in_play(unit)]
        inside = [unit for unit in present if unit.cell in self._cells]
        ours = {unit.name for unit in inside if self._sides[unit.team] == side}
        deploy = {cell for zone in zones_for(self._scenario, self._team, "deploy") for cell in zone.cells}
        if objective.kind == "escape" and len(ours) >= objective.count and ours >= set(objective.units):
            return tr("enough of its units start in its escape zone. Move them, or the zone.")
        if objective.kind == "escape" and len(deploy & self._cells) >= max(objective.count, len(objective.units)):
            return tr("it can deploy in its escape zone. Move one of the two zones.")
        if objective.kind == "hold" and objective.count == 1 and ours and len(ours) == len(inside):
            return tr('it starts alone in the zone that it must hold for one round. Raise "objective_count".')
        if self._foes and all(unit.captive or unit.reserve for unit in self._foes) and not self._starts_by_trigger():
            return tr("all its foes are captives or reserves, who do not count. Give it a foe from the start.")
        return ""

    def _starts_by_trigger(self) -> bool:
        return any(trigger.when == "start" for trigger in self._scenario.triggers)

    def _bars_to_escape(self) -> Iterator[str]:
        objective, zone = self._objective, self._ways.bits.mask(self._cells) & self._ways.bits.passable
        needed, able = max(objective.count, len(objective.units)), [unit for unit in self._own if self._gets_out(unit)]
        if not (zone and able):
            return
        if zone.bit_count() < needed:
            yield tr(
                "{count} units must stand in its escape zone at once, and it has room for {room}.",
                count=needed,
                room=zone.bit_count(),
            )
        if len(able) < objective.count:
            yield str(
                plural(
                    "{count} unit must escape, and only {able} can.",
                    "{count} units must escape, and only {able} can.",
                    objective.count,
                    able=len(able),
                )
            )
        for name in sorted(set(objective.units) - {unit.name for unit in able}):
            yield tr("{name} must escape, but never joins it or cannot reach the zone.", name=quoted(name))

    def _gets_out(self, unit: Placement) -> bool:
        stuck = unit.captive and unit.name not in self._freed
        return not stuck and bool(self._ways.from_cell(unit.cell) & self._ways.bits.mask(self._cells))
