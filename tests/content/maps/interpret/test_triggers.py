import pytest

from estoc.ai.players import PLAYERS
from estoc.content.maps import triggers as data
from estoc.content.maps.interpret import vocabulary
from estoc.content.maps.objectives import Objective
from estoc.content.maps.triggers import Names
from tests.support.tiled import (
    OPEN,
    assert_says,
    inspected,
    layer,
    messages,
    placed,
    scenario_of,
    trigger,
    unit,
    write_map,
    write_pack,
)

MAUD, IT = Names(("Maud",)), Names(it=True)
GATE = placed("Door", (3, 1), "Gate")


def read(tmp_path, *objects, **values):
    inspection = inspected(write_map(tmp_path, *objects, GATE, **values))
    return inspection.scenario.triggers[0]


@pytest.mark.parametrize(
    ("line", "command"),
    [
        ("say MAUD : Listen: 50% of {them}", data.Say("Listen: 50% of {them}", MAUD)),
        ("Say: Night falls.", data.Say("Night falls.")),
        (
            "ask it: Well? | Yes = Spared | No",
            data.AskPlayer(IT, "Well?", (data.Answer("Yes", "spared"), data.Answer("No"))),
        ),
        ("set Alarm", data.SetFlag("alarm", 1)),
        ("set alarm: 3", data.SetFlag("alarm", 3)),
        ("clear alarm", data.SetFlag("alarm", 0)),
        ("add bells: -1", data.AddToFlag("bells", -1)),
        ("unlock gate", data.WorkDoors("unlock", ((3, 1),))),
        ("open Units", data.WorkDoors("open", ((3, 1),))),
        ("leave Units", data.Leave(Names(("Maud", "Barin")))),
        ("alert orange, #1, it", data.Alert(Names(("Maud",), ("orange",), True))),
        ("join Maud: Orange", data.Join(MAUD, "orange")),
        ("hurt it: 2d6", data.Hurt(IT, "2d6")),
        ("heal it: 5", data.Heal(IT, "5")),
        ("give it: Iron  key", data.Give(IT, "Iron key")),
        ("hide ground", data.SwitchLayers(("ground",), False)),
        ("goal blue: hold", data.SetGoal("blue", Objective("hold", 3))),
        ("win blue", data.Win("blue")),
    ],
)
def test_commands(tmp_path, line, command):
    assert read(tmp_path, trigger("enter", f"# a note\n\n{line}")).commands == (command,)


def test_conditions(tmp_path):
    found = read(tmp_path, trigger("enter", "win blue", if_="a, not b, c>=3, not d < -1, has Key, not standing Maud"))
    assert found.conditions == (
        data.FlagIs("a", "=", 0, True),
        data.FlagIs("b", "=", 0),
        data.FlagIs("c", ">=", 3),
        data.FlagIs("d", "<", -1, True),
        data.Has("Key"),
        data.Standing(MAUD, True),
    )


def test_an_object_comes_before_a_layer_a_team_and_it(tmp_path):
    named = [unit((x, 1), name=name) for x, name in enumerate(("Units", "orange", "It"))]
    found = read(tmp_path, trigger("enter", "leave units, orange, it"), *named)
    assert found.commands[0].who == Names(("Units", "orange", "It"))


def test_a_shared_name_means_all_and_a_numbered_one_means_one(tmp_path):
    guards = [unit((x, 1), name="Guard") for x in (0, 1)]
    both, second = read(tmp_path, trigger("enter", "leave Guard\nleave guard 2"), *guards).commands
    assert (both.who.units, second.who.units) == (("Guard", "Guard 2"), ("Guard 2",))


