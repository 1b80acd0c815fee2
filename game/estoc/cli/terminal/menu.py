"""A decision's options as a numbered list, in which a verb keeps its number all battle."""

from collections.abc import Iterator, Sequence

from estoc.ai.pace import best_answer
from estoc.cli.terminal import describe, odds_text
from estoc.errors import IllegalOption
from estoc.resolver.api.cards import Slot
from estoc.resolver.api.options import Option
from estoc.resolver.api.topics import DEPLOY, TURN
from estoc.text import tr
from estoc.world.ecs.agenda import Decision
from estoc.world.views.view import View


class Menu:
    """`end` is 0. A verb with several targets lists them as 1.1, 1.2 and so on; its bare number takes the best."""

    def __init__(self, view: View, decision: Decision) -> None:
        self._view, self._decision = view, decision
        list_slots = view.action_slots if decision.topic == TURN else decision.slots
        slots: Sequence[Slot] = list_slots() if list_slots else ()
        self._why_not = dict(slots)
        self._by_verb: dict[str, list[Option]] = {slot.verb: [] for slot in slots}
        for option in decision.options:
            if decision.topic != TURN or option.verb not in ("move", "face", "end"):
                self._by_verb.setdefault(option.verb, []).append(option)
        self._groups = dict(enumerate(self._by_verb.values(), 1))
        if len(self._groups) == 1 and decision.topic != TURN:
            self._groups = {place: [option] for place, option in self._placed(self._groups[1])}

    def option(self, typed: str) -> Option | str:
        """The option that a number means. Anything else comes back as it is, to be read as notation."""
        if typed == "0" and self._decision.topic == TURN:
            return "end"
        for number, options in self._groups.items():
            if typed == str(number) and not options:
                raise IllegalOption(self._reason(number))
            if typed == str(number):
                return max(options, key=Option.worth)
        placed = {f"{n}.{place}": each for n, options in self._groups.items() for place, each in self._placed(options)}
        return placed.get(typed, typed)

    def lines(self, *, in_full: bool = False) -> Iterator[str]:
        """The question and its options, the best starred. A turn has many that are barred, which share a line."""
        view, decision = self._view, self._decision
        yield f"{decision.prompt} [{describe.unit_line(view, view.unit(decision.unit))}]"
        best, in_full = self._best(), in_full or decision.topic != TURN
        for number, options in self._groups.items():
            if not options and in_full:
                yield f"  {number}. - {self._reason(number)}"
            for label, option in self._labels(number, options):
                line = odds_text.option_line(view, option, defending=decision.defending)
                yield f"{' *' if option is best else '  '}{label}. {line}"
        if decision.topic == TURN:
            yield f"  0. end  ({describe.title_of(view, Option('end'))})"
            barred = [f"{number} {self._title(number)}" for number, options in self._groups.items() if not options]
            if barred and not in_full:
                yield tr("  Not now (options says why): {actions}.", actions=", ".join(barred))
            yield tr("  Or move X,Y (movement left: {left}), face NE, map, units, help.", left=view.movement_left)

    def _labelled(self) -> Iterator[tuple[str, Option]]:
        for number, options in self._groups.items():
            yield from self._labels(number, options)

    def _best(self) -> Option | None:
        decision = self._decision
        if decision.topic == DEPLOY or not any(option.worth() for _, option in self._labelled()):
            return None
        best = best_answer(decision)
        return best if decision.topic != TURN or best.worth() > 0 else None

    def _reason(self, number: int) -> str:
        return describe.entry(self._title(number), self._why_not[list(self._by_verb)[number - 1]])

    def _title(self, number: int) -> str:
        return describe.title_of(self._view, Option(list(self._by_verb)[number - 1]))

    def _labels(self, number: int, options: Sequence[Option]) -> list[tuple[str, Option]]:
        if len(options) == 1:
            return [(str(number), options[0])]
        return [(f"{number}.{place}", option) for place, option in self._placed(options)]

    def _placed(self, options: Sequence[Option]) -> list[tuple[int, Option]]:
        """One verb's options, numbered. A word of the ruleset's, such as a stance, always has the same number."""
        words = self._view.ruleset.words.get(options[0].verb, ()) if options else ()
        if all(option.word in words for option in options):
            return sorted(((words.index(option.word) + 1, option) for option in options), key=lambda pair: pair[0])
        return list(enumerate(options, 1))
