"""The running score between friends: every feud that has been fought at this screen, in the player's folder."""

from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec
from filelock import FileLock
from msgspec import Meta, Struct, field

from estoc.content.formats.json_files import read_json
from estoc.content.home import home
from estoc.errors import FileError
from estoc.files import is_file, write_whole, writing
from estoc.text import folded, tr

FORMAT = 1
_SECONDS_TO_WAIT = 5
Count = Annotated[int, Meta(ge=0)]


class FeudScore(Struct, frozen=True, forbid_unknown_fields=True):
    """How one feud stands: the battles that each player has won, of those `needed` to win it."""

    names: tuple[str, str] = field(name="names")
    wins: tuple[Count, Count] = field(name="wins")
    needed: Annotated[int, Meta(ge=1)] = field(name="needed")


class _Header(Struct):
    format: int = field(name="format")


class _File(_Header, forbid_unknown_fields=True):
    feuds: dict[str, FeudScore] = field(name="feuds")
    """By each feud's own tag, oldest first, so that writing one twice counts it once."""


class Rivalry(NamedTuple):
    """The feuds and the battles that each of two players has won against the other."""

    names: tuple[str, str]
    feuds: tuple[int, int] = (0, 0)
    battles: tuple[int, int] = (0, 0)


def scores_file() -> Path:
    """Where the scores are kept."""
    return home() / "feuds.json"


def record_score(tag: str, score: FeudScore) -> None:
    """Store how a feud stands, unless a later state of it is stored. Raises `FileError`."""
    path = scores_file()
    with writing(path), FileLock(path.with_suffix(".lock"), timeout=_SECONDS_TO_WAIT):
        feuds = _read()
        if tag not in feuds or sum(feuds[tag].wins) < sum(score.wins):
            write_whole(path, msgspec.json.encode(_File(FORMAT, feuds | {tag: score})))


def rivalries() -> list[Rivalry]:
    """Every pair of players, the latest first. Raises `FileError`."""
    scores = list(_read().values())
    pairs: dict[frozenset[str], tuple[str, str]] = {}
    for score in reversed(scores):
        pairs.setdefault(frozenset(map(folded, score.names)), score.names)
    return [_totals(names, scores) for names in pairs.values()]


def rivalry(names: tuple[str, str]) -> Rivalry:
    """The score between two names, whatever their order and letter case. Raises `FileError`."""
    return _totals(names, list(_read().values()))


def _totals(names: tuple[str, str], scores: list[FeudScore]) -> Rivalry:
    feuds, battles, players = [0, 0], [0, 0], [folded(name) for name in names]
    for score in scores:
        if sorted(map(folded, score.names)) == sorted(players):
            for name, wins in zip(score.names, score.wins, strict=True):
                battles[players.index(folded(name))] += wins
                feuds[players.index(folded(name))] += wins >= score.needed
    return Rivalry(names, (feuds[0], feuds[1]), (battles[0], battles[1]))


def _read() -> dict[str, FeudScore]:
    if not is_file(path := scores_file()):
        return {}
    if read_json(path, _Header).format > FORMAT:
        raise FileError(tr("{path}: was saved by a newer Estoc. Upgrade Estoc to open it.", path=str(path)))
    return read_json(path, _File).feuds