def test_an_item_may_be_named_by_its_object(tmp_path):
    key = placed("Item", (1, 1), "Prize", item="Iron key", quest=True)
    scenario = scenario_of(
        write_map(tmp_path, key, placed("Door", (3, 1), key="#3"), trigger("take", "win blue", what="prize"))
    )
    assert (scenario.things[1].key, scenario.triggers[0].what) == ("Iron key", ("Iron key",))


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("opne Gate", 'Did you mean "open"?'),
        ("open Gaet", 'Did you mean "Gate"?'),
        ("open Maud", "no door"),
        ("say Muad: Hello", 'Did you mean "Maud"?'),
        ("say Maud", "say NAME: words"),
        ("ask Maud: Well?", "ask NAME"),
        ("set two words", "one word"),
        ("set not", "one word"),
        ("set alarm = 1", "set FLAG: 3"),
        ("add bells 2", "add FLAG: -1"),
        ("Maud: Hello", "say NAME: words"),
        ("add bells: many", "whole number"),
        ("hurt it: 2x6", "2x6"),
        ("join it: bleu", 'Did you mean "blue"?'),
        ("goal blue: escpae", 'Did you mean "escape"?'),
        ("show Gound", 'Did you mean "Ground"?'),
        ("win", "name is missing"),
    ],
)
def test_a_bad_line_is_a_warning_outside_a_pack_and_an_error_inside(tmp_path, line, words):
    objects = (trigger("use", f"say: First\n{line}", name="Lever"), GATE)
    path = write_map(tmp_path, *objects)
    assert inspected(path).scenario.triggers == ()
    assert_says(messages(path, "warning"), 'object 3 "Lever"', "line 2", words, "ignored")
    assert_says(messages(write_pack(tmp_path / "pack", *objects)), 'object 3 "Lever"', "line 2", words)


@pytest.mark.parametrize(
    "foreign",
    [
        placed("Trigger", (1, 1), script="warp(3)"),
        placed("Door", (1, 1), locked="by magic"),
        unit((1, 1), reserve="later"),
        unit((1, 1), statuses="sleepy"),
        unit((1, 1), health_left="half"),
        unit((1, 1), weapon="laser"),
        placed("", (2, 2), terrain="lava"),
    ],
)
def test_another_game_s_properties_do_not_stop_a_map(tmp_path, foreign):
    path = write_map(tmp_path, foreign)
    assert inspected(path).scenario
    assert_says(messages(path, "warning"), "object 3", "ignored")
    assert_says(messages(write_pack(tmp_path / "pack", foreign)), "object 3")


def test_how_a_unit_starts(tmp_path):
    staged = unit((1, 1), carries="Seal, potion", health_left=3, statuses="Prone, bleeding 2", mounted=True)
    found = scenario_of(write_map(tmp_path, staged)).units[2]
    assert (found.carries, found.gauges_left) == (("Seal", "potion"), {"health": 3})
    assert found.statuses == {"prone": 0, "bleeding": 2, "mounted": 1}


def test_a_team_s_own_properties(tmp_path):
    values = {"blue.colour": "#ff102030", "orange.colour": "Navy", "orange.player": "Greedy", "tie_break": "health"}
    values |= {"blue.objective": "escape", "blue.objective_units": "maud"}
    scenario = scenario_of(write_map(tmp_path, placed("Zone", (3, 3)), **values))
    assert [(team.colour, team.player) for team in scenario.teams] == [("#102030", ""), ("#000080", "greedy")]
    assert (scenario.teams[0].objective, scenario.tie_breaks) == (Objective("escape", 1, ("Maud",)), ("health",))


def test_a_tie_break_that_a_named_winner_makes_idle_gets_a_warning(tmp_path):
    path = write_map(tmp_path, tie_break="centre", limit_winner="blue")
    assert_says(messages(path, "warning"), "tie_break", "is ignored", "limit_winner")


def test_a_map_may_name_every_computer_player():
    assert {"human", *PLAYERS} <= set(vocabulary.PLAYERS)


def test_a_reserve_layer_does_not_count_and_is_kept_though_hidden_in_tiled(tmp_path):
    rubble = layer(["  #   "] * 4, 'visible="0"', reserve=True).replace("Ground", "Rubble")
    scenario = scenario_of(write_map(tmp_path, trigger("use", "show rubble"), layers=layer(OPEN) + rubble))
    assert scenario.terrain[0][2] == "floor"
    assert [(each.switch, each.reserve) for each in scenario.scenery.layers] == [("", False), ("rubble", True)]
    assert scenario.ground_layers[1].terrain == dict.fromkeys((2, 8, 14, 20), "wall")


@pytest.mark.parametrize("condition", ["a and b", "not a OR b", "a > 1 and b > 1"])
def test_conditions_joined_by_a_word_are_told_of_commas(tmp_path, condition):
    assert_says(messages(write_pack(tmp_path, trigger("use", "win blue", if_=condition))), '"if"', "commas")
