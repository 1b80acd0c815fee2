"""The manual, followed page by page in an empty folder.

A block whose first line is a comment such as `# blow.toml` is that file. Any other Python block is run, and any other
TOML block is an odds case. A command with a word in capitals, such as `MAP`, is a pattern and is not run.
"""

import json
import re
import shlex
import sys
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

import pytest

from estoc.ui.app import App
from tests.support.commands import estoc

ROOT = Path(__file__).parents[1]
PAGES = ["README.md", *sorted(path.relative_to(ROOT).as_posix() for path in (ROOT / "docs").rglob("*.md"))]
FENCED = re.compile(r"^```(\w*)\n(.*?)^```$", re.DOTALL | re.MULTILINE)
FENCED_OR_INLINE = re.compile(rf"{FENCED.pattern}|`(estoc \w+ [^`-][^`]*)`", FENCED.flags)


class Block(NamedTuple):
    language: str
    text: str

    @property
    def file(self):
        named = re.match(r"# (\S+\.\w+)\n", self.text)
        return Path(named[1]) if named else None


def read(page):
    return (ROOT / page).read_text("utf-8")


def blocks_of(page):
    """In order, with each command that is quoted in a sentence as a block of its own."""
    found = FENCED_OR_INLINE.findall(read(page))
    return [Block("sh", inline.replace("\n", " ")) if inline else Block(kind, text) for kind, text, inline in found]


def commands_of(block):
    """Where a block has prompts, its other lines are output."""
    lines = re.findall(r"^\$ (.*)", block.text, re.MULTILINE) or block.text.splitlines()
    commands = [shlex.split(line, comments=True) for line in lines]
    return [words for words in commands if words and not any(re.fullmatch(r"[A-Z]+", word) for word in words)]


def write_files(page):
    for block in blocks_of(page):
        if block.file:
            block.file.parent.mkdir(parents=True, exist_ok=True)
            block.file.write_text(block.text, "utf-8")


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    """A window draws one frame and closes."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.setattr(App, "run", lambda app: (app.frame([], 0), app.quit()))


def run_estoc(words):
    typed = ""
    if "<" in words:
        *words, _, source = words
        typed = Path(source).read_text("utf-8")
    with ExitStack() as stack:
        if "--cluster" in words:
            words[words.index("--cluster") + 1] = stack.enter_context(small_cluster()).scheduler_address
        plays_many = words[:1] in (["sim"], ["tournament"]) or "--fit" in words
        run = estoc(*words, *["--battles=1"] * plays_many, typed=typed)
    # One battle is won or lost outright, whatever rate is expected of a thousand.
    assert run.status == 0 or ("--expect" in words and run.status == 1 and "found" in run.err), (words, run.err)
    assert "warning" not in run.err


def small_cluster():
    from distributed import LocalCluster

    on_loopback = {"host": "127.0.0.1", "protocol": "tcp", "dashboard_address": "127.0.0.1:0"}
    return LocalCluster(n_workers=1, threads_per_worker=1, processes=False, **on_loopback)


def follow(words, monkeypatch):
    match words:
        case ["estoc", *arguments]:
            run_estoc(arguments)
        case ["cd", folder]:
            monkeypatch.chdir(folder)
        case ["python", "tools/run.py", "tool", name, *_]:
            assert (ROOT / "tools" / f"{name}.py").is_file()
        case ["python", script, *_]:
            assert (ROOT / script).is_file()
        case _:
            assert words[0] in ("dask", "pip"), f"This test does not know how to run {words}."


@pytest.mark.parametrize("page", [page for page in PAGES if blocks_of(page)])
def test_the_commands_and_examples_run(page, monkeypatch):
    write_files(page)
    for block in (block for block in blocks_of(page) if not block.file):
        if block.language == "python":
            exec(block.text, {})
        elif block.language == "toml":
            Path("case.toml").write_text(block.text, "utf-8")
            run_estoc(["odds", "case.toml"])
        elif block.language in ("sh", "console"):
            for words in commands_of(block):
                follow(words, monkeypatch)


def test_check_answers_as_the_designers_guide_shows():
    estoc("new", ".")
    path = Path("first-battle.tmx")
    walled = re.sub(r'(<object id="1" [^>]*)x="\d+" y="\d+"', r'\1x="384" y="192"', path.read_text("utf-8"))
    misspelt = r'\1<property name="hiden" value="true"/>'
    path.write_text(re.sub(r'(?s)(<object id="4" .*?<properties>)', misspelt, walled), "utf-8")
    run = estoc("check", path)
    assert f"$ estoc check {path}\n{run.err}{run.out}```" in read("docs/designing.md")


def test_the_guides_player_beats_random():
    write_files("docs/computer.md")
    run = estoc("sim", "ford", "--ai=blue=berserk:Berserker", "--ai=orange=random", "--battles=3", "--json")
    wins = json.loads(run.out)["wins"]
    assert wins["blue"] > wins["orange"]


def anchors_of(path):
    headings = re.findall(r"^#+ (.*)", FENCED.sub("", path.read_text("utf-8")), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES)
def test_every_link_leads_somewhere(page):
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", FENCED.sub("", read(page))):
        name, _, anchor = link.partition("#")
        target = (ROOT / page).parent / name if name else ROOT / page
        assert target.exists(), link
        assert not anchor or anchor in anchors_of(target), link


def test_the_readme_leads_to_every_page():
    assert [page for page in PAGES[1:] if f"]({page})" not in read("README.md")] == []
