"""The parts of the app's build, and of tools/run.py, that can be tried without building or installing."""

import ast
import sys
from importlib.metadata import distribution
from pathlib import Path

import choix
import pytest

from tests.sim.test_tournament import played
from tools import run
from tools.app import dependencies, scipy_subset

ROOT = Path(__file__).parents[1]


def test_the_editable_path_has_no_accent_for_a_code_page_to_spoil(tmp_path):
    game, environment = tmp_path / "Élodie" / "game", tmp_path / "Élodie" / ".venv"
    for packages in ("Lib/site-packages", "lib/python3.11/site-packages"):
        file = environment / packages / "_editable_impl_estoc.pth"
        file.parent.mkdir(parents=True)
        file.write_text(str(game), "utf-8")
        run.point_to_the_game(environment, game)
        assert (file.parent / file.read_text("ascii").strip()).resolve() == game.resolve()


def test_the_subset_has_every_name_that_is_imported_from_scipy():
    subset = scipy_subset.modules()
    sources = (*Path(choix.__file__).parent.glob("*.py"), *(ROOT / "game").rglob("*.py"))
    for text in (text for path in sources if "scipy" in (text := path.read_text("utf-8"))):
        for node in ast.walk(ast.parse(text)):
            if isinstance(node, ast.ImportFrom) and str(node.module).startswith("scipy"):
                assert all(hasattr(subset[node.module], name.name) for name in node.names)
            elif isinstance(node, ast.Import):
                assert all(name.name in subset for name in node.names if name.name.startswith("scipy"))


@pytest.mark.parametrize("winners", [["a", "a", "b", ""] * 5, ["a"] * 20])
def test_the_subset_gives_the_ratings_that_scipy_does(monkeypatch, winners):
    expected = played(winners).standings()[0]
    monkeypatch.setattr(sys.modules["choix.ep"], "logsumexp", scipy_subset.logsumexp)
    monkeypatch.setattr(sys.modules["choix.utils"], "solve_triangular", scipy_subset.solve_triangular)
    assert played(winners).standings()[0].interval == pytest.approx(expected.interval, abs=0.001)


def test_the_app_carries_what_reports_need_and_no_tool_of_ours():
    assert {"jinja2", "markupsafe", "pygame-ce"} <= {name.casefold() for name in dependencies.carried()}
    assert {"pytest", "scipy"} <= set(dependencies.foreign_modules())


def test_licences_are_found_wherever_a_package_keeps_them():
    assert "LGPL.txt" in [file.name for file in dependencies.licence_files(distribution("pygame-ce"))]
    assert "LICENSE" in [file.name for file in dependencies.licence_files(distribution("pytmx"))]
