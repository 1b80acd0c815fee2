"""`estoc check CAMPAIGN`: every problem of a campaign and of its maps."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from estoc.cli.common import list_problems, out
from estoc.content.campaigns.checking import check_campaign
from estoc.text import printable, tr


def report_on_campaign(name: str, path: Path, ruleset: str | None, folders: Sequence[Path], *, as_json: bool) -> bool:
    """List a campaign's problems, and return whether it can be played."""
    problems = check_campaign(path, ruleset, folders)
    errors = sum(problem.severity == "error" for problem in problems)
    list_problems(problems)
    if as_json:
        print(json.dumps({"problems": list(map(asdict, problems))}))
    elif errors:
        out.print(printable(tr("{name}: cannot be played. Errors: {count}.", name=name, count=errors)), soft_wrap=True)
    else:
        verdict = tr("{name}: ready to play. Warnings: {count}.", name=name, count=len(problems))
        out.print(printable(verdict), soft_wrap=True)
    return not errors
