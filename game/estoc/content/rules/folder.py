"""The layout of a rules folder: the `SHARED_FILES`, and a folder for each ruleset with its `units/`."""

from collections.abc import Iterator
from pathlib import Path

from estoc.content.formats.toml_files import Source, read_toml
from estoc.content.rules.own_pictures import embed_pictures
from estoc.errors import FileError, Problem, did_you_mean
from estoc.files import is_hidden, reading
from estoc.resolver.registry import ruleset_names
from estoc.text import tr

MOST_FILES = 1000
DEEPEST = 4
SHARED_FILES = ("board", "terrain", "campaign")


def rules_files(folder: Path) -> list[Path]:
    """The TOML files of a rules folder, in the order in which they apply. Editors' hidden files are skipped."""
    if not folder.is_dir():
        raise FileError(
            tr("{folder}: is not a folder of rules. Name the folder that holds, say, steel/units/.", folder=str(folder))
        )
    files = sorted(_toml_under(folder, DEEPEST), key=lambda path: [part.casefold() for part in path.parts])
    if len(files) > MOST_FILES:
        raise FileError(
            tr(
                "{folder}: holds more than the limit of {most_files} rules files.",
                folder=str(folder),
                most_files=MOST_FILES,
            )
        )
    return files


def _toml_under(folder: Path, depth: int) -> Iterator[Path]:
    with reading(folder):
        entries = [entry for entry in folder.iterdir() if not is_hidden(entry)]
    for entry in entries:
        if entry.suffix.casefold() == ".toml":
            yield entry
        elif depth and entry.is_dir():
            yield from _toml_under(entry, depth - 1)


def read_folder(folder: Path) -> list[Source]:
    """Every file of a rules folder, or one error with the faults of all."""
    sources, problems = [], list[Problem]()
    for path in rules_files(folder):
        try:
            sources.append(read_file(path, folder))
        except FileError as error:
            problems += error.problems
    if problems:
        raise FileError(*problems)
    return sources


def read_file(path: Path, folder: Path) -> Source:
    """One file of a rules folder, with the pictures that it names."""
    keys, table = _keys_of(path, folder), read_toml(path)
    pictures = tuple(embed_pictures(table, path, folder))
    return Source(str(path), keys, table, folder=str(folder), pictures=pictures)


def _keys_of(path: Path, folder: Path) -> tuple[str, ...]:
    *folders, stem = (part.strip().casefold() for part in path.relative_to(folder).with_suffix("").parts)
    if not folders:
        if stem in (*SHARED_FILES, *ruleset_names()):
            return (stem,)
        raise FileError(
            tr(
                "{path}: only board.toml, terrain.toml, campaign.toml and a ruleset's own name belong at the top of a "
                "rules folder. Move it into a ruleset's folder, and a unit into that folder's units/.",
                path=str(path),
            )
        )
    if folders[0] not in ruleset_names():
        raise FileError(
            tr(
                '{path}: "{folders}" is not a ruleset. {advice}',
                path=str(path),
                folders=folders[0],
                advice=did_you_mean(folders[0], ruleset_names()),
            )
        )
    return (folders[0], "units", stem) if "units" in folders[1:] else (folders[0],)
