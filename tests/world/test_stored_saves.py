"""Saves from every release, which are never rewritten. What each holds is read from its file, not from our code."""

import json
from pathlib import Path

import pytest

from estoc import Battle
from estoc.ai.players import make_player, play_out
from estoc.content.rules.loading import load_rules
from estoc.grid.cells import Direction
from estoc.resolver.api.fighters import Turn
from estoc.resolver.common.state import TurnOrder
from estoc.resolver.rulesets.crystal import state as crystal
from estoc.resolver.rulesets.riposte import state as riposte
from estoc.resolver.rulesets.ruins import state as ruins
from estoc.resolver.rulesets.steel import state as steel
from estoc.resolver.rulesets.wits import state as wits
from estoc.world.ecs.components import Hiding, Statuses
from estoc.world.ecs.snapshot import snapshot_type
from estoc.world.events.playback import Playback
from estoc.world.saves.save_file import VERSION, Record, read_save
from tests.support.stored_names import name_lines

FOLDER = Path(__file__).parents[1] / "cases" / "saves"
STORED = sorted(FOLDER.glob("*.estoc"))

# Each of these was stored in format 1, and again in every later format.
HELD = [
    ("steel-aim", "Gautier", TurnOrder, {"roll": 60}),
    ("steel-aim", "Gautier", steel.Cooldowns, {"turn": 1, "used_on": {"cleave": 1}}),
    ("steel-aim", "Ogier", steel.Casting, {"casts": {"fire-dart": 1}}),
    ("steel-aim", "Corbin", steel.Casting, {"silence": 10000}),
    ("steel-aim", "Corbin", Statuses, {"levels": {"silenced": 2}}),
    ("steel-aim", "Eudes", steel.Aim, {"target": "Mahaut", "bonus": 10}),
    ("steel-aim", "Isaut", steel.Defences, {"parried": ["Gautier"]}),
    ("steel-aim", "Lisette", steel.Defences, {"dodges": 1, "dodged_in_round": 1}),
    ("steel-aim", "Lisette", Turn, {"walked": 7, "actions": 2}),
    ("steel-chain", "Lunete", steel.Cooldowns, {"turn": 5, "chain": "three-cuts", "next_step": 1, "chained_on": 3}),
    ("steel-chain", "Lionel", steel.SteelTurn, {"sprinting": True}),
    ("steel-chain", "Kay", steel.SteelTurn, {"second_attack": "strike"}),
    ("steel-chain", "Morgause", Hiding, {"sneak": -1}),
    ("wits-wounds", "Ogier", wits.Wounds, {"damage": {"leg": 2}}),
    ("wits-wounds", "Ogier", TurnOrder, {"roll": -3}),
    ("wits-wounds", "Corbin", wits.WitsTurn, {"second_attack": True}),
    ("ruins-duel", "Maud", ruins.Duels, {"rival": "Aude", "refused_by": ["Aude"]}),
    ("ruins-duel", "Aude", ruins.RuinsTurn, {"exchanged": True}),
    ("ruins-duel", "Barin", ruins.Uses, {"spent": {"war-cry": 1}}),
    ("ruins-summons", "Clay soldier", ruins.Summoned, {"maker": "Tancred", "magic": 4}),
    ("ruins-summons", "Clay soldier", Statuses, {"levels": {"conjured": 4}}),
    ("crystal-rewound", "Odo", crystal.CrystalTurn, {"start": ((5, 8), Direction.E), "undone": ["action"]}),
    ("crystal-rewound", "Renard", Statuses, {"levels": {"defensive-stance": 1}}),
    ("crystal-bleeding", "Marsile", crystal.Bleeding, {"dice": "d6"}),
    ("crystal-bleeding", "Marsile", crystal.Timing, {"changed_stance_in": 3, "played_in": 3, "gave_up_turn_in": 3}),
    ("crystal-banked", "Simon", crystal.CrystalTurn, {"banked": True}),
    ("riposte-flurry", "Enide", riposte.RiposteTurn, {"next_flurry": 1, "walked_before_attack": 2}),
    ("riposte-flurry", "Laudine", riposte.Effort, {"feints": 1}),
    ("riposte-fatigue", "Renard", riposte.Effort, {"tired": 48}),
    ("riposte-fatigue", "Aude", riposte.RiposteTurn, {"began_stunned": True}),
]
each_format = pytest.mark.parametrize("version", range(1, VERSION + 1))


