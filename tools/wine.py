"""Run the tests on a Windows Python under Wine.

python tools/run.py tool wine [ARGS]           the tests; ARGS go to pytest
python tools/run.py tool wine python ARGS      the Windows Python, such as on tools/build_app.py
python tools/run.py tool wine PROGRAM.exe ARGS any Windows program, such as the app

It needs Linux with `wine` and `micromamba`. The first run sets up build/wine; delete that folder to start afresh.
"""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
CONSTRAINTS = ROOT / "tools" / "constraints.txt"
FOLDER = ROOT / "build" / "wine"
PYTHON_HOME = FOLDER / "python"
PYTHON_VERSION = "3.12"
TEST_PACKAGES = ["hypothesis", "psutil", "pytest"]
# Pip chooses these by the system that it runs on, whatever --platform says.
WINDOWS_PACKAGES = ["colorama", "pefile", "pywin32-ctypes", "tzdata"]
# Wine reads a whole folder to find one name in it, so the folders of passed tests must not pile up.
TIDY = "--override-ini=tmp_path_retention_policy=failed"
WINE_SETTINGS = {
    "WINEPREFIX": str(FOLDER / "prefix"),
    "WINEDEBUG": "-all",
    # Off: two parts that Wine would download, its crash dialog, and its WMI, which crashes Python's `platform`.
    "WINEDLLOVERRIDES": "mscoree,mshtml,winedbg.exe,wbemprox=;ucrtbase=n,b",
}
SITE_CUSTOMIZE = """\
import _winapi, time

# Wine 8 lacks this, and `shutil` can do without it.
del _winapi.CopyFile2

# Windows's clock ticks 64 times a second, and Wine's far more often. Dask waits for ever to read it twice in one tick.
_exact_time = time.time
time.time = lambda: int(_exact_time() * 64) / 64
"""


def set_up():
    """Install Python, the packages and a Wine prefix, unless they are there for the same requirements."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    recipe = repr([CONSTRAINTS.read_text("utf-8"), project, SITE_CUSTOMIZE])
    stamp = FOLDER / "installed"
    if stamp.exists() and stamp.read_text("utf-8") == recipe:
        return
    print(f"Installing into {FOLDER}. This happens once.", file=sys.stderr)
    shutil.rmtree(PYTHON_HOME, ignore_errors=True)
    conda = ["micromamba", "create", "--quiet", "--yes", "--override-channels", "--channel=conda-forge"]
    subprocess.run([*conda, "--platform=win-64", "--prefix", PYTHON_HOME, f"python={PYTHON_VERSION}"], check=True)
    install_packages()
    if wine("reg", "add", r"HKCU\Software\Wine", "/v", "Version", "/d", "win10", "/f"):
        sys.exit("Wine does not start.")
    fill_gaps()
    stamp.write_text(recipe, "utf-8")


def fill_gaps():
    """Make Wine more like Windows. Its own C runtime lacks the complex numbers of NumPy."""
    (PYTHON_HOME / "Lib" / "site-packages" / "sitecustomize.py").write_text(SITE_CUSTOMIZE, "utf-8")
    runtime = FOLDER / "prefix" / "drive_c" / "windows" / "system32" / "ucrtbase.dll"
    runtime.unlink()  # Wine's own services may have it open.
    shutil.copyfile(PYTHON_HOME / "ucrtbase.dll", runtime)


def install_packages():
    packages = PYTHON_HOME / "Lib" / "site-packages"
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-compile", "--constraint", CONSTRAINTS]
    for_windows = ["--platform=win_amd64", f"--python-version={PYTHON_VERSION}", "--only-binary=:all:"]
    wanted = [f"{ROOT}[app,cluster,env]", *TEST_PACKAGES, *WINDOWS_PACKAGES]
    subprocess.run([*pip, *for_windows, "--target", packages, *wanted], check=True)
    # As an editable install does: the metadata stays, and the code is the checkout's.
    shutil.rmtree(packages / "estoc")
    (packages / "estoc.pth").write_text(os.path.relpath(ROOT / "game", packages), "utf-8")


def wine(*command):
    """Run a Windows program, and return its status. Its output is piped, since Python does not start on a file."""
    own = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    settings = WINE_SETTINGS | {"WINEPATH": f"Z:{PYTHON_HOME / 'Library' / 'bin'}"}
    streams = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(["wine", *command], env=own | settings, **streams) as child:
        child.stdin.close()
        while chunk := child.stdout.read1():
            sys.stdout.buffer.write(chunk)
            sys.stdout.flush()
    return child.returncode


def main(arguments):
    if missing := [name for name in ("wine", "micromamba") if not shutil.which(name)]:
        sys.exit(f"Install {' and '.join(missing)} first.")
    set_up()
    python = PYTHON_HOME / "python.exe"
    match arguments:
        case ["python", *rest]:
            return wine(python, *rest)
        case [program, *_] if program.endswith(".exe"):
            return wine(*arguments)
    return wine(python, "-m", "pytest", TIDY, *arguments)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
