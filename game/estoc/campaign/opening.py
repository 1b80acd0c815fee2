"""Opening a saved campaign or feud, whichever it is."""

from pathlib import Path

from estoc.campaign import save_file
from estoc.campaign.campaign import Campaign
from estoc.campaign.feud import Feud
from estoc.campaign.feud_state import FeudState
from estoc.campaign.progress import Progress
from estoc.content.home import shelved
from estoc.errors import EstocError
from estoc.text import tr


def resume_series(path: Path) -> Campaign | Feud:
    """Restore a save. If it is one that the game keeps, autosaves go on writing to it. Raises `FileError`."""
    series = Feud.restore(path) if save_file.kind_of(path) == save_file.FEUD else Campaign.restore(path)
    series.keep_in(path)
    return series


def saved_series(kind: str) -> list[Path]:
    """The campaigns, or the feuds, that the game keeps for the player, newest first. A damaged file is a campaign."""
    return [path for path in shelved("campaigns") if (save_file.kind_of(path) or save_file.CAMPAIGN) == kind]


def summary(path: Path) -> str:
    """How far a saved campaign or feud has come, in a few words."""
    try:
        if save_file.kind_of(path) == save_file.FEUD:
            feud = save_file.Saved(path, save_file.FEUD).state(FeudState)
            one, two = feud.wins
            score = tr("{one}–{two}, best of {count}", one=one, two=two, count=feud.best_of)
            return f"{tr('Finished')} · {score}" if 2 * max(one, two) > feud.best_of else score
        state = save_file.Saved(path, save_file.CAMPAIGN).state(Progress)
    except EstocError:
        return tr("This save cannot be opened")
    return tr("Chapter {number}", number=state.chapter_number) if state.chapter else tr("Finished")
