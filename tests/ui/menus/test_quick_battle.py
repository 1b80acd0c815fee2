import pytest

from estoc.content.generator import recipe
from estoc.ui.players import players_of
from estoc.ui.result.scene import ResultScene
from estoc.world.battle import Battle


@pytest.fixture
def quick(title, monkeypatch):
    monkeypatch.setattr(recipe, "randbelow", lambda _: 3)
    title.click("Quick battle")
    return title.scene.battle


def test_one_click_starts_a_fight_with_the_computer_whose_save_opens(quick, tmp_path):
    assert players_of(quick.extra, quick.teams) == {"blue": "human", "orange": "greedy"}
    quick.save(tmp_path / "quick.estoc")
    assert Battle.restore(tmp_path / "quick.estoc").setup.scenario == quick.setup.scenario


def test_a_rematch_is_on_the_same_field(title, quick):
    quick.concede("blue")
    title.show(ResultScene(title.app, quick))
    title.click("Rematch")
    assert title.scene.battle.result is None
    assert title.scene.battle.setup.scenario == quick.setup.scenario
