"""Every problem of a campaign, at once. Its maps' warnings are left to the check of each map."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from msgspec.structs import fields

from estoc.content.campaigns.chapters import Chapters
from estoc.content.campaigns.conditions import read_conditions
from estoc.content.campaigns.definition import Chapter, roads_of
from estoc.content.formats.toml_files import Source, file_error
from estoc.content.maps.checks.mission import flags_set
from estoc.content.maps.scenario import Scenario
from estoc.content.maps.triggers import Condition, FlagIs, Standing
from estoc.content.rules.campaign_settings import settings_of
from estoc.errors import FileError, Problem, did_you_mean
from estoc.resolver.api.ruleset import AnyRuleset
from estoc.resolver.api.schema import Fault, Keys
from estoc.text import folded, matching_name, tr


def check_campaign(path: Path, ruleset: str | None = None, folders: Sequence[Path] = ()) -> list[Problem]:
    """The errors and warnings of a campaign, under one ruleset or else under all."""
    try:
        chapters = Chapters.load(path, ruleset, folders, {})
        settings_of(chapters.rules)
        rulesets = [chapters.ruleset] if ruleset else chapters.rules.rulesets
        faults = [fault for name in rulesets for fault in chapters.unit_faults(name)]
    except FileError as error:
        return list(error.problems)
    own = [Source(str(path), (), chapters.table)]
    problems, maps = list(file_error(faults, own).problems), {}
    for name in chapters.definition.chapters:
        try:
            maps[name] = chapters.scenario(name)[0]
        except FileError as error:
            problems += [problem for problem in error.problems if problem.severity == "error"]
    of_file = [*_road_warnings(chapters), *(_name_warnings(chapters, maps) if not problems else ())]
    if not chapters.definition.title.strip():
        of_file.append(Fault(("title",), tr("it is empty. Write the name that players will see.")))
    of_rules = [fault for name in rulesets for fault in _advancement_warnings(name, chapters.rules.ruleset(name))]
    warnings = (*file_error(of_file, own).problems, *file_error(of_rules, chapters.rules.sources).problems)
    return list(dict.fromkeys([*problems, *(Problem(each.message, "warning") for each in warnings)]))


def _road_warnings(chapters: Chapters) -> Iterator[Fault]:
    definition, reached = chapters.definition, [chapters.definition.first]
    for name in reached:
        chapter = definition.chapters[name]
        reached += {road.chapter for road in (*chapter.next, *(chapter.lost or ()))} - set(reached)
    for name in definition.chapters.keys() - set(reached):
        yield Fault(("chapters", name), tr('no road leads to it. Name it in another chapter\'s "next" or "lost".'))
    for name, chapter in definition.chapters.items():
        for key, roads in (("next", chapter.next), ("lost", chapter.lost or ())):
            for number, road in enumerate(roads):
                unconditional = [each for each in roads[:number] if not each.condition.strip()]
                if unconditional and not (road.label and all(each.label for each in unconditional)):
                    cause = tr(
                        'is never taken, since a road before it always is. Give that an "if", or both a "label".'
                    )
                    yield Fault(("chapters", name, key, number + 1), cause)


def _name_warnings(chapters: Chapters, maps: dict[str, Scenario]) -> Iterator[Fault]:
    definition = chapters.definition
    flags = {flag for scenario in maps.values() for flag in flags_set(scenario)}
    everyone = chapters.names_in_use()
    for keys, road in roads_of(definition):
        scenario = maps[str(keys[1])]
        names = [*everyone, *scenario.unit_layers, *(team.name for team in scenario.teams)]
        for condition in read_conditions(road.condition):
            yield from _condition_warnings((*keys, "if"), condition, flags, names)
    for name, chapter in definition.chapters.items():
        yield from _unknown_units(name, chapter, maps[name], everyone)
        for unit in maps[name].units:
            if (
                matching_name(unit.name, definition.company)
                and folded(unit.team) != folded(definition.team)
                and not unit.captive
            ):
                cause = tr(
                    'its map has a "{name}" on team {team}, who is not the company\'s. Rename one.',
                    name=unit.name,
                    team=unit.team,
                )
                yield Fault(("chapters", name, "map"), cause)


def _condition_warnings(keys: Keys, condition: Condition, flags: set[str], names: list[str]) -> Iterator[Fault]:
    if isinstance(condition, FlagIs) and condition.flag not in flags:
        advice = did_you_mean(condition.flag, flags)
        yield Fault(keys, tr('no map sets the flag "{name}". {advice}', name=condition.flag, advice=advice))
    if isinstance(condition, Standing) and not matching_name(who := condition.who.units[0], names):
        advice = did_you_mean(who, names)
        yield Fault(keys, tr("{name} is no unit, layer of units or team. {advice}", name=f'"{who}"', advice=advice))


def _unknown_units(name: str, chapter: Chapter, scenario: Scenario, everyone: set[str]) -> Iterator[Fault]:
    on_map = {unit.name for unit in scenario.units}
    for key, listed, known in (("guests", chapter.guests, on_map), ("fighters", chapter.fighters, everyone)):
        for who in listed:
            if not matching_name(who, known):
                cause = tr('there is no unit "{name}". {advice}', name=who, advice=did_you_mean(who, known))
                yield Fault(("chapters", name, key), cause)


def _advancement_warnings(name: str, ruleset: AnyRuleset) -> Iterator[Fault]:
    """The names in a ruleset's advancement that stand for nothing."""
    data, on_sheet = ruleset.data.advancement, [each.encode_name for each in fields(ruleset.sheet_type)]
    named: list[tuple[Keys, Sequence[str], Sequence[str]]] = [
        (("wounds",), [*data.wounds], [*ruleset.statuses]),
        (("fallen",), [*data.fallen], [*data.wounds]),
        (("gauges",), [*data.gauges], [*ruleset.data.gauges]),
        (("each_level",), [*data.each_level.add, *data.each_level.learn, *data.each_level.set], on_sheet),
    ]
    named += [(("advances", key), [*a.add, *a.learn, *a.set, *a.needs], on_sheet) for key, a in data.advances.items()]
    named += [(("crafts", key, "slot"), [craft.slot], on_sheet) for key, craft in data.crafts.items()]
    for keys, words, known in named:
        for word in words:
            if word not in known:
                cause = tr('"{name}" does nothing. {advice}', name=word, advice=did_you_mean(word, known))
                yield Fault((name, "advancement", *keys), cause)
