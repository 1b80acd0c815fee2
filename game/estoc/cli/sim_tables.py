"""A run's results as tables for the terminal."""

from rich.table import Table

from estoc.cli.common import how_many, out
from estoc.sim.results import Results
from estoc.sim.totals import Totals
from estoc.text import printable


def print_results(results: Results) -> None:
    """Who won, how long it took, and what each unit did."""
    setup, totals = results.setup, results.whole
    title = f"{setup.scenario.title or 'The map'} under {setup.ruleset_name}"
    heading = f"{title}: {how_many(totals.battles, 'battle')} from seed {results.schedule.seed}"
    out.print(printable(heading), style="bold")
    if not totals.battles:
        return
    endings = ", ".join(f"{reason} {battles}" for reason, battles in sorted(totals.endings.items()))
    length = f"{totals.mean_rounds:.1f} ± {totals.rounds_margin:.1f} rounds"
    span = f"from {min(totals.lengths)} to {max(totals.lengths)}"
    out.print(f"A battle lasts {length} ({span}). Endings: {endings}.", soft_wrap=True)
    out.print(f"Between humans, control would change hands {totals.hand_changes_a_round:.1f} times a round.")
    for table in (
        _wins(results),
        _sweep(results),
        _changes(results),
        _units(totals),
        _mechanics(totals),
        _triggers(totals),
    ):
        if table.row_count:
            out.print()
            out.print(table)
    if totals.never_fired:
        out.print(printable(f"Never fired: {', '.join(totals.never_fired)}."), soft_wrap=True)


def new_table(*headings: str, words: tuple[int, ...] = (0,)) -> Table:
    """A plain table whose columns hold figures, except those at the places in `words`."""
    table = Table(box=None, pad_edge=False)
    for index, heading in enumerate(headings):
        table.add_column(printable(heading), justify="left" if index in words else "right", overflow="fold")
    return table


def _rate(name: str, wins: int, totals: Totals) -> tuple[str, str]:
    low, high = totals.interval(name)
    return f"{totals.mean(wins):.1%}", f"{low:.1%} to {high:.1%}"


def _wins(results: Results) -> Table:
    totals = results.whole
    traded = results.schedule.trades_players
    table = new_table("team", "player", "wins", "rate", "95% interval", words=(0, 1))
    lines = [(team, "each in turn" if traded else results.players[team], wins) for team, wins in totals.wins.items()]
    lines += [("either", player, wins) for player, wins in totals.player_wins.items() if traded]
    for team, player, wins in (*lines, ("draws", "", totals.draws)):
        name = team if team in (*totals.wins, "draws") else player
        table.add_row(printable(team), printable(player), str(wins), *_rate(name, wins, totals))
    return table


def _sweep(results: Results) -> Table:
    table = new_table(
        results.schedule.varied, "winner", "wins", "rate", "95% interval", "draws", "rounds", words=(0, 1)
    )
    for value, totals in results.by_value.items():
        first, last = printable(value), (str(totals.draws), f"{totals.mean_rounds:.1f}")
        for team, wins in results.win_counts(totals):
            table.add_row(first, printable(team), str(wins), *_rate(team, wins, totals), *last)
            first, last = "", ("", "")
    return table


def _changes(results: Results) -> Table:
    first, *others = results.by_value or [""]
    table = new_table(f"against {first}", "winner", "points", "95% interval, corrected", "", words=(0, 1, 4))
    for value in others:
        for place, (name, _) in enumerate(results.win_counts(results.whole)):
            mean, (low, high) = results.difference(value, name)
            verdict = "wins more" if low > 0 else "wins less" if high < 0 else "no clear change"
            figures = (f"{100 * mean:+.1f}", f"{100 * low:+.1f} to {100 * high:+.1f}")
            table.add_row("" if place else printable(value), printable(name), *figures, verdict)
    return table


def _units(totals: Totals) -> Table:
    table = new_table("unit", "team", "dealt", "taken", "survives", "uses in a battle", words=(0, 1, 5))
    for name, unit in totals.units.items():
        # No-break spaces keep each figure on the line of its mechanic.
        uses = ", ".join(f"{kind}\N{NO-BREAK SPACE}{totals.mean(times):.2f}" for kind, times in unit.uses.most_common())
        damage = (f"{totals.mean(unit.dealt):.1f}", f"{totals.mean(unit.taken):.1f}")
        table.add_row(printable(name), printable(unit.team), *damage, f"{totals.mean(unit.survived):.0%}", uses)
    return table


def _mechanics(totals: Totals) -> Table:
    table = new_table("mechanic", "in all", "in a battle")
    for kind, times in totals.counts.items():
        if times:
            table.add_row(kind, str(times), f"{totals.mean(times):.2f}")
    return table


def _triggers(totals: Totals) -> Table:
    table = new_table("trigger", "in all", "battles")
    for name, times in totals.triggers.items():
        table.add_row(printable(name), str(times), f"{totals.mean(totals.fired_in[name]):.0%}")
    return table
