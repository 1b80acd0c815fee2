"""`estoc sim`: headless battles."""

import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from estoc.cli.campaign_flags import ONLY_FOR_A_MAP, DeadlyFlag, DifficultyFlag, named_campaign, refuse_flags
from estoc.cli.common import ArmyFlag, JsonFlag, OptionFlag, RulesetFlag, RulesFlag, pairs
from estoc.cli.sim_campaign import sim_campaign
from estoc.cli.sim_flags import (
    ClusterFlag,
    JobsFlag,
    check_workers,
    flag,
    refuse_conflicts,
)
from estoc.cli.sim_map import Outputs, sim_map
from estoc.errors import UsageError
from estoc.sim.campaigns import CampaignRequest
from estoc.sim.runner import Runner
from estoc.sim.schedule import make_schedule
from estoc.sim.sweeps import Sweep, sweep
from estoc.sim.workers import all_cores
from estoc.text import phrase
from estoc.world.setup import Setup

MOST_BATTLES = 10**9


def sim(
    map: Annotated[
        str, typer.Argument(metavar="MAP", help="A Tiled map, a shipped one's name, PACK/MAP, or a campaign.")
    ],
    battles: Annotated[int, flag("N", "How many seeds to play.", min=1, max=MOST_BATTLES)] = 100,
    ruleset: RulesetFlag = None,
    seed: Annotated[int, flag("N", "The same seed gives the same run.")] = 1,
    ai: Annotated[
        list[str] | None, flag("TEAM=PLAYER", "gentle, greedy (default), tactician, master, random or module:Class.")
    ] = None,
    jobs: JobsFlag = None,
    as_json: JsonFlag = False,
    rules: RulesFlag = None,
    option: OptionFlag = None,
    army: ArmyFlag = None,
    against: Annotated[
        Path | None, flag("FOLDER", "Play each seed again with these rules in place of --rules.")
    ] = None,
    vary: Annotated[list[str] | None, flag("KEY=A,B,C", "Play each seed with each value of a number.")] = None,
    swap: Annotated[bool, typer.Option("--swap", help="Play each seed from both sides.")] = False,
    expect: Annotated[list[str] | None, flag("TEAM=45..55", "Fail unless a win rate is in this range.")] = None,
    out: Annotated[Path | None, flag("FILE", "Write a row for each battle, as .csv or .jsonl.")] = None,
    resume: Annotated[bool, typer.Option("--resume", help="Finish the run that --out holds.")] = False,
    report: Annotated[Path | None, flag("FILE.html", "Write a page with charts and heat maps.")] = None,
    only: Annotated[int | None, flag("N", "Play just this battle of the run.", min=1, max=MOST_BATTLES)] = None,
    log: Annotated[bool, typer.Option("--log", help="Tell one battle in words: the first, or --only.")] = False,
    save: Annotated[Path | None, flag("FILE", "Save one battle for `estoc replay`: the first, or --only.")] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace files that already exist.")] = False,
    cluster: ClusterFlag = None,
    difficulty: DifficultyFlag = None,
    deadly: DeadlyFlag = False,
    tries: Annotated[int | None, flag("N", "For a campaign: tries at each chapter; 1 by default.", min=1)] = None,
) -> None:
    """Play many battles, or a campaign many times, without a display, and give the figures."""
    players, options, folders = pairs("--ai", ai), pairs("--option", option), tuple(rules or ())
    if campaign := named_campaign(map):
        comparing = {"--army": army, "--against": against, "--vary": vary, "--swap": swap, "--expect": expect}
        writing = {"--out": out, "--resume": resume, "--report": report, "--only": only, "--log": log, "--save": save}
        refuse_flags({**comparing, **writing, "--cluster": cluster}, ONLY_FOR_A_MAP)
        request = CampaignRequest(
            campaign, ruleset, folders, (*options.items(),), (*players.items(),), seed, difficulty, deadly, tries or 1
        )
        raise typer.Exit(sim_campaign(request, battles, jobs or all_cores(), as_json=as_json))
    for_campaigns = {"--difficulty": difficulty, "--deadly": deadly, "--tries": tries}
    refuse_flags(for_campaigns, phrase("{flag} is only for a campaign."))
    refuse_conflicts((vary and against, "--vary and --against each make a comparison. Make one at a time."))
    check_workers(jobs, cluster)
    armies, outputs = pairs("--army", army), Outputs(as_json, out, resume, report, only, log, save, force)
    outputs.check(map, armies.values())
    with redirect_stdout(sys.stderr):
        load = partial(Setup.load, map, options=options, armies=armies)
        setup = load(ruleset, folders)
        values = _against(setup, folders, against, load(setup.ruleset_name, against)) if against else None
        runner = Runner(make_schedule(setup, players, seed, battles, values or _sweep(setup, vary), swap=swap))
    raise typer.Exit(sim_map(runner, setup, pairs("--expect", expect), outputs, jobs, cluster))


def _sweep(setup: Setup, vary: Sequence[str] | None) -> Sweep | None:
    if not vary:
        return None
    if len(vary) > 1:
        raise UsageError("--vary takes one key a run. Fix the others in a --rules folder.")
    [(key, values)] = pairs("--vary", vary).items()
    return sweep(setup, key, [value.strip() for value in values.split(",")])


def _against(setup: Setup, rules: Sequence[Path], folder: Path, other: Setup) -> Sweep:
    """Two sets of rules as the two values of a sweep."""
    if setup.placements.keys() != other.placements.keys():
        raise UsageError(f"--against: under {folder} the units have other names, and cannot be compared.")
    first = " + ".join(map(str, rules)) or "as they are"
    return Sweep("rules", {first: setup, str(folder) + " again" * (str(folder) == first): other})
