"""A campaign's file: its company, its chapters and the roads between them."""

from collections.abc import Iterator
from os.path import realpath
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, field
from msgspec.structs import replace

from estoc.content.campaigns.conditions import read_conditions
from estoc.content.formats.toml_files import Source, Table, file_error, read_toml, refuse_newer
from estoc.content.user.armies import MOST_SOLDIERS
from estoc.errors import did_you_mean
from estoc.files import normalised
from estoc.resolver.api.schema import Data, Fault, Keys, RuleError, convert, under
from estoc.text import folded, matching_name, printable, tidy, tr

FORMAT = 1
MOST_CHAPTERS = 200
Count = Annotated[int, Meta(ge=0, le=1_000_000)]


class StartingMember(Data, frozen=True, kw_only=True):
    """One of the fighters that a company starts with."""

    unit: str
    hero: bool = False
    sheets: dict[str, dict[str, Any]] = {}
    """For each ruleset, values that replace those on its sheet."""


class Road(Data, frozen=True, kw_only=True):
    """A way to a chapter. With a `label`, the player chooses among it and the labelled roads that follow it."""

    chapter: str
    condition: str = field(name="if", default="")
    label: str = ""


class Chapter(Data, frozen=True, kw_only=True):
    """One battle, its story, and what follows it."""

    map: str
    title: str = ""
    before: str = ""
    after: str = ""
    after_loss: str = ""
    reward: Count = 0
    hours: Count = 0
    fighters: tuple[str, ...] = ()
    """Those of the company who take the field, if not all."""
    guests: tuple[str, ...] = ()
    """Units of the map that keep their posts, and never join the company."""
    hire: tuple[str, ...] | None = None
    """The units for hire in the camp before it, if not the campaign's."""
    next: tuple[Road, ...] = ()
    lost: tuple[Road, ...] | None = None
    """Without it, a lost chapter is tried again."""


class Definition(Data, frozen=True, kw_only=True):
    """A whole campaign. Every name of a chapter in it is exact."""

    format: Annotated[int, Meta(ge=1)]
    title: str
    text: str = ""
    team: str
    first: str
    ruleset: str = ""
    """The one that it is played under unless the player picks another; by default, its first map's."""
    points: Count = 0
    hire: tuple[str, ...] | None = None
    """The units for hire in camp, if not all that have a price."""
    most_fighters: Annotated[int, Meta(ge=1, le=MOST_SOLDIERS)] | None = None
    company: dict[str, StartingMember]
    chapters: dict[str, Chapter]

    def texts(self) -> list[str]:
        """All that a player reads in it, for translating."""
        found = [self.title, self.text]
        for chapter in self.chapters.values():
            found += [chapter.title, chapter.before, chapter.after, chapter.after_loss]
            found += [road.label for road in (*chapter.next, *(chapter.lost or ()))]
        return [text for text in dict.fromkeys(found) if text]


def map_path(campaign_file: Path, chapter: Chapter) -> Path:
    """Where a chapter's map is. Its path may have been written on Windows."""
    path = campaign_file.parent / chapter.map.strip().replace("\\", "/").replace("\0", "")
    # Spelt as a pack's check spells it, so that a fault of the map is listed once. A link may lead elsewhere.
    return normalised(path) if realpath(normalised(path)) == realpath(path) else path


def read_definition(path: Path) -> Definition:
    """A campaign's file, sound in itself: its maps and units are not looked for. Raises `FileError`."""
    return definition_of(read_toml(path), path)


def definition_of(table: Table, path: Path) -> Definition:
    """The definition that a file's table describes. Raises `FileError`."""
    refuse_newer(table, FORMAT, path)
    try:
        definition = convert(_with_roads_as_lists(table), Definition)
        if faults := list(_faults(definition)):
            raise RuleError(*faults)
    except RuleError as error:
        raise file_error(error.faults, [Source(str(path), (), table)]) from None
    return _with_exact_names(definition)


def _with_roads_as_lists(table: Table) -> Table:
    """A road may be written as its chapter's name, and a list of one road as that road."""
    if not isinstance(chapters := table.get("chapters"), dict):
        return table
    return table | {"chapters": {name: _chapter_with_lists(each) for name, each in chapters.items()}}


def _chapter_with_lists(chapter: object) -> object:
    if not isinstance(chapter, dict):
        return chapter
    written = {key: chapter[key] for key in ("next", "lost") if key in chapter}
    listed = {key: roads if isinstance(roads, list) else [roads] for key, roads in written.items()}
    return chapter | {
        key: [{"chapter": road} if isinstance(road, str) else road for road in roads] for key, roads in listed.items()
    }


def roads_of(definition: Definition) -> Iterator[tuple[Keys, Road]]:
    """Every road, with its place in the file."""
    for name, chapter in definition.chapters.items():
        for key, roads in (("next", chapter.next), ("lost", chapter.lost or ())):
            for number, road in enumerate(roads, 1):
                yield ("chapters", name, key, number), road


def _faults(definition: Definition) -> Iterator[Fault]:
    for heading, names, most in (
        ("company", definition.company, MOST_SOLDIERS),
        ("chapters", definition.chapters, MOST_CHAPTERS),
    ):
        if not 1 <= len(names) <= most:
            yield Fault((heading,), tr("has {count} entries, and needs from 1 to {most}.", count=len(names), most=most))
            return
        yield from _name_faults(heading, list(names))
    targets = [((*keys, "chapter"), road.chapter) for keys, road in roads_of(definition)]
    for keys, name in [(("first",), definition.first), *targets]:
        if not matching_name(name, definition.chapters):
            advice = did_you_mean(name, definition.chapters)
            yield Fault(keys, tr('there is no chapter "{name}". {advice}', name=name, advice=advice))
    for keys, road in roads_of(definition):
        try:
            with under(*keys, "if"):
                read_conditions(road.condition)
        except RuleError as error:
            yield from error.faults


def _name_faults(heading: str, names: list[str]) -> Iterator[Fault]:
    for name in names:
        if not name.strip() or printable(name) != name or "\n" in name:
            yield Fault((heading, name), tr("needs a name that can be shown on one line. Rename it."))
        elif (first := matching_name(name, names)) != name:
            cause = tr('is the same name as "{name}", since letter case is ignored. Rename one.', name=str(first))
            yield Fault((heading, name), cause)


def _with_exact_names(definition: Definition) -> Definition:
    def named(chapter: str) -> str:
        return (matching_name(chapter, definition.chapters) or chapter).strip()

    def mended(roads: tuple[Road, ...]) -> tuple[Road, ...]:
        return tuple(replace(road, chapter=named(road.chapter)) for road in roads)

    chapters = {
        name.strip(): replace(each, next=mended(each.next), lost=each.lost and mended(each.lost))
        for name, each in definition.chapters.items()
    }
    company = {tidy(name): replace(each, unit=folded(each.unit)) for name, each in definition.company.items()}
    return replace(definition, first=named(definition.first), chapters=chapters, company=company)
