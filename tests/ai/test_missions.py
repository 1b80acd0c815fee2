"""The computer wins small missions, and gets round what is in its way."""

import pytest

import estoc
from estoc.ai.players import play_out
from estoc.content.formats.toml_files import Source
from estoc.content.maps import triggers as t
from estoc.content.maps.objectives import Objective
from estoc.content.maps.scenario import Thing, Zone
from estoc.content.rules.loading import Rules, load_rules
from tests.support.missions import BLUE, IT, named, on
from tests.support.players import THINKERS, Idle
from tests.support.staging import kinds, staged, unit

WIN = t.Win("blue")


def played(picture, player, *, seed=1, foe=None, **rest):
    """A battle played out. Unless the picture has one, orange is a unit that is walled off and does nothing."""
    rows = [row.strip() for row in picture.strip().splitlines()]
    if "B" not in picture:
        rows = [row + (" # ." if number else " # B") for number, row in enumerate(rows)]
    battle = staged("\n".join(rows), seed=seed, **{"A": unit(), "B": unit(), "round_limit": 12, **rest})
    return play_out(battle, {"blue": estoc.player(player, seed), "orange": estoc.player(foe) if foe else Idle()})


def exit_at(*cells, **objective):
    return {"zones": (Zone("Exit", "escape", cells),), "objectives": {"blue": Objective("escape", **objective)}}


def key(cell, name):
    return Thing("item", cell, item=name, quest=True)


def steps(battle, name):
    return [event.change.cell for event in battle.events if event.kind == "step" and event.unit == name]


@THINKERS
@pytest.mark.parametrize("ruleset", ["steel", "wits", "ruins", "crystal", "riposte"])
def test_it_does_each_kind_of_task_in_turn(player, ruleset):
    def after(flag):
        return {"conditions": (t.FlagIs(flag, "=", 1),), "who": BLUE, "task": "Go on"}

    triggers = (
        on("enter", t.SetFlag("a"), cells=((9, 0),), who=BLUE, task="Scout"),
        on("use", t.SetFlag("b"), cells=((1, 1),), **after("a")),
        on("take", t.SetFlag("c"), what=("seal",), **after("b")),
        on("open", WIN, doors=((5, 1),), **after("c")),
    )
    things = (key((12, 1), "Seal"), Thing("door", (5, 1)))
    picture = ". . . A . . . . . . . . .\n. # . . # . # . . . . # ."
    assert played(picture, player, ruleset=ruleset, triggers=triggers, things=things).result.reason == "mission"


@THINKERS
def test_it_fetches_a_key_from_behind_another_locked_door(player):
    doors = (Thing("door", (1, 0), key="Gold key"), Thing("door", (7, 0), key="iron KEY"))
    things = (*doors, key((5, 0), "Iron key"), key((10, 0), "Gold key"))
    assert played(". . . A . . . . . . .", player, things=things, **exit_at((0, 0))).result.reason == "escape"


@THINKERS
def test_it_takes_a_key_from_the_foe_who_carries_it(player):
    gaoler = unit("peasant", carries=("Key",), facing="W")
    rest = {"B": gaoler, "D": unit(), "things": (Thing("door", (1, 0), key="Key"),), **exit_at((0, 0))}
    assert played(". . . A . . . B # D", player, A=unit("champion"), **rest).result.reason == "escape"


@THINKERS
def test_it_leaves_the_doorstep_to_the_ally_with_the_key(player):
    rest = {"C": unit("champion", carries=("Key",)), "things": (Thing("door", (2, 0), key="Key"),)}
    battle = played(". . . . A . . . . C", player, **rest, **exit_at((0, 0), (1, 0), count=2))
    assert battle.result.reason == "escape"


@THINKERS
def test_it_tries_levers_until_one_opens_the_way(player):
    opening = on("use", t.WorkDoors("open", ((1, 0),)), cells=((9, 0),))
    triggers = (on("use", t.Say("Nothing"), cells=((4, 0),), repeat=True), opening)
    things = (Thing("door", (1, 0), locked=True),)
    battle = played(". . . A . . . . . .", player, triggers=triggers, things=things, **exit_at((0, 0)))
    assert battle.result.reason == "escape"


@THINKERS
def test_a_task_that_repeats_does_not_keep_it_from_its_objective(player):
    bell = on("use", t.Say("Dong"), cells=((6, 0),), repeat=True, who=BLUE, task="Ring")
    battle = played(". . . A . . .", player, triggers=(bell,), **exit_at((0, 0)))
    assert (battle.firings[bell.name], battle.result.reason) == (1, "escape")


@THINKERS
def test_it_blows_up_a_barrel_that_bars_the_way(player):
    things = (Thing("barrel", (2, 0), damage=1),)
    assert played(". . . . . A", player, things=things, **exit_at((0, 0))).result.reason == "escape"


@THINKERS
def test_it_frees_a_captive_and_leaves_it_the_exit(player):
    freeing = on("use", t.Join(named("C"), "blue"), cells=((11, 0),), who=named("A"), task="Free C")
    rest = {"C": unit("peasant", captive=True), "E": unit(), "triggers": (freeing,), **exit_at((0, 0), units=("C",))}
    assert played(". . A E . . . . . . . C", player, **rest).result.reason == "escape"


