"""Results as one page that needs no other file. The templates draw the charts, in HTML and SVG."""

from base64 import b64encode
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path

from estoc.sim.results import Results
from estoc.sim.tournament import Standing, Tournament
from estoc.text import printable

_MARK = '<meta name="generator" content="estoc sim">'


def is_report(path: Path) -> bool:
    """Whether a file is an earlier report, which a new one may replace."""
    with path.open("rb") as file:
        return _MARK.encode() in file.read(400)


def report_page(results: Results, picture: bytes, colours: Mapping[str, tuple[int, int, int]]) -> str:
    """A run's page, given a PNG of the whole map and each team's colour."""
    totals, terrain = results.whole, results.setup.scenario.terrain
    return _render(
        "run",
        results=results,
        totals=totals,
        title=results.setup.scenario.title or "Untitled map",
        colours={team: "#{:02x}{:02x}{:02x}".format(*colour) for team, colour in colours.items()},
        picture=b64encode(picture).decode(),
        width=len(terrain[0]),
        height=len(terrain),
        steps=sum(totals.steps.values(), Counter()),
        falls=sum(totals.falls.values(), Counter()),
    )


def tournament_page(contest: Tournament, standings: Sequence[Standing]) -> str:
    """A tournament's page."""
    return _render("tournament", contest=contest, standings=standings)


def _render(template: str, **fields: object) -> str:
    import jinja2

    templates = jinja2.Environment(
        loader=jinja2.PackageLoader("estoc.sim"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: printable(value) if type(value) is str else value,
    )
    templates.filters["percent"] = lambda share: f"{share:.1%}"
    return templates.get_template(f"{template}.html.jinja").render(fields)
