"""A campaign's screens in their order: report, camp, road, story and battle."""

from functools import partial

from estoc.campaign.campaign import Campaign
from estoc.campaign.messages import chapter_heading, ending_of, gains, outcome_of, story_after
from estoc.campaign.progress import Report
from estoc.errors import EstocError
from estoc.text import tr
from estoc.ui.app import App, Scene
from estoc.ui.art.liveries import LIVERIES, Livery, liveries
from estoc.ui.campaign.battle import begin_battle
from estoc.ui.campaign.camp import CampExits, CampScene
from estoc.ui.campaign.destinations import Destination, DestinationsScene
from estoc.ui.campaign.members import MemberInfo, everyone_at_the_end, with_the_newly_dead
from estoc.ui.campaign.saving import autosave_series, go_on, leave
from estoc.ui.campaign.story import Story, StoryScene
from estoc.ui.maps.preview import LazyMap
from estoc.ui.messages import aims
from estoc.ui.toolkit.controls import Act
from estoc.world.setup import Setup


class CampaignScreens:
    """Makes the screens of one campaign."""

    def __init__(self, app: App, campaign: Campaign) -> None:
        self._app, self._campaign = app, campaign
        self._to_title = tr("Title"), partial(leave, app, campaign)

    def scene(self) -> Scene:
        """The screen for where the campaign stands, between battles."""
        state = self._campaign.state
        if state.unread:
            return self._report(state.reports[-1])
        if self._campaign.over:
            return self._ending()
        return self._camp() if state.reports else self._story()

    def _story(self) -> Scene:
        app, campaign = self._app, self._campaign
        assert campaign.chapter
        chapter, field = campaign.definition.chapters[campaign.chapter], self._map(campaign.chapter).read()
        members = [MemberInfo(campaign.camp(), member) for member in campaign.fighters(chapter)]
        facts = [("flag", aim) for aim in aims(field.setup.scenario)] if field.setup else [("warning", field.fault)]
        facts += [("crown", tr("{name} must not fall.", name=each.member.name)) for each in members if each.member.hero]
        title = tr(campaign.chapters.title_of(campaign.chapter))
        story = Story(chapter_heading(campaign), title, tr(chapter.before), facts, members, {}, field.preview)
        to_camp = tr("Camp"), lambda: app.replace(self._camp())
        buttons = [to_camp] if campaign.state.reports else [self._to_title, to_camp]
        return self._page(story, *buttons, (tr("Begin the battle"), partial(begin_battle, app, campaign)))

    def _report(self, report: Report) -> Scene:
        campaign, fates = self._campaign, {fate.name: fate for fate in report.fates}
        members = with_the_newly_dead(campaign.camp(), fates)
        facts = [("star", line) for line in gains(report, over=campaign.over)]
        title, preview = tr(campaign.chapters.title_of(report.chapter)), self._map(report.chapter).read().preview
        story = Story(title, outcome_of(report), story_after(campaign, report), facts, members, fates, preview)
        onward = tr("Continue") if campaign.over else tr("Make camp")
        return self._page(story, self._to_title, (onward, self._close_report))

    def _ending(self) -> Scene:
        campaign = self._campaign
        title, facts = ending_of(campaign)
        preview = self._map(campaign.state.reports[-1].chapter).read().preview
        story = Story(tr(campaign.title), title, "", facts, everyone_at_the_end(campaign.camp()), {}, preview)
        return self._page(story, self._to_title)

    def _camp(self) -> Scene:
        campaign = self._campaign
        assert campaign.chapter
        ahead = tr("Next: {chapter}", chapter=tr(campaign.chapters.title_of(campaign.chapter)))
        onward = (tr("Choose the road"), self._offer_roads) if campaign.roads else (tr("Break camp"), self._set_out)
        exits = CampExits(tr(campaign.title) if campaign.roads else ahead, onward, self._to_title)
        return CampScene(self._app, campaign, campaign.camp(), exits, self._livery(), campaign.state.players)

    def _page(self, story: Story, *buttons: tuple[str, Act]) -> Scene:
        return StoryScene(self._app, self._campaign.context, story._replace(livery=self._livery()), buttons)

    def _map(self, chapter: str) -> LazyMap:
        campaign = self._campaign
        return LazyMap(lambda: Setup(campaign.chapters.scenario(chapter)[0], campaign.rules, campaign.ruleset_name))

    def _livery(self) -> Livery:
        """The company's colours, as on the map that is nearest to hand."""
        campaign = self._campaign
        try:
            scenario, team = campaign.chapters.scenario(campaign.chapter or campaign.definition.first)
        except EstocError:
            return LIVERIES[0]
        return liveries(scenario)[team]

    def _close_report(self) -> None:
        self._campaign.state.unread = False
        go_on(self._app, self._campaign)

    def _offer_roads(self) -> None:
        destinations = [
            Destination(self._map(chapter), partial(self._take_road, chapter), tr(label))
            for chapter, label in self._campaign.state.roads.items()
        ]
        self._app.push(
            DestinationsScene(self._app, tr("Choose the road"), tr(self._campaign.title), destinations, tr("Set out"))
        )

    def _take_road(self, chapter: str) -> None:
        self._campaign.choose_road(chapter)
        autosave_series(self._app, self._campaign)
        self._app.pop()
        self._set_out()

    def _set_out(self) -> None:
        self._app.replace(self._story())
