"""Copies, pickles and look-aheads, at every kind of decision."""

import copy
import pickle
import random

import pytest

from estoc import Battle, UsageError
from estoc.content.rules.loading import load_rules
from estoc.world.saves.save_file import read_save
from estoc.world.saves.verifying import first_difference
from tests.support.conformance import bare_setup, charging_choice
from tests.support.staging import staged, unit

WAYS = {"copy": Battle.copy, "deepcopy": copy.deepcopy, "pickle": lambda battle: pickle.loads(pickle.dumps(battle))}


def at(topic, map="ford", ruleset="steel"):
    battle, chance = Battle(bare_setup(map, ruleset), 1), random.Random(1)
    while battle.decision.topic != topic:
        battle.play(charging_choice(chance, battle))
    return battle


def go_on(battle, decisions=60):
    chance = random.Random(2)
    for _ in range(decisions):
        if battle.decision:
            battle.play(charging_choice(chance, battle))
    return list(battle.events)


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize(
    ("topic", "map", "ruleset"),
    [
        ("turn", "ford", "ruins"),
        ("deploy", "muster", "wits"),
        ("defence", "ford", "steel"),
        ("free-attack", "ford", "riposte"),
        ("rewind", "circle", "crystal"),
    ],
)
def test_a_copy_goes_on_as_the_original_and_leaves_it_alone(way, topic, map, ruleset):
    battle = at(topic, map, ruleset)
    before, twin = (list(battle.events), battle.units), WAYS[way](battle)
    assert twin.decision == battle.decision
    future = go_on(twin)
    assert (list(battle.events), battle.units) == before
    assert go_on(battle) == future


def test_a_seed_gives_a_copy_fresh_dice_and_keeps_those_already_shown():
    battle = at("defence")
    assert list(battle.copy(5).events) == list(battle.events)
    assert go_on(battle.copy(5)) == go_on(battle.copy(5)) != go_on(battle.copy(6))


def test_fresh_dice_survive_a_further_copy_a_save_and_its_verifying(tmp_path):
    fresh = at("defence").copy(5)
    fresh.save(tmp_path / "fresh.estoc")
    assert go_on(Battle.restore(tmp_path / "fresh.estoc")) == go_on(fresh.copy()) == go_on(fresh)
    fresh.save(tmp_path / "later.estoc")
    assert first_difference(read_save(tmp_path / "later.estoc"), "later") is None


def test_a_copy_can_undo_the_move_that_the_original_made():
    battle = staged("A . x . . . B", A=unit(), B=unit())
    battle.play(battle.move_to("x"))
    (twin := battle.copy()).undo()
    assert (twin.unit("A").cell, battle.unit("A").cell) == ((0, 0), (2, 0))


def test_an_interrupted_decision_leaves_no_trace(monkeypatch):
    battle = at("defence")
    twin = battle.copy()

    def interrupt(*_, **__):
        raise KeyboardInterrupt

    monkeypatch.setattr(battle._engine.field, "hurt", interrupt)
    with pytest.raises(KeyboardInterrupt):
        battle.play("soak")
    assert list(battle.decisions) == list(twin.decisions)
    assert go_on(battle) == go_on(twin)


def test_a_defender_can_imagine_each_answer_to_a_blow():
    battle = at("defence")
    view = battle.view(battle.decision.team)
    imagined = view.imagine(1)
    assert (imagined.decision, imagined.result, list(imagined.decisions)) == (battle.decision, None, [])
    assert "soak" in [event.kind for event in imagined.copy().play("soak")]
    assert len({str(view.imagine(seed).play("soak")[0]) for seed in range(12)}) > 1


def test_an_imagined_battle_cannot_be_saved(tmp_path):
    with pytest.raises(UsageError, match="imagined"):
        at("turn").view("blue").imagine(1).save(tmp_path / "no.estoc")


@pytest.mark.parametrize("map", ["ambush", "infiltration", "muster"])
@pytest.mark.parametrize("ruleset", load_rules().rulesets)
def test_an_imagined_battle_plays_on_at_any_decision_and_names_nobody_unseen(ruleset, map):
    battle, chance = Battle(bare_setup(map, ruleset), 2), random.Random(2)
    while (decision := battle.decision) and len(battle.decisions) < 250:
        if chance.random() < (0.02 if decision.topic == "turn" else 0.4):
            view = battle.view(chance.choice(battle.teams))
            seen = {each.name for each in view.units}
            unseen = {each.name for each in battle.units if each.side != view.side and each.state != "gone"} - seen
            imagined = view.imagine(3)
            assert unseen.isdisjoint(each.name for each in imagined.units)
            twin = imagined.copy()
            events = go_on(imagined, 12)
            assert unseen.isdisjoint(name for event in events for name in (event.unit, event.other))
            assert go_on(twin, 12) == events
        battle.play(charging_choice(chance, battle))
