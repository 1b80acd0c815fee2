"""A path on the board, with a warning on each step that provokes."""

from estoc.grid.cells import Cell, distance
from estoc.grid.paths import Route
from estoc.grid.provoking import Timing
from estoc.resolver.api.options import Option
from estoc.text import phrase, plural, tr, unit_name
from estoc.ui.art.colours import BLOOD, CHALK, GOLD
from estoc.ui.battle.board.marks import Marks, Tag
from estoc.ui.battle.input.click_map import ClickMap
from estoc.ui.battle.known_state import KnownState, UnitInfo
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
    foes = [each for each in known.units.values() if each.unit.side != click_map.unit.side]
    passed = [(cell, foe) for cell in route.cells[1:] for foe in foes]
    risks = (
        (phrase("{unit} spots you here"), BLOOD, [(cell, foe) for cell, foe in passed if cell in foe.cone.inside]),
        (phrase("{unit} may spot you here"), GOLD, [(cell, foe) for cell, foe in passed if cell in foe.cone.edge]),
        (phrase("{unit} may notice you this close"), GOLD, [each for each in passed if _nears(click_map, *each)]),
    )
    for template, colour, steps in risks:
        if steps:
            cell, foe = steps[0]
            words = tr(template, unit=unit_name(foe.unit.name))
            marks.warnings.append(cell)
            marks.tags.append(Tag(cell, words, colour, "eye"))
            return words, True
    marks.tags.append(_cost(click_map, route))
    return tr("The way there keeps out of every cone in sight."), False


def _nears(click_map: ClickMap, cell: Cell, foe: UnitInfo) -> bool:
    """Whether a step brings a sneak close enough to be noticed by a foe that it was not already close to."""
    view, there = click_map.view, foe.unit.cell

    def is_close(at: Cell) -> bool:
        return distance(at, there) <= view.ruleset.board.notice_distance and not view.board.walled_off(there, at)

    return foe.unit.standing and is_close(cell) and not is_close(click_map.unit.cell)
