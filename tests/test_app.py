"""The parts of the app's build, and of tools/run.py, that can be tried without building or installing."""

import ast
import sys
from importlib.metadata import distribution
from pathlib import Path

import choix
import pytest

from tests.sim.test_tournament import played
from tools import run
from tools.app import dependencies, licences, scipy_subset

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
    subset = scipy_subset.MODULES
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
    assert played(winners).standings()[0].interval == pytest.approx(expected.interval, abs=1e-6)


def test_the_app_carries_what_reports_need_and_no_tool_of_ours():
    assert {"jinja2", "markupsafe", "pygame-ce"} <= {name.casefold() for name in dependencies.carried()}
    assert {"pytest", "scipy"} <= set(dependencies.foreign_modules())


def test_licences_are_found_wherever_a_package_keeps_them():
    assert "LGPL.txt" in [file.name for file in licences.licence_files(distribution("pygame-ce"))]
    assert "LICENSE" in [file.name for file in licences.licence_files(distribution("pytmx"))]


@pytest.mark.parametrize(
    ("file", "libraries"),
    [
        ("libSDL2-2-50d19f93.0.so.0.3200.10", ["SDL"]),
        ("libSDL2-2.0.0.dylib", ["SDL"]),
        ("SDL2_ttf.dll", ["FreeType", "HarfBuzz", "SDL_ttf"]),
        ("libscipy_openblas64_-32a4b2a6.so", ["OpenBLAS"]),
        ("backend_c.cp312-win_amd64.pyd", ["Zstandard"]),
        ("_json.cpython-311-x86_64-linux-gnu.so", []),
        ("png.py", []),
    ],
)
def test_a_file_is_known_by_the_libraries_in_it(file, libraries):
    assert licences.libraries_in([file]) == libraries


@pytest.mark.parametrize("file", ["libnew.so", "libnew-0a1b.so.2.1", "NEW.DLL", "libnew.2.dylib", "SDL2_net.dll"])
def test_a_library_without_a_licence_stops_the_build(tmp_path, file):
    (tmp_path / "_internal").mkdir()
    (tmp_path / "_internal" / file).touch()
    with pytest.raises(licences.NoLicence, match=file):
        licences.write_licences(tmp_path, ROOT / "assets" / "fonts")


def test_each_library_has_a_licence_and_each_text_has_a_library():
    libraries = licences.LIBRARIES.values()
    assert all(library.get("texts") or library["package"] in ("numpy", "pillow") for library in libraries)
    named = {text for library in libraries for text in library.get("texts", ())}
    assert named == {path.name for path in licences.TEXTS.glob("*.txt")}
