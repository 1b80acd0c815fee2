"""When triggers fire, and what is kept secret of them."""

import pickle

import pytest
from msgspec.structs import replace

from estoc import Battle
from estoc.content.maps import triggers as t
from estoc.world.saves.verifying import first_difference
from estoc.world.setup import Setup
from tests.support.missions import BLUE, CORRIDOR, IT, corridor, named, on, said
from tests.support.staging import kinds, options, staged, unit


def test_start_comes_before_the_first_round_and_round_from_its_own_round_on():
    battle = corridor(on("round", t.AddToFlag("bells"), round=2, repeat=True), on("start", t.Say("Go.")))
    assert [kind for kind in kinds(battle.events) if kind in ("say", "round")] == ["say", "round"]
    assert battle.flags["bells"] == 0
    battle.act("end", "end", "end", "end")
    assert (battle.round, battle.flags) == (3, {"bells": 2})


def test_enter_fires_only_on_coming_in_from_outside():
    battle = corridor(on("enter", t.AddToFlag("n"), cells=((1, 0), (2, 0)), repeat=True))
    battle.act("move 3,0")
    assert battle.flags["n"] == 1
    battle.act("move 2,0")
    assert battle.flags["n"] == 2


def test_a_unit_that_is_pushed_in_or_jumps_in_enters():
    wire = on("enter", t.SetFlag("in"), cells=((2, 0),))
    pushed = staged("A B .", A=unit(strength=90), B=unit(), triggers=(wire,))
    pushed.act("shove B", rolls=[10, 90])
    jumped = staged("B . . A1", A=unit(), B=unit(), triggers=(wire,))
    jumped.act("jump 2,0")
    assert pushed.flags == jumped.flags == {"in": 1}


def test_who_and_a_failed_condition_leave_a_trigger_unspent():
    wire = on("enter", t.SetFlag("in"), cells=((1, 0),), conditions=(t.FlagIs("ready", "=", 0, negated=True),))
    others = on("enter", t.SetFlag("theirs"), cells=((1, 0),), who=named("B"))
    battle = corridor(wire, others, on("enter", t.SetFlag("ready"), cells=((2, 0),), who=BLUE))
    battle.act("move 2,0")
    assert battle.flags == {"ready": 1}
    battle.act("move 1,0")
    assert battle.flags == {"ready": 1, "in": 1}


@pytest.mark.parametrize(("comparison", "holds"), [("=", 0), (">", 1), (">=", 1), ("<", 0), ("<=", 0)])
def test_a_flag_of_three_is_compared_with_two(comparison, holds):
    battle = corridor(on("start", t.SetFlag("ok"), conditions=(t.FlagIs("n", comparison, 2),)), flags={"n": 3})
    assert battle.flags["ok"] == holds


def test_triggers_fire_in_order_and_those_that_they_set_off_come_after():
    follower = on("flag", t.Say("third"), what=("a",))
    battle = corridor(follower, on("start", t.SetFlag("a"), t.Say("first")), on("start", t.Say("second")))
    assert said(battle.events) == ["first", "second", "third"]


def test_setting_a_flag_to_what_it_is_changes_nothing():
    battle = corridor(
        on("start", t.SetFlag("a"), t.SetFlag("a")), on("flag", t.AddToFlag("n"), what=("a",), repeat=True)
    )
    assert battle.flags["n"] == 1


def test_an_endless_chain_stops_at_a_thousand_firings_with_a_line_in_the_log():
    battle = corridor(on("start", t.AddToFlag("n")), on("flag", t.AddToFlag("n"), repeat=True))
    assert (battle.flags["n"], kinds(battle.events).count("endless-chain"), battle.decision.unit) == (1000, 1, "A")


def test_triggers_come_before_the_objectives():
    relief = on("down", t.Arrive(named("D")), who=named("B"))
    slay = on("enter", t.Hurt(named("B"), "99"), cells=((1, 0),))
    battle = staged("A . . B D", A=unit(), B=unit(), D=unit(reserve=True), triggers=(slay, relief))
    battle.act("move 1,0")
    assert (battle.result, battle.unit("D").standing) == (None, True)


