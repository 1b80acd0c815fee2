import json
import os
import shutil

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from estoc import Battle, FileError
from estoc.ai.players import make_player, play_out
from estoc.files import shipped
from estoc.world.saves import save_file
from estoc.world.saves.verifying import first_difference
from tests.support.staging import staged, unit


def until(battle, topic):
    player = make_player("greedy")
    while battle.decision.topic != topic:
        battle.play(player.choose(battle.view(battle.decision.team), battle.decision))
    return battle


def finish(battle):
    play_out(battle, {team: make_player("greedy") for team in battle.teams})
    return battle.result, list(battle.events)


def rewrite(path, change):
    """Change the battle in a save as another release would have written it, with a sound checksum."""
    file = json.loads(path.read_text(encoding="utf-8"))
    change(file["battle"])
    file["checksum"] = save_file.checksum(json.dumps(file["battle"]).encode())
    path.write_text(json.dumps(file), encoding="utf-8")


@pytest.fixture
def mid_blow(tmp_path):
    battle = until(staged("A . . B", A=unit(), B=unit(), fixed_order=False), "defence")
    battle.save(tmp_path / "blow.estoc")
    return tmp_path / "blow.estoc"


@pytest.mark.parametrize("topic", ["turn", "defence", "free-attack"])
def test_a_restored_battle_goes_on_exactly_as_the_first(tmp_path, topic):
    battle = until(Battle.load("ford", seed=1), topic)
    battle.save(tmp_path / "ford.estoc")
    restored = Battle.restore(tmp_path / "ford.estoc")
    assert (restored.decision, restored.units) == (battle.decision, battle.units)
    assert finish(restored) == finish(battle)


def test_deployment_and_a_finished_battle_can_be_saved(tmp_path):
    battle = Battle.load("muster", seed=1)
    battle.play(battle.decision.options[-1])
    battle.save(path := tmp_path / "muster.estoc")
    assert Battle.restore(path).units == battle.units
    battle.concede("blue")
    battle.save(path)
    assert Battle.restore(path).result == battle.result
    assert first_difference(save_file.read_save(path), "muster") is None


def test_a_save_outlives_its_map_and_rules(tmp_path):
    shutil.copytree(shipped("maps"), maps := tmp_path / "maps")
    (maps / "rules").mkdir()
    (maps / "rules" / "steel.toml").write_text("[numbers]\nconstitution_per_hit_point = 1\n")
    battle = Battle.load(maps / "duel.tmx", seed=1)
    battle.save(tmp_path / "duel.estoc")
    shutil.rmtree(maps)
    restored = Battle.restore(tmp_path / "duel.estoc")
    assert restored.units[0].health == 5 * Battle.load("duel").units[0].health + restored.units[0].health % 5
    assert restored.setup.scenario.scenery == battle.setup.scenario.scenery


def test_a_failed_write_leaves_the_last_save_and_no_litter(mid_blow, monkeypatch):
    before, battle = mid_blow.read_bytes(), Battle.restore(mid_blow)
    battle.play("soak")

    def full_disk(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(FileError, match=r"blow\.estoc.*No space left"):
        battle.save(mid_blow)
    assert (mid_blow.read_bytes(), [path.name for path in mid_blow.parent.glob("*estoc*")]) == (before, ["blow.estoc"])


@pytest.mark.parametrize(
    ("damage", "complaint"),
    [
        (lambda text: text[: len(text) // 2], "damaged"),
        (lambda _: "", "damaged"),
        (lambda _: "[1, 2]", "not an Estoc save"),
        (lambda text: text.replace('"seed":1', '"seed":2'), "checksum"),
        (lambda text: text.replace('"version":2', '"version":99'), "newer Estoc"),
    ],
)
def test_a_damaged_or_newer_save_is_refused_by_name(mid_blow, damage, complaint):
    mid_blow.write_text(damage(mid_blow.read_text(encoding="utf-8")), encoding="utf-8")
    with pytest.raises(FileError, match=rf"blow\.estoc.*{complaint}"):
        Battle.restore(mid_blow)


def test_a_save_that_an_editor_has_reformatted_still_opens(mid_blow):
    decision = Battle.restore(mid_blow).decision
    pretty = json.dumps(json.loads(mid_blow.read_bytes()), indent=2, sort_keys=True).replace("\n", "\r\n")
    mid_blow.write_bytes(pretty.encode("utf-16"))
    assert Battle.restore(mid_blow).decision == decision


def test_an_unfinished_action_that_no_longer_replays_resumes_at_its_start_and_says_so(mid_blow):
    rewrite(mid_blow, lambda battle: battle["decisions"].__setitem__(-1, "smite B"))
    restored = Battle.restore(mid_blow)
    assert (restored.decision.topic, "resumes at its start" in str(restored.notice)) == ("turn", True)
    assert finish(restored)[0]


def test_verifying_names_the_first_decision_that_differs(mid_blow):
    record = save_file.read_save(mid_blow)
    assert first_difference(record, "save") is None
    rewrite(mid_blow, lambda battle: battle["setup"]["rules"]["steel"]["units"]["swordsman"].update(strength=81))
    first_attack = next(n for n, each in enumerate(record.decisions, 1) if each.endswith((" A", " B")))
    assert first_difference(save_file.read_save(mid_blow), "save")[:2] == (
        first_attack,
        record.decisions[first_attack - 1],
    )


@settings(derandomize=True, max_examples=60, deadline=None, suppress_health_check=list(HealthCheck))
@given(data=st.data())
def test_a_save_with_any_value_changed_opens_or_is_refused_by_name(mid_blow, tmp_path, data):
    def mutate(node):
        key = data.draw(st.sampled_from(sorted(node) if isinstance(node, dict) else range(len(node))))
        if isinstance(node[key], dict | list) and node[key] and data.draw(st.integers(0, 9)):
            mutate(node[key])
        else:
            node[key] = data.draw(st.sampled_from([None, -1, 0, 999, "x", [], {}]))

    shutil.copy(mid_blow, path := tmp_path / "changed.estoc")
    rewrite(path, mutate)
    try:
        assert Battle.restore(path).teams
    except FileError as error:
        assert "changed.estoc" in str(error)


@pytest.mark.parametrize(
    "place",
    [
        lambda battle: battle,
        lambda battle: battle["setup"]["scenario"]["units"][0],
        lambda battle: battle["events"][0]["change"],
        lambda battle: battle["snapshot"]["entities"][1][0],
    ],
)
def test_an_unknown_field_is_an_error(mid_blow, place):
    rewrite(mid_blow, lambda battle: place(battle).update(morale=3))
    with pytest.raises(FileError, match=r"blow\.estoc.*unknown field `morale`"):
        Battle.restore(mid_blow)


def test_a_chain_of_barrels_makes_a_save_that_grows_in_step_with_it(tmp_path):
    def size(barrels):
        battle = staged("A" + " @" * barrels + " . . . . B", A=unit(), B=unit())
        battle.play("detonate 1,0")
        assert battle.view("blue").props == ()
        battle.save(tmp_path / "barrels.estoc")
        return (tmp_path / "barrels.estoc").stat().st_size

    assert size(200) < 2 * size(100)
