"""Reading rules data into typed values, with errors that name the very key at fault."""

import re
import types
import typing
from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from contextlib import contextmanager
from enum import Enum
from itertools import pairwise
from typing import Annotated, Any, Literal, NamedTuple, TypeVar, get_args, get_origin

import msgspec
from msgspec import Meta, Struct

from estoc.errors import EstocError, did_you_mean
from estoc.resolver.dice.throws import Throw
from estoc.text import tr

T = TypeVar("T")
Keys = tuple[str | int, ...]

Percent = Annotated[int, Meta(ge=0, le=100)]
Small = Annotated[int, Meta(ge=0, le=30)]
"""A level, a reach, a number of turns or of cells."""
Positive = Annotated[int, Meta(ge=1, le=1000)]
Amount = Annotated[int, Meta(ge=0, le=1000)]
Modifier = Annotated[int, Meta(ge=-1000, le=1000)]
Sides = Annotated[int, Meta(ge=1, le=100)]


class Fault(NamedTuple):
    """What is wrong, and under which keys."""

    keys: Keys
    cause: str


class Data(Struct, frozen=True, forbid_unknown_fields=True, cache_hash=True):
    """A table of rules data. Hashable, unless it holds a dict, so that it can key the cache of odds."""

    def warnings(self) -> Iterable[Fault]:
        """Its own values that load, but do nothing or cannot happen. `warnings_in` gathers them."""
        return ()


def idle_keys(data: Data, names: Iterable[str], cause: str) -> Iterator[Fault]:
    """A warning for each of these keys that is not at its default."""
    for field in msgspec.structs.fields(data):
        if field.name in names and getattr(data, field.name) != field.default:
            yield Fault((field.encode_name,), cause)


def warnings_in(data: object, *keys: str | int) -> Iterator[Fault]:
    """The warnings of every table in some rules data, at any depth, placed under these keys."""
    if isinstance(data, Data):
        yield from (Fault(keys + fault.keys, fault.cause) for fault in data.warnings())
        for name, key in zip(data.__struct_fields__, data.__struct_encode_fields__, strict=True):
            yield from warnings_in(getattr(data, name), *keys, key)
    elif isinstance(data, dict | tuple):
        for place, value in data.items() if isinstance(data, dict) else enumerate(data, 1):
            yield from warnings_in(value, *keys, place)


class RuleError(EstocError):
    """Rules data that cannot be used. Whoever read the file adds its name to the keys."""

    def __init__(self, *faults: Fault) -> None:
        super().__init__(*faults)
        self.faults = faults

    def __str__(self) -> str:
        return "\n".join(f"{'.'.join(map(str, keys))}: {cause}" for keys, cause in self.faults)

    @property
    def sentences(self) -> str:
        """Its causes without their keys, for a player."""
        return " ".join(cause[:1].upper() + cause[1:] for _, cause in self.faults)


def refuse(cause: str, *keys: str | int) -> RuleError:
    """The error for one fault, to be raised."""
    return RuleError(Fault(keys, cause))


@contextmanager
def under(*keys: str | int) -> Iterator[None]:
    """Place the faults raised inside under these keys."""
    try:
        yield
    except RuleError as error:
        raise RuleError(*(Fault(keys + fault.keys, fault.cause) for fault in error.faults)) from None


def look_up(table: Mapping[str, T], name: str, *keys: str | int) -> T:
    """The entry that the data names under these keys."""
    if name not in table:
        raise refuse(_unknown(name, table), *keys)
    return table[name]


def check_names(table: Iterable[str], names: Iterable[str], *keys: str | int) -> None:
    """Refuse each of these names that is not in the table. "" names nothing, and passes."""
    known = list(table)
    if faults := [Fault(keys, _unknown(name, known)) for name in names if name and name not in known]:
        raise RuleError(*faults)


def check_has(table: Container[str], needed: Iterable[str], *keys: str | int) -> None:
    """Refuse a table that lacks any of these entries."""
    if faults := [Fault(keys, tr('"{name}" is missing. Add it.', name=name)) for name in needed if name not in table]:
        raise RuleError(*faults)


def check_rising(rows: Iterable[object], column: str, *keys: str | int) -> None:
    """Refuse a table that is read in order, unless each row is above the last in this column."""
    if any(getattr(low, column) >= getattr(high, column) for low, high in pairwise(rows)):
        raise refuse(tr('each row needs a higher "{column}" than the one before. Reorder them.', column=column), *keys)


