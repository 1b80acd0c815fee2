"""What a designer adds under crystal: conditions, and how units start."""

from tests.resolver.rulesets.crystal.lists import lists, lost, next_round, statuses, target, win_clash

POISON = {"title": "Poisoned", "turns": 2, "attack": -10, "defence": -5, "hurts": "2"}
OVERLAY = {"conditions": {"poisoned": POISON}, "weapons": {"sword": {"inflicts": ["poisoned"]}}}


def test_a_weapons_condition_comes_with_its_blow_bears_on_tests_and_wears_off():
    battle = lists(overlay=OVERLAY)
    win_clash(battle)
    battle.act("strike B", "take", rolls=[40, 1])
    assert target(battle, "counter A") == 40
    battle.act("pass")
    next_round(battle)
    next_round(battle)
    assert (lost(battle, "B"), "poisoned" in statuses(battle, "B")) == (1 + 2 + 2, False)


def test_a_unit_that_starts_bleeding_loses_a_d6_until_it_is_healed():
    battle = lists()
    with battle.rigging() as field:
        battle.setup.ruleset.start_with(field, battle.fighter("B"), "bleeding")
    battle.act("end", rolls=[5])
    assert lost(battle, "B") == 5
    with battle.rigging() as field:
        battle.setup.ruleset.restore(field, battle.fighter("B"), 1)
    assert "bleeding" not in statuses(battle, "B")
