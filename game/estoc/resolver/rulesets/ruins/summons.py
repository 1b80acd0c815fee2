"""Conjured things: units of their maker's team, for a few turns."""

from math import dist

from estoc.grid.cells import Cell, neighbours
from estoc.resolver.api.options import Exchange
from estoc.resolver.rulesets.ruins.data import CONJURED, RuinsField, RuinsFighter, Spell
from estoc.resolver.rulesets.ruins.names import Kind
from estoc.resolver.rulesets.ruins.state import Summoned
from estoc.text import say


def room_beside(field: RuinsField, maker: RuinsFighter, foe: RuinsFighter) -> list[Cell]:
    """The cells next to a foe that seem free, nearest to the maker first."""
    board = field.board
    taken = {each.cell for each in (maker, *field.allies(maker), *field.foes(maker))}
    cells = (cell for cell in neighbours(foe.cell) if cell not in taken and board.terrain(cell).passable)
    beside = (cell for cell in cells if board.reaches(cell, foe.cell, 1))
    return sorted(beside, key=lambda cell: dist(cell, maker.cell))


def conjure(field: RuinsField, maker: RuinsFighter, spell: Spell, foe: RuinsFighter) -> Exchange[bool]:
    """Bring the spell's creation up beside a foe. Returns whether there proved to be room."""
    for cell in room_beside(field, maker, foe):
        if thing := (yield from field.conjure(spell.conjures, maker, cell)):
            break
    else:
        field.tell(Kind.FIZZLE, say("{unit}'s creation finds no room to take shape"), maker)
        return False
    thing.get(Summoned).maker, thing.get(Summoned).magic = maker.name, maker.sheet.magic
    field.tell(Kind.CONJURE, say("{unit} conjures {other}"), maker, thing, motion="spell")
    field.set_status(thing, CONJURED, spell.turns, quietly=True)
    field.turn_to(thing, foe.cell)
    return True


def age(field: RuinsField, thing: RuinsFighter) -> None:
    """One of its turns has passed. After the last it is gone."""
    if turns := thing.statuses[CONJURED] - 1:
        field.set_status(thing, CONJURED, turns)
    else:
        field.dismiss(thing)


def fade_without_maker(field: RuinsField, thing: RuinsFighter) -> None:
    """Remove a conjured unit if its maker is no longer standing on its side."""
    if not any(ally.name == thing.get(Summoned).maker for ally in field.allies(thing)):
        field.dismiss(thing)