def check_word(word: str, taken: Container[str], *keys: str | int) -> None:
    """Refuse a name that could not be typed as a verb or its target, which are read in any letter case."""
    if word in taken or word.split() != [word.casefold()]:
        raise refuse(tr("needs a name of its own, in lower case and without spaces. Rename it."), *keys, word)


def read_each(table: Mapping[str, Any], read: Callable[[Any], T]) -> dict[str, T]:
    """Read every entry of a table, and report the faults of all at once."""
    entries, faults = {}, list[Fault]()
    for name, entry in table.items():
        try:
            with under(name):
                entries[name] = read(entry)
        except RuleError as error:
            faults += error.faults
    if faults:
        raise RuleError(*faults)
    return entries


def convert(data: object, kind: type[T]) -> T:
    """The data as a value of this type."""
    try:
        return msgspec.convert(data, kind, dec_hook=_read_dice)
    except msgspec.ValidationError:
        raise RuleError(*_faults(data, kind, ())) from None


def _read_dice(_kind: type, data: object) -> Throw:
    return Throw.parse(data)


def _unknown(name: str, known: Iterable[str]) -> str:
    return tr('"{name}" is unknown. {advice}', name=name, advice=did_you_mean(name, known))


def _faults(data: object, kind: Any, keys: Keys) -> list[Fault]:
    """msgspec stops at the first fault and leaves out the keys of tables, so look for the places ourselves."""
    try:
        msgspec.convert(data, kind, dec_hook=_read_dice)
    except msgspec.ValidationError as error:
        return list(_inner_faults(data, kind, keys)) or [Fault(keys, plain_words(str(error)))]
    return []


def _inner_faults(data: object, kind: Any, keys: Keys) -> Iterator[Fault]:
    origin, arguments = get_origin(kind), get_args(kind)
    if origin in (types.UnionType, typing.Union):
        for member in arguments:
            yield from _inner_faults(data, member, keys)
    elif origin is Annotated:
        yield from _inner_faults(data, arguments[0], keys)
    elif isinstance(data, str) and (names := _names(kind)):
        yield Fault(keys, _unknown(data, names))
    elif isinstance(data, dict) and origin is dict:
        for name, value in data.items():
            yield from _faults(name, arguments[0], (*keys, name)) + _faults(value, arguments[1], (*keys, name))
    elif isinstance(data, list) and origin in (tuple, list) and arguments[1:] in ((), (...,)):
        for number, value in enumerate(data, 1):
            yield from _faults(value, arguments[0], (*keys, number))
    elif isinstance(data, dict) and isinstance(kind, type) and issubclass(kind, Struct):
        yield from _table_faults(data, kind, keys)


def _table_faults(data: dict[str, object], kind: type[Struct], keys: Keys) -> Iterator[Fault]:
    fields = {field.encode_name: field for field in msgspec.structs.fields(kind)}
    for name, value in data.items():
        if name in fields:
            yield from _faults(value, fields[name].type, (*keys, name))
        elif kind.__struct_config__.forbid_unknown_fields:
            yield Fault((*keys, name), _unknown(name, fields))
    for name, field in fields.items():
        if field.required and name not in data:
            yield Fault(keys, tr('"{name}" is missing. Add it.', name=name))


def _names(kind: Any) -> list[str]:
    if get_origin(kind) is Literal:
        return [str(name) for name in get_args(kind)]
    return [str(member.value) for member in kind] if isinstance(kind, type) and issubclass(kind, Enum) else []


def plain_words(message: str) -> str:
    """One of msgspec's messages about a value, without its jargon."""
    if missing := re.fullmatch(r"Object missing required field `(.*)`", message):
        return tr('"{name}" is missing. Add it.', name=missing[1])
    message = message.replace(" | null", "")
    for jargon, plain in (
        ("int", tr("a whole number")),
        ("float", tr("a decimal number")),
        ("str", tr("text")),
        ("bool", tr("true or false")),
        ("object", tr("a table")),
        ("array", tr("a list")),
        ("str | object", tr("a name or a table")),
        ("object | str", tr("a name or a table")),
    ):
        message = message.replace(f"`{jargon}`", plain)
    if found := re.fullmatch(r"Expected (.*), got (.*)", message):
        return tr("Expected {wanted}, got {found}.", wanted=found[1], found=found[2])
    if found := re.fullmatch(r"Expected (.* [<>]=? .*)", message):
        return tr("Expected {wanted}.", wanted=found[1])
    return f"{message.rstrip('.')}."
