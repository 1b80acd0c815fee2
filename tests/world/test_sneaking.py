import pytest

from estoc.content.rules.loading import load_rules
from tests.support.staging import kinds, options, staged, unit

GOOD_SNEAK, FAILED = 40, 90
"""Against stealth 75 the first has degree 3."""

PAST_THE_CONE = """
    . . . . . . .
    . . . . . . .
    A e c . . . .
    . . . . . . .
    . . . . . . .
    . . . . B . .
"""


def sneak(**more):
    return unit("rogue", hidden=True, stealth=75, **more)


def sentry(**more):
    """A cone of three ranks."""
    return unit(perception=39, **more)


def creeping(picture, *, facing="N", **more):
    return staged(picture, A=sneak(), B=sentry(facing=facing), opening=[GOOD_SNEAK, 1, 2], **more)


def test_a_hidden_unit_is_not_shown_and_cannot_be_targeted():
    battle = staged("A\n.\n.\nB", B=unit("archer", facing="S"), A=sneak())
    view = battle.view("orange")
    assert [each.name for each in view.units] == view.order == ["B"]
    assert "shoot A" not in options(battle)
    assert all(event.unit != "A" for event in view.events())


def test_stepping_into_a_cone_is_being_spotted_and_halts_the_move():
    battle = creeping(PAST_THE_CONE)
    events = battle.act("move 5,2 via 1,2 2,2", rolls=[FAILED])
    assert "spotted" in kinds(events)
    assert (battle.unit("A").hidden, battle.unit("A").cell) == (False, battle.at["c"])


@pytest.mark.parametrize(("face", "hidden"), [(6, True), (5, False)])
def test_on_the_edge_the_watcher_must_beat_the_sneak_roll(face, hidden):
    battle = creeping(PAST_THE_CONE)
    battle.act(battle.move_to("e"), rolls=[face])
    assert battle.unit("A").hidden is hidden


def test_the_watcher_gets_one_roll_a_turn():
    battle = creeping(PAST_THE_CONE)
    battle.act(battle.move_to("e"), "move 2,1 via 1,1", "face S", rolls=[FAILED])
    assert kinds(battle.act("end", rolls=[FAILED])).count("unspotted") == 1


def test_a_failed_spot_roll_is_not_shown_to_the_watcher():
    battle = creeping(PAST_THE_CONE)
    mark = len(battle.events)
    battle.act(battle.move_to("e"), rolls=[FAILED])
    assert battle.witnessed("orange", mark) == []
    assert "unspotted" in kinds(battle.witnessed("blue", mark))


def test_a_watcher_who_turns_spots_at_once():
    battle = creeping("A . . B", facing="E")
    battle.act("end", "face W")
    assert not battle.unit("A").hidden


@pytest.mark.parametrize(("face", "hidden"), [(75, True), (76, False)])
def test_coming_close_rolls_the_sneak_afresh_against_passive_notice(face, hidden):
    battle = creeping("A x y B", facing="E")
    battle.act(battle.move_to("x"), rolls=[face])
    assert battle.unit("A").hidden is hidden


def test_each_foe_is_crept_past_only_once():
    battle = creeping("A x y B", facing="E")
    battle.act(battle.move_to("y"), "move 0,0", battle.move_to("x"), rolls=[GOOD_SNEAK])
    assert battle.unit("A").hidden


@pytest.mark.parametrize(("first", "hidden"), [(GOOD_SNEAK, True), (FAILED, False)])
def test_the_option_once_keeps_the_first_roll(first, hidden):
    rules = load_rules().with_options("steel", {"sneak_rolls": "once"})
    battle = staged("A x . B", A=sneak(), B=sentry(facing="E"), opening=[first, 1, 2], rules=rules)
    battle.act(battle.move_to("x"), rolls=[])
    assert battle.unit("A").hidden is hidden


def test_a_hidden_unit_triggers_no_zone_and_turns_nobody():
    battle = staged("A B .\n. . .", A=sneak(), B=unit(perception=0, facing="N"), opening=[GOOD_SNEAK, 1, 2, GOOD_SNEAK])
    battle.act("move 2,0")
    assert (battle.decision.topic, battle.unit("B").facing, battle.unit("A").hidden) == ("turn", "N", True)


def test_a_foe_that_would_step_onto_it_stops_short_and_spots_it():
    battle = staged("B . . A .", B=unit(perception=0), A=sneak(), opening=[1, GOOD_SNEAK, 2])
    assert "move 3,0" in options(battle)
    battle.act("move 4,0", rolls=[GOOD_SNEAK])
    assert (battle.unit("B").cell, battle.unit("A").hidden) == ((2, 0), False)


def test_attacking_reveals_only_once_the_attack_is_resolved():
    battle = staged("A . . . B", A=unit("archer", hidden=True), B=sentry(facing="E"))
    battle.act("shoot B", rolls=[20, 1])
    assert (battle.unit("A").hidden, battle.decision.other) == (True, "")
    assert str(battle.view("orange").events()[-1]).startswith("An unseen foe shoots at B")
    battle.act("soak")
    assert not battle.unit("A").hidden


def test_a_miss_reveals_too():
    battle = staged("A . . . B", A=unit("archer", hidden=True), B=sentry(facing="E"))
    battle.act("shoot B", rolls=[FAILED])
    assert not battle.unit("A").hidden


@pytest.mark.parametrize(
    ("picture", "facing", "may"),
    [("A . . B", "W", False), ("A . . B", "N", False), ("A . . B", "E", True), ("A # . B", "W", True)],
)
def test_hiding_needs_no_foe_to_have_it_in_sight_in_front_or_flank(picture, facing, may):
    assert ("hide" in options(staged(picture, A=unit("rogue"), B=unit(facing=facing)))) is may


def test_hiding_spends_the_action_and_leaves_a_mark():
    battle = staged("A . . B", A=unit("rogue"), B=unit(facing="E"))
    battle.act("hide", rolls=[GOOD_SNEAK])
    assert options(battle, "move", "sprint", "hide") == []
    assert battle.view("orange").last_seen == {"A": (0, 0)}


def test_an_unseen_watcher_foils_hiding_without_changing_the_options():
    battle = staged("A . . . . . . B", A=unit("rogue", facing="W"), B=unit(facing="W", hidden=True))
    assert "hide-foiled" in kinds(battle.act("hide"))
    assert not battle.unit("A").hidden
