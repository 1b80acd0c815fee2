import pytest

from estoc.ai.players import make_player, play_out
from estoc.ui.result.tally import LuckCounter, damage_by_unit
from estoc.world.battle import Battle
from tests.support.staging import staged, unit


def fought(seed, ruleset="steel"):
    battle = Battle.load("duel", ruleset, seed)
    return play_out(battle, {team: make_player("greedy", seed) for team in battle.teams})


def luck_of(battle):
    counter = LuckCounter(battle)
    list(counter.steps())
    return counter.luck


def test_in_a_duel_what_one_deals_the_other_takes():
    first, second = damage_by_unit(fought(1)).values()
    assert first.dealt + second.dealt > 0
    assert first.dealt <= second.taken
    assert second.dealt <= first.taken


def test_one_attack_sets_its_mean_against_its_wound():
    battle, player = Battle.load("duel", seed=3), make_player("greedy")
    while True:
        decision = battle.decision
        option = battle.option(player.choose(battle.view(decision.team), decision))
        if option.verb == "strike":
            break
        battle.play(option)
    mean, events = option.odds().mean, battle.play(option)
    while battle.decision and battle.decision.topic == "defence":
        events += battle.play(max(battle.decision.options, key=lambda each: each.worth()))
    luck = luck_of(battle)[decision.team]
    assert (luck.attacks, luck.expected) == (1, pytest.approx(float(mean)))
    assert luck.dealt == sum(event.amount for event in events if event.kind == "hurt")


@pytest.mark.parametrize("ruleset", ["steel", "ruins"])
def test_over_many_battles_luck_evens_out(ruleset):
    lucks = [luck for seed in range(25) for luck in luck_of(fought(seed, ruleset)).values()]
    surplus, variance = sum(luck.dealt - luck.expected for luck in lucks), sum(luck.variance for luck in lucks)
    assert sum(luck.attacks for luck in lucks) > 100
    assert abs(surplus) < 3 * variance**0.5


def test_an_exchange_of_a_duel_is_an_attack_by_each_duellist():
    battle = staged("A B", A=unit(health=40), B=unit(health=40, facing="W"), ruleset="ruins", seed=1)
    for choice in ("challenge B", "accept", "end", "exchange A"):
        battle.play(choice)
    while battle.decision.topic != "turn":
        battle.play("pass")
    lucks = luck_of(battle).values()
    assert [luck.attacks for luck in lucks] == [1, 1]
    assert sum(luck.dealt for luck in lucks) == sum(event.amount for event in battle.events if event.kind == "hurt") > 0
