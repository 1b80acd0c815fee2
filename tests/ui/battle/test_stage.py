import math

import pytest

from estoc.grid.cells import Direction
from estoc.resolver.dice.rolling import Roll
from estoc.text import say
from estoc.ui.art.poses import pose_names
from estoc.ui.battle.animation.moves import moves
from estoc.ui.battle.animation.timeline import Timeline
from estoc.ui.battle.board.effects import EFFECTS
from estoc.world.events import kinds
from estoc.world.events.event import Change, Event


def event(kind="deed", unit="B", other="", **fields):
    return Event(kind, say("A deed"), unit, other, "blue", **fields)


HIT = event(unit="A", other="B", motion="blow", sort="hit", incoming=10, rolls=(Roll("to hit", "d100", 30, 70),))
PARRY = event(other="A", motion="parry", sort="defended", incoming=4, rolls=(Roll("parry", "d100", 12, 50),))
SOAK = event(sort="soak", incoming=0, rolls=(Roll("armour", "d6", 5),))


@pytest.fixture
def timeline():
    timeline = Timeline()
    arrivals = [event(kinds.ENTER, name, change=Change((x, 0), Direction.E)) for x, name in enumerate("AB")]
    timeline.feed([*arrivals, event(kinds.ROUND, "", amount=1)])
    timeline.skip()
    return timeline


def play(timeline, *events):
    """The poses that each unit takes, in order, until nothing moves."""
    poses = {"A": [], "B": []}
    timeline.feed(events)
    for _ in range(1000):
        timeline.advance(10, 1)
        for name, taken in poses.items():
            taken.append(timeline.stage.displacement(name).frame.pose)
        if not (timeline.busy or timeline.stage.moving):
            return {name: list(filter(None, dict.fromkeys(taken))) for name, taken in poses.items()}
    raise AssertionError("the stage never came to rest")


def length(timeline, *events):
    timeline.feed(events)
    return sum(beat.length for beat in timeline.advance(1, math.inf))


def test_every_move_names_poses_and_effects_that_exist():
    assert {key.pose for move in moves().values() for key in move.keys} <= {"", *pose_names()}
    assert {move.effect.name for move in moves().values() if move.effect} == set(EFFECTS)


def test_a_blow_winds_up_strikes_and_hangs_with_its_dice_until_it_is_answered(timeline):
    assert play(timeline, HIT)["A"] == ["wind-up", "strike"]
    stage = timeline.stage
    assert (stage.displacement("A").frame.pose, stage.blow.damage, stage.dice["A"][0].roll.total) == ("strike", 10, 30)
    assert play(timeline, PARRY, SOAK)["B"] == ["parry", "brace"]
    assert (stage.tracks, stage.dice) == ({}, {})


def test_the_damage_shrinks_as_each_defence_takes_its_share(timeline):
    left = []
    for each in (HIT, PARRY, SOAK):
        play(timeline, each)
        left.append(timeline.stage.blow.damage)
    assert left == [10, 4, 0]


def test_each_die_lies_beside_whoever_rolled_it_away_from_the_other(timeline):
    length(timeline, HIT, PARRY, SOAK)
    lying = {name: [(die.roll.label, die.side) for die in dice] for name, dice in timeline.stage.dice.items()}
    assert lying == {"A": [("to hit", -1)], "B": [("parry", 1), ("armour", 1)]}


def test_a_parried_blow_takes_under_a_second_even_if_armour_finishes_the_job(timeline):
    assert length(timeline, HIT, PARRY, SOAK, event(kinds.UNHARMED)) < 1000


@pytest.mark.parametrize("highlight", ["critical", "fumble", "back-stab", "riposte"])
def test_a_highlight_is_named_and_takes_longer(timeline, highlight):
    plain = length(timeline, event(motion="blow"))
    assert length(timeline, event(motion="blow", highlight=highlight)) > plain
    assert [str(floater.words).lower() for floater in timeline.stage.floaters] == [f"{highlight}!"]


def test_a_miss_hangs_nowhere(timeline):
    play(timeline, event(unit="A", other="B", motion="shot", sort="miss"))
    assert (timeline.stage.blow, timeline.stage.tracks) == (None, {})


def test_a_skip_leaves_only_the_blow_that_waits(timeline):
    timeline.feed([HIT, PARRY, event(kinds.HURT, amount=4, gauge="health"), HIT])
    timeline.skip()
    stage = timeline.stage
    assert (stage.moving, stage.floaters, list(stage.tracks), stage.blow.damage) == (False, [], ["A"], 10)


def test_a_walker_steps_with_each_foot_in_turn(timeline):
    steps = [event(kinds.STEP, change=Change((x, 0))) for x in (2, 3)]
    assert set(play(timeline, *steps)["B"]) == {"left-step", "right-step"}


def test_a_unit_that_leaves_fades_out(timeline):
    timeline.feed([event(kinds.GONE, change=Change(state="gone"))])
    timeline.advance(200, 1)
    assert 0 < timeline.stage.displacement("B").alpha < 1
    assert list(timeline.stage.leaving) == ["B"]
    play(timeline)
    assert not timeline.stage.leaving


def test_a_new_blow_keeps_only_its_own_dice(timeline):
    bystander = event(unit="C", change=Change((3, 0)), rolls=HIT.rolls)
    play(timeline, bystander, bystander, HIT, PARRY, HIT)
    assert {name: len(dice) for name, dice in timeline.stage.dice.items()} == {"A": 1}


def test_a_blow_still_waits_after_a_spell_that_helps_the_defender(timeline):
    play(timeline, HIT, event(motion="spell"))
    assert (timeline.stage.blow.damage, timeline.stage.displacement("A").frame.pose) == (10, "strike")
