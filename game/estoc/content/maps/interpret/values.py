"""Reading a designer's properties."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import count
from typing import NamedTuple

from estoc.content.maps.tiled.findings import Findings
from estoc.content.maps.tiled.nodes import parse_number
from estoc.content.maps.tiled.places import Place, quoted
from estoc.errors import did_you_mean, near_miss
from estoc.text import folded, tidy, tr

_YES = ("true", "yes", "on", "1")
_NO = ("false", "no", "off", "0")


def split_list(text: str) -> list[str]:
    """The items of a list, which are between commas or on lines of their own."""
    return [item for each in re.split(r"[,\n]", text) if (item := tidy(each))]


def unique_names(wanted: Sequence[str]) -> Iterator[str]:
    """The names with their repeats numbered, passing over any number that a designer has used in a name."""
    names = list(map(tidy, wanted))
    reserved = {name.casefold() for name in names}
    numbers: dict[str, Iterator[int]] = {}
    for name in names:
        unique = name
        if name.casefold() in numbers:
            unique = next(each for n in numbers[name.casefold()] if (each := f"{name} {n}").casefold() not in reserved)
        reserved.add(unique.casefold())
        numbers.setdefault(name.casefold(), count(2))
        yield unique


class Values(NamedTuple):
    """The properties of one thing. A bad value is noted, and read as the default."""

    given: Mapping[str, str]
    place: Place
    findings: Findings
    forgiving: bool = False

    @property
    def optional(self) -> "Values":
        """The same, for properties that another game may use: outside a pack, a bad value is only a warning."""
        return self._replace(forgiving=True)

    def text(self, name: str, default: str = "") -> str:
        """A value as it was written."""
        return self.given.get(name, default)

    def flag(self, name: str) -> bool:
        """A true or false value."""
        value = folded(self.text(name, "false"))
        if value not in _YES + _NO:
            self.refuse(name, tr("Write true or false."))
        return value in _YES

    def whole(self, name: str, default: int, least: int, most: int) -> int:
        """A whole number within bounds."""
        if name not in self.given:
            return default
        value = parse_number(self.given[name])
        if value is None or value != int(value) or not least <= value <= most:
            self.refuse(name, tr("It must be a whole number from {least} to {most}.", least=least, most=most))
            return default
        return int(value)

    def choice(self, name: str, choices: Collection[str], default: str = "") -> str:
        """One of some lower-case names."""
        if name not in self.given:
            return default
        value = folded(self.given[name])
        if value in choices:
            return value
        self.error(
            tr(
                "{name} {value} is unknown. {advice}",
                name=name,
                value=quoted(self.given[name]),
                advice=did_you_mean(value, choices),
            )
        )
        return default

    def refuse(self, name: str, fix: str) -> None:
        """Note that a value is wrong."""
        self.error(tr("{name} is {value}. {fix}", name=name, value=quoted(self.given[name]), fix=fix))

    def error(self, text: str) -> None:
        """Note an error at this place."""
        (self.findings.reject if self.forgiving else self.findings.error)(self.place, text)

    def warn(self, text: str) -> None:
        """Note a warning at this place."""
        self.findings.warn(self.place, text)

    def check_spelling(self, known: Iterable[str]) -> None:
        """Warn of each property whose name is close to a known one."""
        for name in self.given:
            if meant := near_miss(name, tuple(known)):
                self.warn(tr('the property {name} is ignored. Did you mean "{meant}"?', name=quoted(name), meant=meant))
