"""The triggers of a map. A faulty one is left out whole, with all its faults noted."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple, TypeVar, cast

from estoc.content.maps.interpret.commands import CommandReader, read_flag
from estoc.content.maps.interpret.context import MapContext
from estoc.content.maps.interpret.names import Directory, Mistake
from estoc.content.maps.interpret.values import Values, split_list, unique_names
from estoc.content.maps.interpret.vocabulary import MOMENTS, MOST_ROUNDS
from estoc.content.maps.tiled import limits
from estoc.content.maps.tiled.objects import MapObject
from estoc.content.maps.tiled.places import Place, quoted
from estoc.content.maps.triggers import UNHEARD_VERBS, Command, Trigger, When
from estoc.errors import did_you_mean
from estoc.text import folded, phrase, tidy, tr

T = TypeVar("T")


class PlacedTrigger(NamedTuple):
    """A trigger, its object, and the place of each of its commands."""

    trigger: Trigger
    source: MapObject
    lines: tuple[Place, ...]

    @property
    def commands(self) -> Iterator[tuple[Command, Place]]:
        """Each command with its place."""
        return zip(self.trigger.commands, self.lines, strict=True)


def read_triggers(context: MapContext, names: Directory, reader: CommandReader) -> list[PlacedTrigger]:
    """The sound triggers, in order of object id."""
    found = list(context.objects("trigger"))
    unique = unique_names([each.name or "Trigger" for each, _ in found])
    sound = []
    for (each, values), name in zip(found, unique, strict=True):
        faults = context.findings.rejections
        placed = _TriggerReader(context, names, reader, values.optional).read(each, name)
        if context.findings.rejections == faults:
            context.spend(limits.TRIGGERS, 1, each.place)
            sound.append(placed)
    return sound


class _TriggerReader:
    def __init__(self, context: MapContext, names: Directory, reader: CommandReader, values: Values) -> None:
        self._context, self._names, self._reader, self._values = context, names, reader, values

    def read(self, source: MapObject, name: str) -> PlacedTrigger:
        values, when = self._values, self._when()
        cells = self._context.document.covered(source) if when else ()
        self._context.spend(limits.SHAPE_CELLS, len(cells), source.place)
        if when in ("enter", "use") and not cells:
            values.error(tr("the Trigger covers the centre of no cell. Move it or make it larger."))
        commands = self._commands() if when or self._context.findings.strict else {}
        what = {"take": self._context.item_name, "flag": read_flag, "play": self._verb}.get(when)
        trigger = Trigger(
            name=name,
            when=cast(When, when),
            cells=cells,
            who=self._whole("who", self._names.units),
            what=self._each("what", what) if what else (),
            doors=(self._whole("what", self._names.doors) if when == "open" else None) or (),
            round=values.whole("round", 1, 0, MOST_ROUNDS) or 1,
            conditions=self._each("if", self._reader.condition),
            commands=tuple(commands.values()),
            repeat=values.flag("repeat"),
            label=tidy(values.text("label")),
            task=tidy(values.text("task")),
            task_for=self._whole("task_for", self._names.teams) or (),
        )
        return PlacedTrigger(trigger, source, tuple(commands))

    def _when(self) -> str:
        if "when" not in self._values.given:
            self._values.error(tr('the Trigger has no "when". Choose from: {names}.', names=", ".join(MOMENTS)))
        return self._values.choice("when", MOMENTS)

    def _verb(self, written: str) -> str:
        verb, rules = folded(written), self._context.rules
        if verb in UNHEARD_VERBS:
            advice = phrase('{verb} sets off no "play" trigger. Use "enter" for a step, and a flag for an answer.')
            raise Mistake(tr(advice, verb=quoted(written)))
        own = rules.ruleset(self._context.ruleset).verbs
        if verb not in own and not any(verb in rules.ruleset(each).verbs for each in rules.rulesets):
            advice = did_you_mean(verb, own)
            raise Mistake(tr("{verb} is no action or answer. {advice}", verb=quoted(written), advice=advice))
        return verb

    def _commands(self) -> dict[Place, Command]:
        commands = {}
        for number, line in enumerate(self._values.text("do").split("\n"), 1):
            place = self._values.place.at(tr('"do", line {number}', number=number))
            with self._noting(place):
                if line.strip() and not line.lstrip().startswith("#"):
                    commands[place] = self._reader.command(line)
        return commands

    def _whole(self, key: str, read: Callable[[str], T]) -> T | None:
        with self._noting(self._values.place.at(f'"{key}"')):
            return read(self._values.text(key)) if key in self._values.given else None
        return None

    def _each(self, key: str, read: Callable[[str], T]) -> tuple[T, ...]:
        items = []
        for text in split_list(self._values.text(key)):
            with self._noting(self._values.place.at(f'"{key}"')):
                items.append(read(text))
        return tuple(items)

    @contextmanager
    def _noting(self, place: Place) -> Iterator[None]:
        try:
            yield
        except Mistake as mistake:
            for text in mistake.args:
                self._context.findings.reject(place, text)
