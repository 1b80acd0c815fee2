"""Draws the dice beside whoever rolled them, the damage on its way, and the words that rise from a figure."""

import math
from functools import lru_cache

import pygame
from pygame import Rect, Surface, Vector2

from estoc.text import phrase, tr
from estoc.ui.art.colours import BLOOD, CHALK, GOLD, INK, LEAF, SKY, VIOLET, Rgb
from estoc.ui.art.dice import burst, die
from estoc.ui.art.icons import icon
from estoc.ui.battle.animation.captions import DICE_MS, FLOAT_MS, Die, Floater, PendingHit, Tone
from estoc.ui.battle.animation.stage import SHRINK_MS, Stage
from estoc.ui.battle.board.labels import clearest
from estoc.ui.battle.board.painter import Painter
from estoc.ui.battle.legend import Legend
from estoc.ui.toolkit.edged import edged
from estoc.ui.toolkit.lettering import lettered
from estoc.ui.toolkit.shapes import rounded
from estoc.world.events.playback import Playback

_STYLES: dict[Tone, tuple[Rgb, int]] = {
    "harm": (BLOOD, 30),
    "help": (LEAF, 26),
    "other-gauge": (VIOLET, 20),
    "defence": (SKY, 17),
    "news": (GOLD, 15),
    "plain": (CHALK, 17),
    "highlight": ((255, 216, 74), 26),
}
"""Each tone's colour, and its size in points."""
_WITH_A_TARGET = {
    "": phrase("{roll}: against {target}"),
    "at-most": phrase("{roll}: {target} or less"),
    "at-least": phrase("{roll}: {target} or more"),
}
_DIE_FILLS = {True: "#8fe0a0", False: "#f09a90", None: "#e8e2d0"}
_DIE_POINTS, _POP_MS = 28, 130


