"""A path on the board, with a warning on each step that provokes."""

from estoc.grid.cells import Cell
from estoc.grid.paths import Route
from estoc.grid.provoking import Timing
from estoc.resolver.api.options import Option
from estoc.text import plural, tr, unit_name
from estoc.ui.art.colours import BLOOD, CHALK, GOLD
from estoc.ui.battle.board.marks import Marks, Tag
from estoc.ui.battle.input.click_map import ClickMap
from estoc.ui.battle.known_state import KnownState
from estoc.ui.battle.panels.appraisal import Appraiser, outlook
from estoc.world.views.view import View


def mark_route(
    marks: Marks, click_map: ClickMap, route: Route, appraise: Appraiser, known: KnownState
) -> tuple[str, bool]:
    """Returns a remark on what the route risks, and whether it risks anything."""
    marks.path = route.cells
    harm = _mark_harm(marks, click_map, route)
    if click_map.unit.hidden:
        remark, risky = _mark_sneaking(marks, click_map, route, known)
    else:
        remark, risky = _mark_attacks(marks, click_map, route, appraise)
    return (f"{harm}\n{remark}" if risky else harm, True) if harm else (remark, risky)


def harm_at(view: View, cell: Cell) -> str:
    """A warning, if a cell is harmful."""
    terrain = view.board.terrain(cell)
    if terrain.damage:
        name = tr(terrain.title) or tr("Harmful ground")
        return tr("{ground}: {dice} damage on entering it or ending a turn in it", ground=name, dice=terrain.damage)
    return tr("A trap went off here") if cell in view.known_traps else ""


def _mark_harm(marks: Marks, click_map: ClickMap, route: Route) -> str:
    if not route.harmful:
        return ""
    marks.warnings += route.harmful
    marks.tags.append(Tag(route.harmful[0], words := harm_at(click_map.view, route.harmful[0]), BLOOD, "warning"))
    return words


def _mark_attacks(marks: Marks, click_map: ClickMap, route: Route, appraise: Appraiser) -> tuple[str, bool]:
    holders = []
    for holder, cell, timing in route.provokes:
        if attack := click_map.free_attack(holder, cell):
            holders.append(holder)
            marks.warnings.append(cell)
            marks.tags.append(Tag(cell, _warning(holder, timing, attack, appraise), BLOOD))
    if holders:
        if route.cells[-1] in click_map.forfeits:
            marks.tags.append(_cost(click_map, route))
        return tr(
            "The way there offers a free attack to {units}.", units=", ".join(map(unit_name, dict.fromkeys(holders)))
        ), True
    marks.tags.append(_cost(click_map, route))
    return tr("The way there offers no free attack."), False


def _cost(click_map: ClickMap, route: Route) -> Tag:
    words = tr("Move {cost} of {movement}", cost=route.cost, movement=click_map.view.movement_left)
    left = click_map.view.actions_after(route.cost)
    if left >= click_map.view.actions_after(0):
        return Tag(route.cells[-1], words, CHALK, "boot")
    loss = (
        plural("{count} attack left from here", "{count} attacks left from here", left)
        if left
        else tr("Too far to attack this turn")
    )
    return Tag(route.cells[-1], f"{words}\n{loss}", GOLD, "boot")


def first_attack(click_map: ClickMap, route: Route) -> tuple[str, Option] | None:
    """The first free attack that a route offers, and who would make it."""
    attacks = ((holder, click_map.free_attack(holder, cell)) for holder, cell, _ in route.provokes)
    return next(((holder, attack) for holder, attack in attacks if attack), None)


def _warning(holder: str, timing: Timing, attack: Option, appraise: Appraiser) -> str:
    words = tr("Free attack by {unit}", unit=unit_name(holder))
    if timing is Timing.PERHAPS:
        words = tr("{unit}'s polearm may strike first", unit=unit_name(holder))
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
    words = (
        tr("{unit} spots you here", unit=unit_name(name))
        if caught
        else tr("{unit} may spot you here", unit=unit_name(name))
    )
    marks.warnings.append(cell)
    marks.tags.append(Tag(cell, words, BLOOD if caught else GOLD, "eye"))
    return words, True
