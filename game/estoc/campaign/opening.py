"""Opening a saved campaign or feud, whichever it is."""

from pathlib import Path

from estoc.campaign import save_file
from estoc.campaign.campaign import Campaign
from estoc.campaign.feud import Feud
from estoc.content.home import shelved
from estoc.errors import EstocError


def resume(path: Path) -> Campaign | Feud:
    """Restore a save. If it is one that the game keeps, autosaves go on writing to it. Raises `FileError`."""
    series = Feud.restore(path) if save_file.kind_of(path) == save_file.FEUD else Campaign.restore(path)
    series.keep_in(path)
    return series


def kept(kind: str) -> list[Path]:
    """The campaigns, or the feuds, that the game keeps for the player, newest first. A damaged file is a campaign."""
    return [path for path in shelved("campaigns") if (save_file.kind_of(path) or save_file.CAMPAIGN) == kind]


def unfinished_run(campaign: Campaign) -> Path | None:
    """The newest save of the same campaign that is not over."""
    for path in kept(save_file.CAMPAIGN):
        try:
            state = save_file.Saved(path, campaign.kind).state(type(campaign.state))
        except EstocError:
            continue
        if state.name == campaign.state.name and state.chapter:
            return path
    return None
