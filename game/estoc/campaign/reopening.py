"""Finding a saved campaign's files again, and making do with its own copies where they have changed or gone."""

from pathlib import Path

from estoc.campaign.progress import Progress
from estoc.campaign.series import fielding_faults, with_saved_rules
from estoc.content.campaigns.chapters import Chapters
from estoc.content.campaigns.definition import definition_of
from estoc.content.campaigns.finding import find_campaign, rules_for_campaign
from estoc.content.formats.toml_files import Table, read_toml
from estoc.content.rules.loading import Rules, load_rules
from estoc.errors import EstocError
from estoc.text import Text, say, tr
from estoc.world.saves.save_file import blaming


def reopen(state: Progress, saved_rules: Table, origin: Path) -> tuple[Chapters, list[Text]]:
    """The campaign's chapters as they are today where they still fit, with a notice of each thing that does not."""
    found, notices = find_campaign(state.name), list[Text]()
    if not found:
        notices.append(
            say("The campaign {name} is missing. The company is kept: put it back to go on.", name=state.name)
        )
    elif cause := _take_up_changes(state, found):
        notices.append(say("The campaign's file has changed, so its earlier version is played. {cause}", cause=cause))
    path = found or Path(state.name)
    with blaming(origin):
        rules, causes = _rules_today(state, path)
        if causes:
            rules = with_saved_rules(rules, saved_rules, origin)
        if causes and found:
            notices.append(say("The rules have changed, so the saved ones are played. {cause}", cause=" ".join(causes)))
        folders = [Path(folder) for folder in state.rules_folders]
        return Chapters(path, state.file_copy, rules, state.ruleset, folders, state.options), notices


def _take_up_changes(state: Progress, path: Path) -> str:
    """Replace the saved copy of the campaign's file with today's, or say why that cannot be."""
    try:
        table = read_toml(path)
        definition = definition_of(table, path)
    except EstocError as error:
        return str(error)
    needed = [name for name in (state.chapter, *state.roads) if name]
    if missing := [name for name in needed if name not in definition.chapters]:
        return tr('{path}: chapters: "{name}" is missing.', path=str(path), name=missing[0])
    if definition.team != definition_of(state.file_copy, path).team:
        return tr('{path}: team: is now "{name}".', path=str(path), name=definition.team)
    state.file_copy = table
    return ""


def _rules_today(state: Progress, path: Path) -> tuple[Rules, list[str]]:
    """The rules beside the campaign, or ours if those cannot be read, and why they will not do if they will not."""
    try:
        rules = rules_for_campaign(
            path, definition_of(state.file_copy, path), [Path(folder) for folder in state.rules_folders]
        )
        rules = rules.with_options(state.ruleset, state.options)
    except EstocError as error:
        return load_rules(), [str(error)]
    if not path.is_file():
        return rules, [tr("{path}: there is no such file.", path=str(path))]
    return rules, fielding_faults(rules, state.ruleset, (*state.company.members, *state.company.dead))
