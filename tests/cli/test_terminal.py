import os
import re
import signal
import subprocess
import sys

import pytest
from msgspec.structs import replace
from rich.cells import cell_len

from estoc import Battle
from estoc.cli.terminal.board_text import draw_board
from estoc.cli.terminal.console import accept_any_script
from estoc.cli.terminal.game import play_in_terminal
from estoc.cli.terminal.menu import Menu
from estoc.content.home import home
from estoc.content.maps.scenario import Hint
from estoc.errors import IllegalOption
from estoc.resolver.api.cards import Slot
from estoc.resolver.api.options import Option
from estoc.text import say
from estoc.world.ecs.agenda import Decision
from estoc.world.setup import Setup
from tests.support.commands import estoc
from tests.support.staging import staged, unit


@pytest.fixture
def play(tmp_path, monkeypatch):
    """Plays a staged battle in the terminal, from its first decision under the game's own turn order."""
    monkeypatch.chdir(tmp_path)

    def play(battle, typed, *flags):
        Battle(Setup(battle.setup.scenario, battle.setup.rules), battle.seed).save("staged.estoc")
        return estoc("play", "staged.estoc", "--text", *flags, typed=typed)

    return play


def pair(**scenario):
    return staged("A . . B", A=unit(facing="E", agility=90), B=unit(facing="W", agility=10), **scenario)


def saved():
    return sorted(len(Battle.restore(path).decisions) for path in home().glob("saves/*"))


@pytest.mark.parametrize("leave", ["quit\n", "save\nabandon\n", ""])
def test_leaving_never_replaces_another_battle(leave):
    for turns in (3, 1):
        estoc("play", "duel", "--text", "--seed", 1, typed="end\n" * turns + leave)
    assert saved() == [1, 3]


def test_a_battle_keeps_to_one_save_however_often_it_is_left():
    first = estoc("play", "duel", "--text", typed="end\nsave\nend\nquit\n")
    estoc("play", re.search(r'--text "(.*)"', first.out)[1], "--text", typed="end\nquit\n")
    assert saved() == [3]


@pytest.mark.parametrize("title", ["城" * 85, "?" * 200, "../../x"])
def test_any_title_can_be_saved(play, title):
    play(pair(title=title), "end\nquit\n")
    assert saved() == [1]


def test_a_quit_that_cannot_save_says_why_and_keeps_playing(play, monkeypatch):
    monkeypatch.setenv("ESTOC_HOME", "staged.estoc")
    run = play(pair(), "end\nquit\nend\nsave ok.estoc\nquit\nend\n")
    assert (run.status, "cannot be written" in run.out) == (0, True)
    assert Battle.restore("ok.estoc").decisions == ["end", "end"]
    assert play(pair(), "end\n").status == 1


NO_SUCH_HOME = pytest.param(
    "~nobody-at-all/x", marks=pytest.mark.skipif(sys.platform == "win32", reason="Windows gives any name a home")
)


@pytest.mark.parametrize("name", [NO_SUCH_HOME, "1" * 300, "a\0b", ".", "staged.estoc/x"])
def test_a_name_that_cannot_be_saved_gets_a_message_and_a_new_prompt(play, name):
    run = play(pair(), f"end\nsave {name}\nconcede\n")
    assert (run.status, "Saved" in run.out, "concedes" in run.out) == (0, False, True)


@pytest.mark.parametrize(("typed", "name"), [('"my  game"', "my  game"), ("'a b'", "a b"), ("Maud's", "Maud's")])
def test_quotes_are_not_part_of_a_name(play, typed, name):
    play(pair(), f"end\nsave {typed}\n")
    assert Battle.restore(name).decisions == ["end"]


class Interrupted:
    def choose(self, view, decision):
        if view.round == 2:
            raise KeyboardInterrupt
        return "end"


class Crashing:
    def choose(self, view, decision):
        return "end" if view.round == 1 else "fly"


