import pytest

from estoc.ai.players import make_player, play_out
from estoc.errors import UsageError
from estoc.sim.intervals import wilson
from estoc.sim.rows import Row, fill_in
from estoc.sim.runner import Runner
from estoc.sim.schedule import make_schedule
from estoc.sim.sweeps import sweep
from estoc.sim.totals import Totals
from estoc.world.setup import Setup
from tests.sim.rig import duel, runner_of
from tests.support.staging import staged, unit


def row(seed=1, **figures):
    return Row(run="r", battle=1, seed=seed, **figures)


@pytest.mark.parametrize(
    ("wins", "battles", "interval"), [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (81, 263, (0.2553, 0.3662))]
)
def test_intervals_are_wilsons(wins, battles, interval):
    assert wilson(wins, battles) == pytest.approx(interval, abs=5e-5)


def test_allies_are_each_credited_and_a_team_that_never_wins_is_listed():
    setup = staged("A B C", A=unit(), B=unit(), C=unit(team="green"), allies={"green": "blue"}).setup
    players = dict.fromkeys(setup.sides, "greedy")
    totals = Totals(setup, players)
    totals.add(row(winner="blue", rounds=2), players)
    totals.add(row(2, rounds=4), players)
    assert (totals.wins, totals.draws, totals.player_wins) == ({"blue": 1, "orange": 0, "green": 1}, 1, {"greedy": 1})
    assert (totals.mean_rounds, totals.rounds_margin) == (3, pytest.approx(1.96, abs=1e-3))


def test_a_row_credits_damage_to_its_dealer_and_a_fall_to_its_cell():
    battle = staged("A B", A=unit(facing="E", potions=0), B=unit("rogue", facing="W", potions=0))
    play_out(battle, {team: make_player("tests.sim.rig:First") for team in battle.teams})
    fill_in(found := row(), battle, ["A"] * len(battle.decisions))
    winner, loser = ("A", "B") if found.winner == "blue" else ("B", "A")
    assert (found.units[winner].fell, found.units[loser].fell) == (None, battle.at[loser])
    assert found.units[loser].taken >= battle.unit(loser).gauges["health"].full
    assert 0 < found.units[winner].dealt <= found.units[loser].taken
    assert found.counts["strike"] == sum(each.uses.get("strike", 0) for each in found.units.values()) > 0


def test_steps_and_doors_are_counted():
    battle = staged("A . + . B", A=unit(), B=unit())
    for option in ("move 1,0", "open 2,0", "shut 2,0", "open 2,0"):
        battle.play(option)
    battle.concede("orange")
    fill_in(found := row(), battle, ["A"] * 5)
    assert (found.units["A"].steps, found.units["A"].uses) == ([(1, 0)], {"open": 2, "shut": 1})


def test_neighbouring_runs_share_no_battle():
    schedules = [make_schedule(duel(), {}, seed, 500) for seed in (-1, 0, 1, 2)]
    assert len({schedule.battle_seed(number) for schedule in schedules for number in schedule.numbers}) == 2000


def test_a_player_that_never_ends_its_turn_crashes_the_battle():
    assert 'blue ever choose "end"' in runner_of("Dizzy").play(1).row.error


def test_every_value_and_both_sides_play_the_same_seed():
    schedule = make_schedule(duel(), {"BLUE": "Random"}, 1, 2, sweep(duel(), "A.agility", ["30", "60"]), swap=True)
    assert [
        len({schedule.battle_seed(number) for number in schedule.numbers[cut]}) for cut in (slice(4), slice(8))
    ] == [1, 2]
    assert [(each.value, each.players["blue"]) for each in schedule.matchups] == [
        *(("30", "random"), ("30", "greedy"), ("60", "random"), ("60", "greedy"))
    ]
    assert schedule.setups[0] == schedule.setups[1]


def test_with_one_player_on_both_sides_the_armies_trade_ground():
    traded = Runner(make_schedule(duel(), {}, 1, 1, swap=True)).setups[1].placements
    assert [(each.team, each.unit, each.cell, each.facing.name) for each in traded.values()] == [
        ("blue", "swordsman", (1, 0), "W"),
        ("orange", "rogue", (0, 0), "E"),
    ]


@pytest.mark.parametrize(("third", "words"), [("green", "two sides"), ("blue", "room for only 1 unit of")])
def test_a_swap_that_cannot_be_made_is_refused(third, words):
    with pytest.raises(UsageError, match=words):
        make_schedule(staged("A B C", A=unit(), B=unit(), C=unit(team=third)).setup, {}, 1, 1, swap=True)


@pytest.mark.parametrize(
    ("key", "read"),
    [
        ("numbers.back_stab_damage", lambda setup: setup.ruleset.data.numbers.back_stab_damage),
        ("steel.numbers.test.critical", lambda setup: setup.ruleset.data.numbers.test.critical),
        ("numbers.injuries.1.bleeds", lambda setup: setup.ruleset.data.numbers.injuries[1].bleeds),
        ("Rogue.agility", lambda setup: setup.recruits["B"].sheet.agility),
        ("A.agility", lambda setup: setup.recruits["A"].sheet.agility),
        ("board.cover.d100", lambda setup: setup.rules.board.cover.d100),
        ("terrain.floor.cost", lambda setup: setup.board.terrain((0, 0)).cost),
        ("round_limit", lambda setup: setup.scenario.round_limit),
    ],
)
def test_a_sweep_reaches_the_number_that_it_names(key, read):
    schedule = make_schedule(duel(), {}, 1, 1, sweep(duel(), key, ["11", "12"]))
    assert [read(Setup.from_data(data)) for data in schedule.setups] == [11, 12]
    assert read(duel()) not in (11, 12)


@pytest.mark.parametrize(
    ("key", "values", "words"),
    [
        ("knight.agilty", ["1"], 'Did you mean "knight.agility"'),
        ("back_stab_damage", ["1"], 'Did you mean "numbers.back_stab_damage"'),
        ("knight.agility", ["fast"], 'cannot be "fast"'),
        ("A.agility", ["1.5"], 'cannot be "1.5"'),
        ("round_limit", ["0"], "from 1 up"),
        ("knight.agility", ["1", "1"], "different values"),
    ],
)
def test_a_wrong_sweep_says_what_is_wrong(key, values, words):
    with pytest.raises(UsageError, match=words):
        sweep(duel(), key, values)
