"""Build the game for players who have no Python: a folder and an archive in dist/, for the system that this runs on.

python tools/run.py tool build_app
"""

import os
import platform
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pygame
from app.licences import NoLicence, write_licences
from PIL import Image

from estoc.ui.art.emblem import emblem

ROOT = Path(__file__).resolve().parents[1]
RECIPE, WORK, DIST = ROOT / "tools" / "app", ROOT / "build" / "app", ROOT / "dist"
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
MOST_MEGABYTES = 100
ICON_SIDE = 512
WITH_DEBUG_SYMBOLS = ("libpython*", "**/lib-dynload/*.so", "msgspec/*.so", "numpy/*/*.so", "PIL/*.so", "zstandard/*.so")
"""Only these are stripped: `strip` can damage the libraries that wheels bundle."""
COMMAND = {"windows": "estoc.exe", "macos": "Estoc.app/Contents/MacOS/estoc"}.get(SYSTEM, "estoc")
TRIALS = (
    "new kit",
    "check kit",
    "render ford -o ford.png",
    "sim duel --battles 2 --report sim.html",
    "prices --fit --map duel --battles 2",
)
TOURNAMENT = "tournament random greedy --map duel --battles 2 --json"


def draw_icon():
    icon = WORK / "estoc.png"
    Image.frombytes("RGBA", (ICON_SIDE, ICON_SIDE), pygame.image.tobytes(emblem(ICON_SIDE), "RGBA")).save(icon)
    return icon


def freeze(icon):
    """Run PyInstaller, and return what it built."""
    places = ["--workpath", WORK / "work", "--distpath", WORK / "built"]
    command = [sys.executable, "-m", "PyInstaller", "--log-level=ERROR", *places, RECIPE / "estoc.spec", "--", icon]
    if subprocess.call(command, cwd=RECIPE.parent):
        sys.exit("PyInstaller failed. On Linux it needs binutils, and a Python with a shared library.")
    return WORK / "built"


def gather(built, icon, folder):
    """Lay out what a player gets."""
    if SYSTEM == "macos":
        folder.mkdir()
        shutil.move(built / "Estoc.app", folder)
    else:
        shutil.move(built / "estoc", folder)
    if SYSTEM == "linux":
        shutil.copy(icon, folder)
        libraries = [path for pattern in WITH_DEBUG_SYMBOLS for path in (folder / "_internal").glob(pattern)]
        subprocess.run(["strip", "--strip-unneeded", *libraries], check=True)
    shutil.copy(RECIPE / "README.txt", folder)
    try:
        write_licences(folder, fonts=ROOT / "assets" / "fonts")
    except NoLicence as error:
        sys.exit(str(error))


def try_out(folder):
    """Run the app, since a module that was wrongly left out fails only when it is imported."""
    app, python = [folder / COMMAND], [sys.executable, "-m", "estoc"]
    for trial in TRIALS:
        output_of(app, trial)
    if output_of(app, f"{TOURNAMENT} --report tournament.html") != output_of(python, TOURNAMENT):
        sys.exit(f"The app and Python differ at: estoc {TOURNAMENT}\nSee tools/app/scipy_subset.py.")


def output_of(program, arguments):
    """What a command prints. If it fails, so does the build."""
    environment = os.environ | {"ESTOC_HOME": str(WORK / "home")}
    run = subprocess.run([*program, *arguments.split()], cwd=WORK, env=environment, capture_output=True)
    if run.returncode:
        sys.exit(f"{program[0]} fails at: estoc {arguments}\n{run.stderr.decode(errors='replace')}")
    return run.stdout


def megabytes(folder):
    return sum(path.lstat().st_size for path in folder.rglob("*") if not path.is_dir()) / 1e6


def main():
    folder = DIST / f"estoc-{version('estoc')}-{SYSTEM}-{platform.machine().lower()}"
    for old in (WORK, folder):
        if old.exists():
            shutil.rmtree(old)
    WORK.mkdir(parents=True)
    DIST.mkdir(exist_ok=True)
    icon = draw_icon()
    gather(freeze(icon), icon, folder)
    try_out(folder)
    # A zip would lose the links between libraries.
    archive = shutil.make_archive(str(folder), "zip" if SYSTEM == "windows" else "gztar", DIST, folder.name)
    print(f"{folder}: {megabytes(folder):.1f} MB\n{archive}: {Path(archive).stat().st_size / 1e6:.1f} MB")
    if megabytes(folder) >= MOST_MEGABYTES:
        sys.exit(f"The app works, but should stay under {MOST_MEGABYTES} MB. See docs/app.md.")


if __name__ == "__main__":
    main()
