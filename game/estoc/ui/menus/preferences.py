"""The two choices that each human has, at set-up and in battle: when to be asked, and what to answer with."""

from functools import partial

from pygame import Rect

from estoc.ai.seats import MATTERS, PACES
from estoc.text import tr
from estoc.ui.app import App
from estoc.ui.players import device_of, device_titles
from estoc.ui.toolkit.widgets import Ui


def draw_preferences(ui: Ui, app: App, pace: Rect, device: Rect, extra: dict[str, str], team: str) -> None:
    """Draw a chooser for each. They change `extra`, which is a battle's or is about to be."""
    tip = tr(
        "When to ask you about defences, free attacks and the like. “When it matters” answers for you whenever one "
        "answer is plainly best, and asks about real trade-offs."
    )
    key = f"pace.{team}"
    ui.chooser(pace, tr("Ask me"), PACES, extra.get(key, MATTERS), partial(extra.__setitem__, key), tip=tip, key=key)
    tip = tr(
        "Your own keys answer a question without your taking the mouse. Your own gamepad plays everything, and is "
        "ignored while it is another player's move."
    )
    key, titles = f"device.{team}", device_titles(app.keys, app.gamepads.count)
    ui.chooser(
        device, tr("Answer with"), titles, device_of(extra, team), partial(extra.__setitem__, key), tip=tip, key=key
    )