def test_hurt_open_take_and_spotted_name_the_unit_that_they_befall():
    moments = [on(when, t.Say(when, IT)) for when in ("open", "take", "hurt", "spotted")]
    thorn = on("enter", t.Hurt(IT, "1"), cells=((1, 0),))
    units = {"A": unit(), "B": unit(facing="E", hidden=True, stealth=1, perception=1)}
    battle = staged("A + ! . . B", **units, triggers=(*moments, thorn))
    events = battle.act("open 1,0", "move 1,0", "pick-up 2,0", "face E")
    spoken = [(event.unit, event.words) for event in events if event.kind == "say"]
    assert sorted(spoken) == [("A", "hurt"), ("A", "open"), ("A", "take"), ("B", "spotted")]


def test_use_is_offered_in_or_beside_its_cells_and_costs_as_a_door_does():
    battle = corridor(on("use", t.SetFlag("pulled"), name="Old lever", label="Pull", cells=((2, 0),)))
    assert options(battle, "use") == []
    battle.act("move 1,0")
    left = battle.view("blue").movement_left
    assert str(battle.option("use old LEVER").title) == "Pull"
    battle.act("use Old lever")
    assert (battle.flags, options(battle, "use"), battle.view("blue").movement_left) == ({"pulled": 1}, [], left - 1)


def test_the_preview_of_a_move_offers_what_the_unit_could_use_there():
    battle = corridor(on("use", name="Lever", cells=((3, 0),), who=named("A"), conditions=(t.Standing(IT),)))
    assert "use Lever" in map(str, battle.view("blue").options_from((2, 0)))


def test_a_flag_is_heard_whatever_its_letters():
    assert said(corridor(on("start", t.SetFlag("straße")), on("flag", t.Say("Heard."), what=("straße",))).events)


def test_a_play_trigger_does_not_hear_the_answer_to_its_own_question():
    battle = corridor(on("play", t.AskPlayer(IT, "Sure?", (t.Answer("Yes"), t.Answer("No"))), repeat=True))
    battle.act("end", "choose 1")
    assert (battle.decision.unit, battle.decision.topic) == ("B", "turn")


def test_a_trigger_that_shows_something_halts_the_move_and_bars_undo():
    battle = corridor(on("enter", t.Say("Click."), cells=((1, 0),)))
    battle.act("move 3,0")
    assert (battle.unit("A").x, battle.can_undo) == (1, False)


def test_a_silent_trigger_does_neither_and_an_undo_takes_it_back():
    wire = on("enter", t.SetFlag("alarm"), t.Say("Hush.", named("B")), t.Hurt(named("B"), "d4"), cells=((1, 0),))
    battle = staged("A . . . # B", A=unit(), B=unit(), fog=True, triggers=(wire,))
    battle.act("move 3,0")
    assert (battle.unit("A").x, battle.flags["alarm"], said(battle.view("blue").events())) == (3, 1, [])
    assert said(battle.view("orange").events()) == ["Hush."]
    battle.undo()
    assert (battle.unit("A").x, battle.flags["alarm"], battle.firings) == (0, 0, {wire.name: 0})


def test_a_task_is_shown_to_the_teams_in_who_while_it_can_fire():
    gate = on("enter", cells=((3, 0),), who=BLUE, task="Reach the gate", conditions=(t.FlagIs("go", "=", 1),))
    battle = corridor(gate, on("enter", t.SetFlag("go"), cells=((1, 0),)))
    assert battle.view("blue").tasks == []
    assert "task" in kinds(battle.act("move 3,0"))
    [task] = battle.view("blue").tasks
    assert (str(task.text), task.cells, task.units, battle.unit("A").x) == ("Reach the gate", ((3, 0),), ("A",), 1)
    assert battle.view("orange").tasks == [] and "task" not in kinds(battle.view("orange").events())
    assert "task-done" in kinds(battle.act("move 3,0")) and battle.view("blue").tasks == []


def test_a_task_about_a_foe_is_shown_to_the_team_that_is_to_do_it():
    battle = corridor(on("down", who=named("B"), task="Fell the captain", task_for=("blue",)))
    assert ([task.units for task in battle.view("blue").tasks], battle.view("orange").tasks) == ([("B",)], [])


