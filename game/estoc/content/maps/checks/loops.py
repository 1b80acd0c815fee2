"""Warnings of repeating triggers that set each other off."""

from graphlib import CycleError, TopologicalSorter

from estoc.content.maps.interpret.builder import UncheckedScenario
from estoc.content.maps.tiled.places import quoted
from estoc.content.maps.triggers import AddToFlag, AskPlayer, Command, FlagIs, Hurt, SetFlag, Trigger
from estoc.text import tr

_MOST_LISTED = 10


def check_loops(draft: UncheckedScenario) -> None:
    """Warn of each loop once, at its first trigger."""
    placed = [each for each in draft.triggers if each.trigger.repeat and each.trigger.when in ("flag", "hurt")]
    triggers = [each.trigger for each in placed]
    graph = {index: _set_off_by(trigger, triggers) for index, trigger in enumerate(triggers)}
    for _ in range(_MOST_LISTED):
        try:
            TopologicalSorter(graph).prepare()
        except CycleError as error:
            loop = sorted(set(error.args[1]))
        else:
            return
        draft.context.warn(
            placed[loop[0]].source.place,
            tr(
                'it may set itself off again and again, in a loop of {names}. Untick "repeat", or narrow "what".',
                names=", ".join(quoted(triggers[index].name) for index in loop[:_MOST_LISTED]),
            ),
        )
        graph |= {index: [] for index in loop}


def flags_changed(command: Command) -> list[tuple[str, int | None]]:
    """The flags that a command may change, each with its new value if that is certain."""
    match command:
        case SetFlag():
            return [(command.flag, command.value)]
        case AddToFlag():
            return [(command.flag, None)]
        case AskPlayer():
            return [(answer.flag, None) for answer in command.answers if answer.flag]
    return []


def _set_off_by(cause: Trigger, triggers: list[Trigger]) -> list[int]:
    changes = dict(change for command in cause.commands for change in flags_changed(command))
    hurts = any(isinstance(command, Hurt) for command in cause.commands)
    return [
        index
        for index, each in enumerate(triggers)
        if (hurts if each.when == "hurt" else any(not each.what or flag in each.what for flag in changes))
        and not _is_barred(each, changes)
    ]


def _is_barred(trigger: Trigger, changes: dict[str, int | None]) -> bool:
    """Whether the flags, as they were just set, fail one of a trigger's conditions."""
    return any(
        not each.holds_at(value)
        for each in trigger.conditions
        if isinstance(each, FlagIs) and (value := changes.get(each.flag)) is not None
    )
