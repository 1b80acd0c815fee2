"""Warnings of triggers, keys and reserves that can never play their part."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache

from estoc.content.maps.checks.loops import check_loops, flags_changed
from estoc.content.maps.checks.reachability import Reachability, locked_doors
from estoc.content.maps.interpret.builder import UncheckedScenario
from estoc.content.maps.interpret.objectives import is_among, named_by
from estoc.content.maps.interpret.triggers import PlacedTrigger
from estoc.content.maps.scenario import Scenario
from estoc.content.maps.tiled.places import Place, quoted
from estoc.content.maps.triggers import Alert, Arrive, FlagIs, Give, Has, Names, SwitchLayers
from estoc.errors import near_miss
from estoc.text import folded, tr

OtherMaps = Callable[[], Iterable[Scenario]]
_MOST_KEYS_IN_A_ROW = 30


def check_mission(draft: UncheckedScenario, other_chapters: OtherMaps) -> None:
    """`other_chapters` gives the maps that may hand over flags and items. It is called only if this one lacks some."""
    others = cache(lambda: list(other_chapters()))
    for placed in draft.triggers:
        for warning in _idle_settings(draft, placed):
            draft.context.warn(placed.source.place, warning)
    check_loops(draft)
    _check_arrivals(draft)
    _check_gifts(draft)
    # A trigger that was left out may be the very one that sets the flag or brings the reserve.
    if not draft.lost_triggers:
        _check_flags(draft, others)
        _check_items(draft, others)
        _check_reserves(draft)


def _idle_settings(draft: UncheckedScenario, placed: PlacedTrigger) -> Iterator[str]:
    trigger, given = placed.trigger, placed.source.properties
    if not trigger.commands and not trigger.task:
        yield tr('the Trigger does nothing. Give it commands in "do".')
    idle = {
        "what": trigger.when not in ("open", "take", "flag", "play"),
        "label": trigger.when != "use",
        "who": trigger.when in ("start", "round", "flag") and not trigger.task,
        "repeat": trigger.when == "start" and trigger.repeat,
    }
    for key in (key for key, does_nothing in idle.items() if does_nothing and key in given):
        yield tr('"{key}" does nothing when "when" is {when}.', key=key, when=trigger.when)
    if trigger.task_for and not trigger.task:
        yield tr('"task_for" does nothing without a "task".')
    if trigger.round > (1 if trigger.when == "start" else draft.scenario.round_limit):
        yield tr('it never fires: round {round} is too late. Lower "round".', round=trigger.round)
    if not trigger.cells and any(isinstance(each, Alert) for each in trigger.commands):
        yield tr('it covers the centre of no cell, so "alert" has nowhere to search. Move it onto the map.')
    named = [
        getattr(each, key, None) for each in (*trigger.commands, *trigger.conditions) for key in ("who", "speaker")
    ]
    uses_it = any(isinstance(each, Names) and each.it for each in named) or Has in map(type, trigger.conditions)
    if uses_it and trigger.when in ("start", "round"):
        yield tr('no unit sets off a {when} trigger, so "it" and "has" mean nobody. Name a unit.', when=trigger.when)


def _check_flags(draft: UncheckedScenario, others: OtherMaps) -> None:
    own = flags_set(draft.scenario)
    for trigger, source, _ in draft.triggers:
        read = [each.flag for each in trigger.conditions if isinstance(each, FlagIs)]
        for flag in (*read, *(trigger.what if trigger.when == "flag" else ())):
            if flag not in own and not any(flag in flags_set(other) for other in others()):
                warning = tr("the flag {flag} is read here, and never set.", flag=quoted(flag))
                draft.context.warn(source.place, _with_suggestion(warning, flag, own))


def flags_set(scenario: Scenario) -> set[str]:
    """The flags that a map's triggers can make other than 0."""
    commands = (each for trigger in scenario.triggers for each in trigger.commands)
    return {flag for command in commands for flag, value in flags_changed(command) if value != 0}


def _needed_items(draft: UncheckedScenario) -> list[tuple[Place, str]]:
    """The items that doors and triggers ask for, each with the place that asks."""
    context = draft.context
    needs: list[tuple[Place, str]] = [
        (each.place, context.item_name(values.text("key"))) for each, values in context.objects("door")
    ]
    for trigger, source, _ in draft.triggers:
        needs += [(source.place, each.item) for each in trigger.conditions if isinstance(each, Has)]
        needs += [(source.place, item) for item in trigger.what if trigger.when == "take"]
    return [(place, item) for place, item in needs if item]


