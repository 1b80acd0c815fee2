"""A path on the board, with a warning on each step that provokes."""

from estoc.grid.cells import Cell
from estoc.grid.paths import Route
from estoc.grid.provoking import Timing
from estoc.resolver.api.options import Option
from estoc.text import tr
from estoc.ui.battle.board.marks import Marks, Tag
from estoc.ui.battle.board.painter import BLOOD, CHALK, GOLD
from estoc.ui.battle.input.click_map import ClickMap
from estoc.ui.battle.known_state import KnownState
from estoc.ui.battle.panels.appraisal import Appraiser, outlook


def mark_route(
    marks: Marks, click_map: ClickMap, route: Route, appraise: Appraiser, known: KnownState
) -> tuple[str, bool]:
    """Returns a remark on what the route risks, and whether it risks anything."""
    marks.path = route.cells
    if click_map.unit.hidden:
        return _mark_sneaking(marks, click_map, route, known)
    holders = []
    for holder, cell, timing in route.provokes:
        if attack := click_map.free_attack(holder, cell):
            holders.append(holder)
            marks.warnings.append(cell)
            marks.tags.append(Tag(cell, _warning(holder, timing, attack, appraise), BLOOD))
    if holders:
        return tr("The way there offers a free attack to {units}.", units=", ".join(dict.fromkeys(holders))), True
    marks.tags.append(_cost(click_map, route))
    return tr("The way there offers no free attack."), False


def _cost(click_map: ClickMap, route: Route) -> Tag:
    words = tr("Move {cost} of {movement}", cost=route.cost, movement=click_map.view.movement_left)
    left = click_map.view.actions_after(route.cost)
    if left >= click_map.view.actions_after(0):
        return Tag(route.cells[-1], words, CHALK, "boot")
    loss = tr("Attacks left from here: {count}", count=left) if left else tr("Too far to attack this turn")
    return Tag(route.cells[-1], f"{words}\n{loss}", GOLD, "boot")


def first_attack(click_map: ClickMap, route: Route) -> tuple[str, Option] | None:
    """The first free attack that a route offers, and who would make it."""
    attacks = ((holder, click_map.free_attack(holder, cell)) for holder, cell, _ in route.provokes)
    return next(((holder, attack) for holder, attack in attacks if attack), None)


def _warning(holder: str, timing: Timing, attack: Option, appraise: Appraiser) -> str:
    words = tr("Free attack by {unit}", unit=holder)
    if timing is Timing.PERHAPS:
        words = tr("{unit}'s polearm may strike first", unit=holder)
    appraisal = appraise(attack)
    return f"{words}\n{outlook(appraisal)}".strip()


def _mark_sneaking(marks: Marks, click_map: ClickMap, route: Route, known: KnownState) -> tuple[str, bool]:
    cones = {name: each.cone for name, each in known.units.items() if each.unit.side != click_map.unit.side}
    steps: list[Cell] = list(route.cells[1:])
    caught = [(cell, name) for cell in steps for name, cone in cones.items() if cell in cone.inside]
    risked = [(cell, name) for cell in steps for name, cone in cones.items() if cell in cone.edge]
    if not caught and not risked:
        marks.tags.append(_cost(click_map, route))
        return tr("The way there keeps out of every cone in sight."), False
    cell, name = (caught or risked)[0]
    words = tr("{unit} spots you here", unit=name) if caught else tr("{unit} may spot you here", unit=name)
    marks.warnings.append(cell)
    marks.tags.append(Tag(cell, words, BLOOD if caught else GOLD, "eye"))
    return words, True
