"""What a player is told under riposte: the log's sums, tips, costs and reasons."""

from fractions import Fraction

import pytest

from estoc.ai.pace import matters
from estoc.resolver.api.odds import Stake
from estoc.resolver.rulesets.riposte.attacks import Attack
from estoc.resolver.rulesets.riposte.fast_odds import wound_chance
from estoc.resolver.rulesets.riposte.modifiers import Combat
from tests.support.fencing import bout, struck


def told(events):
    return "\n".join(event.headline for event in events)


def test_an_attack_is_added_up_capped_and_read_on_its_table():
    (event,) = bout().act("strike B", rolls=[60])
    assert "60 rolled + 100 offence = 160, which counts as 150" in event.headline
    assert "gives 30 damage and a deadly critical (E: an injury roll at +20)" in event.headline
    assert (event.sort, event.incoming) == ("hit", 30)


def test_a_miss_says_what_it_needed():
    (event,) = bout(a={"offence": 10}).act("strike B", rolls=[60])
    assert ("= 70, needs 71 or more" in event.headline, event.sort) == (True, "miss")


def test_a_low_parry_that_fails_names_the_fumble():
    event = struck().act("parry", rolls=[2, 10, 1])[0]
    assert event.headline == "B fails to parry: this weapon fumbles on a first die of 3 or less"
    assert (event.sort, event.highlight) == ("defence-failed", "fumble")


def test_a_wound_is_added_up_from_the_table_the_failed_defence_and_the_critical():
    # A total of 121 gives 20 hits and an E. 10 + 20 on the table of slashes adds 2.
    log = told(struck(roll=21).act("dodge", rolls=[10, 10, 4, 10]))
    assert "The dodge costs B next turn's attack" in log
    assert "+2 damage. Injury roll: 10 rolled + 20 severity = 30" in log
    assert "Damage: 20 from the table + 4 for the failed defence + 2 for the critical = 26" in log


def test_a_try_that_costs_and_risks_nothing_is_no_question():
    assert not matters(struck("A . B", a={"weapon": "bow"}, b={"weapon": "maul"}, verb="shoot").decision, 0.04)


def test_the_quick_chance_to_wound_is_the_exact_one():
    battle = bout(b={"shield": True})
    combat, (attacker, target) = Combat(battle.setup.ruleset.stats, battle.field), map(battle.fighter, "AB")
    blow = combat.foreseen(Attack("strike", attacker, target, combat.stats.held(attacker)))
    assert Fraction(wound_chance(blow, Stake.of(target))) == pytest.approx(battle.option("strike B").odds().wounded)


def test_the_first_tip_is_the_back():
    assert str(bout().option("strike B").tips()[0]).startswith("A back-stab: 97%")


def test_a_defence_that_is_not_on_offer_keeps_its_place_with_the_reason():
    melee, missile = struck(), struck("A . B", a={"weapon": "bow"}, verb="shoot")
    assert [slot.verb for slot in melee.decision.slots()] == [slot.verb for slot in missile.decision.slots()]
    assert str(dict(missile.decision.slots())["parry"]) == "Not against a missile"
    assert str(dict(bout().view("blue").action_slots())["flurry"]) == "Must attack first"
