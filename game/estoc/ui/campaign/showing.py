"""Showing a campaign or a feud where it stands."""

from estoc.campaign.campaign import Campaign
from estoc.campaign.feud import Feud
from estoc.campaign.series import Series
from estoc.text import tr, use_context
from estoc.ui.app import App, Scene
from estoc.ui.campaign.battle import SeriesBattleScene
from estoc.ui.campaign.draft import DraftScene
from estoc.ui.campaign.score import ScoreScene
from estoc.ui.campaign.screens import CampaignScreens
from estoc.ui.dialog import Dialog


def show_series(app: App, series: Series) -> None:
    """Replace every screen but the title, and tell any notices once."""
    app.unwind()
    use_context(series.context)
    app.push(_scene(app, series))
    if series.notices:
        app.push(Dialog(app, tr("Before you go on"), "\n".join(map(str, series.notices))))
        series.notices.clear()


def _scene(app: App, series: Series) -> Scene:
    if series.under_way:
        return SeriesBattleScene(app, series, series.under_way)
    if isinstance(series, Campaign):
        return CampaignScreens(app, series).scene()
    assert isinstance(series, Feud)
    return ScoreScene(app, series) if series.drafter is None else DraftScene(app, series, series.drafter)
