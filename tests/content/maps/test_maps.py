import json
import re
import shutil
from pathlib import Path

import msgspec
import pygame
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from estoc.content.maps.loading import find_map, load_map, shipped_maps
from estoc.content.maps.scenario import Scenario
from estoc.content.rules.finding import rules_beside
from estoc.content.rules.loading import load_rules
from estoc.errors import FileError
from estoc.ui.maps.scenery import SceneryPainter
from tests.support.tiled import inspected, messages, placed, unit, write_map

CASES = Path(__file__).parents[2] / "cases" / "maps"
NAMES = sorted(folder.name for folder in CASES.iterdir())
SOUND = [name for name in NAMES if not name.startswith("refuse-")]


def case(name):
    return next((CASES / name).glob("map.tm[xj]")), json.loads((CASES / name / "expected.json").read_bytes())


@pytest.mark.parametrize("name", SOUND)
def test_every_form_that_tiled_saves_gives_the_same_battle(name):
    path, expected = case(name)
    scenario = load_map(path, load_rules())
    assert [list(row) for row in scenario.terrain] == expected["terrain"]
    assert [(each.team, each.unit, *each.cell, each.facing.name) for each in scenario.units] == [
        (each["team"], each["unit"], each["x"], each["y"], each["facing"]) for each in expected["units"]
    ]


@pytest.mark.parametrize("name", [name for name in NAMES if name not in SOUND])
def test_a_broken_map_is_refused_by_its_cause(name):
    path, expected = case(name)
    with pytest.raises(FileError) as refusal:
        load_map(path, load_rules())
    assert all(word in str(refusal.value) for word in [str(path), *expected["refused_naming"]])


def test_all_problems_are_reported_at_once(tmp_path):
    objects = unit((1, 0), unit="archr"), unit((2, 1), facing="up"), unit((9, 9)), placed("Door", (3, 3), open="ajar")
    path = write_map(tmp_path, *objects, rows=["......", "..#...", "......", "......"], fog="maybe")
    (tmp_path / "sheet.png").unlink()
    found = "\n".join(messages(path))
    assert all(word in found for word in ("sheet.png", '"archer"', '"up"', "wall", "off the", '"ajar"', '"maybe"'))


def test_a_map_is_found_by_name_by_path_or_without_its_suffix(tmp_path):
    path = write_map(tmp_path)
    assert find_map(path) == find_map(tmp_path / "map") == path
    assert find_map("Ford").name == "ford.tmx"
    assert "ford" in shipped_maps()
    with pytest.raises(FileError, match='Did you mean "ford"'):
        find_map("frod")
    with pytest.raises(FileError, match="no such file"):
        find_map(tmp_path)


def test_a_rules_folder_beside_the_map_is_found(tmp_path):
    assert rules_beside(tmp_path / "map.tmx") == []
    (tmp_path / "rules").mkdir()
    assert rules_beside(tmp_path / "map.tmx") == [tmp_path / "rules"]


def test_the_files_to_watch_include_linked_and_missing_ones():
    assert {"map.tmx", "ground.tsx", "ground.png", "archer.tx"} <= {
        p.name for p in inspected(case("templates")[0]).files
    }
    assert "gone.tsx" in {path.name for path in inspected(case("refuse-missing-tileset")[0]).files}


def test_a_scenario_survives_json_with_its_pictures():
    scenario = load_map(case("animation")[0], load_rules())
    assert msgspec.json.decode(msgspec.json.encode(scenario), type=Scenario) == scenario


TOKEN = re.compile(r'"[^"\n]*"|-?\d+|<[^<>]*/>|\w+')
NONSENSE = ["", "0", "-1", "1.5", "1e999", "99999999999", "null", "[]", "{}", "true", "<", "é", "[[1]]", "4294967295"]
NONSENSE += [f'"{word}"' for word in (*NONSENSE, "nan", ".", "map.tmx", "Zone", "Patrol", "Hint", "group", "zstd")]


@settings(max_examples=300, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(name=st.sampled_from(SOUND), random=st.randoms(use_true_random=True))
def test_a_mangled_map_loads_or_gets_a_message_that_names_a_file(tmp_path, name, random):
    folder = tmp_path / "mangled"
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(CASES / name, folder)
    victim = random.choice([p for p in sorted(folder.rglob("*.*")) if p.suffix != ".png" and p.stem != "expected"])
    text = victim.read_text(encoding="utf-8")
    for _ in range(random.randint(1, 3)):
        tokens = list(TOKEN.finditer(text))
        token = random.choice([each for each in tokens if not each[0].isdigit() or random.random() < 0.2])
        text = (
            text[: token.start()]
            + random.choice([random.choice(NONSENSE), random.choice(tokens)[0]])
            + text[token.end() :]
        )
    victim.write_text(text, encoding="utf-8")
    inspection = inspected(next(folder.glob("map.tm[xj]")))
    assert all(problem.message.startswith(str(folder)) for problem in inspection.problems)
    assert (inspection.scenario is None) == any(problem.severity == "error" for problem in inspection.problems)
    if inspection.scenery:
        SceneryPainter(inspection.scenery).paint(pygame.Surface((64, 64)), (0, 0), 8)
