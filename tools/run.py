"""Set up Estoc's own environment in `.venv`, then run something in it.

python tools/run.py                  open the game
python tools/run.py test [ARGS]      run the tests; ARGS go to pytest
python tools/run.py lint             run ruff, mypy and import-linter
python tools/run.py tool NAME [ARGS] run another script of this folder, such as bench
python tools/run.py ARGS             anything else goes to `estoc`
"""

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
ENVIRONMENT = ROOT / ".venv"
SCRIPTS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
PYTHON = SCRIPTS / ("python.exe" if os.name == "nt" else "python")
CONSTRAINTS = Path("tools", "constraints.txt")
EXTRA_FOR_FLAG = {"--report": "report", "--cluster": "cluster"}
EXTRAS_FOR_TOOL = {"build_app": ["app"], "wine": []}


def prepare(extras):
    """Install what is missing. A stamp for each extra spares later runs the wait."""
    recipe = b"".join([str(ROOT).encode(), *((ROOT / name).read_bytes() for name in ("pyproject.toml", CONSTRAINTS))])
    stamp = hashlib.sha256(recipe).hexdigest()
    stamps = [ENVIRONMENT / f"installed-{extra}" for extra in ("game", *extras)]
    if PYTHON.exists() and all(path.exists() and path.read_text() == stamp for path in stamps):
        return
    print(f"Installing into {ENVIRONMENT}. This happens once.", file=sys.stderr)
    if not (PYTHON.exists() and (SCRIPTS / ("pip.exe" if os.name == "nt" else "pip")).exists()):
        set_up([sys.executable, "-m", "venv", "--clear", ENVIRONMENT], "On Debian or Ubuntu, install python3-venv.")
    project = f".[{','.join(extras)}]" if extras else "."
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    set_up([*pip, "--constraint", CONSTRAINTS, "--editable", project], "Check the network, and run this again.")
    point_to_the_game(ENVIRONMENT, ROOT / "game")
    for path in stamps:
        path.write_text(stamp)


def point_to_the_game(environment, game):
    """Make the editable install's path relative. It is written in UTF-8, which Python 3.11 misreads on Windows."""
    for file in environment.glob("[Ll]ib/**/site-packages/*estoc*.pth"):
        file.write_text(os.path.relpath(game.resolve(), file.parent.resolve()) + "\n", "utf-8")


def set_up(command, advice):
    # Standard output is kept for the command itself, which may be writing JSON.
    if subprocess.call(command, cwd=ROOT, stdout=sys.stderr):
        sys.exit(f"Setting up failed. {advice}")


def run(*command, cwd=None):
    """Run a command to its end. Ctrl-C is left to the command, which may have results to keep."""
    with subprocess.Popen(command, cwd=cwd) as child:
        previous = signal.signal(signal.SIGINT, signal.SIG_IGN)
        signal.signal(signal.SIGTERM, lambda *_: child.terminate())
        status = child.wait()
        signal.signal(signal.SIGINT, previous)
    return status


def lint():
    checks = (
        ["ruff", "check", "."],
        ["ruff", "format", "--check", "."],
        ["mypy", "--strict", "game"],
        ["lint-imports"],
    )
    return max(abs(run(SCRIPTS / tool, *arguments, cwd=ROOT)) for tool, *arguments in checks)


def main(arguments):
    if sys.version_info < (3, 11):  # noqa: UP036 (this script is what tells users of older Pythons)
        sys.exit("Estoc needs Python 3.11 or later.")
    command, rest = arguments[0] if arguments else "", arguments[1:]
    if command == "test":
        prepare(["dev"])
        return run(PYTHON, "-m", "pytest", *(rest or ["-n", "auto"]), cwd=ROOT)
    if command == "lint":
        prepare(["dev"])
        return lint()
    if command == "tool" and rest:
        prepare(EXTRAS_FOR_TOOL.get(rest[0], ["dev", "bench"]))
        return run(PYTHON, ROOT / "tools" / f"{rest[0]}.py", *rest[1:], cwd=ROOT)
    prepare([extra for flag, extra in EXTRA_FOR_FLAG.items() if any(each.startswith(flag) for each in arguments)])
    return run(SCRIPTS / "estoc", *arguments)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
