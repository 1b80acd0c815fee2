"""Keeping a campaign or a feud safe as it is played."""

from estoc.campaign.series import Series
from estoc.errors import FileError
from estoc.text import tr
from estoc.ui.app import App
from estoc.ui.saving import leave_once_saved


def autosave_series(app: App, series: Series) -> None:
    """Autosave. A failure is told, never raised."""
    try:
        series.autosave()
    except FileError as error:
        app.notify(tr("Your progress cannot be saved. {cause}", cause=str(error)))


def go_on(app: App, series: Series) -> None:
    """Autosave, and show whatever comes next."""
    autosave_series(app, series)
    app.open.series(series)


def leave(app: App, series: Series) -> None:
    """Autosave, and go to the title. If that cannot be done, say why and let the player stay."""
    leave_once_saved(app, series.autosave, app.unwind, tr("Your progress could not be saved"))
