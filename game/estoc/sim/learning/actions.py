"""A fixed number for every option."""

from collections.abc import Iterator, Sequence
from itertools import product

from estoc.content.maps.triggers import AskPlayer
from estoc.grid.cells import DIRECTIONS, Cell, neighbours
from estoc.resolver.api.options import Option
from estoc.world.setup import Setup

WORDS = 8
SPARE = 256
CONJURED_OF_A_KIND = 8
Meaning = tuple[str, Cell | str]
"""A verb and its target, which is a cell, a unit, a word or ""."""
_VERB_OF_THING = {"door": "open", "barrel": "detonate", "item": "pick-up", "horse": "mount"}


class Actions:
    """Numbers options in blocks: moves to each cell, the usual act on each cell, each verb with each target, spares.

    A verb's targets are nothing, each unit on the map, and its first eight words. The first spares are kept for
    all else that the map and rules could offer. The last go in order to the unforeseen, such as a ninth conjured sword.
    """

    def __init__(self, setup: Setup) -> None:
        cells = [(x, y) for y in range(setup.board.height) for x in range(setup.board.width)]
        usual, words = _usual_acts(setup, cells), _words(setup)
        meanings: list[Meaning | None] = [("move", cell) for cell in cells]
        meanings += ((usual[cell], cell) for cell in cells)
        for verb in setup.ruleset.verbs:
            first = words.get(verb, ())[:WORDS]
            meanings += ((verb, target) for target in ("", *setup.placements, *first))
            meanings += [None] * (WORDS - len(first))
        numbered = set(meanings)
        meanings += (each for each in dict.fromkeys(_rarer(setup, cells, words)) if each not in numbered)
        self._numbers = {meaning: number for number, meaning in enumerate(meanings) if meaning}
        # A door is either open or shut, so one number works it both ways.
        self._numbers |= {("shut", cell): self._numbers["open", cell] for cell in cells if usual[cell] == "open"}
        self.first_unforeseen = len(meanings)
        self.size = len(meanings) + SPARE

    def number(self, options: Sequence[Option]) -> dict[int, Option]:
        """The options of one decision, by their numbers."""
        numbered: dict[int, Option] = {}
        spare, numbers = self.first_unforeseen, self._numbers
        for option in options:
            action = numbers.get((option.verb, option.cell or option.unit or option.word))
            if action is None or action in numbered:
                action, spare = spare, spare + 1
            numbered[action] = option
        if spare > self.size:
            raise OverflowError(f"A decision has {spare - self.size} more options than the action space has spares.")
        return numbered


def _words(setup: Setup) -> dict[str, Sequence[str]]:
    """Every word of each verb that takes one."""
    triggers = setup.scenario.triggers
    asks = (command for trigger in triggers for command in trigger.commands if isinstance(command, AskPlayer))
    return {
        **setup.ruleset.words,
        "face": [direction.name for direction in DIRECTIONS],
        "use": [trigger.name for trigger in triggers if trigger.when == "use"],
        "choose": [str(number + 1) for number in range(max((len(ask.answers) for ask in asks), default=0))],
    }


def _usual_acts(setup: Setup, cells: Sequence[Cell]) -> dict[Cell, str]:
    """The verb besides `move` that each cell is likeliest to be the target of."""
    acts = dict.fromkeys(cells, next(iter(setup.ruleset.cell_verbs), "pick-up"))
    acts |= dict.fromkeys(_below_ledges(setup, cells), "jump")
    acts |= dict.fromkeys(_deployment(setup), "deploy")
    return acts | {thing.cell: _VERB_OF_THING[thing.kind] for thing in setup.scenario.things}


def _rarer(setup: Setup, cells: Sequence[Cell], words: dict[str, Sequence[str]]) -> Iterator[Meaning]:
    """All that could be offered, but for moves and blows at the map's units."""
    ruleset, scenario = setup.ruleset, setup.scenario
    yield from ((verb, word) for verb, each in words.items() for word in each)
    horses = any(thing.kind == "horse" for thing in scenario.things) or any(unit.statuses for unit in scenario.units)
    yield from product(("pick-up", *ruleset.cell_verbs, *["mount"] * horses), cells)
    yield from product(["jump"], cells if scenario.ground_layers else _below_ledges(setup, cells))
    yield from product(["deploy"], _deployment(setup))
    yield from ((_VERB_OF_THING[thing.kind], thing.cell) for thing in scenario.things)
    titles = [ruleset.roster[kind].title or kind for kind in ruleset.conjured_units]
    names = [*titles, *(f"{title} {number}" for title in titles for number in range(2, CONJURED_OF_A_KIND + 1))]
    yield from product(ruleset.verbs, names)


def _below_ledges(setup: Setup, cells: Sequence[Cell]) -> list[Cell]:
    board = setup.board
    return [
        at for at in cells if any(near in board and board.storey(near) > board.storey(at) for near in neighbours(at))
    ]


def _deployment(setup: Setup) -> list[Cell]:
    return [cell for zone in setup.scenario.zones if zone.purpose == "deploy" for cell in zone.cells]
