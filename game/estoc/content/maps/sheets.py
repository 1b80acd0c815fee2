"""The sheet of a placed unit under the ruleset being played."""

from typing import Any, NamedTuple

from estoc.content.formats.toml_files import laid_over
from estoc.content.maps.scenario import Placement
from estoc.content.rules.loading import Rules
from estoc.errors import FileError, did_you_mean
from estoc.resolver.api.schema import RuleError
from estoc.text import tr


class UnitSheet(NamedTuple):
    """A unit of the ruleset's own roster, and its sheet with the map's changes."""

    kind: str
    sheet: Any


def sheet_for(rules: Rules, ruleset_name: str, placement: Placement) -> UnitSheet:
    """The sheet for a placed unit, or for its stand-in. The error names the unit; the caller names the file."""
    ruleset = rules.ruleset(ruleset_name)
    kind = placement.unit if placement.unit in ruleset.roster else rules.unit_kinds.get(placement.unit, "")
    if kind not in ruleset.roster:
        advice = did_you_mean(placement.unit, ruleset.roster)
        raise FileError(
            tr(
                'unit "{name}": {ruleset_name} has no unit "{unit}". {advice}',
                name=placement.name,
                ruleset_name=ruleset_name,
                unit=placement.unit,
                advice=advice,
            )
        )
    changes = placement.sheets.get(ruleset_name)
    if not changes:
        return UnitSheet(kind, ruleset.roster[kind])
    try:
        return UnitSheet(kind, ruleset.read_sheet(laid_over(ruleset.data.units[kind], changes)))
    except RuleError as error:
        raise FileError(
            *(tr('unit "{name}": {line}', name=placement.name, line=line) for line in str(error).splitlines())
        ) from None
