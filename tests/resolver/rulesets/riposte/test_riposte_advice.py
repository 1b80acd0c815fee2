"""What the computer is told that each choice is worth."""

import pytest

from tests.support.fencing import fencer, struck
from tests.support.staging import staged, worth


def hit_under(overlay):
    """B is hit, under rules with these changes."""
    battle = staged("A B", ruleset="riposte", overlay=overlay, A=fencer("E"), B=fencer())
    battle.act("strike B", rolls=[20])
    return battle


@pytest.mark.parametrize("harm", [{"bleeding": 1}, {"penalty": 10}, {"stunned": 1}, {"prone": True}])
def test_what_a_critical_leaves_behind_makes_it_more_dreaded(harm):
    def dread(row):
        return -worth(hit_under({"criticals": {"slash": {"rows": [row]}}}), "none")

    assert dread(harm) > dread({})


def test_a_parry_is_worth_less_if_it_may_lose_the_weapon():
    def parry(mishap):
        return worth(hit_under({"defences": {"parry": {"mishaps": [mishap]}}}), "parry")

    assert parry({"flies": "d6"}) < parry({})


def test_a_parry_is_worth_more_if_a_riposte_could_follow():
    def parry(reach):
        return worth(struck("A . B", a={"weapon": "spear"}, b={"weapon": {"reach": reach}}), "parry")

    assert parry(2) > parry(1)


def test_only_an_ally_with_more_hits_than_the_victim_steps_in_readily():
    weaker, equal, stronger = (worth(struck("A B D", D=fencer(hits=hits)), "interpose") for hits in (99, 100, 101))
    assert weaker == equal < stronger


def test_a_dodge_costs_less_once_the_next_attack_is_already_tired():
    def second_dodge(first, rolls):
        battle = struck(a={"skill": 200}, b={"acrobatics": 200})
        battle.act(first, "pass", "flurry B", rolls=[*rolls, 50, 50, 30])
        return worth(battle, "dodge")

    assert second_dodge("parry", [50]) > second_dodge("acrobatic-feint", [50, 50])