def test_an_imagined_battle_has_no_flag_trap_or_reserve_of_the_foes_but_keeps_tasks_and_levers():
    trap, task = on("enter", t.Hurt(IT, "3"), cells=((1, 0),)), on("enter", cells=((3, 0),), task="Go", who=BLUE)
    lever = on("use", t.Win("blue"), name="Lever", cells=((0, 0),), conditions=(t.FlagIs("secret", "=", 7),))
    units = {"A": unit(), "B": unit(), "D": unit(reserve=True)}
    battle = staged("A . . . . B D", **units, triggers=(trap, task, lever), flags={"secret": 7})
    imagined = battle.view("blue").imagine(1)
    assert (imagined.flags, [each.name for each in imagined.units]) == ({}, ["A", "B"])
    assert (list(imagined.firings), len(imagined.view("blue").tasks)) == ([task.name, "Lever"], 1)
    imagined.play("use Lever")
    imagined.play("move 3,0")
    assert (imagined.result, imagined.unit("A").x, "hurt" in kinds(imagined.events)) == (None, 3, False)
    assert imagined.view("blue").tasks == []


def asking():
    plea = t.AskPlayer(IT, "Spare him?", (t.Answer("Yes", "spared"), t.Answer("No")))
    battle = corridor(on("enter", plea, t.Say("So be it."), cells=((1, 0),)))
    battle.act("move 2,0")
    return battle


def test_later_commands_wait_for_an_answer():
    battle = asking()
    assert (options(battle), str(battle.decision.prompt)) == (["choose 1", "choose 2"], "Spare him?")
    assert (said(battle.act("choose 1")), battle.flags) == (["So be it."], {"spared": 1})


def test_a_question_survives_a_save_a_copy_a_pickle_and_a_replay(tmp_path):
    battle = asking()
    battle.save(tmp_path / "asked.estoc")
    for twin in (Battle.restore(tmp_path / "asked.estoc"), battle.copy(), pickle.loads(pickle.dumps(battle))):
        assert (said(twin.play("choose 1")), twin.flags) == (["So be it."], {"spared": 1})
        assert first_difference(twin.record(), "save") is None
    assert battle.flags == {}


def test_imagining_a_question_does_not_tell_what_follows_it():
    imagined = asking().view("blue").imagine(1)
    assert (said(imagined.play("choose 1")), imagined.flags) == ([], {})


def test_a_trap_that_a_side_saw_fire_is_avoided_by_its_paths():
    spikes = on("enter", t.Hurt(IT, "1"), cells=((1, 0),), repeat=True)
    battle = staged("A . . # B\n. . . # .", A=unit(), B=unit(), fog=True, triggers=(spikes,))
    battle.act("move 1,0", "move 0,0")
    assert (battle.view("blue").known_traps, battle.view("orange").known_traps) == (((1, 0),), ())
    assert battle.view("blue").route((2, 0)).cells == ((0, 0), (1, 1), (2, 0))


def test_a_trigger_finds_the_unit_that_took_a_post():
    battle = staged(CORRIDOR, A=unit(), B=unit(), triggers=(on("start", t.Say("Here.", named("Sergeant"))),))
    assert said(battle.events) == []
    scenario = battle.setup.scenario
    units = (replace(scenario.units[0], post="Sergeant"), scenario.units[1])
    assert said(Battle(Setup(replace(scenario, units=units), battle.setup.rules)).events) == ["Here."]


def test_turn_fires_as_each_turn_of_its_unit_begins():
    battle = corridor(on("turn", t.AddToFlag("n"), who=named("B"), repeat=True))
    assert battle.flags["n"] == 0
    battle.act("end")
    assert (battle.active, battle.flags["n"]) == ("B", 1)


def test_play_hears_actions_and_answers_once_the_action_is_resolved_and_never_steps():
    parried, anything = on("play", t.SetFlag("parried"), what=("parry",)), on("play", t.AddToFlag("n"), repeat=True)
    battle = staged("A . B", A=unit(), B=unit(facing="W"), triggers=(parried, anything))
    battle.act("move 1,0")
    battle.act("strike B", rolls=[30, 3])
    assert battle.flags == {}
    battle.act("parry")
    assert battle.flags == {"parried": 1, "n": 2}


def test_a_unit_whose_nerve_breaks_counts_as_down():
    beaten = on("down", t.SetFlag("beaten"), who=named("B"))
    battle = staged("A . B", A=unit(charisma=90), B=unit(resolve=1), triggers=(beaten,), ruleset="wits")
    battle.act("intimidate B", "none", rolls=[20])
    assert (battle.unit("B").state, battle.flags) == ("gone", {"beaten": 1})
