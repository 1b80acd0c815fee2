"""Making a pack's zip."""

import re
from collections.abc import Iterator
from pathlib import Path

from estoc.content.campaigns.definition import read_definition
from estoc.content.formats.pack_file import outside_pack_message
from estoc.content.maps.texts import texts_of
from estoc.content.packs.translations import Entry, refresh_translations
from estoc.content.sharing.archive import zipped
from estoc.content.sharing.checking import PackReport, packed_files
from estoc.errors import FileError
from estoc.files import is_file, normalised, write_whole
from estoc.text import NAMES


def write_pack(report: PackReport, output: Path) -> dict[Path, int]:
    """Refresh a checked pack's catalogues and write its zip. Returns how much each catalogue has left to translate."""
    left = refresh_translations(report.pack.root, pack_texts(report))
    write_whole(output, zipped_pack(report))
    return left


def zipped_pack(report: PackReport) -> bytes:
    """A checked pack as a zip, with every file that its maps and rules use."""
    root = normalised(report.pack.root.absolute())
    used = [path for each in report.maps.values() for path in each.files if is_file(path)]
    used += [path for rules in report.rules for source in rules.sources for path in source.pictures]
    files = [normalised(path.absolute()) for path in (*packed_files(report.pack), *used)]
    if outside := [path for path in files if not path.is_relative_to(root)]:
        raise FileError(*(outside_pack_message(str(path)) for path in dict.fromkeys(outside)))
    return zipped(root, files)


def pack_texts(report: PackReport) -> list[Entry]:
    """All of a pack's own words that players read, each once."""
    scenarios = [each.scenario for each in report.maps.values() if each.scenario]
    texts = [report.pack.title, report.pack.text, *(text for scenario in scenarios for text in texts_of(scenario))]
    texts += [text for path in report.pack.campaigns.values() for text in read_definition(path).texts()]
    for source in (source for rules in report.rules for source in rules.sources if not source.shipped):
        texts += _titles_and_texts(source.table)
    names = [re.sub(r" \d+$", "", unit.name) for scenario in scenarios for unit in scenario.units]
    return list(dict.fromkeys([*((text, None) for text in texts if text), *((name, NAMES) for name in names)]))


def _titles_and_texts(data: object) -> Iterator[str]:
    if isinstance(data, dict | list):
        for key, value in data.items() if isinstance(data, dict) else enumerate(data):
            yield from [value] if key in ("title", "text") and isinstance(value, str) else _titles_and_texts(value)
