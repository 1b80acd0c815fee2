"""No test opens a real window, makes a sound or touches the player's own files."""

import os
import random
import shutil
import signal
from pathlib import Path
from tempfile import mkdtemp

import pytest

from estoc.text import Context, use_context, use_translations

os.environ["SDL_VIDEODRIVER"] = "dummy"
# A run that was started in the background ignores Ctrl-C, and so would the programs that tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def estoc_home(tmp_path_factory, monkeypatch):
    home = Path(mkdtemp(prefix="home", dir=tmp_path_factory.getbasetemp()))
    monkeypatch.setenv("ESTOC_HOME", str(home))
    monkeypatch.setenv("LANGUAGE", "en")
    # Importing PettingZoo names another driver.
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    yield home
    use_translations({})
    use_context(Context())
    shutil.rmtree(home, ignore_errors=True)


@pytest.fixture(autouse=True)
def repeatable_seeds(monkeypatch):
    """A battle, field, campaign or feud that draws its own seed is the same in every run."""
    chance = random.Random(1)
    monkeypatch.setattr("estoc.content.generator.recipe.randbelow", chance.randrange)
    for module in ("world.battle", "campaign.campaign", "campaign.feud_state"):
        monkeypatch.setattr(f"estoc.{module}.randbits", chance.getrandbits)


@pytest.fixture
def window():
    """A driver for an empty window of 1280×720."""
    from tests.support.window import Window

    driver = Window()
    yield driver
    driver.app.close()


@pytest.fixture
def title(window):
    """The same driver, at the title screen."""
    from estoc.ui.menus.title import TitleScene

    window.show(TitleScene(window.app))
    return window
