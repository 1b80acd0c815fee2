"""A campaign's definition under one ruleset, with its maps, which are read when first needed."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from os.path import relpath
from pathlib import Path

from estoc.content.campaigns.definition import definition_of, map_path
from estoc.content.campaigns.finding import rules_for_campaign
from estoc.content.formats.pack_file import leaves_pack, outside_pack_message, pack_bounds, pack_root
from estoc.content.formats.toml_files import Source, Table, file_error, laid_over, read_toml
from estoc.content.maps.loading import load_map
from estoc.content.maps.scenario import Scenario
from estoc.content.packs.finding import Pack, file_key
from estoc.content.rules.loading import Rules, load_rules
from estoc.errors import FileError, did_you_mean
from estoc.files import is_file
from estoc.resolver.api.schema import Fault, Keys, RuleError, under
from estoc.text import Context, folded, matching_name, tr


class Chapters:
    """All that runs of one campaign share. `rules` already has the `folders` and `options` laid over it."""

    def __init__(
        self,
        path: Path,
        table: Table,
        rules: Rules,
        ruleset: str,
        folders: Sequence[Path] = (),
        options: Mapping[str, str] | None = None,
    ) -> None:
        self.path, self.table, self.definition = path, table, definition_of(table, path)
        self.rules, self.ruleset, self.folders, self.options = rules, ruleset, folders, options or {}
        self._scenarios: dict[Path, Scenario] = {}

    @classmethod
    def load(cls, path: Path, ruleset: str | None, folders: Sequence[Path], options: Mapping[str, str]) -> "Chapters":
        """Read a campaign that can be begun: its units exist, and so do its maps' files. Raises `FileError`."""
        table = read_toml(path)
        chapters = cls(path, table, load_rules(), "", folders, options)
        chapters._refuse(list(chapters._missing_maps()))
        chapters.rules = rules = rules_for_campaign(path, chapters.definition, folders)
        chapters.ruleset = rules.ruleset_name(ruleset or chapters._own_ruleset())
        chapters.rules = rules.with_options(chapters.ruleset, options)
        chapters._refuse(list(chapters.unit_faults(chapters.ruleset)))
        return chapters

    @cached_property
    def context(self) -> Context:
        """What its texts are worded in: its ruleset, and its pack's translations if those can be read."""
        with suppress(FileError):
            if is_file(self.path) and (root := pack_root(self.path)):
                return Context(self.ruleset, Pack(root).translations())
        return Context(self.ruleset)

    def map_of(self, chapter: str) -> Path:
        """The file of a chapter's map."""
        return map_path(self.path, self.definition.chapters[chapter])

    def scenario(self, chapter: str) -> tuple[Scenario, str]:
        """A chapter's map, and the exact name of the company's team on it. Raises `FileError`."""
        if chapter not in self.definition.chapters:
            raise self._error([Fault(("chapters",), tr('"{name}" is missing.', name=chapter))])
        path = self.map_of(chapter)
        if path not in self._scenarios:
            self._refuse([fault for fault in self._missing_maps() if fault.keys[1] == chapter])
            self._scenarios[path] = load_map(path, self.rules)
        scenario, wanted = self._scenarios[path], self.definition.team
        teams = [each.name for each in scenario.teams]
        if not (team := matching_name(wanted, teams)):
            advice = did_you_mean(wanted, teams)
            cause = tr(
                '{map} has no team "{team}" for the company. {advice}', map=path.name, team=wanted, advice=advice
            )
            raise self._error([Fault(("chapters", chapter, "map"), cause)])
        return scenario, team

    def title_of(self, chapter: str) -> str:
        """A chapter's own title, else its map's, else its name."""
        if chapter not in self.definition.chapters:
            return chapter
        with suppress(FileError):
            return self.definition.chapters[chapter].title or self.scenario(chapter)[0].title or chapter
        return chapter

    def kind_of(self, unit: str, ruleset: str = "") -> str:
        """The unit of the roster that plays a unit of any ruleset; "" if there is none."""
        roster, kind = self.rules.ruleset(ruleset or self.ruleset).roster, folded(unit)
        kind = kind if kind in roster else self.rules.unit_kinds.get(kind, "")
        return kind if kind in roster else ""

    def readable_maps(self) -> list[Scenario]:
        """Every chapter's map, but for those that are missing or faulty."""
        for chapter in self.definition.chapters:
            with suppress(FileError):
                self.scenario(chapter)
        return list(self._scenarios.values())

    def names_in_use(self) -> set[str]:
        """The names that the campaign gives its company, and those on its maps."""
        return {*self.definition.company, *(unit.name for scenario in self.readable_maps() for unit in scenario.units)}

    def unit_faults(self, name: str) -> Iterator[Fault]:
        """What keeps the company, or a unit for hire, from being played under a ruleset."""
        definition, ruleset = self.definition, self.rules.ruleset(name)
        named: list[tuple[Keys, str]] = [
            (("company", who, "unit"), each.unit) for who, each in definition.company.items()
        ]
        named += [(("hire",), unit) for unit in definition.hire or ()]
        named += [
            (("chapters", at, "hire"), unit) for at, each in definition.chapters.items() for unit in each.hire or ()
        ]
        for keys, unit in named:
            if not self.kind_of(unit, name):
                advice = did_you_mean(unit, self.rules.unit_kinds)
                yield Fault(keys, tr('there is no unit "{name}". {advice}', name=unit, advice=advice))
        for who, member in definition.company.items():
            for key in (key for key in member.sheets if key not in self.rules.rulesets):
                yield self._no_ruleset(("company", who, "sheets", key), key)
            try:
                with under("company", who, "sheets", name):
                    if kind := self.kind_of(member.unit, name):
                        ruleset.read_sheet(laid_over(ruleset.data.units[kind], member.sheets.get(name, {})))
            except RuleError as error:
                yield from error.faults

    def _own_ruleset(self) -> str:
        if not self.definition.ruleset:
            return self.scenario(self.definition.first)[0].ruleset
        if folded(self.definition.ruleset) not in self.rules.rulesets:
            raise self._error([self._no_ruleset(("ruleset",), self.definition.ruleset)])
        return self.definition.ruleset

    def _no_ruleset(self, keys: Keys, name: str) -> Fault:
        advice = did_you_mean(name, self.rules.rulesets)
        return Fault(keys, tr('"{name}" is not a ruleset. {advice}', name=name, advice=advice))

    def _missing_maps(self) -> Iterator[Fault]:
        root = pack_bounds(self.path)
        for name, chapter in self.definition.chapters.items():
            if root and leaves_pack(chapter.map.strip(), self.path.parent, root):
                yield Fault(("chapters", name, "map"), outside_pack_message(chapter.map))
            elif not is_file(self.map_of(name)):
                cause = tr('there is no file "{name}". Give its path from the folder of this file.', name=chapter.map)
                yield Fault(("chapters", name, "map"), " ".join([cause, *self._likely_path(name)]))

    def _likely_path(self, chapter: str) -> Iterator[str]:
        """A suggestion, if the pack has a map of this name in another folder."""
        with suppress(FileError):
            if (root := pack_root(self.path)) and (found := Pack(root).maps.get(file_key(self.map_of(chapter).stem))):
                yield tr('Did you mean "{meant}"?', meant=Path(relpath(found, self.path.parent)).as_posix())

    def _refuse(self, faults: Sequence[Fault]) -> None:
        if faults:
            raise self._error(faults)

    def _error(self, faults: Sequence[Fault]) -> FileError:
        return file_error(faults, [Source(str(self.path), (), self.table)])
