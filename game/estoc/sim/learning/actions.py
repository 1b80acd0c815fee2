"""A fixed number for every option."""

from collections.abc import Sequence

from estoc.resolver.api.options import Option
from estoc.world.setup import Setup

WORDS = 8
SPARE = 256


class Actions:
    """Numbers options in blocks: moves to each cell, other acts on each cell, each verb with each target, spares.

    A verb's targets are nothing, each unit on the map, and its first words: those of `Ruleset.words`, then any others
    as they are listed, such as the eight facings. The spares go in order to whatever has no number of its own, such as
    a blow at a conjured unit.
    """

    def __init__(self, setup: Setup) -> None:
        self._width = setup.board.width
        self._cells = setup.board.width * setup.board.height
        self._targets = {name: place for place, name in enumerate(("", *setup.placements))}
        stride = len(self._targets) + WORDS
        self._verbs = {verb: 2 * self._cells + place * stride for place, verb in enumerate(setup.ruleset.verbs)}
        self._words = setup.ruleset.words
        self._first_spare = 2 * self._cells + len(self._verbs) * stride
        # A conjured unit or a second act on one cell takes a spare, so a crowded map needs more of them.
        self.size = self._first_spare + SPARE + len(self._targets) * WORDS

    def number(self, options: Sequence[Option]) -> dict[int, Option]:
        """The options of one decision, by their numbers."""
        numbered: dict[int, Option] = {}
        words: dict[str, int] = {}
        spare, width = self._first_spare, self._width
        for option in options:
            if option.cell:
                x, y = option.cell
                action = y * width + x + (0 if option.verb == "move" else self._cells)
            else:
                action = self._aimed(option, words)
            if action < 0 or action in numbered:
                action, spare = spare, spare + 1
            numbered[action] = option
        if spare > self.size:
            raise OverflowError(f"A decision has {spare - self.size} more options than the action space has spares.")
        return numbered

    def _aimed(self, option: Option, words: dict[str, int]) -> int:
        first = self._verbs.get(option.verb)
        if first is None or option.unit not in self._targets:
            return -1
        if option.unit or not option.word:
            return first + self._targets[option.unit]
        fixed = self._words.get(option.verb, ())
        if option.word in fixed:
            earlier = fixed.index(option.word)
        else:
            earlier = words.get(option.verb, len(fixed))
            words[option.verb] = earlier + 1
        return first + len(self._targets) + earlier if earlier < WORDS else -1
