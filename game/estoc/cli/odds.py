"""`estoc odds`: the exact damage of one blow."""

import json
from dataclasses import asdict
from fractions import Fraction
from pathlib import Path
from typing import Annotated

import typer
from rich.bar import Bar
from rich.table import Table

from estoc.cli.common import JsonFlag, OptionFlag, RulesetFlag, RulesFlag, complain, expanded, out, pairs
from estoc.content.rules.loading import load_rules
from estoc.content.rules.odds_cases import case_damage
from estoc.errors import FileError
from estoc.text import printable


def odds(
    cases: Annotated[list[Path], typer.Argument(metavar="CASE.toml...", help="Files that each describe a blow.")],
    as_json: JsonFlag = False,
    ruleset: RulesetFlag = None,
    rules: RulesFlag = None,
    option: OptionFlag = None,
) -> None:
    """Work out the exact damage of one blow."""
    in_force = load_rules(*rules or ())
    name = in_force.ruleset_name(ruleset) if ruleset else ""
    failed = False
    for path in map(Path, expanded(cases)):
        try:
            damage = case_damage(path, in_force, name, pairs("--option", option))
        except FileError as error:
            failed = True
            complain(error)
            if as_json:
                print(json.dumps({"problems": list(map(asdict, error.problems))}))
            continue
        if as_json:
            print(json.dumps({"damage": {str(amount): str(chance) for amount, chance in damage.items()}}))
        else:
            _draw_histogram(path, damage)
    raise typer.Exit(int(failed))


def _draw_histogram(path: Path, damage: dict[int, Fraction]) -> None:
    mean = sum(amount * chance for amount, chance in damage.items())
    out.print(f"{printable(str(path))}: {float(mean):.2f} damage on average", style="bold", soft_wrap=True)
    table = Table(box=None)
    for heading in ("damage", "chance", "at least", "", "exactly"):
        table.add_column(heading, justify="right", overflow="fold")
    tallest, at_least = float(max(damage.values())), Fraction(1)
    for amount, chance in damage.items():
        bar = Bar(tallest, 0, float(chance), width=24, color="yellow")
        table.add_row(str(amount), f"{float(chance):.2%}", f"{float(at_least):.2%}", bar, str(chance))
        at_least -= chance
    out.print(table)