@pytest.mark.parametrize("player", ["Interrupted", "Crashing"])
def test_an_interrupt_or_a_crash_saves_the_decisions_so_far(play, player):
    play(pair(), "end\n" * 2, "--ai", f"orange={__name__}:{player}")
    assert saved() == [3]


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGHUP", "SIGTERM"])
def test_ctrl_c_or_a_closed_terminal_saves(name):
    command = [sys.executable, "-u", "-m", "estoc", "play", "duel", "--text", "--seed", "1"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as child:
        print("end\nend", file=child.stdin, flush=True)
        next(line for line in child.stdout if "Round 2" in line)
        os.kill(child.pid, getattr(signal, name))
        child.wait(60)
    assert saved() == [2]


def test_a_hint_is_shown_once_in_its_round_and_to_its_team(play):
    hints = (Hint("ONE", (1, 0)), Hint("TWO", (2, 0), round=2), Hint("THEIRS", (2, 0), team="orange"))
    out = play(pair(hints=hints), "face N\nend\nconcede\n", "--ai", f"orange={__name__}:Crashing").out
    assert re.findall(r"Round \d|Hint at .*", out) == ["Round 1", "Hint at 1,0: ONE", "Round 2", "Hint at 2,0: TWO"]


@pytest.mark.parametrize("name", ["李小龍", "🐉🐉", "ßa", "e\u0301lise", "محمد", "\x1b[m", "X"])
def test_the_map_stays_aligned_and_tells_the_sides_apart_whatever_the_names(name):
    setup = pair().setup
    units = tuple(replace(each, name=name + "!" * n) for n, each in enumerate(setup.scenario.units))
    view = Battle(Setup(replace(setup.scenario, units=units), setup.rules), 1).view("blue")
    ruler, row, *_ = draw_board(view, (0, 0))
    assert cell_len(row) == cell_len(ruler) == len(row)
    assert (row[3:6].isupper(), row[-3:].islower()) == (True, True)


def test_a_verb_keeps_its_number_and_says_why_it_is_not_on_offer():
    slots = [Slot("parry", say("No parry left")), Slot("dodge", say("")), Slot("soak", say(""))]
    options = [Option("soak", weigh=-1), Option("dodge", weigh=-0.5)]
    menu = Menu(pair().view("blue"), Decision("blue", "A", options, "defence", say("?"), slots=lambda: slots))
    assert list(menu.lines())[1:] == ["  1. - Parry: No parry left", " *2. dodge  (Dodge)", "  3. soak  (Soak)"]
    assert menu.option("3") == options[0]
    with pytest.raises(IllegalOption, match="No parry left"):
        menu.option("1")


def test_a_turns_barred_actions_share_a_line_until_asked_for():
    battle = pair()
    menu = Menu(battle.view("blue"), battle.decision)
    assert "Not now (options says why): 1 Strike, " in "".join(menu.lines())
    assert "  1. - Strike: No foe in reach" in menu.lines(in_full=True)


def test_each_target_of_a_verb_has_a_number_and_the_bare_number_takes_the_best():
    battle = staged("B A D", A=unit(), B=unit("champion", facing="E"), D=unit("peasant", facing="W"))
    menu = Menu(battle.view("blue"), battle.decision)
    assert [str(menu.option(typed)) for typed in ("1.1", "1.2", "1", "0")] == ["strike B", *["strike D"] * 2, "end"]


def struck(tmp_path, **scenario):
    """A save in which blue's A has hit B, who should plainly dodge. Orange does not see blue's C."""
    dodger = unit("rogue", facing="W", agility=95, dexterity=10, strength=10, techniques=[])
    attacker = unit(facing="E", agility=100, dexterity=95, techniques=[])
    setup = staged("C # A B", A=attacker, B=dodger, C=unit(agility=5), **scenario).setup
    for seed in range(50):
        battle = Battle(Setup(setup.scenario, setup.rules), seed)
        trial = battle.copy()
        trial.play("strike B")
        if trial.decision and "dodge" in map(str, trial.decision.options):
            battle.save(path := tmp_path / "struck.estoc")
            return path
    raise AssertionError


def test_an_attack_leads_with_its_wounds_and_an_automatic_answer_is_told(tmp_path):
    out = estoc("play", struck(tmp_path), "--text", typed="strike B\nabandon\n").out
    assert re.search(r"strike B  \(Strike; \d+% to wound, \d+% to down", out)
    assert re.search(r"A strikes at B.*\n.*Answered automatically: dodge .*\nB .*dodge", out)
    assert "orange>" not in out


@pytest.mark.parametrize(("flag", "asked"), [("always", True), ("Orange=always", True), ("blue=always", False)])
def test_the_pace_is_set_for_all_or_for_one_team(tmp_path, flag, asked):
    out = estoc("play", struck(tmp_path), "--text", "--pace", flag, typed="strike B\nabandon\n").out
    assert ("orange>" in out) is asked


def test_a_wrong_pace_is_a_wrong_call():
    run = estoc("play", "duel", "--text", "--pace", "allways")
    assert (run.status, '"always"' in run.err) == (2, True)


def test_under_fog_a_question_in_anothers_turn_shows_no_secret_and_needs_no_hand_over(tmp_path):
    out = estoc("play", struck(tmp_path, fog=True), "--text", "--pace", "always", typed="strike B\nmap\nabandon\n").out
    card = out[out.index("blue> ") :]
    assert "A strikes at B" in card
    assert "would show your secrets" in card
    assert "Hand over" not in card


@pytest.mark.parametrize(("encoding", "piped"), [("utf-8-sig", True), ("utf-8-sig", False), ("utf-16", False)])
def test_a_script_is_read_however_it_was_saved(tmp_path, monkeypatch, encoding, piped):
    script = "concede\r\n".encode(encoding)
    (tmp_path / "script.txt").write_bytes(script)
    reading, writing = os.pipe()
    os.write(writing, script)
    os.close(writing)
    with os.fdopen(reading, encoding="cp1252") as pipe, (tmp_path / "script.txt").open(encoding="cp1252") as file:
        monkeypatch.setattr("sys.stdin", pipe if piped else file)
        accept_any_script()
        play_in_terminal(battle := Battle.load("duel"))
    assert battle.result.reason == "concede"


def test_a_stance_has_its_number_whichever_others_are_on_offer():
    view = Battle.load("duel", "crystal", 1).view("blue")
    options = [Option("stance", word=word) for word in view.ruleset.words["stance"]]
    assert Menu(view, Decision("blue", view.units[0].name, options[1:], "stance", say(""))).option("3") == options[2]
