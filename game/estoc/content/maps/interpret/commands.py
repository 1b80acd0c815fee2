"""Reading the lines of a trigger's `do`, and the conditions of its `if`."""

import re
from collections.abc import Callable
from typing import cast

from estoc.content.maps import triggers
from estoc.content.maps.interpret.names import Directory, Mistake
from estoc.content.maps.interpret.vocabulary import OBJECTIVES
from estoc.content.maps.objectives import Objective, ObjectiveKind
from estoc.content.maps.tiled.places import quoted
from estoc.content.maps.triggers import Command, Comparison, Condition, DoorVerb, FlagIs
from estoc.errors import did_you_mean, near_miss
from estoc.resolver.dice.throws import Throw
from estoc.text import folded, phrase, tidy, tr

USAGE = {
    "say": "say NAME: words",
    "ask": "ask NAME: words | answer = flag | answer",
    "set": "set FLAG: 3",
    "add": "add FLAG: -1",
    "clear": "clear FLAG",
    **{verb: f"{verb} DOORS" for verb in ("open", "shut", "lock", "unlock")},
    **{verb: f"{verb} NAMES" for verb in ("arrive", "leave", "alert")},
    "join": "join NAMES: TEAM",
    "hurt": "hurt NAMES: 2d6",
    "heal": "heal NAMES: 5",
    "give": "give NAMES: ITEM",
    "show": "show LAYERS",
    "hide": "hide LAYERS",
    "goal": "goal TEAM: escape",
    "win": "win TEAM",
}
_KEYWORDS = ("not", "has", "standing")
_LINE = re.compile(r"([^\s:]*)([^:]*):?(.*)", re.DOTALL)
_NUMBER_WITHOUT_COLON = re.compile(r".*=.*|\S+\s+[-+]?\d+")
_COMPARISON = re.compile(r"([^<>=!]*)(>=|<=|==|!=|[<>=])(.*)")


class CommandReader:
    """Reads commands for one map. `objective` gives a team's objective of some kind, as the map's properties set it."""

    def __init__(
        self, names: Directory, item: Callable[[str], str], objective: Callable[[str, ObjectiveKind], Objective]
    ) -> None:
        self._names, self._item, self._objective = names, item, objective

    def command(self, line: str) -> Command:
        """One line of `do`. Raises `Mistake`."""
        parts = _LINE.fullmatch(line.strip())
        assert parts
        verb, subject, value = folded(parts[1]), parts[2].strip(), parts[3].strip()
        if verb not in USAGE and self._names.is_unit(parts[1] + parts[2]):
            raise _miswritten("say")
        if verb not in USAGE:
            raise Mistake(tr("{word} is no command. {advice}", word=quoted(parts[1]), advice=did_you_mean(verb, USAGE)))
        if _NUMBER_WITHOUT_COLON.fullmatch(subject) if verb in ("set", "add") else bool(value) != (":" in USAGE[verb]):
            raise _miswritten(verb)
        return self._of_units(verb, subject, value) or self._of_map(verb, subject, value)

    def condition(self, text: str) -> Condition:
        """One condition of `if`. Raises `Mistake`."""
        return read_condition(text, self._names.units, self._item)

    def _of_units(self, verb: str, subject: str, value: str) -> Command | None:
        units = self._names.units
        match verb:
            case "say":
                return triggers.Say(value, units(subject) if subject else None)
            case "ask":
                return triggers.AskPlayer(units(subject), *_question(value))
            case "arrive":
                return triggers.Arrive(units(subject))
            case "leave":
                return triggers.Leave(units(subject))
            case "alert":
                return triggers.Alert(units(subject))
            case "join":
                return triggers.Join(units(subject), self._names.team(value))
            case "hurt":
                return triggers.Hurt(units(subject), _dice(value))
            case "heal":
                return triggers.Heal(units(subject), _dice(value))
            case "give":
                return triggers.Give(units(subject), self._item(value))
        return None

    def _of_map(self, verb: str, subject: str, value: str) -> Command:
        match verb:
            case "set" | "clear":
                return triggers.SetFlag(read_flag(subject), _number(value or "1") if verb == "set" else 0)
            case "add":
                return triggers.AddToFlag(read_flag(subject), _number(value or "1"))
            case "show" | "hide":
                return triggers.SwitchLayers(self._names.layers(subject), verb == "show")
            case "goal":
                team, kind = self._names.team(subject), folded(value)
                if kind not in OBJECTIVES:
                    advice = did_you_mean(kind, OBJECTIVES)
                    raise Mistake(tr("{word} is no objective. {advice}", word=quoted(value), advice=advice))
                return triggers.SetGoal(team, self._objective(team, kind))
            case "win":
                return triggers.Win(self._names.team(subject))
        return triggers.WorkDoors(cast(DoorVerb, verb), self._names.doors(subject))


