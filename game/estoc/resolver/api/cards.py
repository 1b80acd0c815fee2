"""How a ruleset describes itself, its units and their numbers to whoever shows them."""

from collections.abc import Sequence
from operator import itemgetter
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta

from estoc.resolver.api.schema import Data
from estoc.text import Text, say

Motion = Literal["", "blow", "shot", "spell", "word", "parry", "dodge", "heal", "fall", "blast"]
EventSort = Literal["", "contest-roll", "contest", "hit", "miss", "defended", "defence-failed", "soak"]
"""An event's part in a fight under any ruleset: a roll in a contest or its verdict, an attack's roll, or its answer."""

Highlight = Literal["", "critical", "fumble", "back-stab", "riposte"]
"""What makes an event worth a moment of its own on the board."""

QuestionSort = Literal["", "intervention", "body-part", "own-wound"]
"""What a question is like under any ruleset: a third unit may step into a blow, a spot on a body is picked, or the
chooser may lessen a wound of its own by something other than a defence."""

Parts = Sequence[tuple[str, int]]
"""The terms of a sum, each with a `phrase` that names it."""
Terms = list[tuple[str, int]]
"""Parts that are still being added to."""


class Look(Data, frozen=True, omit_defaults=True):
    """The layers of a unit's figure, by the names of their pictures."""

    body: str = ""
    head: str = ""
    weapon: str = ""
    off_hand: str = ""
    back: str = ""
    build: str = ""
    image: str = ""
    """A PNG or SVG as a data URI, drawn in place of all the layers."""


class Term(Data, frozen=True):
    """A verb, status, gauge or item, as players are told of it."""

    title: str
    text: str = ""
    icon: str = ""


class Topic(Term, frozen=True):
    """A kind of question, and the standing order that players start with for it."""

    default: Literal["ask", "best", "never"] = "ask"
    answers: tuple[str, ...] = ()
    """The verbs that can be ordered outright, as in "always parry"."""
    close: Annotated[float, Meta(ge=0, le=10)] = 0.03
    """Answers whose worths differ by less than this are a choice that matters, and a human is asked."""


class Choice(Data, frozen=True):
    """An optional rule and the values that it can take."""

    title: str
    text: str
    values: tuple[str, ...]


class Sum(NamedTuple):
    """A number with its working, shown when the number is hovered."""

    title: Text
    parts: Parts

    @property
    def total(self) -> int:
        """The number itself."""
        return total(self.parts)


_value = itemgetter(1)


def total(parts: Parts) -> int:
    """What the terms add up to."""
    return sum(map(_value, parts))


def working(parts: Parts) -> Text:
    """A sum in words, for the log: "57 rolled + 95 offence − 4 defence = 148". A lone term has no total."""
    text = terms_in_words(parts)
    return say("{sum} = {total}", sum=text, total=total(parts)) if len(parts) > 1 else text


def terms_in_words(parts: Parts) -> Text:
    """The same without the total."""
    (label, value), *rest = parts
    text = say("{value} {label}", value=value, label=say(label))
    for label, value in rest:
        sign = "−" if value < 0 else "+"
        text = say("{sum} {sign} {value} {label}", sum=text, sign=sign, value=abs(value), label=say(label))
    return text


def counted(*terms: tuple[str, int]) -> Terms:
    """The terms that add something."""
    return [term for term in terms if term[1]]


def term(label: str, value: int) -> Terms:
    """One term of a sum, or none if it adds nothing."""
    return [(label, value)] if value else []


def blurb(text: str) -> list[Text]:
    """The note that an entry's `text` makes, if it has one."""
    return [say(text)] if text else []


class Slot(NamedTuple):
    """A verb's place among a unit's choices, which it keeps all battle, and why it is not on offer if it is not."""

    verb: str
    why_not: Text


class GainedSlot(Slot):
    """The place of a verb that came with gear found in the battle. It follows all others, so that none moves."""


class Line(NamedTuple):
    """One row of a unit's sheet. `gear` rows are shown first, on its card; `notes` and `parts` on hover."""

    title: Text
    value: Text | str
    notes: Sequence[Text] = ()
    parts: Parts = ()
    gear: bool = False


class Table(NamedTuple):
    """A section of the in-game rulebook: a paragraph, then rows drawn from the rules data."""

    title: Text
    text: Text | None = None
    columns: Sequence[Text] = ()
    rows: Sequence[Sequence[Text | str]] = ()


class Gear(NamedTuple):
    """Something that the army builder may put under one key of a sheet, and its price in points."""

    value: str
    title: Text
    detail: Text | str
    cost: int


NO_GEAR = Gear("", say("None"), "", 0)
"""The army builder's choice of nothing."""


def summed_line(title: Text, parts: Parts) -> Line:
    """A row that shows a total, and its terms on hover."""
    return Line(title, str(total(parts)), parts=parts)
