"""Break the rules on purpose, one small change at a time, and list the changes that no test notices.

python tools/run.py tool mutate PACKAGE [--count 30] [--seed 1]

PACKAGE is a folder of game/estoc, such as `world/systems` or `resolver/rulesets/steel`.
A copy is changed, never the checkout.
"""

import argparse
import ast
import os
import random
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
SWAPS = {
    ast.Lt: ast.LtE,
    ast.LtE: ast.Lt,
    ast.Gt: ast.GtE,
    ast.GtE: ast.Gt,
    ast.Eq: ast.NotEq,
    ast.NotEq: ast.Eq,
    ast.Add: ast.Sub,
    ast.Sub: ast.Add,
    ast.And: ast.Or,
    ast.Or: ast.And,
}
NOT_RULES = ("messages", "rulebook", "unit_card")


def operators(tree):
    """Each node whose operator can be swapped for its near miss."""
    for node in ast.walk(tree):
        operator = node.ops[0] if isinstance(node, ast.Compare) else getattr(node, "op", None)
        if type(operator) in SWAPS:
            yield node


def mutated(source, index):
    """The source with one operator swapped, and a line that tells of it."""
    tree = ast.parse(source)
    node = list(operators(tree))[index]
    before = ast.unparse(node)
    if isinstance(node, ast.Compare):
        node.ops[0] = SWAPS[type(node.ops[0])]()
    else:
        node.op = SWAPS[type(node.op)]()
    return ast.unparse(tree), f"{node.lineno}: {before}  ->  {ast.unparse(node)}"


def tests_for(package):
    if package.startswith("resolver"):
        return [f"tests/{package}"]
    return ["tests/grid", "tests/world", "tests/ai"]


def is_noticed(copy, package):
    command = [sys.executable, "-B", "-m", "pytest", "-qx", "-p", "no:cacheprovider", *tests_for(package)]
    environment = {**os.environ, "PYTHONPATH": str(copy / "game")}
    try:
        return subprocess.run(command, cwd=copy, env=environment, capture_output=True, timeout=120).returncode != 0
    except subprocess.TimeoutExpired:
        return True


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("package")
    parser.add_argument("--count", type=int, default=30)
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(shutil.copytree(ROOT, Path(folder, "estoc"), ignore=shutil.ignore_patterns(".*", "__pycache__")))
        if is_noticed(copy, asked.package):
            sys.exit("The tests fail before any change.")
        files = sorted(
            path for path in (copy / "game/estoc" / asked.package).glob("*.py") if path.stem not in NOT_RULES
        )
        sources = {path: path.read_text(encoding="utf-8") for path in files}
        places = [(path, n) for path in files for n, _ in enumerate(operators(ast.parse(sources[path])))]
        chosen, missed = random.Random(asked.seed).sample(places, min(asked.count, len(places))), 0
        for path, index in chosen:
            changed, account = mutated(sources[path], index)
            path.write_text(changed, encoding="utf-8")
            if not is_noticed(copy, asked.package):
                missed += 1
                print(f"{path.relative_to(copy)}:{account}", flush=True)
            path.write_text(sources[path], encoding="utf-8")
    print(f"{len(chosen) - missed} of {len(chosen)} changes were noticed.")


if __name__ == "__main__":
    main()
