"""What holds for every generated field, on a seeded sample of recipes."""

import random
import shutil
import subprocess
import sys
from collections import Counter
from itertools import product

import pytest

from estoc.content.generator.fields import load_field, write_field
from estoc.content.generator.plan import Plan
from estoc.content.generator.recipe import recipe_for
from estoc.content.generator.settings import settings, size_of
from estoc.content.generator.tmx import map_file
from estoc.content.maps.loading import find_map, inspect_map, load_map
from estoc.content.rules.loading import load_rules
from estoc.world.battle import Battle
from estoc.world.setup import Setup

LOOKS, SIZES, OBJECTIVES = list(settings().looks), list(settings().sizes), list(settings().objectives)
RECIPES = [
    recipe_for(seed, look, SIZES[seed // 2 % len(SIZES)], OBJECTIVES[seed % len(OBJECTIVES)], teams)
    for seed, (look, teams) in enumerate(product(LOOKS, (2, 3, 4)))
]


def cells_of(rows):
    return {(x, y): value for y, row in enumerate(rows) for x, value in enumerate(row)}


def reached(start, ground):
    found, waiting = {start}, [start]
    while waiting:
        x, y = waiting.pop()
        for near in {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)} & ground - found:
            found.add(near)
            waiting.append(near)
    return found


@pytest.mark.parametrize("recipe", RECIPES, ids=str)
def test_a_field_has_no_problem_and_is_the_same_for_every_team(tmp_path, recipe):
    rules = load_rules()
    write_field(recipe, tmp_path / "field.tmx")
    ruleset = rules.rulesets[recipe.seed % len(rules.rulesets)]
    scenario, _, problems, _ = inspect_map(tmp_path / "field.tmx", rules, ruleset)
    assert problems == ()
    assert [team.objective.kind for team in scenario.teams] == [recipe.objective] * recipe.teams

    bands = [[unit for unit in scenario.units if unit.team == team.name] for team in scenario.teams]
    assert len({tuple((unit.unit, unit.leader) for unit in band) for band in bands}) == 1
    east, south = len(scenario.terrain[0]) - 1, len(scenario.terrain) - 1

    def image(x, y):
        return east - x, y if recipe.teams == 3 else south - y

    for ground in (cells_of(scenario.terrain), cells_of(scenario.storeys), {t.cell: t.kind for t in scenario.things}):
        assert {image(*cell): value for cell, value in ground.items()} == ground
    starts = [[unit.cell for unit in band] for band in bands]
    assert sum([image(*cell) for cell in cells] in starts for cells in starts) >= recipe.teams // 2 * 2


@pytest.mark.parametrize("look", LOOKS)
def test_a_field_has_cover_and_a_way_round_its_middle(look):
    rules = load_rules()
    scenario = load_field(recipe_for(99, look), rules)
    ground = {cell: rules.terrain[name] for cell, name in cells_of(scenario.terrain).items()}
    assert sum(terrain.cover for terrain in ground.values()) >= 2
    middle = set(product(range(8, 14), range(5, 9)))
    dry = {
        cell for cell, terrain in ground.items() if terrain.walkable and scenario.terrain[cell[1]][cell[0]] != "water"
    }
    blue, orange = scenario.units[:2]
    assert orange.cell in reached(blue.cell, dry - middle)


@pytest.mark.parametrize("ruleset", load_rules().rulesets)
def test_a_field_plays_under_every_ruleset(ruleset):
    rules, chance = load_rules(), random.Random(1)
    battle = Battle(Setup(load_field(recipe_for(1, size="large"), rules), rules, ruleset), 1)
    while battle.round < 2:
        battle.play(chance.choice(battle.decision.options))
    assert len(battle.units) >= 12


def test_the_tie_break_is_that_of_the_shipped_maps():
    rules = load_rules()
    assert load_field(recipe_for(1), rules).tie_breaks == load_map(find_map("ford"), rules).tie_breaks != ()


def test_teams_take_it_in_turns_to_win_ties_of_initiative():
    units = load_field(recipe_for(1, teams=4), load_rules()).units
    assert Counter(unit.team for unit in units[::4]) == dict.fromkeys(settings().teams, 1)


def test_seeds_give_different_ground():
    rules = load_rules()
    assert len({load_field(recipe_for(seed, "keep", "small"), rules).terrain for seed in (-1, 0, 1, 10**30)}) == 4


def test_another_process_writes_the_same_bytes(monkeypatch):
    monkeypatch.setenv("PYTHONHASHSEED", "7")
    program = (
        "import sys; from estoc.content.generator import recipe, tmx;"
        "sys.stdout.buffer.write(tmx.map_file(recipe.recipe_for(5, teams=4)))"
    )
    assert subprocess.check_output([sys.executable, "-c", program]) == map_file(recipe_for(5, teams=4))


@pytest.mark.skipif(not shutil.which("tmxrasterizer"), reason="Tiled is not installed")
def test_tiled_draws_a_field(tmp_path, monkeypatch):
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")
    write_field(recipe_for(1, size="small"), tmp_path / "field.tmx")
    subprocess.run(["tmxrasterizer", "--tilesize", "8", "field.tmx", "field.png"], cwd=tmp_path, check=True)
    assert (tmp_path / "field.png").stat().st_size > 5000


@pytest.mark.parametrize("name", LOOKS)
def test_the_pictures_of_one_mark_have_the_same_terrain_and_size(name):
    look = settings().looks[name]
    plan = Plan(recipe_for(1, name))
    drawn = "".join(row for group in look.features for drawing in group.drawings for row in drawing)
    barriers = "".join(each.mark + each.debris + each.bridge + each.ford for each in look.barriers)
    for character in set(drawn + barriers + look.fringe.marks + "".join(look.squares)) - {" "}:
        mark = look.marks[character]
        alone = [type(mark)(stamps=(stamp,)) for stamp in mark.stamps]
        assert len({(plan.terrain_of(each), size_of(each)) for each in alone}) <= 1
    assert not any(plan.terrain_of(type(mark)(stamps=(detail.stamp,))) for detail in look.details)
