"""A generated field as a Tiled map: its tiles, its teams and its objective."""

from xml.etree.ElementTree import Element

from estoc.content.generator.chance import Chance
from estoc.content.generator.drafting import draft
from estoc.content.generator.painting import paint
from estoc.content.generator.plan import LEDGES, THINGS, Plan
from estoc.content.generator.recipe import Recipe
from estoc.content.generator.settings import settings
from estoc.content.maps.interpret.vocabulary import Property
from estoc.content.tiled_writing.elements import add_properties
from estoc.content.tiled_writing.maps import MapWriter


def map_file(recipe: Recipe) -> bytes:
    """The field's TMX file, which looks for its tilesets in a folder beside it."""
    plan, chance = draft(recipe), Chance(recipe.seed, recipe.look, "pictures")
    document = MapWriter(plan.look.tileset, plan.width, plan.height)
    _add_properties(document.root, _map_properties(plan, chance))
    for name, tiles in paint(plan, chance).items():
        _add_properties(document.add_tiles(name, tiles), {"storey": 1} if name == LEDGES else {})
    teams = settings().teams[: recipe.teams]
    if recipe.teams == 3:
        plan.seats = chance.shuffled(plan.seats)
    _add_units(document, plan, teams, Chance(recipe.seed, "band"))
    for cell, mark in plan.layers[THINGS].items():
        thing = plan.look.marks[mark].thing
        document.add_piece(THINGS, thing, thing, cell)
    if plan.zone:
        zone = document.add_rectangle("Zones", "Zone", min(plan.zone), max(plan.zone))
        _add_properties(zone, {"purpose": recipe.objective})
    return document.finished()


def _map_properties(plan: Plan, chance: Chance) -> dict[str, str | int]:
    goal = settings().objectives[plan.recipe.objective]
    return {
        "title": chance.pick(plan.look.titles),
        "briefing": goal.briefing,
        "objective": plan.recipe.objective,
        **({"objective_count": goal.count} if goal.count else {}),
        "tie_break": settings().tie_break,
        "made_with": plan.recipe.command,
    }


def _add_units(document: MapWriter, plan: Plan, teams: tuple[str, ...], chance: Chance) -> None:
    """Units of equal initiative play in the map's order, so each post begins with another team."""
    seats, band, names = list(zip(teams, plan.seats, strict=True)), [""], chance.shuffled(settings().names)
    for number, post in enumerate(settings().posts[: len(plan.seats[0].posts)]):
        band.append(chance.pick([unit for unit in post.units if unit not in band] or post.units))
        first = number % len(seats)
        for team, seat in seats[first:] + seats[:first]:
            unit = document.add_piece(team.capitalize(), "Unit", band[-1], seat.posts[number])
            unit.set("name", names.pop())
            leads = {"leader": True} if not number and plan.recipe.objective == "assassinate" else {}
            _add_properties(unit, {"team": team, "facing": seat.facing.name, **leads})
    for team in teams:
        document.layers[team.capitalize()].set("tintcolor", settings().tints[team])


def _add_properties(element: Element, values: dict[str, str | int]) -> None:
    add_properties(element, {name: Property(value) for name, value in values.items()})