class CaptionPainter:
    """Paints one frame. `scale` is the pixels in a point. When `calm`, captions fade but never move."""

    def __init__(self, painter: Painter, legend: Legend, scale: float, *, calm: bool) -> None:
        self._painter, self._legend, self._scale, self._calm = painter, legend, scale, calm

    def paint(self, stage: Stage, playback: Playback) -> None:
        self._paint_dice(stage, playback)
        if stage.blow:
            self._paint_damage(stage.blow)
        for floater in stage.floaters:
            if floater.age >= 0:
                self._paint_floater(floater, raised=bool(stage.blow and stage.blow.damage))

    def _put(self, picture: Surface, centre: Vector2, age: float, alpha: float = 1) -> None:
        """Within the board. A new caption lands from a little above its size."""
        box = picture.get_rect(center=centre).clamp(self._painter.camera.viewport)
        if age < _POP_MS and not self._calm:
            picture = pygame.transform.smoothscale_by(picture, 1 + 0.35 * (1 - age / _POP_MS) ** 2)
        self._painter.put(picture, box.center, alpha)

    def _paint_dice(self, stage: Stage, playback: Playback) -> None:
        """Each unit's lie away from its opponent, unless they would hide less somewhere else."""
        camera, size = self._painter.camera, round(_DIE_POINTS * self._scale)
        standing = [each for each in playback.figures.values() if each.in_sight and each.state != "down"]
        taken = [camera.rect(each.cell).move(0, -camera.cell // 5) for each in standing] if stage.dice else []
        for name, dice in stage.dice.items():
            figure = playback.figures.get(name)
            if not (figure and figure.in_sight and self._painter.shows(figure.cell)):
                continue
            cell, width = (
                camera.rect(figure.cell),
                max(_row(each, size, 1).width for each in dice),
            )
            places = _places(Rect(0, 0, width, size * len(dice)), cell, dice[-1].side)
            stack = clearest([place.clamp(camera.viewport) for place in places], taken)
            taken += [stack] * 3
            side, alpha = 1 if stack.centerx >= cell.centerx else -1, min(1, 5 * (1 - dice[-1].age / DICE_MS))
            for index, each in enumerate(dice):
                row = _row(each, size, side)
                x = stack.left + row.width / 2 if side > 0 else stack.right - row.width / 2
                self._put(row, Vector2(x, stack.top + (index + 0.5) * size), each.age, alpha)

    def _paint_damage(self, blow: PendingHit) -> None:
        """It hangs over the target. Its number and its size run down as a defence takes its share."""
        if blow.damage is None or blow.age < 0:
            return
        done = 1 if self._calm else min(1, blow.age / SHRINK_MS)
        before = blow.damage if blow.before is None else blow.before
        if damage := before + (blow.damage - before) * done:
            share = math.sqrt(damage / max(1, blow.first_damage or 0))
            token = _damage_token(math.ceil(damage), 2 * round((12 + 12 * share) * self._scale))
            centre = self._painter.camera.point((blow.target[0], blow.target[1] - 0.85)) - (0, 14 * self._scale)
            self._put(token, centre, blow.age if blow.before is None else _POP_MS)

    def _paint_floater(self, floater: Floater, *, raised: bool) -> None:
        (colour, points), words, time = _STYLES[floater.tone], str(floater.words), floater.age / FLOAT_MS
        if floater.gauge:
            words = tr("{amount} {gauge}", amount=words, gauge=tr(self._legend.gauge(floater.gauge).title))
        rise = 0 if self._calm else 16 * (1 - (1 - time) ** 3)
        centre = self._painter.camera.point((floater.cell[0], floater.cell[1] - 0.9)) - (0, 8 * self._scale)
        if floater.tone == "highlight":
            centre.y -= 54 * self._scale
        elif floater.icon == "shield":
            centre += Vector2(44 + rise, -6 - 20 * floater.rank) * self._scale
        else:
            centre.y -= (rise + 23 * floater.rank + 40 * raised) * self._scale
        picture = edged(words, round(points * self._scale), colour, floater.icon)
        self._put(picture, centre, floater.age, min(1, 4 * (1 - time)))


def _places(stack: Rect, cell: Rect, side: int) -> list[Rect]:
    """Where dice may lie round a cell, the best first: on the given side, then under it, then on the other side."""
    gap = cell.width // 7

    def beside(way: int, y: int) -> Rect:
        return stack.move_to(center=(cell.centerx + way * (cell.width // 2 + gap + stack.width // 2), y))

    low, high = cell.bottom + stack.height // 2 + 2 * gap, cell.top - stack.height // 2
    under = beside(side, low).move(-side * cell.width, 0)
    away = [beside(side, cell.centery), under, beside(side, high), beside(side, low)]
    return [*away, under.move_to(centerx=cell.centerx), beside(-side, low), beside(-side, cell.centery)]


def _row(lying: Die, size: int, side: int) -> Surface:
    roll, label = lying.roll, tr(lying.roll.label)
    if roll.against is not None:
        label = tr(_WITH_A_TARGET[roll.needs], roll=label, target=roll.against)
    return _die_row(roll.dice, roll.total, label, lying.success, size, side)


@lru_cache(maxsize=32)
def _die_row(dice: str, total: int, label: str, success: bool | None, size: int, side: int) -> Surface:
    """The die with its total, and what it was for. The die is at the end nearest to its unit."""
    words = lettered(label, "Sans-Bold", round(size * 0.42), CHALK, 8 * size)
    mark = 0 if success is None else round(size * 0.52)
    row = Surface((size + words.width + mark + size // 3, size), pygame.SRCALPHA)
    rounded(row, row.get_rect().inflate(-size // 8, -size // 3), (*INK, 225), None, size // 3, 0)
    face = Rect(0 if side > 0 else row.width - size, 0, size, size)
    left = size + size // 12 if side > 0 else size // 4
    row.blit(words, words.get_rect(midleft=(left + mark, size // 2)))
    if mark:
        glyph = icon("check" if success else "cross", round(mark * 0.85), LEAF if success else BLOOD)
        row.blit(glyph, glyph.get_rect(midleft=(left, size // 2)))
    row.blit(die(dice, size, _DIE_FILLS[success]), face)
    number = lettered(str(total), "Sans-Bold", round(size * (0.5 if 0 <= total < 100 else 0.4)), INK, 2 * size)
    row.blit(number, number.get_rect(center=face.center))
    return row


@lru_cache(maxsize=32)
def _damage_token(damage: int, size: int) -> Surface:
    token, number = burst(size).copy(), edged(str(damage), round(size * (0.48 if damage < 100 else 0.36)), CHALK)
    token.blit(number, number.get_rect(center=token.get_rect().center))
    return token
