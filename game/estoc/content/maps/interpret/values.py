"""Reading a designer's properties."""

import unicodedata
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from functools import lru_cache

from estoc.content.maps.tiled.findings import Findings
from estoc.content.maps.tiled.nodes import parse_number
from estoc.content.maps.tiled.places import Place, quoted
from estoc.errors import did_you_mean

_YES = ("true", "yes", "on", "1")
_NO = ("false", "no", "off", "0")
_LONGEST_NAME = 60


def folded(text: str) -> str:
    """A name in the one spelling by which it is compared."""
    return unicodedata.normalize("NFC", " ".join(text.split())).lower()


@lru_cache(maxsize=4096)
def near_miss(word: str, known: tuple[str, ...]) -> str | None:
    """The known name that a word is probably a slip for."""
    close = [] if word in known else get_close_matches(word[:_LONGEST_NAME], known, n=1, cutoff=0.75)
    return close[0] if close else None


def suggest(word: str, known: Iterable[str]) -> str:
    """The sentence that ends a message about an unknown name, which may be of any length."""
    return did_you_mean(word[:_LONGEST_NAME], known)


@dataclass(frozen=True)
class Values:
    """The properties of one thing. A bad value is noted, and read as the default."""

    given: Mapping[str, str]
    place: Place
    findings: Findings

    def text(self, name: str, default: str = "") -> str:
        """A value as it was written."""
        return self.given.get(name, default)

    def flag(self, name: str) -> bool:
        """Yes or no."""
        value = folded(self.text(name, "false"))
        if value not in _YES + _NO:
            self.refuse(name, "Write true or false.")
        return value in _YES

    def whole(self, name: str, default: int, least: int, most: int) -> int:
        """A whole number within bounds."""
        if name not in self.given:
            return default
        value = parse_number(self.given[name])
        if value is None or value != int(value) or not least <= value <= most:
            self.refuse(name, f"It must be a whole number from {least} to {most}.")
            return default
        return int(value)

    def choice(self, name: str, choices: Collection[str], default: str = "") -> str:
        """One of some lower-case names."""
        if name not in self.given:
            return default
        value = folded(self.given[name])
        if value in choices:
            return value
        self.findings.error(self.place, f"{name} {quoted(self.given[name])} is unknown. {suggest(value, choices)}")
        return default

    def refuse(self, name: str, fix: str) -> None:
        """Note that a value is wrong."""
        self.findings.error(self.place, f"{name} is {quoted(self.given[name])}. {fix}")

    def mind_spelling(self, known: Iterable[str]) -> None:
        """Warn of properties that are nearly ours."""
        names = tuple(known)
        for name in self.given:
            if meant := near_miss(name, names):
                self.findings.warn(self.place, f'the property {quoted(name)} is ignored. Did you mean "{meant}"?')
