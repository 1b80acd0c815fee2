"""Where Windows and macOS differ, imitated on any system."""

import errno
import io
import os
import sys
import tempfile
from unittest import mock

import pytest

from estoc import FileError, program
from estoc.cli.main import main
from estoc.cli.terminal import console
from estoc.content.user.settings import system_language
from estoc.files import write_whole
from tests.support.commands import estoc


def test_redirected_output_is_utf_8_whatever_the_code_page(monkeypatch):
    for name in ("stdout", "stderr"):
        monkeypatch.setattr(sys, name, io.TextIOWrapper(io.BytesIO(), "cp1252", write_through=True))
    with pytest.raises(SystemExit):
        main(["check", "→█.tmx"])
    assert all("→█.tmx".encode() in stream.buffer.getvalue() for stream in (sys.stdout, sys.stderr))


def test_patterns_are_expanded_and_brackets_are_part_of_a_name(tmp_path):
    folder = tmp_path / "maps [new]"
    folder.mkdir()
    for name in ("b.tmx", "a.tmx", "c.txt"):
        (folder / name).touch()
    checked = [line.split(": ")[0] for line in estoc("check", folder / "*.tmx").out.splitlines()]
    assert checked == [str(folder / "a.tmx"), str(folder / "b.tmx")]


def test_a_pattern_that_matches_nothing_is_named(tmp_path):
    run = estoc("check", tmp_path / "*.tmx")
    assert (run.status, "*.tmx" in run.err) == (1, True)


def test_odds_takes_a_pattern(tmp_path):
    (tmp_path / "a.toml").touch()
    assert "a.toml: is empty" in estoc("odds", tmp_path / "?.toml").err


@pytest.mark.parametrize(("number", "told"), [(errno.EINVAL, False), (errno.ENOSPC, True)])
def test_a_closed_pipe_is_quiet_and_a_full_disk_is_not(capsys, tmp_path, number, told):
    with (tmp_path / "out").open("w") as file:
        broken = mock.Mock(fileno=file.fileno, flush=mock.Mock(side_effect=OSError(number, os.strerror(number))))
        with mock.patch("sys.stdout", broken), mock.patch("builtins.print"), pytest.raises(SystemExit) as end:
            main(["--version"])
    assert (end.value.code, bool(capsys.readouterr().err)) == (1, told)


def test_a_forbidden_folder_is_refused_at_once(monkeypatch, tmp_path):
    windows = mock.Mock(wraps=os, path=os.path, W_OK=os.W_OK)
    windows.name, windows.mkdir = "nt", mock.Mock(side_effect=PermissionError(errno.EACCES, "Access is denied"))
    monkeypatch.setattr(tempfile, "_os", windows)
    monkeypatch.setattr(tempfile, "TMP_MAX", 50)
    monkeypatch.setattr(os, "mkdir", windows.mkdir)
    with pytest.raises(FileError, match="Access is denied"):
        write_whole(tmp_path / "battle.estoc", b"{}")
    assert windows.mkdir.call_count == 1


def test_the_old_console_is_cleared_by_its_own_command():
    with mock.patch("sys.stdin"), mock.patch("subprocess.run") as run, mock.patch("sys.platform", "win32"):
        console.clear()
    assert run.call_args.args == ("cls",)


def test_without_lang_the_desktop_gives_the_language(monkeypatch):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    assert (system_language(["fr", "en"]), system_language(["en", "fr"])) == ("fr", "en")


@pytest.fixture
def app(monkeypatch, tmp_path):
    """The command of an app that is not on the PATH."""
    command = tmp_path.resolve() / "my games" / ("estoc.exe" if sys.platform == "win32" else "estoc")
    command.parent.mkdir()
    command.touch(0o755)
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(command.with_name("Play Estoc.exe")))
    monkeypatch.setenv("PATH", "")
    return command


def test_the_command_is_named_as_it_must_be_typed(app, monkeypatch):
    assert program.typed_program() == f'"{app}"'
    monkeypatch.chdir(app.parent)
    assert program.typed_program() == f".{os.sep}{app.name}"
    monkeypatch.setenv("PATH", str(app.parent))
    assert program.typed_program() == "estoc"


def test_advice_and_tiled_get_a_command_that_runs(app, tmp_path):
    assert f'"{app}" play' in estoc("new", tmp_path / "kit").out
    [project] = (tmp_path / "kit").glob("*.tiled-project")
    assert str(app).replace("\\", "\\\\") in project.read_text("utf-8")


def test_the_app_does_not_advise_pip(app, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    run = estoc("sim", "duel", "--cluster", "")
    assert (run.status, "the app does not carry" in run.err, "pip" in run.err) == (2, True, False)