@THINKERS
def test_an_escort_fights_the_foe_in_the_way(player):
    picture = ". . . . . . . . . . . . . .\n. . B . . . . . . . . . A C"
    rest = {"A": unit("champion"), "B": unit("peasant", facing="E"), "C": unit("peasant"), "D": unit(arrives=99)}
    battle = played(picture.replace(".", "D", 1), player, foe="greedy", **rest, **exit_at((0, 1), units=("C",)))
    assert battle.result.reason == "escape"
    assert any(event.kind == "hurt" and event.other == "A" for event in battle.events)


@THINKERS
def test_a_hurt_hero_leaves_the_fight_to_its_allies(player):
    hero = unit(hero=True, gauges_left={"health": 2})
    picture = ". . . . . . . . .\n. . . . A . . . B\n. . . . . C . . ."
    battle = played(picture, player, A=hero, C=unit(), B=unit("brute", facing="W"), round_limit=1)
    assert battle.unit("A").x <= 3


@THINKERS
def test_over_many_battles_it_gives_every_answer(player):
    question = t.AskPlayer(named("A"), "Spare him?", (t.Answer("Yes", "yes"), t.Answer("No", "no")))
    battles = (played("A", player, seed=seed, triggers=(on("start", question),), round_limit=1) for seed in range(8))
    assert {flag for battle in battles for flag, value in battle.flags.items() if value} == {"yes", "no"}


@pytest.fixture(scope="module")
def burning_water():
    return Rules([*load_rules().sources, Source("overlay", ("terrain",), {"water": {"damage": 1, "cost": 1}})])


@THINKERS
def test_it_goes_a_long_way_round_harmful_ground(player, burning_water):
    picture = "\n".join([". . ~ . A", *[". . ~ . ."] * 4, ". . . . ."])
    battle = played(picture, player, rules=burning_water, **exit_at((0, 0)))
    assert (battle.result.reason, "hurt" in kinds(battle.events)) == ("escape", False)


@THINKERS
def test_it_crosses_harmful_ground_where_there_is_no_other_way(player, burning_water):
    battle = played(". . ~ ~ . A\n. . ~ . . .", player, rules=burning_water, **exit_at((0, 0)))
    assert (battle.result.reason, kinds(battle.events).count("hurt")) == ("escape", 1)


@THINKERS
def test_it_steps_only_once_on_a_trap(player):
    trap = on("enter", t.Hurt(IT, "1"), cells=((3, 0),), repeat=True)
    errand = on("enter", t.SetFlag("done"), cells=((6, 0),), who=BLUE, task="Fetch")
    picture = ". A . . . . .\n. # # # # # .\n. . . . . . ."
    battle = played(picture, player, triggers=(trap, errand), **exit_at((0, 0)))
    assert (battle.result.reason, battle.firings[errand.name], battle.firings[trap.name]) == ("escape", 1, 1)


@THINKERS
def test_an_alerted_guard_goes_to_search(player):
    alert = on("start", t.Alert(named("A")), cells=((9, 0),))
    battle = played("A . . . . . . . . .", player, A=unit(guard=True, facing="W"), triggers=(alert,), fog=True)
    assert (8, 0) in steps(battle, "A")


@THINKERS
def test_a_guard_turns_to_a_blast_and_finds_who_set_it_off(player):
    picture = ". . . . . . . B .\nA . . . . @ . . ."
    guard = unit(guard=True, facing="E", constitution=100)
    battle = staged(picture, A=unit("archer", facing="E"), B=guard, fog=True, round_limit=1)
    battle.act("detonate 5,1")
    play_out(battle, {"blue": Idle(), "orange": estoc.player(player)})
    assert battle.unit("B").x < 7
    assert [foe.name for foe in battle.view("orange").foes] == ["A"]


@THINKERS
def test_it_jumps_down_from_ledge_to_ledge_to_fight(player):
    battle = played("A2 .2 .1 .1 . . . B", player, A=unit("champion", constitution=100), B=unit("peasant"))
    assert (kinds(battle.events).count("fall"), battle.result.winner) == (2, "blue")


@THINKERS
def test_an_archer_stays_on_its_ledge_to_shoot(player):
    battle = played("A1 .1 .1 .1 . . . . . . . B", player, A=unit("archer"), B=unit("peasant"), round_limit=3)
    assert "shot" in kinds(battle.events)
    assert "fall" not in kinds(battle.events)


@THINKERS
@pytest.mark.parametrize("fog", [False, True])
def test_it_keeps_to_cover_from_an_archer_that_it_cannot_reach(player, fog):
    rows = [". . . . . . _ . . ."] * 7
    rows[1:6] = [". . . . . A _ . B .", *[". . . # . . _ . . ."] * 3, rows[5]]
    sides = {"A": unit("brute", facing="E"), "B": unit("archer", facing="W")}
    battle = played("\n".join(rows), player, foe="greedy", fog=fog, **sides)
    assert "shot" not in kinds(battle.events)


@THINKERS
def test_a_sneak_does_not_wait_for_ever_before_a_watched_passage(player):
    sides = {"A": unit("champion", hidden=True), "B": unit("peasant", facing="E", perception=20)}
    assert played(". B . . . . . . A", player, **sides, **exit_at((0, 0))).result.winner == "blue"
