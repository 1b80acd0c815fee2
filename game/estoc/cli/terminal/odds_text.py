"""Options and their odds, put into lines."""

from collections.abc import Iterator

from estoc.cli.terminal.describe import cell_text, entry, title_of
from estoc.grid.paths import Route
from estoc.grid.provoking import Timing
from estoc.resolver.api.odds import Odds
from estoc.resolver.api.options import Option
from estoc.text import decimal, percent, tr
from estoc.world.views.view import View


def option_line(view: View, option: Option, *, defending: bool = False) -> str:
    """Its notation and name, its odds in brief, and what it costs and risks."""
    facts = [title_of(view, option)]
    if odds := option.odds():
        facts.append("≈ " * odds.estimate + _in_brief(odds, defending=defending))
    if option.detail:
        facts.append(str(option.detail()))
    if option.risk:
        facts.append(tr("if it loses: {odds}", odds=_in_brief(option.risk(), defending=True)))
    if option.cost and (cost := option.cost()):
        facts.append(tr("cost: {cost}", cost=cost))
    return f"{option}  ({tr('; ').join(filter(None, facts))})"


def explanation(view: View, option: Option, *, defending: bool) -> Iterator[str]:
    """An option in full: what it does, its sums, each amount of damage, each defence, and what would help."""
    yield option_line(view, option, defending=defending)
    if (term := view.ruleset.verbs.get(option.verb)) and term.text:
        yield tr(term.text)
    for each in option.sums() if option.sums else ():
        yield entry(f"{each.title} {each.total}", " ".join(f"{value:+} {tr(label)}" for label, value in each.parts))
    if (odds := option.odds()) and odds.wounds:
        yield tr("The roll succeeds {chance} of the time.", chance=percent(odds.chance))
        chances = (entry(str(amount), percent(chance)) for amount, chance in odds.damage.items())
        yield tr("Damage: {chances}", chances=", ".join(chances))
        for answer in odds.answers:
            met = tr(
                "works {works}, {mean} damage on average, {downed} to down",
                works=percent(answer.works),
                mean=decimal(answer.mean),
                downed=percent(answer.downed),
            )
            yield f"  {entry(title_of(view, Option(answer.verb)), met)}"
    yield from map(str, option.tips() if option.tips else ())


def route_lines(view: View, route: Route) -> Iterator[str]:
    """A path, and what it provokes."""
    yield tr("Path: {cells}. It costs {cost}.", cells=" ".join(map(cell_text, route.cells[1:])), cost=route.cost)
    if view.actions_after(0) and not view.actions_after(route.cost):
        yield tr("Walking this far gives up the attack.")
    if route.harmful:
        yield tr("It crosses ground that does harm.")
    for holder, cell, timing in route.provokes:
        if timing is Timing.PERHAPS:
            yield tr("The step to {cell} may offer {unit} a free attack.", cell=cell_text(cell), unit=holder)
        else:
            yield tr("The step to {cell} offers {unit} a free attack.", cell=cell_text(cell), unit=holder)
        if (attack := view.free_attack(holder, cell)) and (odds := attack.odds()):
            yield f"  {_in_brief(odds, defending=True)}"


def _in_brief(odds: Odds, *, defending: bool) -> str:
    if not odds.wounds:
        return percent(odds.chance)
    wound, downed, mean = percent(odds.wounded), percent(odds.downed), decimal(odds.mean)
    if defending:
        return tr(
            "{wound} to be wounded, {downed} to go down, {mean} on average", wound=wound, downed=downed, mean=mean
        )
    return tr("{wound} to wound, {downed} to down, {mean} on average", wound=wound, downed=downed, mean=mean)
