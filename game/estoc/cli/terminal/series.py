"""Campaigns and feuds in the terminal."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path

from estoc.ai.seats import Seats
from estoc.campaign import messages
from estoc.campaign.campaign import Campaign
from estoc.campaign.company import Fate
from estoc.campaign.computer_camp import make_camp
from estoc.campaign.feud import Feud
from estoc.campaign.feud_state import PLAYERS, PlayerNumber
from estoc.campaign.scores import rivalry
from estoc.campaign.series import Series
from estoc.cli.terminal.camp import CampPrompt, offer_line
from estoc.cli.terminal.console import choose, tell
from estoc.cli.terminal.describe import entry
from estoc.cli.terminal.game import play_in_terminal
from estoc.cli.terminal.saving import Saver, how_to_go_on
from estoc.errors import EstocError, FileError
from estoc.text import plural, tr, use_context
from estoc.world.battle import Battle


class SeriesSaver(Saver):
    """Saves a battle inside its campaign or feud."""

    def __init__(self, battle: Battle, series: Series) -> None:
        super().__init__(battle)
        self._series = series

    def save(self, typed: str = "") -> str:
        line = super().save(typed)
        # Leaving the series says how to go on from its autosave.
        return line if typed else tr("Saved.")

    def before_a_turn(self) -> None:
        _keep(self._series)

    def _write(self, path: Path | None) -> Path:
        if path:
            self._series.save(path)
        return path or self._series.autosave()


def play_series(series: Campaign | Feud) -> None:
    """Play until it is over or the player leaves."""
    use_context(series.context)
    tell(*series.notices)
    series.notices.clear()
    try:
        with suppress(EOFError, KeyboardInterrupt):
            if isinstance(series, Campaign):
                _play_campaign(series)
            else:
                _play_feud(series)
    finally:
        path = series.autosave()
        tell(*series.notices, "" if series.over else how_to_go_on(path))


def _keep(series: Series) -> None:
    try:
        series.autosave()
    except FileError as error:
        tell(tr("Your progress cannot be saved. {cause}", cause=str(error)))


def _fight(series: Series) -> Battle:
    """Play the next battle and finish it. Raises `EOFError` if the player leaves first."""
    battle = series.battle()
    assert battle
    _keep(series)
    play_in_terminal(battle, saver=SeriesSaver(battle, series))
    if not battle.result:
        raise EOFError
    series.finish(battle)
    _keep(series)
    return battle


def _fate_lines(fates: Iterable[Fate]) -> list[str]:
    return [entry(fate.name, messages.fate_line(fate)) for fate in fates]


def _play_campaign(campaign: Campaign) -> None:
    state, human = campaign.state, True
    while True:
        if state.unread:
            report, state.unread = state.reports[-1], False
            tell(messages.outcome_of(report), messages.story_after(campaign, report), *_fate_lines(report.fates))
            tell(*messages.gains(report, over=campaign.over))
            # With nobody at the keyboard, a chapter that cannot be won would be tried for ever.
            if report.again and not human:
                return
        if campaign.over:
            title, facts = messages.ending_of(campaign)
            tell(title, *(fact for _, fact in facts))
            return
        if not campaign.under_way:
            _before_a_chapter(campaign, human=human)
        human = bool(Seats(_fight(campaign)).humans)


def _before_a_chapter(campaign: Campaign, *, human: bool) -> None:
    state = campaign.state
    if not human:
        make_camp(campaign.camp())
    elif state.reports or state.company.points:
        CampPrompt(campaign.camp(), partial(_keep, campaign), state.players).run(tr("Camp"))
    if human and campaign.roads:
        campaign.choose_road(campaign.roads[choose(tr("Choose the road"), [*map(tr, state.roads.values())])])
    assert campaign.chapter
    tell(messages.chapter_heading(campaign), tr(campaign.definition.chapters[campaign.chapter].before))


def _play_feud(feud: Feud) -> None:
    state = feud.state
    _tell_running_score(feud)
    while (player := feud.drafter) is not None:
        _draft(feud, player)
        _keep(feud)
    while not feud.over:
        if not feud.under_way:
            tell(messages.feud_news(feud))
            _prepare_battle(feud)
        _fight(feud)
        tell(*_fate_lines(fate for fates in state.reports[-1].fates for fate in fates))
        tell(f"{state.names[0]} {feud.wins[0]}–{feud.wins[1]} {state.names[1]}")
    tell(messages.feud_news(feud))
    _tell_running_score(feud)


def _tell_running_score(feud: Feud) -> None:
    try:
        tell(entry(feud.title, messages.running_score(rivalry(feud.state.names))))
    except FileError as error:
        tell(error)


def _draft(feud: Feud, player: PlayerNumber) -> None:
    camp, offers = feud.camp(player), feud.picks(player)
    tell(str(plural("{count} point left", "{count} points left", camp.company.points)))
    lines = [*(offer_line(camp, offer) for offer in offers), tr("Keep my points")]
    number = choose(tr("{name} picks", name=feud.state.names[player]), lines)
    try:
        if number < len(offers):
            feud.pick(offers[number])
        else:
            feud.stop_drafting()
    except EstocError as error:
        tell(error)


def _prepare_battle(feud: Feud) -> None:
    state, fields = feud.state, feud.fields
    for player in PLAYERS:
        while player not in state.camped or not state.companies[player].members:
            CampPrompt(feud.camp(player), partial(_keep, feud)).run(tr("{name}'s camp", name=state.names[player]))
            state.camped = sorted({*state.camped, player})
    if not state.map:
        titles = [tr(feud.field(name).title) or name for name in fields[:-1]] + [tr("A new field")]
        feud.pick_field(fields[choose(tr("{name} picks the field", name=state.names[state.picker]), titles)])
