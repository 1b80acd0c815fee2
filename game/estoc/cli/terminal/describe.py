"""What a team knows, put into lines."""

from collections.abc import Iterator

from estoc.grid.cells import COMPASS, Cell
from estoc.resolver.api.options import Option
from estoc.text import Text, say, team_name, tr, unit_name
from estoc.world.views.unit_view import UnitView
from estoc.world.views.view import View


def cell_text(cell: Cell) -> str:
    """A cell as it is typed."""
    return f"{cell[0]},{cell[1]}"


def entry(term: str | Text, value: str | Text) -> str:
    """A term and its value, with the colon that the language wants."""
    return tr("{term}: {value}", term=term, value=value)


def unit_line(view: View, unit: UnitView) -> str:
    """A unit's name, cell, facing, gauges and statuses."""
    ruleset = view.ruleset
    kind = say(ruleset.roster[unit.kind].title or unit.kind)
    team = team_name(unit.team)
    who = tr(
        "{unit} ({team}, {kind}) at {cell}", unit=unit_name(unit.name), team=team, kind=kind, cell=cell_text(unit.cell)
    )
    if not unit.standing:
        return f"{who}, {tr('down')}"
    facts = [tr("facing {direction}", direction=say(COMPASS[unit.direction]))]
    facts += [f"{tr(ruleset.data.gauges[name].title)} {left}/{full}" for name, (left, full) in unit.gauges.items()]
    facts += [tr(ruleset.statuses[name].title) + f" {level}" * (level > 1) for name, level in unit.statuses.items()]
    marks = {
        tr("hidden"): unit.hidden,
        tr("leader"): unit.leader,
        tr("hero"): unit.hero,
        tr("captive"): unit.captive,
        tr("alarmed"): unit.alarmed,
    }
    carried = (tr("carries {item}", item=say(item)) for item in unit.items)
    return ", ".join([who, *facts, *(mark for mark, applies in marks.items() if applies), *carried])


def units_in_sight(view: View) -> Iterator[str]:
    """Everyone in sight in turn order, then what else is on the board."""
    order = view.order
    for unit in sorted(view.units, key=lambda unit: order.index(unit.name) if unit.name in order else len(order)):
        yield unit_line(view, unit)
    for name, cell in view.last_seen.items():
        yield tr("{unit} was last seen at {cell}", unit=name, cell=cell_text(cell))
    for prop in view.props:
        yield tr("{thing} at {cell}", thing=prop.title, cell=cell_text(prop.cell))


def sheet(view: View, name: str) -> Iterator[str]:
    """A unit's whole sheet, with its zone and cone."""
    yield unit_line(view, view.unit(name))
    for line in view.card(name):
        working = " ".join(f"{value:+} {tr(label)}" for label, value in line.parts) if len(line.parts) > 1 else ""
        yield f"  {entry(line.title, line.value)}" + "".join(f" ({note})" for note in (working, *line.notes) if note)
    yield tr("Zone: {cells}", cells=" ".join(map(cell_text, sorted(view.aggro_zone(name)))) or "–")
    yield tr("Cone: {cells}", cells=" ".join(map(cell_text, sorted(view.cone(name).inside))) or "–")


def title_of(view: View, option: Option) -> str:
    """An option's name."""
    term = view.ruleset.verbs.get(option.verb)
    return str(option.title) if option.title else tr(term.title) if term else option.verb


def rulebook_lines(view: View) -> Iterator[str]:
    """The ruleset in brief."""
    ruleset = view.ruleset
    for table in ruleset.rulebook():
        yield entry(table.title, table.text or "")
        for row in table.rows:
            yield "  " + ", ".join(f"{column} {value}" for column, value in zip(table.columns, row, strict=False))
    for term in (*ruleset.verbs.values(), *ruleset.statuses.values()):
        yield entry(say(term.title), say(term.text))
