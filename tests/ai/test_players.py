import pytest
from msgspec.structs import replace

from estoc import Battle, UsageError
from estoc.ai.players import make_player, play_out
from estoc.content.maps.objectives import Objective
from estoc.content.maps.scenario import Zone
from estoc.world.setup import Setup
from tests.support.players import THINKERS, take_turn
from tests.support.staging import kinds, staged, unit


def idle_foe(battle, player, rounds):
    """The cells on which blue's one unit ends its turns, while orange stands still."""
    cells = []
    while battle.decision and len(cells) < rounds:
        if battle.decision.team == "blue":
            take_turn(battle, player)
            cells.append(battle.unit("A").cell)
        else:
            battle.play("end")
    return cells


def with_orders(battle, **orders):
    scenario = battle.setup.scenario
    units = (replace(scenario.units[0], **orders), *scenario.units[1:])
    return Battle(Setup(replace(scenario, units=units), battle.setup.rules), seed=1)


@THINKERS
def test_it_closes_in_and_picks_the_foe_that_it_can_hurt(player):
    battle = staged("B . A . D", A=unit(techniques=[]), B=unit("champion", facing="E"), D=unit("peasant", facing="W"))
    assert "strike D" in take_turn(battle, make_player(player))


@THINKERS
def test_it_takes_a_back_stab_that_is_there(player):
    battle = staged("B\n.\nA", A=unit("rogue", techniques=[]), B=unit(facing="N"))
    assert "back-stab B" in take_turn(battle, make_player(player))


@THINKERS
def test_it_shoves_a_foe_that_it_cannot_cut_into_a_pit(player):
    battle = staged("A B _", A=unit(), B=unit("champion", facing="W"))
    assert "shove B" in take_turn(battle, make_player(player))


def test_it_defends_by_the_odds():
    battle = staged("A B", A=unit(), B=unit("rogue", facing="W", agility=95, dexterity=10, strength=10, techniques=[]))
    battle.act("strike B", rolls=[30, 5])
    assert str(make_player("greedy").choose(battle.view("orange"), battle.decision)) == "dodge"


@THINKERS
def test_it_opens_doors_to_search_for_a_foe_that_it_cannot_see(player):
    battle = staged("A . + . . . . #\n# # # # # # . #\nB . . . + . . #", A=unit(), B=unit("peasant"), fog=True)
    idle_foe(battle, make_player(player), rounds=25)
    assert battle.result.winner == "blue"


@THINKERS
def test_it_makes_for_its_objective(player):
    zones, objectives = (Zone("Gate", "escape", ((0, 0),)),), {"blue": Objective("escape")}
    battle = staged(". " * 12 + "A . . . B", A=unit(), B=unit(), zones=zones, objectives=objectives)
    idle_foe(battle, make_player(player), rounds=3)
    assert battle.result.reason == "escape"


@THINKERS
def test_a_sentry_walks_its_patrol_until_it_sees_a_foe(player):
    battle = with_orders(staged("A . . . # B", A=unit(), B=unit(), fog=True), patrol=((3, 0), (0, 0)))
    assert idle_foe(battle, make_player(player), rounds=4) == [(3, 0), (0, 0), (3, 0), (0, 0)]


@THINKERS
def test_a_guard_keeps_its_post_and_its_facing(player):
    battle = with_orders(staged(". A . . # B", A=unit(facing="SW"), B=unit(), fog=True), guard=True)
    assert idle_foe(battle, make_player(player), rounds=3) == [(1, 0)] * 3
    assert battle.unit("A").facing == "SW"


@THINKERS
def test_a_guard_does_not_hide(player):
    battle = with_orders(staged(". A . . # B", A=unit(), B=unit()), guard=True)
    idle_foe(battle, make_player(player), rounds=2)
    assert not battle.unit("A").hidden


def test_the_tactician_stops_short_of_a_slower_foes_charge():
    battle = staged("A . . . . . . . . . B", A=unit("brute", agility=60), B=unit("knight", agility=40, facing="W"))
    take_turn(battle, make_player("tactician"))
    assert battle.unit("A").x == 10 - (4 + 1) - 1


