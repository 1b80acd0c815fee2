import pytest

from tests.resolver.rulesets.steel.sparring import (
    APART,
    CRITICAL,
    FAIL,
    FUMBLE,
    PASS,
    bout,
    lost,
    next_round,
    statuses,
    target_of,
    wearing,
    wound,
)
from tests.support.staging import options

MAGE = {"level": 3, "spells": ["fire-dart", "ice-lance", "dread", "hush", "mend"]}


def test_a_spell_tests_mind_and_adds_no_level():
    battle = bout(MAGE | {"mind": 70}, picture=APART)
    battle.act("fire-dart B", "soak", rolls=[70, 3, FAIL])
    assert lost(battle) == 3 + 2


def test_a_critical_spell_deals_its_most_and_two():
    battle = bout(MAGE, {"constitution": 80}, APART)
    battle.act("fire-dart B", "soak", rolls=[CRITICAL, 81])
    assert lost(battle) == 8 + 2 + 2


def test_a_spell_from_afar_is_no_missile_to_cover_or_to_a_shield():
    battle = bout(MAGE, {"shield": "buckler"}, "A . = B")
    battle.act("ice-lance B", rolls=[40, 1])
    assert target_of(battle, "weapon-parry") == 50
    battle.act("parry", rolls=[PASS, 1, FAIL, 6])
    assert lost(battle) == 1 + 3 - 1


def test_a_spell_keeps_its_physical_type():
    battle = bout(MAGE, wearing("heavy", 0), APART)
    battle.act("ice-lance B", "soak", rolls=[40, 1, FAIL, 6])
    assert lost(battle) == 1 + 3 + 1


@pytest.mark.parametrize(("control", "expected"), [(PASS, 0), (FAIL, 6), (FUMBLE, 6)])
def test_psychic_damage_is_all_or_nothing_on_control_whatever_the_armour(control, expected):
    battle = bout(MAGE, wearing("doltores"), APART)
    battle.act("dread B", rolls=[PASS, 4, control])
    assert lost(battle) == expected


def test_a_spell_may_have_few_uses_and_a_failure_spends_one():
    battle = bout(MAGE, picture=APART)
    for _ in range(2):
        battle.act("ice-lance B", rolls=[FAIL])
        next_round(battle)
    assert options(battle, "ice-lance", "fire-dart") == ["fire-dart B"]


@pytest.mark.parametrize(("rolls", "healed"), [([PASS, 1], 3), ([FAIL], 0), ([CRITICAL], 9)])
def test_a_healing_spell_mends_up_to_full_health(rolls, healed):
    battle = bout(MAGE)
    wound(battle, "A", 9)
    battle.act("mend A", rolls=rolls)
    assert lost(battle, "A") == 9 - healed


def silenced():
    """B is to play, silenced at degree 2."""
    battle = bout(MAGE, MAGE)
    battle.act("hush B", "end", rolls=[30, 1, FAIL])
    return battle


def test_silence_has_no_test_to_resist_it():
    battle = bout(MAGE, {"constitution": 100})
    events = battle.act("hush B", rolls=[PASS, 1, FAIL])
    assert [roll.label for event in events for roll in event.rolls] == ["to hit", "damage", "control"]
    assert "silenced" in statuses(battle)


def test_a_silenced_caster_needs_the_degree_of_the_silencing_spell():
    battle = silenced()
    battle.act("fire-dart A", rolls=[30, 1])
    assert battle.decision.topic == "defence"


def test_a_spell_that_silence_stifles_is_no_fumble_and_says_why_it_failed():
    battle = silenced()
    events = battle.act("fire-dart A", rolls=[31])
    assert battle.decision.topic == "turn"
    assert any("below that of the silence" in str(event) for event in events)


def test_a_silenced_caster_can_still_fumble():
    battle = silenced()
    battle.act("fire-dart A", rolls=[FUMBLE])
    assert battle.decision.topic == "counter"


def test_silence_stifles_healing_too():
    battle = silenced()
    battle.act("mend B", rolls=[31])
    assert lost(battle) == 3


def test_a_weaker_silence_does_not_lift_a_stronger():
    battle = silenced()
    battle.act("end", "hush B", "end", "fire-dart A", rolls=[PASS, 1, FAIL, 31])
    assert battle.decision.topic == "turn"


def test_silence_lasts_two_of_the_victims_turns():
    battle = silenced()
    next_round(battle)
    assert "silenced" in statuses(battle)
    next_round(battle)
    assert statuses(battle) == {}
