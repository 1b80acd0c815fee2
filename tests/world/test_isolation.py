import gc
from concurrent.futures import ThreadPoolExecutor

import esper

from estoc import Battle
from estoc.ai.players import make_player, play_out
from estoc.world.setup import Setup


def log_of(battle):
    return list(play_out(battle, {team: make_player("greedy") for team in battle.teams}).events)


def test_a_battles_world_goes_with_it():
    gc.collect()
    before = set(esper.list_worlds())
    battle = Battle.load("duel")
    assert len(set(esper.list_worlds()) - before) == 1
    del battle
    gc.collect()
    assert set(esper.list_worlds()) <= before


def test_a_battle_leaves_a_programs_own_esper_world_alone():
    entity = esper.create_entity("mine")
    log_of(Battle.load("duel", seed=1))
    assert (esper.current_world, esper.get_component(str)) == ("default", [(entity, "mine")])
    esper.delete_entity(entity, immediate=True)


def test_battles_on_several_threads_do_not_meet():
    setup = Setup.load("raid")
    with ThreadPoolExecutor(4) as pool:
        threaded = list(pool.map(lambda seed: log_of(Battle(setup, seed)), range(4)))
    assert threaded == [log_of(Battle(setup, seed)) for seed in range(4)]