def test_the_tactician_puts_a_foe_between_itself_and_an_ally():
    picture = ". . . A .\n. . . . .\nC B . . .\n. . . . ."
    battle = staged(picture, A=unit(), C=unit(facing="E"), B=unit(facing="W"))
    take_turn(battle, make_player("tactician"))
    assert battle.unit("A").x == 2


def test_the_tactician_keeps_both_half_actions_for_a_foe_at_hand():
    battle = staged(". . .\nA B .\n. . .", ruleset="ruins", A=unit("rogue", facing="E"), B=unit("knight", facing="W"))
    view = battle.view("blue")
    assert [view.actions_after(cost) for cost in (0, 1)] == [2, 1]
    assert not str(make_player("tactician").choose(view, battle.decision)).startswith("move")


def test_the_tactician_prizes_the_gauge_that_is_nearly_empty():
    battle = staged("A B", ruleset="wits", A=unit(facing="E"), B=unit(facing="W"))
    with battle.rigging() as field:
        field.set_gauge(battle.fighter("B"), "resolve", 1)
    view = battle.view("blue")
    priorities = make_player("tactician").priorities(view, view.unit("A"), view.foes)
    assert priorities["B", "resolve"] > priorities["B", "health"]


@THINKERS
def test_a_unit_that_must_escape_runs_from_an_easy_blow(player):
    zones, objectives = (Zone("Gate", "escape", ((9, 0),)),), {"blue": Objective("escape")}
    picture = "B A . . . . . . . ."
    battle = staged(picture, A=unit("rogue"), B=unit("peasant", facing="W"), zones=zones, objectives=objectives)
    take_turn(battle, make_player(player))
    assert battle.result.reason == "escape"


def test_the_tactician_sneaks_round_a_cone():
    picture = "\n".join([". . . . . . . . ."] * 5 + ["A . . . . . . . .", ". . . . . . . . .", ". . . . B . . . ."])
    zones, objectives = (Zone("Gate", "escape", ((8, 5),)),), {"blue": Objective("escape")}
    battle = staged(
        picture, A=unit("rogue", hidden=True, stealth=100), B=unit(perception=30), zones=zones, objectives=objectives
    )
    idle_foe(battle, make_player("tactician"), rounds=5)
    assert battle.result.reason == "escape"
    assert "spotted" not in kinds(battle.events)


@THINKERS
def test_it_plays_the_same_whatever_the_coming_dice_and_the_unseen_foes(player):
    def first_move(picture, seed):
        battle = staged(picture, A=unit(perception=0), B=unit(facing="W"), D=unit(hidden=True), seed=seed)
        return str(make_player(player).choose(battle.view("blue"), battle.decision))

    assert first_move("A . . . . B\n. . . D . .", 1) == first_move("A . . . . B\n. . . . . D", 2)


def test_a_testers_own_class_can_play():
    players = {"blue": make_player("greedy"), "orange": make_player("tests.support.players:Idle")}
    assert play_out(Battle.load("duel", seed=1), players).result.winner == "blue"


@pytest.mark.parametrize(
    ("name", "advice"), [("gredy", "greedy"), ("nowhere:Bot", "nowhere"), ("json:dumps", "choose")]
)
def test_an_unknown_player_is_a_wrong_call(name, advice):
    with pytest.raises(UsageError, match=advice):
        make_player(name)


def test_gentle_makes_one_plain_attack_on_the_healthier_foe():
    hurt = unit(facing="E", gauges_left={"health": 1})
    battle = staged("B A D", A=unit("rogue"), B=hurt, D=unit("champion", facing="W"))
    assert [played for played in take_turn(battle, make_player("gentle")) if played[-2:] in (" B", " D")] == [
        "strike D"
    ]


def test_gentle_lets_a_free_attack_go_by():
    battle = staged("A . . .\n. . B .", A=unit(), B=unit())
    battle.play("move 3,0")
    assert str(make_player("gentle").choose(battle.view("orange"), battle.decision)) == "pass"
