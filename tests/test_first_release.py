"""Files that the first release wrote, opened by this one. Its saves are in `world/test_stored_saves.py`."""

import json
import shutil
from pathlib import Path

import msgspec
import pygame
import pytest

from estoc import Battle
from estoc.content.rules.loading import load_rules
from estoc.content.user.army_files import read_army
from estoc.content.user.settings import load_settings
from estoc.files import shipped
from estoc.ui.toolkit.keys import Keys
from tests.support.commands import estoc

STORED = Path(__file__).parent / "cases" / "first-release"


def stored(name):
    return json.loads((STORED / name).read_bytes())


@pytest.fixture
def kit(tmp_path):
    """The stored kit has no pictures, to keep it small. Today's have their tiles in the same places."""
    shutil.copytree(shipped("maps") / "tilesets", tmp_path / "kit" / "tilesets")
    return shutil.copytree(STORED / "kit", tmp_path / "kit", dirs_exist_ok=True)


@pytest.mark.parametrize("updated", [False, True])
def test_its_kit_gives_the_same_battle_before_and_after_an_update(kit, updated):
    if updated:
        assert estoc("new", kit, "--update").status == 0
    assert json.loads(estoc("check", kit / "first-battle.tmx", "--json").out) == stored("kit-check.json")
    sheet = Battle.load(kit / "first-battle.tmx", seed=1).setup.ruleset.roster["veteran"]
    assert (sheet.level, sheet.strength, sheet.techniques) == (2, 80, ("high-guard", "three-cuts", "bind"))


@pytest.mark.parametrize("path", sorted((STORED / "armies").iterdir()), ids=lambda path: path.stem)
def test_its_armies_take_the_field_with_all_their_gear(path):
    soldiers = stored(path)["soldiers"]
    army = read_army(path, load_rules(), path.stem)
    assert [{"unit": each.unit, "gear": each.gear} for each in army] == soldiers
    battle = Battle.load("ford", path.stem, seed=1, armies={"blue": path})
    assert [unit.kind for unit in battle.units if unit.team == "blue"] == [each["unit"] for each in soldiers]


def test_its_settings_hold_even_where_a_new_action_has_the_same_key(estoc_home, window):
    shutil.copy(STORED / "settings.json", estoc_home)
    settings, notice = load_settings()
    assert notice is None
    assert stored("settings.json").items() <= msgspec.to_builtins(settings).items()
    presses = [pygame.Event(pygame.KEYDOWN, key=key) for key in (pygame.K_r, pygame.K_a)]
    assert list(map(Keys(settings).action, presses)) == ["end-turn", "undo"]


def test_every_column_of_its_rows_is_still_written(tmp_path):
    assert estoc("sim", "duel", "--battles=1", "--out", tmp_path / "rows.csv").status == 0
    old, new = (path.read_text("utf-8-sig").splitlines()[0] for path in (STORED / "rows.csv", tmp_path / "rows.csv"))
    assert set(old.split(",")) <= set(new.split(","))
