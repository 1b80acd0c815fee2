"""Words for players, kept as data until shown so that they can be translated."""

import re
import unicodedata
from collections.abc import Iterable, Mapping

import msgspec

_FIELD = re.compile(r"\{(\w+)\}")
_translations: dict[str, str] = {}


class Text(msgspec.Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    """An English template and its fields. `str()` words it in the current language.

    A field that is a `Text` is translated too; a plain string, such as a unit's name, never is.
    """

    template: str
    fields: "dict[str, int | str | Text]" = {}

    def __str__(self) -> str:
        wording = _translations.get(self.template, self.template)
        if not self.fields:
            return wording
        return _FIELD.sub(lambda match: str(self.fields.get(match[1], match[0])), wording)


def say(template: str, /, **fields: int | str | Text) -> Text:
    """Words to be shown later. The template is a literal, or a `title` or `text` from the rules data."""
    return Text(template, fields)


def tr(template: str, /, **fields: int | str | Text) -> str:
    """Words to be shown now."""
    return str(Text(template, fields))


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


def use_translations(translations: Mapping[str, str]) -> None:
    """Word every text from this catalogue from now on. An empty one gives English."""
    _translations.clear()
    _translations.update(translations)


def printable(text: str) -> str:
    """A user's text with control codes shown as escapes, so that it cannot drive a terminal. Newlines stay."""
    return "".join(
        char.encode("unicode_escape").decode() if char != "\n" and unicodedata.category(char) in ("Cc", "Cs") else char
        for char in text
    )
