"""Words for players, kept as data until shown so that they can be translated."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

import msgspec

_FIELD = re.compile(r"\{(\w+)\}")
_NUMBERED = re.compile(r"(.*?)( \d+)?", re.DOTALL)
Catalogue = Mapping[str, str | tuple[str, ...]]
"""Translations by `catalogue_key`. A text that counts something has one for each of the language's plural forms."""
NAMES = "name"
"""The context of the names that the game itself gives to units."""


class Context(NamedTuple):
    """What is being played or read, which settles the wording of an English text that has several."""

    ruleset: str = ""
    pack: Mapping[str, Mapping[str, str]] = {}
    """For each language, a pack's own catalogue."""


def catalogue_key(template: str, context: str | None = None) -> str:
    """An entry's key in a catalogue, as gettext joins a `msgctxt` to a `msgid`."""
    return f"{context}\x04{template}" if context else template


class _Translator:
    """The language, catalogue and context in use."""

    def __init__(self) -> None:
        self.language, self.context = "en", Context()
        self.catalogue: Catalogue = {}
        self.plural_form: Callable[[int], int] = bool

    def wording(self, template: str, context: str = "", count: object = None) -> str:
        """A pack's entry comes before ours, and in each the entry for the context before the plain one."""
        if not (self.catalogue or self.context.pack):
            return template
        key = catalogue_key(template, context or self.context.ruleset)
        for catalogue in (self.context.pack.get(self.language), self.catalogue):
            if catalogue and (found := catalogue.get(key) or (not context and catalogue.get(template))):
                return found if isinstance(found, str) else found[self.plural_form(count) if type(count) is int else 0]
        return template


_translator = _Translator()


class Text(msgspec.Struct, frozen=True, gc=False, array_like=True, forbid_unknown_fields=True):
    """An English template and its fields. `str()` words it in the current language.

    A field that is a `Text` is translated too; a plain string, such as a unit's name, never is.
    """

    template: str
    fields: "dict[str, int | str | Text]" = {}

    def __str__(self) -> str:
        wording = _translator.wording(self.template, count=self.fields.get("count"))
        if not self.fields:
            return wording
        words, rest = _pieces(wording)
        for name, after in rest:
            words += f"{self.fields[name]}{after}" if name in self.fields else f"{{{name}}}{after}"
        return words


@lru_cache(maxsize=1 << 12)
def _pieces(wording: str) -> tuple[str, list[tuple[str, str]]]:
    """The words before the first field, and each field's name with the words after it."""
    first, *rest = _FIELD.split(wording)
    return first, list(zip(rest[::2], rest[1::2], strict=True))


def say(template: str, /, **fields: int | str | Text) -> Text:
    """Words to be shown later. The template is a literal, or a `title` or `text` from the rules data."""
    return Text(template, fields)


def tr(template: str, /, **fields: int | str | Text) -> str:
    """Words to be shown now."""
    return str(Text(template, fields))


def plural(one: str, many: str, count: int, /, **fields: int | str | Text) -> Text:
    """Words that agree with the number `{count}`, as with gettext's `ngettext`. Both templates are literals."""
    return Text(one if count == 1 else many, {"count": count, **fields})


def tr_in(context: Context, template: str) -> str:
    """Words to be shown now, from another ruleset or pack than the one in use."""
    in_use, _translator.context = _translator.context, context
    wording, _translator.context = _translator.wording(template), in_use
    return wording


def phrase(template: str) -> str:
    """Mark a literal for translation where it is stored as a plain string and passed to `say` or `tr` later."""
    return template


_TEAM_COLOURS = (phrase("blue"), phrase("orange"), phrase("green"), phrase("purple"))


def team_name(team: str) -> str | Text:
    """A team as a field. One that is named for its colour is translated; any other keeps the designer's name."""
    return say(team) if team in _TEAM_COLOURS else team


def team_names(teams: Iterable[str]) -> str | Text:
    """Allies as one field."""
    first, *rest = [*teams] or [""]
    return say("{team} + {allies}", team=team_name(first), allies=team_names(rest)) if rest else team_name(first)


def unit_name(name: str) -> str:
    """A unit's name, to be shown now. One that the game made up, such as "Wolf 2", is translated."""
    if not (_translator.catalogue or _translator.context.pack):
        return name
    match = _NUMBERED.fullmatch(name)
    return _translator.wording(match[1], NAMES) + (match[2] or "") if match else name


def use_translations(translations: Catalogue, language: str = "en", plural_form: Callable[[int], int] = bool) -> None:
    """Word every text from this catalogue from now on. An empty one gives English."""
    _translator.catalogue, _translator.language, _translator.plural_form = translations, language, plural_form


def current_language() -> str:
    """The code of the language in use, such as "fr"."""
    return _translator.language


def use_context(context: Context) -> None:
    """Word every text for this ruleset and pack from now on."""
    _translator.context = context


def printable(text: str) -> str:
    """A user's text with control codes shown as escapes, so that it cannot drive a terminal. Newlines stay."""
    return "".join(
        char.encode("unicode_escape").decode() if char != "\n" and unicodedata.category(char) in ("Cc", "Cs") else char
        for char in text
    )


def percent(chance: Fraction) -> str:
    """A chance that never rounds to certainty or to nothing."""
    if 0 < chance < Fraction(1, 100):
        return tr("<1%")
    if Fraction(99, 100) < chance < 1:
        return tr(">99%")
    return tr("{number}%", number=round(chance * 100))


def decimal(number: Fraction) -> str:
    """A number to one decimal place, with the language's own separator."""
    whole, tenths = divmod(round(number * 10), 10)
    return tr("{whole}.{tenths}", whole=whole, tenths=tenths)


def tidy(text: str) -> str:
    """A name as it is shown: in its own letter case, with single spaces."""
    return unicodedata.normalize("NFC", " ".join(text.split()))


def name_list(names: Sequence[str]) -> str:
    """Names as a sentence lists them: "Maud, Pim and Odile"."""
    return tr("{some} and {last}", some=", ".join(names[:-1]), last=names[-1]) if len(names) > 1 else "".join(names)


def folded(text: str) -> str:
    """A name as it is compared: in lower case, with single spaces."""
    return tidy(text).lower()


def matching_name(name: str, names: Iterable[str]) -> str | None:
    """The one of these names that a user means."""
    return next((each for each in names if folded(each) == folded(name)), None)
