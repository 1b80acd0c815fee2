import copy
import pickle
import sys
from random import Random

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

import estoc
from estoc.content.rules.loading import load_rules
from estoc.resolver.api.options import Option
from estoc.sim.learning.actions import Actions
from estoc.sim.learning.aec import BattleEnv
from estoc.sim.learning.observing import Observer
from estoc.sim.learning.planes import Planes
from tests.support.conformance import charging_choice
from tests.support.staging import staged, unit

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")
every_ruleset = pytest.mark.parametrize("ruleset", load_rules().rulesets)


def staged_env(picture, **rest):
    env = BattleEnv(staged(picture, **rest).setup, 1000, "ansi")
    env.reset(seed=1)
    return env


def action_for(env, option):
    actions = {str(each): action for action, each in env.options.items()}
    return actions.get(str(option), actions.get("end"))


def plane(env, team, name):
    return env.observe(team)["observation"][:, :, env.planes.index(name)]


@every_ruleset
def test_it_passes_pettingzoos_own_tests(ruleset):
    api_test(estoc.env(ruleset=ruleset), num_cycles=60)
    api_test(estoc.env("duel", ruleset, max_steps=30), num_cycles=60)
    seed_test(lambda: estoc.env(ruleset=ruleset), num_cycles=40)


@every_ruleset
@pytest.mark.parametrize("map", ["ford", "raid"])
def test_every_option_has_an_action_and_the_planes_keep_up_with_the_view(ruleset, map):
    env, chance = estoc.env(map, ruleset, max_steps=200), Random(1)
    env.reset(seed=1)
    planes = Planes(env.battle.setup)
    while env.options:
        seen, view = env.last()[0], env.battle.view(env.agent_selection)
        assert all(option.verb == "face" for option in {*env.battle.decision.options} - {*env.options.values()})
        assert sorted(env.options) == list(seen["action_mask"].nonzero()[0])
        assert np.array_equal(seen["observation"], Observer(planes, view).observe(view))
        env.step(action_for(env, charging_choice(chance, env.battle)))


@every_ruleset
@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_taken_in_mid_blow_goes_on_as_the_original_does(ruleset, duplicate):
    env, chance = duplicate(estoc.env("ford", ruleset)), Random(1)
    env.reset(seed=1)
    while not env.battle.decision.other:
        env.step(action_for(env, charging_choice(chance, env.battle)))
    twin = duplicate(env)
    for _ in range(20):
        assert np.array_equal(twin.last()[0]["observation"], env.last()[0]["observation"])
        assert twin.options == env.options
        action = action_for(env, charging_choice(chance, env.battle))
        env.step(action)
        twin.step(action)
    assert list(map(str, twin.battle.events)) == list(map(str, env.battle.events))
    assert len({each.reset() or each.battle.seed for each in (env, twin)}) == 1


@pytest.mark.parametrize(
    ("map", "ruleset"),
    [
        ("circle", "crystal"),
        ("infiltration", "ruins"),
        ("courtyard", "riposte"),
        ("tower", "wits"),
        ("muster", "steel"),
    ],
)
def test_a_number_keeps_its_meaning(map, ruleset):
    battle, chance, meanings = estoc.Battle.load(map, ruleset, 1), Random(1), {}
    actions = Actions(battle.setup)
    while battle.decision and len(battle.decisions) < 250:
        for number, option in actions.number(battle.decision.options).items():
            meaning = str(option).replace("shut ", "open ")
            assert (meanings.setdefault(number, meaning), number < actions.first_unforeseen) == (meaning, True)
        battle.play(charging_choice(chance, battle))


def test_blows_at_conjured_units_and_each_area_spell_have_numbers_of_their_own():
    actions = Actions(staged("A . B", ruleset="ruins", A=unit(), B=unit()).setup)
    options = [Option("strike", "Flying sword 2"), Option("fireball", cell=(1, 0)), Option("hailstorm", cell=(1, 0))]
    options += [Option("absorb", word=points) for points in ("3", "12")]
    assert list(actions.number(options)) == [next(iter(actions.number([option]))) for option in options]


