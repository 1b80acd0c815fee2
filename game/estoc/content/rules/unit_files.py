"""What a unit file may take from another unit: its sheet, with `like`, and its picture under the other rulesets."""

from collections.abc import Collection, Sequence

from estoc.content.formats.toml_files import Source, Table, laid_over
from estoc.errors import did_you_mean
from estoc.resolver.api.schema import Fault
from estoc.text import tr

_LONGEST_CHAIN = 20


def merged(sources: Sequence[Source]) -> Table:
    """Each source laid over the last. A unit that is `like` another starts afresh, without what came before."""
    data: Table = {}
    for table in (source.nested() for source in sources):
        for name in table.keys() & data.keys():
            afresh = {kind for kind, sheet in units_in(table[name]).items() if sheet.get("like", kind) != kind}
            if afresh & units_in(data[name]).keys():
                kept = {kind: sheet for kind, sheet in data[name]["units"].items() if kind not in afresh}
                data[name] = data[name] | {"units": kept}
        data = laid_over(data, table)
    return data


def units_in(tables: object) -> dict[str, Table]:
    """The unit tables in a ruleset's data, which is not checked yet."""
    units = tables.get("units") if isinstance(tables, dict) else None
    return {kind: sheet for kind, sheet in units.items() if isinstance(sheet, dict)} if isinstance(units, dict) else {}


def with_likes(tables: Table, shared: Collection[str]) -> tuple[Table, list[Fault]]:
    """A ruleset's data with every `like` of a unit followed, and the faults of those that lead nowhere."""
    units, faults = units_in(tables), []
    whole = {}
    for kind in (kind for kind, sheet in units.items() if "like" in sheet):
        chain, fault = _chain(kind, units)
        faults += [Fault(("units", kind, "like"), fault)] if fault else []
        sheet: Table = {"stands_in": chain[-1]} if chain[-1] in shared and kind not in shared else {}
        for each in reversed(chain):
            sheet = laid_over(sheet, units[each])
        if chain[1:] and "title" not in units[kind]:
            sheet["title"] = kind.replace("-", " ").capitalize()
        whole[kind] = {key: value for key, value in sheet.items() if key != "like"}
    return tables | {"units": tables["units"] | whole} if whole else tables, faults


def with_own_pictures(data: Table, rulesets: Sequence[str]) -> Table:
    """Give each ruleset the units that have a picture of their own in another. They play as their stand-ins."""
    data = dict(data)
    for kind, sheet in [each for name in rulesets for each in units_in(data[name]).items()]:
        look = sheet.get("look")
        if not (isinstance(look, dict) and look.get("image")):
            continue
        own = {key: sheet[key] for key in ("title", "text", "stands_in") if key in sheet}
        for name in rulesets:
            units = units_in(data[name])
            if kind not in units and (model := units.get(str(sheet.get("stands_in")))):
                guest = laid_over(model, own | {"cost": 0, "look": {"image": look["image"]}})
                data[name] = laid_over(data[name], {"units": {kind: guest}})
    return data


def _chain(kind: str, units: dict[str, Table]) -> tuple[list[str], str]:
    """A unit, the one that it is like, and so on; and what is wrong, if anything."""
    chain = [kind]
    while (model := str(units[chain[-1]].get("like", chain[-1])).strip().casefold()) != chain[-1]:
        if model not in units:
            advice = did_you_mean(model, units.keys() - {kind})
            return chain, tr('"{name}" is unknown. {advice}', name=model, advice=advice)
        if model in chain or len(chain) > _LONGEST_CHAIN:
            return chain, tr("it leads round in a circle, or too far: {names}.", names=", ".join([*chain, model]))
        chain.append(model)
    return chain, ""
