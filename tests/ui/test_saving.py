import os

from estoc.content.home import shelved
from estoc.ui.saving import KEPT, autosave, last_played
from estoc.world.battle import Battle
from estoc.world.setup import Setup


def test_two_games_on_one_save_keep_an_autosave_each(window):
    autosave(window.app, Battle.load("duel", seed=1))
    [origin] = shelved("autosaves")
    one, other = Battle.restore(origin), Battle.restore(origin)
    one.play("end")
    for battle in (one, other, one, other):
        autosave(window.app, battle)
    assert sorted(len(Battle.restore(path).decisions) for path in shelved("autosaves")) == [0, 0, 1]


def test_the_oldest_autosaves_are_pruned(window):
    setup = Setup.load("duel")
    autosave(window.app, Battle(setup))
    [oldest] = shelved("autosaves")
    os.utime(oldest, (1, 1))
    for _ in range(KEPT["autosaves"]):
        autosave(window.app, Battle(setup))
    assert len(shelved("autosaves")) == KEPT["autosaves"]
    assert not oldest.exists()


def test_a_finished_battle_becomes_a_replay_and_is_not_continued(window):
    battle = Battle.load("duel")
    autosave(window.app, battle)
    assert last_played()
    battle.concede("blue")
    autosave(window.app, battle)
    assert (last_played(), shelved("autosaves"), len(shelved("replays"))) == (None, [], 1)


def test_a_home_that_cannot_be_written_is_reported_once(window, estoc_home, monkeypatch):
    (estoc_home / "file").touch()
    monkeypatch.setenv("ESTOC_HOME", str(estoc_home / "file"))
    battle = Battle.load("duel")
    autosave(window.app, battle)
    assert "cannot be saved" in window.app.toasts.pop().text
    autosave(window.app, battle)
    assert not window.app.toasts
