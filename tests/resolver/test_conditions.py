import pytest

from estoc.content.rules.loading import load_rules
from estoc.errors import FileError
from tests.resolver.rulesets.steel import sparring
from tests.support import wits

CONDITIONS = {
    "venom": {"title": "Venom", "turns": 2, "hurts": "2", "attack": -10, "defence": -20, "then": "numb"},
    "numb": {"title": "Numb", "turns": 1, "movement": -2, "damage": -1},
}
OVERLAY = {"conditions": CONDITIONS}


def steel_bout():
    """B has 10 health, loses 1 to the blow, and fails to shrug the venom off."""
    battle = sparring.bout(sparring.weapon(inflicts=["venom"]), overlay=OVERLAY)
    battle.act("strike B", "soak", rolls=[50, 1, 51, 51])
    return battle, 9


def wits_bout():
    """B has 12 health and loses 1 to the blow."""
    attacker = wits.fighter(facing="E", weapon={"damage": "1", "inflicts": ["venom"]})
    battle = wits.scene("A B", A=attacker, B=wits.fighter(facing="W"), overlay=OVERLAY)
    battle.act("strike B", "spot body", "none", rolls=[50])
    return battle, 11


@pytest.mark.parametrize("bout", [steel_bout, wits_bout])
def test_a_designers_condition_hurts_hinders_wears_off_and_leaves_another(bout):
    battle, health = bout()
    battle.act("end")
    assert (wits.left(battle, "B"), wits.target_of(battle, "strike A")) == (health - 2, 40)
    battle.act("end", "end", "end")
    assert (wits.left(battle, "B"), wits.statuses(battle, "B")) == (health - 4, {"numb": 1})
    battle.act("end")
    assert battle.view("orange").movement_left == 5 - 2
    battle.act("end")
    assert wits.statuses(battle, "B") == {}


def test_a_designers_condition_lowers_a_defence():
    battle, _ = steel_bout()
    sparring.next_round(battle)
    battle.act("strike B", rolls=[50, 1])
    assert [sparring.target_of(battle, verb) for verb in ("parry", "dodge")] == [30, 30]


@pytest.mark.parametrize("ruleset", ["steel", "wits", "ruins"])
def test_a_condition_may_not_take_the_name_of_a_status(ruleset):
    with pytest.raises(FileError, match="a status has this name too"):
        load_rules().with_value((ruleset, "conditions", "mounted"), {"title": "x"}).ruleset(ruleset)