def read_condition(text: str, units: Callable[[str], triggers.Names], item: Callable[[str], str]) -> Condition:
    """One condition, whose names of units and items these look up. Raises `Mistake`."""
    words = tidy(text).split(" ")
    negated = folded(words[0]) == "not" and len(words) > 1
    first, *rest = words[1:] if negated else words
    if folded(first) == "has" and rest:
        return triggers.Has(item(" ".join(rest)), negated)
    if folded(first) == "standing" and rest:
        return triggers.Standing(units(" ".join(rest)), negated)
    if {"and", "or", "&&", "||"} & set(map(folded, rest[:-1])):
        advice = phrase('{text} is no condition. Put commas between those that must all hold. There is no "or".')
        raise Mistake(tr(advice, text=quoted(text)))
    if compared := _COMPARISON.fullmatch(" ".join([first, *rest]).replace("≥", ">=").replace("≤", "<=")):
        sign = cast(Comparison, "=" if compared[2] in ("==", "!=") else compared[2])
        return FlagIs(read_flag(compared[1]), sign, _number(compared[3]), negated != (compared[2] == "!="))
    if rest and (meant := near_miss(folded(first), _KEYWORDS)):
        raise Mistake(tr('{text} is no condition. Did you mean "{meant}"?', text=quoted(text), meant=meant))
    return FlagIs(read_flag(" ".join([first, *rest])), "=", 0, not negated)


def read_flag(text: str) -> str:
    """A flag's name, in lower case. Raises `Mistake`."""
    flag = folded(text)
    if flag in _KEYWORDS or not re.fullmatch(r"[^\s,:|<>=!]+", flag):
        raise Mistake(
            tr(
                '{text} is no flag: a flag is one word, other than "not", "has" and "standing".',
                text=quoted(flag),
            )
        )
    return flag


def _miswritten(verb: str) -> Mistake:
    return Mistake(tr('write it as "{usage}".', usage=USAGE[verb]))


def _question(text: str) -> tuple[str, tuple[triggers.Answer, ...]]:
    words, *answers = (part.strip() for part in text.split("|"))
    if not (words and answers and all(answers)):
        raise _miswritten("ask")
    return words, tuple(map(_answer, answers))


def _answer(text: str) -> triggers.Answer:
    words, equals, flag = text.rpartition("=")
    return triggers.Answer(words.strip(), read_flag(flag)) if equals and words.strip() else triggers.Answer(text)


def _number(text: str) -> int:
    number = "".join(text.split()).replace("−", "-")
    if not re.fullmatch(r"[-+]?[0-9]{1,9}", number):
        raise Mistake(tr("{text} is not a whole number of at most nine digits.", text=quoted(text.strip())))
    return int(number)


def _dice(text: str) -> str:
    try:
        throw = Throw.parse(text)
    except ValueError as error:
        raise Mistake(str(error)) from None
    if throw.highest < 0:
        raise Mistake(tr('{text} is below zero. Use "hurt" to take health, and "heal" to give it.', text=quoted(text)))
    return text