def restored_unit(version, save, name):
    return Battle.restore(FOLDER / f"{version}-{save}.estoc")._engine.world.units[name]


@each_format
@pytest.mark.parametrize(("save", "name", "kind", "fields"), HELD)
def test_a_stored_save_restores_each_kind_of_state(version, save, name, kind, fields):
    component = restored_unit(version, save, name).get(kind)
    assert {field: getattr(component, field) for field in fields} == fields


@each_format
@pytest.mark.parametrize(
    ("save", "name", "item", "count"),
    [
        ("steel-aim", "Lisette", "potion", 1),
        ("ruins-duel", "Renard", "quicksilver", 0),
        ("ruins-duel", "Garin", "longsword", 1),
        ("ruins-duel", "Barin", "dagger", 1),
    ],
)
def test_a_stored_save_restores_what_units_carry(version, save, name, item, count):
    assert restored_unit(version, save, name).inventory.count(item) == count


@each_format
@pytest.mark.parametrize(("save", "defender"), [("steel-mid-blow", "Thibaut"), ("wits-mid-blow", "Ysolde")])
def test_a_stored_blow_is_still_half_played(version, save, defender):
    battle = Battle.restore(FOLDER / f"{version}-{save}.estoc")
    assert (battle.notice, battle.decision.topic, battle.decision.unit) == (None, "defence", defender)


@pytest.mark.parametrize("path", STORED, ids=lambda path: path.stem)
def test_a_stored_save_has_a_log_that_leads_to_its_world_and_plays_to_the_end(path):
    battle, stored = Battle.restore(path), json.loads(path.read_bytes())["battle"]
    assert [event.kind for event in read_save(path).events] == [event["kind"] for event in stored["events"]]
    playback = Playback(battle.events, all_seeing=True)
    assert playback.props == battle.view(battle.teams[0]).props
    for unit in (unit for unit in battle.units if unit.standing):
        figure = playback.figures[unit.name]
        assert (figure.gauges, figure.statuses, figure.facing) == (unit.gauges, unit.statuses, unit.direction)
    assert play_out(battle, {team: make_player("greedy") for team in battle.teams}).result


def test_there_is_a_stored_save_of_every_format_version_and_ruleset():
    files = [json.loads(path.read_bytes()) for path in STORED]
    assert {(file["version"], file["battle"]["setup"]["ruleset"]) for file in files} == {
        (version, ruleset) for version in range(1, VERSION + 1) for ruleset in load_rules().rulesets
    }


def test_no_stored_name_is_lost():
    """`names.txt` has a line for each stored struct. A name may be added, but changing one needs a migration."""
    rules = load_rules()
    roots = [Record, *(snapshot_type(rules.ruleset(name).components) for name in rules.rulesets)]
    assert name_lines(roots) == (FOLDER / "names.txt").read_text("utf-8").splitlines()


def test_a_stored_mission_opens_whole_in_the_middle_of_a_question():
    battle = Battle.restore(FOLDER / "2-steel-mission.estoc")
    blue, orange = battle.view("blue"), battle.view("orange")
    assert (battle.notice, battle.flags, battle.decision.topic) == (None, {"bells": 2}, "choice")
    assert battle.firings == {"Dusk": 1, "Spikes": 1, "Plea": 1, "Gate": 0}
    assert ([task.name for task in blue.tasks], blue.known_traps) == (["Gate"], ((1, 0),))
    assert (blue.objective.units, blue.bare_board.terrain((5, 1)).passable) == (("A",), True)
    assert (blue.props[0].locked, blue.props[0].key, blue.unit("A").items) == (True, "Iron key", ("Iron key",))
    assert (blue.unit("A").hero, blue.unit("D").captive, orange.unit("B").searching) == (True, True, (4, 0))
    battle.play("choose 1")
    assert (battle.flags["freed"], battle.unit("D").team, battle.unit("F").standing) == (1, "blue", True)
