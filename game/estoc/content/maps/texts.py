"""The words of a map that players read."""

from collections.abc import Iterator

from estoc.content.maps.scenario import Scenario
from estoc.content.maps.triggers import AskPlayer, Give, Say, Trigger


def texts_of(scenario: Scenario) -> list[str]:
    """Every text to translate, each once, in the order of the map."""
    texts = [scenario.title, scenario.briefing, *(hint.text for hint in scenario.hints)]
    texts += [text for trigger in scenario.triggers for text in _of_trigger(trigger)]
    texts += [thing.item if thing.quest else thing.key for thing in scenario.things]
    texts += [item for unit in scenario.units for item in unit.carries]
    for changes in (changes for unit in scenario.units for changes in unit.sheets.values()):
        texts += [str(changes.get(key, "")) for key in ("title", "text")]
    return [text for text in dict.fromkeys(texts) if text]


def _of_trigger(trigger: Trigger) -> Iterator[str]:
    yield trigger.task
    yield (trigger.label or trigger.name) if trigger.when == "use" else ""
    for command in trigger.commands:
        match command:
            case Say():
                yield command.words
            case AskPlayer():
                yield from (command.words, *(answer.words for answer in command.answers))
            case Give():
                yield command.item
