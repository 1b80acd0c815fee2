import copy
import pickle
import sys
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import estoc
from estoc.content.rules.loading import load_rules
from estoc.sim.learning.aec import BattleEnv
from estoc.sim.learning.planes import Observer, Planes
from tests.support.conformance import charging_choice
from tests.support.staging import staged, unit

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")
every_ruleset = pytest.mark.parametrize("ruleset", load_rules().rulesets)


def staged_env(picture, **rest):
    env = BattleEnv(staged(picture, **rest).setup, 1000, "ansi")
    env.reset(seed=1)
    return env


def action_for(env, option):
    return next(action for action, each in env.options.items() if str(each) == str(option))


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
        assert [env.options[action] for action in env.options] == list(env.battle.decision.options)
        assert sorted(env.options) == list(seen["action_mask"].nonzero()[0])
        logged = len(env.battle.events)
        assert np.array_equal(seen["observation"], Observer(planes, view, logged).observe(view, logged))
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
    with pytest.raises(estoc.UsageError, match=r'pip install "estoc\[env\]"'):
        estoc.env()
