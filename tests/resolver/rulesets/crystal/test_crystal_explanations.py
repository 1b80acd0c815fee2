"""What a player is told under crystal: the log's sums, a clash's odds and risk, and reasons."""

from fractions import Fraction

from estoc.ai.pace import matters
from estoc.sim.learning.actions import Actions
from tests.resolver.rulesets.crystal.lists import fighter, foe, lists, win_clash


def test_a_clash_counts_winning_it_and_shows_what_losing_risks():
    # The two are alike, so each would make the same attack.
    clash = lists().option("strike B")
    assert (clash.odds().chance, clash.risk().chance > 0) == (Fraction(1, 2), True)
    assert clash.odds().wounded == clash.risk().wounded / 2


def test_losing_to_a_foe_that_has_clashed_risks_nothing():
    battle = lists()
    with battle.rigging() as field:
        field.set_status(battle.fighter("B"), "clashed")
    assert battle.option("strike B").risk().wounded == 0


def test_close_defences_are_a_question_only_if_their_criticals_differ():
    near = foe(strength=52, dexterity=50)
    shot = lists("A . . B", A=fighter(weapon="gale-bow"), B=near)
    shot.act("shoot B", rolls=[40])
    struck = lists(B=near)
    win_clash(struck)
    struck.act("strike B", rolls=[40])
    assert [bool(option.outclassed and option.outclassed()) for option in shot.decision.options[:3]] == [
        True,
        True,
        False,
    ]
    assert matters(struck.decision, 0.04)


def test_the_first_tip_is_the_back():
    assert str(lists().option("strike B").tips()[0]).startswith("A back-stab")


def test_a_critical_power_attack_is_added_up():
    battle = lists(A=fighter(strength=70))
    win_clash(battle)
    events = battle.act("power B", "dodge", rolls=[3, 96, 2, 4])
    assert [event.sort for event in events if event.sort] == ["hit", "defence-failed"]
    log = "\n".join(event.headline for event in events)
    assert "Target: 35 half of strength" in log
    assert "B fumbles the defence, and falls" in log
    assert "Damage: 2 base damage + 12 power attack + 14 for the critical = 28" in log


def test_a_defence_that_needs_a_good_success_shows_the_halved_target():
    battle = lists("A B\nC .", C=fighter())
    battle.act("strike B", rolls=[10, 10, 90])
    defence = next(event for event in battle.act("strike B", "dodge", rolls=[40, 26, 1]) if event.kind == "dodge")
    assert ("halved by a coordinated attack" in defence.headline, defence.rolls[0].against) == (True, 25)


def test_an_action_that_is_not_on_offer_keeps_its_place_with_the_reason():
    battle = lists()
    before = battle.view("blue").action_slots()
    win_clash(battle)
    battle.act("pass")
    after = battle.view("blue").action_slots()
    assert [slot.verb for slot in before] == [slot.verb for slot in after]
    assert str(dict(before)["shoot"]) == "Nothing to shoot with"
    assert str(dict(after)["strike"]) == "No action left this turn"


def test_a_stance_has_one_action_number_whichever_are_on_offer():
    numbers = {}
    for stance in ("attack", "neutral", "defensive"):
        battle = lists("A . . B", A=fighter(stance=stance))
        for number, option in Actions(battle.setup).number(battle.decision.options).items():
            if option.verb == "stance":
                assert numbers.setdefault(option.word, number) == number
    assert len(set(numbers.values())) == 3
