"""The place, and so the key, that each answer keeps for a whole battle."""

from collections.abc import Sequence
from typing import NamedTuple

from estoc.resolver.api.cards import Slot
from estoc.resolver.api.options import Option
from estoc.text import tr
from estoc.ui.battle.legend import Legend


class CardRow(NamedTuple):
    """One row of a card. Without an `option` it is greyed, and `why_not` gives the reason."""

    verb: str
    title: str
    option: Option | None
    why_not: str = ""


class CardRows:
    """Remembers the rows of each unit's cards. A row that is new goes under the old ones, which never move."""

    def __init__(self, legend: Legend) -> None:
        self._legend = legend
        self._rows: dict[tuple[str, str], list[Option]] = {}

    def arrange(self, unit: str, card: str, options: Sequence[Option], slots: Sequence[Slot]) -> list[CardRow]:
        """Lay out a unit's options on one card, such as that of its defences. `slots` holds every possible verb."""
        rows = self._rows.setdefault((unit, card), [])
        for verb in dict.fromkeys([*(slot.verb for slot in slots), *(option.verb for option in options)]):
            for option in [each for each in options if each.verb == verb] or [Option(verb)]:
                _take_row(rows, option, offered=option in options)
        left, reasons = list(options), {slot.verb: str(slot.why_not) for slot in slots}
        arranged = []
        for row in rows:
            if found := next((each for each in left if (each.verb, each.word) == (row.verb, row.word)), None):
                left.remove(found)
                arranged.append(self.offered(found))
            else:
                reason = "" if any(each.verb == row.verb for each in options) else reasons.get(row.verb)
                arranged.append(CardRow(row.verb, self._legend.title(row), None, reason or tr("Not on offer now")))
        return [*arranged, *map(self.offered, left)]

    def offered(self, option: Option) -> CardRow:
        return CardRow(option.verb, self._legend.title(option), option)


def _take_row(rows: list[Option], option: Option, *, offered: bool) -> None:
    """Give a verb and word a row if they have none. The first word takes the row that was kept for its verb."""
    same_verb = [row for row in rows if row.verb == option.verb]
    if any(row.word == option.word or not offered for row in same_verb):
        return
    row = Option(option.verb, word=option.word, title=option.title if option.word else None)
    if option.word and same_verb == [Option(option.verb)]:
        rows[rows.index(same_verb[0])] = row
    else:
        rows.append(row)