@every_ruleset
def test_an_agent_that_never_chooses_to_end_its_turn_cannot_stall(ruleset):
    env = estoc.env("duel", ruleset)
    env.reset(seed=1)
    for _ in range(300):
        if env.options and env.battle.round < 3:
            env.step(min(env.options, key=lambda n: {"face": 0, "move": 2, "end": 3}.get(env.options[n].verb, 1)))
    assert env.battle.result or env.battle.round == 3


def test_the_planes_show_the_movement_left_and_the_aggro_zones():
    env = staged_env("A . . . . B", A=unit(facing="E", agility=95), B=unit(facing="W", agility=5))
    before = plane(env, "blue", "movement-left")[0, 0]
    env.step(1)
    assert before - plane(env, "blue", "movement-left")[0, 0] == pytest.approx(1 / 20)
    assert plane(env, "blue", "aggro.own").tolist() == [[0, 0, 1, 0, 0, 0]]
    assert plane(env, "blue", "aggro.foe").tolist() == [[0, 0, 0, 0, 1, 0]]


def test_the_defender_sees_the_damage_that_it_must_answer():
    seen = []
    for die in (2, 5):
        battle = staged("A B", A=unit(facing="E"), B=unit(facing="W", armour=""))
        battle.act("strike B", rolls=[30, die])
        planes = Planes(battle.setup)
        view = battle.view("orange")
        seen.append(Observer(planes, view).observe(view)[0, 0, planes.names.index("incoming")])
    assert seen[1] - seen[0] == pytest.approx(3 / 100, abs=0.002)


@every_ruleset
def test_the_gymnasium_environment_passes_gymnasiums_checker(ruleset):
    check_env(estoc.gym_env("duel", ruleset, team="orange"))


def test_in_gymnasium_the_opponent_plays_and_a_forbidden_action_declines():
    env = estoc.gym_env("duel", opponent="greedy")
    env.reset(seed=1)
    ended, forbidden = False, env.action_space.n - 1
    while not ended:
        assert env.battle.decision.team == "blue"
        assert not env.action_masks()[forbidden]
        _, reward, ended, _, info = env.step(forbidden)
    assert (reward, info, env.battle.result.winner) == (-1, {"illegal_action": True}, "orange")


def test_the_winner_gets_one_and_the_loser_minus_one():
    env = staged_env("A B", A=unit("knight", facing="E"), B=unit("mage", facing="W"))
    rewards = {}
    for team in env.agent_iter():
        _, rewards[team], ended, _, _ = env.last()
        env.step(None if ended else next(iter(env.options)))
    winner = env.battle.result.winner
    assert rewards == {team: 1 if team == winner else -1 for team in ("blue", "orange")}
    assert f"{winner} wins" in env.render()


def test_a_hidden_foe_leaves_no_mark_on_an_observation():
    units = {"A": unit(facing="W"), "B": unit("rogue", hidden=True), "D": unit()}
    near, far = (staged_env(row, **units) for row in ("A . . . B . . D", "A . . . . . B D"))
    for part in ("observation", "action_mask"):
        assert np.array_equal(near.observe("blue")[part], far.observe("blue")[part])
    assert plane(near, "orange", "hidden").tolist() == [[0, 0, 0, 0, 1, 0, 0, 0]]
    assert not near.observe("orange")["action_mask"].any()


def test_a_move_is_numbered_by_its_cell():
    env = staged_env("A . . . B\n. . . . .", A=unit(), B=unit())
    env.step(1 * 5 + 1)
    assert plane(env, "blue", "own").tolist() == [[0] * 5, [0, 1, 0, 0, 0]]


def test_a_forbidden_action_is_refused_and_changes_nothing():
    env = staged_env("A . B", A=unit(), B=unit())
    with pytest.raises(estoc.IllegalOption, match="action mask"):
        env.step(2)
    assert not env.battle.decisions


def test_later_episodes_follow_from_the_last_seed():
    def seeds():
        env = estoc.env("duel")
        return [env.reset(seed=seed) or env.battle.seed for seed in (5, None, None)]

    first = seeds()
    assert first == seeds()
    assert first[0] == 5
    assert len(set(first)) == 3


def test_without_the_extra_it_names_the_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "pettingzoo", None)
    with pytest.raises(estoc.UsageError, match="pip install pettingzoo"):
        estoc.env()
