"""What a campaign and a feud share: rules, one battle at a time, and a file to keep them in."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from os import PathLike
from pathlib import Path
from secrets import token_hex
from typing import ClassVar

from msgspec import Struct

from estoc.campaign import save_file
from estoc.campaign.company import Member
from estoc.campaign.seeds import seed_from
from estoc.campaign.sheets import sheet_fault
from estoc.content.formats.toml_files import Source, Table
from estoc.content.home import home, place_for, written_at
from estoc.content.rules.campaign_settings import settings_of
from estoc.content.rules.loading import Rules
from estoc.errors import EstocError, FileError, UsageError
from estoc.text import Context, Text, folded, printable, say, tr
from estoc.world.battle import Battle
from estoc.world.setup import Setup

LONGEST_NAME = 16
_BATTLE_ID = "series"
"""The key of `battle.extra` that says which battle of which series it is."""


class Series(ABC):
    """Battles in a row, with something carried between them."""

    kind: ClassVar[str]
    state: Struct

    def __init__(self, rules: Rules, ruleset: str, seed: int) -> None:
        self.rules, self.ruleset_name, self.seed = rules, ruleset, seed
        self.ruleset, self.settings = rules.ruleset(ruleset), settings_of(rules)
        self.under_way: Battle | None = None
        """The battle that has been begun and not yet passed to `finish`."""
        self.notices: list[Text] = []
        """What had changed or gone when it was restored."""
        self._seat: Callable[[Battle], object] = lambda _battle: None
        self._kept: tuple[Path, float] | None = None

    @property
    @abstractmethod
    def title(self) -> str:
        """What it is called in a list of saves."""

    @property
    @abstractmethod
    def context(self) -> Context:
        """What its texts are worded in."""

    @property
    @abstractmethod
    def over(self) -> bool:
        """Whether its last battle has been finished."""

    @property
    @abstractmethod
    def battles_fought(self) -> int:
        """How many battles have been finished, second tries included."""

    @abstractmethod
    def team_names(self) -> set[str]:
        """The teams of all of its maps that can be read."""

    @abstractmethod
    def battle(self) -> Battle | None:
        """The battle under way, or else the next; None once it is all over."""

    @abstractmethod
    def finish(self, battle: Battle) -> None:
        """Take in a battle that has ended."""

    def seat_with(self, seat: Callable[[Battle], object]) -> None:
        """Have this function set the players and paces of the battle under way, and of each later one."""
        self._seat = seat
        if self.under_way:
            seat(self.under_way)

    def save(self, path: str | PathLike[str]) -> None:
        """Write it as it stands, with any battle under way. Raises `FileError`."""
        rules = {**self.rules.data_for(self.ruleset_name), "campaign": self.rules.data["campaign"]}
        save_file.write(Path(path), self.kind, self.state, rules, self.under_way)

    def autosave(self) -> Path:
        """Keep it among the player's files, and return where. Raises `FileError`."""
        # A file that has changed since we wrote it is in use by another copy of the game.
        if self._kept and written_at(self._kept[0]) == self._kept[1]:
            path = self._kept[0]
        else:
            path = place_for("campaigns", f"{self.title[:40]} {token_hex(3)}")
        self.save(path)
        self.keep_in(path)
        return path

    def keep_in(self, path: Path) -> None:
        """Let autosaves replace this file, if it is one of those that the game keeps."""
        if path.resolve().parent == (home() / "campaigns").resolve():
            self._kept = path, written_at(path)

    def _begin(self, setup: Setup, extra: dict[str, str]) -> Battle:
        self.under_way = Battle(setup, seed_from(self.seed, self.battles_fought))
        self.under_way.extra.update({**extra, _BATTLE_ID: self._battle_id()})
        self._seat(self.under_way)
        return self.under_way

    def _check_ended(self, battle: Battle) -> None:
        """Refuse any battle but the present one, or a copy or a save of it, once it is over."""
        if battle.extra.get(_BATTLE_ID) != self._battle_id():
            raise UsageError("This is not the battle that battle() gave last, or it has been finished already.")
        if not battle.result:
            raise UsageError("This battle is not over. Play it to its end, or concede it, before finishing it.")

    def _battle_id(self) -> str:
        return f"{self.kind} {self.seed} {self.battles_fought}"

    def _resume(self, saved: save_file.Saved) -> None:
        try:
            self.under_way = saved.battle()
        except FileError as error:
            self.notices.append(say("The battle under way must begin again. {cause}", cause=str(error)))
        if self.under_way and self.under_way.notice:
            self.notices.append(self.under_way.notice)


def checked_names(names: Sequence[str]) -> tuple[str, ...]:
    """Players' names, tidied. Raises `UsageError`."""
    tidy = tuple(printable(" ".join(name.split())) for name in names)
    if len({folded(name) for name in tidy} - {""}) < len(tidy):
        raise UsageError(tr("Each player needs a name of their own."))
    if any(len(name) > LONGEST_NAME for name in tidy):
        raise UsageError(tr("A player's name has at most {most} letters.", most=LONGEST_NAME))
    return tidy


def fielding_faults(rules: Rules, ruleset: str, members: Iterable[Member]) -> list[str]:
    """Why these rules cannot field these members; nothing if they can."""
    try:
        settings_of(rules)
        return [f"{each.name}: {fault}" for each in members if (fault := sheet_fault(rules.ruleset(ruleset), each))]
    except EstocError as error:
        return [str(error)]


def with_saved_rules(rules: Rules, saved: Table, origin: Path) -> Rules:
    """Some rules with those that a save holds laid over them."""
    return Rules([*rules.sources, Source(str(origin), (), saved)])


def preferences_in(battle: Battle) -> dict[str, str]:
    """The paces, standing orders and devices that players chose in a battle, which hold for the next."""
    return {key: value for key, value in battle.extra.items() if key.startswith(("pace.", "order.", "device."))}
