"""What triggers' commands do, and the properties of units, doors and ground that missions use."""

import pytest

from estoc.content.formats.toml_files import Source
from estoc.content.maps import triggers as t
from estoc.content.maps.ground_layers import GroundLayer
from estoc.content.maps.objectives import Objective
from estoc.content.maps.scenario import Thing, Zone
from estoc.content.rules.loading import Rules, load_rules
from estoc.world.events.playback import Playback
from tests.support.missions import IT, corridor, named, on, said
from tests.support.staging import kinds, options, staged, unit

DOOR = (1, 0)


def door(battle):
    return next(prop for prop in battle.view("blue").props if prop.kind == "door")


def lever(*commands, **rest):
    return on("use", *commands, name="Lever", cells=((0, 0),), **rest)


def test_words_stay_text():
    battle = corridor(on("start", t.Say("50% of {unit} {them}", named("A")), t.Say("{words}")))
    assert [str(event) for event in battle.events if event.kind == "say"] == ["A: 50% of {unit} {them}", "{words}"]


def test_a_key_opens_its_door_whatever_the_letter_case_and_the_door_says_what_it_needs():
    things = Thing("door", DOOR, key="iron KEY"), Thing("item", (0, 0), item="Iron key", quest=True)
    battle = corridor(things=things)
    assert (options(battle, "open"), str(door(battle).title)) == ([], "Locked door (needs: iron KEY)")
    battle.act("pick-up 0,0", "end", "end", "open 1,0", "shut 1,0")
    assert (battle.unit("A").items, door(battle).locked) == (("Iron key",), False)


def test_only_a_trigger_opens_a_locked_door_and_that_unlocks_it():
    battle = corridor(lever(t.WorkDoors("open", (DOOR,))), things=(Thing("door", DOOR, locked=True),))
    assert options(battle, "open") == []
    battle.act("use Lever", "shut 1,0")
    assert options(battle, "open") == ["open 1,0"]


def test_a_door_never_shuts_on_a_unit_and_a_hidden_one_is_revealed():
    units = {"A": unit(facing="W"), "B": unit(hidden=True)}
    shut = lever(t.WorkDoors("shut", ((4, 0),)))
    battle = staged("A . . . B", **units, things=(Thing("door", (4, 0), open=True),), triggers=(shut,))
    battle.act("use Lever")
    assert (door(battle).picture, [foe.name for foe in battle.view("blue").foes]) == ("door-open", ["B"])


def test_a_reserve_counts_for_nothing_until_it_arrives():
    assert staged("A . B", A=unit(), B=unit(reserve=True)).result.winner == "blue"


def test_a_reserve_comes_on_at_the_nearest_free_cell_and_reveals_who_is_in_its_way():
    units = {"A": unit(hidden=True), "B": unit(facing="E"), "D": unit(reserve=True, facing="W")}
    wire = on("enter", t.Arrive(named("D")), cells=((1, 0),))
    battle = staged("A D . . . . B", **units, triggers=(wire,))
    battle.act("move 1,0")
    assert (battle.unit("D").cell, battle.unit("A").hidden) == ((0, 0), False)


def test_a_captive_has_no_turn_or_zone_and_is_no_target_until_it_joins():
    units = {"A": unit(), "B": unit(), "D": unit(captive=True, facing="W")}
    battle = staged("A D . . . B", **units, triggers=(lever(t.Join(named("D"), "blue")),))
    view = battle.view("blue")
    assert (view.order, view.aggro_zone("D"), [foe.name for foe in view.foes]) == (["A", "B"], frozenset(), ["B"])
    assert [option for option in battle.decision.options if option.unit == "D" or option.verb == "move"] == []
    battle.act("use Lever", "end", "end", "end", "end")
    assert (battle.decision.unit, battle.decision.team) == ("D", "blue")
    assert Playback(battle.view("orange").events()).figures["D"].team == "blue"


def test_a_leader_who_leaves_has_not_been_assassinated():
    units = {"A": unit(), "B": unit(leader=True), "D": unit()}
    objectives = {"blue": Objective("assassinate")}
    battle = staged("A . . B D", **units, objectives=objectives, triggers=(lever(t.Leave(named("B"))),))
    battle.act("use Lever")
    assert (battle.result, battle.unit("B").state) == (None, "gone")


@pytest.mark.parametrize("ruleset", load_rules().rulesets)
def test_hurt_and_heal_pass_defence_and_armour_under_every_ruleset(ruleset):
    script = on("start", t.Hurt(named("A"), "5"), t.Heal(named("A"), "2"), t.Give(named("A"), "Seal"))
    battle = corridor(script, A=unit("knight"), ruleset=ruleset)
    while not battle.round:
        battle.play(battle.decision.options[0])
    left, full = battle.unit("A").gauges["health"]
    assert (full - left, battle.unit("A").items) == (3, ("Seal",))


