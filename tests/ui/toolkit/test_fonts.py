from pathlib import Path

import pygame
import pytest
from msgspec.structs import replace

from estoc.cli.missing_letters import font_warnings
from estoc.ui.toolkit import fonts
from estoc.ui.toolkit.lettering import lettered
from estoc.world.setup import Setup


@pytest.fixture
def no_system_fonts(monkeypatch):
    monkeypatch.setattr(pygame.font, "get_fonts", list)
    fonts._source.cache_clear()
    yield
    fonts._source.cache_clear()


@pytest.mark.parametrize("pair", ["武士", "سل", "ทห"])
def test_two_letters_of_another_script_are_not_the_same_box(window, pair):
    if fonts.missing_letters(pair):
        pytest.skip("This machine has no font for the script.")
    one, other = (
        pygame.image.tobytes(lettered(each, "Sans-Regular", 20, (255, 255, 255), 99), "RGBA") for each in pair
    )
    assert one != other


def test_check_warns_of_letters_that_no_font_has(no_system_fonts):
    scenario = Setup.load("duel").scenario
    assert font_warnings(replace(scenario, title="Épée — Дуэль"), Path("duel.tmx")) == []
    [warning] = font_warnings(replace(scenario, title="武士"), Path("duel.tmx"))
    assert (warning.severity, warning.message[:9]) == ("warning", "duel.tmx:")
    assert "武 (U+6B66)" in warning.message
