"""Write the prices that `estoc prices --fit` proposes into rules/, leaving all else in those files as it is.

estoc prices --ruleset steel --fit > steel.toml
python tools/apply_prices.py steel.toml
"""

import re
import sys
import tomllib
from pathlib import Path

RULES = Path(__file__).parents[1] / "rules"


def set_cost(files: list[Path], before: str, cost: int) -> None:
    """Replace the one `cost` in these files that follows the pattern `before`."""
    pattern = re.compile(rf"({before}cost = )\d+", re.MULTILINE)
    [file] = (file for file in files if pattern.search(file.read_text("utf-8")))
    file.write_text(pattern.sub(rf"\g<1>{cost}", file.read_text("utf-8"), count=1), "utf-8", newline="\n")


def apply(proposal: Path) -> None:
    """The file is named for its ruleset."""
    folder = RULES / proposal.stem
    for table, entries in tomllib.loads(proposal.read_text("utf-8")).items():
        for key, entry in entries.items():
            if table == "units":
                set_cost([folder / "units" / f"{key}.toml"], "^", entry["cost"])
                continue
            same_table = r"(?:(?!\[).*\n)*?"
            on_one_line, as_a_table = rf"^\[{table}\]\n{same_table}{key} = .*?\b", rf"^\[{table}\.{key}\]\n{same_table}"
            set_cost(sorted(folder.glob("*.toml")), f"(?:{on_one_line}|{as_a_table})", entry["cost"])


if __name__ == "__main__":
    for name in sys.argv[1:]:
        apply(Path(name))