def test_a_unit_drops_what_it_carries_when_it_falls():
    battle = corridor(lever(t.Hurt(named("B"), "99")), B=unit(carries=("Seal", "potion")))
    battle.act("use Lever")
    assert [item.key for item in battle._engine.world.things.items[7, 0]] == ["potion", "quest:Seal"]


def test_has_asks_what_it_carries():
    needs = lever(t.SetFlag("x"), conditions=(t.Has("seal"),))
    assert options(corridor(needs), "use") == []
    assert options(corridor(needs, A=unit(carries=("Seal",))), "use") == ["use Lever"]


def test_a_unit_starts_as_the_map_says():
    start = unit(gauges_left={"health": 3}, statuses={"mounted": 1, "prone": 0, "no-such": 1})
    staged_unit = corridor(B=start).unit("B")
    assert (staged_unit.health, set(staged_unit.statuses)) == (3, {"mounted", "prone"})


def test_a_new_goal_needs_its_named_units_to_escape():
    goal = on("start", t.SetGoal("blue", Objective("escape", 1, ("C",))))
    zones = (Zone("Out", "escape", ((0, 0), (1, 0))),)
    battle = staged("A . C . . . B", A=unit(), C=unit(), B=unit(), zones=zones, triggers=(goal,))
    assert (battle.result, battle.view("blue").objective.kind) == (None, "escape")
    battle.act("end", "move 1,0")
    assert battle.result.reason == "escape"


def test_win_ends_the_battle_in_the_middle_of_a_move_and_fires_nothing_more():
    battle = corridor(on("enter", t.Win("orange"), cells=((1, 0),)), on("enter", t.Say("late"), cells=((1, 0),)))
    assert said(battle.act("move 3,0")) == []
    assert (battle.result.winner, battle.result.reason, battle.unit("A").x) == ("orange", "mission", 1)


def test_a_heros_fall_loses_the_battle():
    battle = staged("A C . . B", A=unit(hero=True), C=unit(), B=unit(), triggers=(lever(t.Hurt(IT, "99")),))
    battle.act("use Lever")
    assert (battle.result.winner, battle.result.reason) == ("orange", "mission")


def test_a_hidden_drawbridge_drops_whoever_is_on_it():
    base = GroundLayer(painted=tuple(range(4)), terrain={2: "pit"})
    layers = base, GroundLayer("bridge", terrain={2: "floor"})
    units = {"A": unit(), "B": unit(), "D": unit()}
    battle = staged("A . B D", **units, ground_layers=layers, triggers=(lever(t.SwitchLayers(("bridge",), False)),))
    battle.act("use Lever")
    assert (battle.unit("B").state, battle.copy().view("blue").bare_board.terrain((2, 0)).deadly) == ("down", True)
    assert Playback(battle.events).hidden_layers == ("bridge",)


def on_water(picture, **terrain):
    rules = Rules([*load_rules().sources, Source("test", ("terrain", "water"), {"cost": 1, **terrain})])
    return staged(picture, A=unit(), B=unit(), rules=rules)


def test_harmful_ground_hurts_on_entering_and_on_ending_a_turn_and_paths_go_round_it():
    battle = on_water("A ~ . . . B\n. . . . . .", damage="d4+1")
    view = battle.view("blue")
    assert (view.route((2, 0)).harmful, view.route((1, 0)).harmful) == ((), ((1, 0),))
    full = battle.unit("A").health
    battle.act("move 1,0", "end", rolls=[1, 2])
    assert battle.unit("A").health == full - 2 - 3


def test_deadly_ground_is_on_no_path_and_kills_whoever_walks_in():
    battle = on_water("A ~ . . . B", deadly=True)
    assert (options(battle, "move"), list(battle.view("blue").reach)) == ([], [(0, 0)])
    battle.act("move 1,0")
    assert battle.result.winner == "orange"


def test_a_blast_alarms_a_sentry_through_a_wall_until_its_search_is_over():
    battle = staged("A . . . @ . . # B", A=unit("archer"), B=unit(guard=True, facing="E"), fog=True)
    battle.act("detonate 4,0")
    assert battle.view("orange").unit("B").searching == (4, 0)
    assert "noise" not in kinds(battle.view("orange").events()) and "alarm" not in kinds(battle.view("blue").events())
    battle.act(*["end"] * 10)
    assert (battle.round, battle.unit("B").alarmed) == (6, False)


def test_alert_takes_a_guard_off_its_post():
    battle = corridor(lever(t.Alert(named("B"))), B=unit(guard=True))
    battle.act("use Lever")
    own, seen = battle.view("orange").unit("B"), battle.view("blue").unit("B")
    assert (own.patrol, own.searching, seen.alarmed, seen.searching) == ((), (0, 0), True, None)
