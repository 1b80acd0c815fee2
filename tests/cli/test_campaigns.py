"""`estoc sim`, `check` and `play` of a campaign."""

import io
import json

import pytest

from tests.support.campaigns import RULESETS, chapter_map, drafted, played, write_campaign
from tests.support.commands import estoc


def test_sim_lists_every_chapter_and_gives_no_second_tries(tmp_path):
    chapter_map(tmp_path, "two", ending="win orange")
    path = write_campaign(tmp_path, {"one": {"next": "two"}, "two": {"next": "three"}, "three": {}})
    figures = json.loads(estoc("sim", path, "--battles=3", "--json", "--jobs=1").out)
    counts = {name: (each["played"], each["won"]) for name, each in figures["chapters"].items()}
    assert (figures["completed"], counts) == (0, {"one": (3, 3), "two": (3, 0), "three": (0, 0)})
    again = json.loads(estoc("sim", path, "--battles=1", "--tries=4", "--json").out)
    assert again["chapters"]["two"] == {"played": 4, "won": 0}


def test_sim_stops_on_roads_that_go_round_for_ever(tmp_path):
    run = estoc("sim", write_campaign(tmp_path, {"one": {"next": "one"}}), "--battles=1")
    assert "Completed: 0." in run.out


@pytest.mark.parametrize("ruleset", RULESETS)
def test_sim_fights_and_makes_camp_under_each_ruleset(tmp_path, ruleset):
    chapter_map(tmp_path, "two", ending="")
    path = write_campaign(tmp_path, {"one": {"next": "two", "reward": 300}, "two": {}}, most_fighters=4)
    figures = json.loads(estoc("sim", path, "--battles=1", "--json", f"--ruleset={ruleset}").out)
    assert (figures["ruleset"], figures["completed"]) == (ruleset, 1)


@pytest.mark.parametrize("flag", ["--swap", "--ai=red=greedy", "--difficulty=harsh"])
def test_sim_refuses_what_does_not_go_with_this_campaign(tmp_path, flag):
    assert estoc("sim", write_campaign(tmp_path, {"one": {}}), flag).status == 2


def test_check_names_the_file_the_place_and_the_cause(tmp_path):
    path = write_campaign(tmp_path, {"one": {"next": "towr"}, "tower": {}})
    run = estoc("check", path)
    assert run.status == 1
    assert f'{path}: chapters.one.next.1.chapter: there is no chapter "towr". Did you mean "tower"?' in run.err


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_sim_gives_the_same_for_any_number_of_jobs(tmp_path, monkeypatch):
    monkeypatch.setattr("estoc.sim.workers.WARM_UP_SECONDS", -1)
    monkeypatch.setattr("estoc.sim.workers.WORTH_WORKERS_SECONDS", -1)
    chapter_map(tmp_path, "one", ending="")
    roads = [{"chapter": name, "label": name} for name in ("ford", "tower")]
    path = write_campaign(tmp_path, {"one": {"next": roads}, "ford": {}, "tower": {}})
    alone, shared = (estoc("sim", path, "--battles=6", f"--jobs={jobs}").out for jobs in (1, 2))
    assert alone == shared and "6 runs" in alone


def test_ai_and_pace_hold_for_every_battle_in_the_window(tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr("estoc.ui.launch.open_series", lambda series, _rules: opened.append(series))
    path = write_campaign(tmp_path, {"one": {"next": "two"}, "two": {}})
    assert estoc("play", path, "--ai=Orange=human", "--pace=never").status == 0
    (campaign,) = opened
    campaign.finish(played(campaign.battle()))
    assert campaign.battle().extra.items() >= {"player.orange": "human", "pace.blue": "never"}.items()


@pytest.mark.parametrize("flag", ["--ai=pink=greedy", "--ai=blue=clever", "--pace=seldom", "--pace=pink=never"])
def test_play_refuses_an_unknown_team_player_or_pace_at_once(tmp_path, flag):
    assert estoc("play", write_campaign(tmp_path, {"one": {}}), flag).status == 2


def test_a_campaign_and_a_feud_are_played_in_the_terminal(tmp_path):
    path = write_campaign(tmp_path, {"one": {"next": "two", "reward": 40, "after": "Well met."}, "two": {}})
    out = estoc("play", path, "--text", typed="1\nMaud\ngear maud\nhire\n1\nundo\nheal\ngo\n").out
    assert "Well met." in out and "Battles won: 2 of 2" in out
    battle = "go\ngo\n1\nconcede\n"
    feud = estoc("feud", "Anna", "Ben", "--text", "--seed=1", "--ruleset=wits", typed="1\n2\n3\nquit\n")
    assert "Drafted by" in feud.out and "To go on" in feud.out
    save = drafted("Anna", "Ben")[0].autosave()
    assert "wins the feud" in estoc("play", save, "--text", typed=battle * 3).out


@pytest.mark.parametrize("piped", [False, True])
def test_one_script_plays_a_whole_feud(piped):
    script = "\n".join([*map(str, range(1, 21)), *["go", "go", "1", "concede"] * 3]).encode("utf-8-sig")
    stream = io.BytesIO(script)
    stream.seekable = lambda: not piped
    run = estoc("feud", "Anna", "Ben", "--text", "--seed=1", typed=io.TextIOWrapper(stream))
    assert run.status == 0
    assert "wins the feud" in run.out


def test_a_run_that_crashes_is_named_and_left_out(tmp_path):
    chapter_map(tmp_path, "one", ending="")
    path = write_campaign(tmp_path, {"one": {}})
    run = estoc("sim", path, "--battles=2", "--json", "--jobs=1", "--ai=blue=tests.sim.rig:Dizzy")
    assert (run.status, json.loads(run.out)["battles"], json.loads(run.out)["crashes"]) == (1, 0, 2)
    assert "Run 1 crashed: RuntimeError: round 1 does not end" in run.err


def test_a_save_that_cannot_be_written_does_not_end_the_campaign(tmp_path):
    chapter_map(tmp_path, "one", ending="")
    run = estoc("play", write_campaign(tmp_path, {"one": {}}), "--text", typed=f"save {'x' * 300}\nconcede\n")
    assert run.status == 0
    assert "Defeat" in run.out