def _check_items(draft: UncheckedScenario, others: OtherMaps) -> None:
    context, needs = draft.context, _needed_items(draft)
    if not needs or context.findings.failed:
        return
    exists = _items_of(draft.scenario)
    within_reach = _within_reach(draft) | set(context.rules.items(context.ruleset))
    for place, item in needs:
        if folded(item) in within_reach or any(folded(item) in _items_of(other) for other in others()):
            continue
        if folded(item) in exists:
            context.warn(place, tr("nobody can get {item}: it lies where no unit can go.", item=quoted(item)))
        else:
            warning = tr(
                "nobody can get {item}: no Item is it, no unit carries it, nothing gives it.", item=quoted(item)
            )
            context.warn(place, _with_suggestion(warning, folded(item), exists))


def _items_of(scenario: Scenario) -> set[str]:
    return _handed_out(scenario) | {folded(thing.item) for thing in scenario.things if thing.item}


def _handed_out(scenario: Scenario) -> set[str]:
    given = (each.item for each in scenario.commands(Give))
    return set(map(folded, (*given, *(item for unit in scenario.units for item in unit.carries))))


def _within_reach(draft: UncheckedScenario) -> set[str]:
    """The items that some unit can get, opening each door once its key is among them."""
    scenario, found = draft.scenario, _handed_out(draft.scenario)
    doors = locked_doors(scenario)
    for _ in range(_MOST_KEYS_IN_A_ROW):
        ways = Reachability(
            scenario, draft.context.rules, [at for at, key in doors.items() if folded(key) not in found]
        )
        reach = 0
        for unit in scenario.units:
            reach |= ways.from_cell(unit.cell)
        lying = {folded(thing.item) for thing in scenario.things if thing.item and reach & ways.bits.bit(thing.cell)}
        if lying <= found:
            return found
        found |= lying
    return _items_of(scenario)


def _check_gifts(draft: UncheckedScenario) -> None:
    """Any name makes a quest item, so warn of one that is nearly the ruleset's and that nothing here asks for."""
    context, scenario = draft.context, draft.scenario
    known = tuple(context.rules.items(context.ruleset))
    asked = {folded(item) for _, item in _needed_items(draft)} | {folded(thing.item) for thing in scenario.things}
    gifts = [(unit.place, item) for unit in draft.units for item in unit.placement.carries]
    gifts += [(at, each.item) for placed in draft.triggers for each, at in placed.commands if isinstance(each, Give)]
    for place, item in gifts:
        if folded(item) not in asked and near_miss(folded(item), known):
            warning = tr("{item} is taken for a quest item.", item=quoted(item))
            context.warn(place, _with_suggestion(warning, folded(item), known))


def _check_arrivals(draft: UncheckedScenario) -> None:
    waiting = [unit for unit in draft.scenario.units if unit.reserve or unit.arrives > 1]
    for command, place in (each for placed in draft.triggers for each in placed.commands):
        if isinstance(command, Arrive) and not any(is_among(unit, command.who) for unit in waiting):
            draft.context.warn(place, tr('it names no unit that is waiting to arrive. Tick "reserve" on one.'))


def _check_reserves(draft: UncheckedScenario) -> None:
    scenario, context = draft.scenario, draft.context
    arriving = named_by(scenario, Arrive)
    for unit in draft.units:
        if unit.placement.reserve and unit.placement.name not in arriving:
            fix = f"arrive {unit.placement.name}"
            context.warn(unit.place, tr('this reserve never arrives. Add "{command}" to a trigger.', command=fix))
    shown = {name for each in scenario.commands(SwitchLayers) if each.shown for name in each.layers}
    for index, switch in context.ground.switches.items():
        layer = context.document.layers[index].layer
        if switch.reserve and switch.name not in shown:
            fix = f"show {layer.names[-1]}"
            context.warn(
                layer.node.place, tr('this reserve is never shown. Add "{command}" to a trigger.', command=fix)
            )


def _with_suggestion(warning: str, word: str, known: Iterable[str]) -> str:
    meant = near_miss(word, tuple(sorted(known)))
    return " ".join([warning, tr('Did you mean "{meant}"?', meant=meant)]) if meant else warning
