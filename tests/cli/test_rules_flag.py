import pytest

from estoc.ui.app import App
from tests.support.commands import estoc

COMMANDS = ["", "play duel", "play duel --text", "sim duel", "check duel", "render duel -o duel.png", "odds blow.toml"]


@pytest.fixture(autouse=True)
def rules(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "blow.toml").write_text('attacker = { unit = "knight" }')
    (tmp_path / "mine").mkdir()
    return tmp_path / "mine"


@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.parametrize("file", ["board.toml", "steel.toml"])
def test_every_command_that_uses_rules_names_a_fault_in_them(rules, command, file):
    (rules / file).write_text("nonsense = 1")
    run = estoc(*command.split(), "--rules", rules)
    assert (run.status, f"{rules / file}: " in run.err) == (1, True)


@pytest.mark.parametrize("command", ["", "play duel"])
def test_the_menu_gets_the_rules(rules, monkeypatch, command):
    seen = []
    monkeypatch.setattr(App, "run", lambda app: seen.append(app.rules_folders))
    assert estoc(*command.split(), "--rules", rules).status == 0
    assert seen == [(rules,)]


def test_rules_given_before_a_command_are_not_silently_dropped(rules):
    run = estoc("--rules", rules, "check", "duel")
    assert (run.status, "after the command" in run.err) == (2, True)
