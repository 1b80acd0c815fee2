"""A run's results as tables for the terminal."""

from rich.table import Table

from estoc.cli.common import out
from estoc.sim.results import Results
from estoc.sim.tally import Tally, wilson
from estoc.text import printable


def print_results(results: Results) -> None:
    """Who won, how long it took, and what each unit did."""
    setup, tally = results.setup, results.whole
    title = f"{setup.scenario.title or 'The map'} under {setup.ruleset_name}"
    out.print(printable(f"{title}: {tally.battles} battles from seed {results.plan.seed}"), style="bold")
    if not tally.battles:
        return
    endings = ", ".join(f"{reason} {battles}" for reason, battles in sorted(tally.endings.items()))
    length = f"{tally.mean_rounds:.1f} ± {tally.rounds_margin:.1f} rounds"
    span = f"from {min(tally.lengths)} to {max(tally.lengths)}"
    out.print(f"A battle lasts {length} ({span}). Endings: {endings}.", soft_wrap=True)
    for table in (_wins(results), _sweep(results), _units(tally), _mechanics(tally)):
        if table.row_count:
            out.print()
            out.print(table)


def _table(*headings: str, words: tuple[int, ...] = (0,)) -> Table:
    table = Table(box=None, pad_edge=False)
    for index, heading in enumerate(headings):
        table.add_column(printable(heading), justify="left" if index in words else "right", overflow="fold")
    return table


def _rate(wins: int, tally: Tally) -> tuple[str, str]:
    low, high = wilson(wins, tally.battles)
    return f"{tally.mean(wins):.1%}", f"{low:.1%} to {high:.1%}"


def _wins(results: Results) -> Table:
    tally = results.whole
    traded = results.plan.trades_players
    table = _table("team", "player", "wins", "rate", "95% interval", words=(0, 1))
    lines = [(team, "each in turn" if traded else results.players[team], wins) for team, wins in tally.wins.items()]
    lines += [("either", player, wins) for player, wins in tally.player_wins.items() if traded]
    for team, player, wins in (*lines, ("draws", "", tally.draws)):
        table.add_row(printable(team), printable(player), str(wins), *_rate(wins, tally))
    return table


def _sweep(results: Results) -> Table:
    table = _table(results.plan.varied, "winner", "wins", "rate", "95% interval", "draws", "rounds", words=(0, 1))
    for value, tally in results.by_value.items():
        first, last = printable(value), (str(tally.draws), f"{tally.mean_rounds:.1f}")
        for team, wins in results.contenders(tally):
            table.add_row(first, printable(team), str(wins), *_rate(wins, tally), *last)
            first, last = "", ("", "")
    return table


def _units(tally: Tally) -> Table:
    table = _table("unit", "team", "dealt", "taken", "survives", "uses in a battle", words=(0, 1, 5))
    for name, unit in tally.units.items():
        # No-break spaces keep each figure on the line of its mechanic.
        uses = ", ".join(f"{kind}\N{NO-BREAK SPACE}{tally.mean(times):.2f}" for kind, times in unit.uses.most_common())
        damage = (f"{tally.mean(unit.dealt):.1f}", f"{tally.mean(unit.taken):.1f}")
        table.add_row(printable(name), printable(unit.team), *damage, f"{tally.mean(unit.survived):.0%}", uses)
    return table


def _mechanics(tally: Tally) -> Table:
    table = _table("mechanic", "in all", "in a battle")
    for kind, times in tally.counts.items():
        if times:
            table.add_row(kind, str(times), f"{tally.mean(times):.2f}")
    return table
