"""The figures on the board, each in the pose of what it is doing."""

import math
from collections.abc import Iterable
from typing import NamedTuple

import pygame
from pygame import Rect, Vector2

from estoc.grid.cells import Direction
from estoc.resolver.api.fighters import HEALTH, MOUNTED
from estoc.ui.art import figures
from estoc.ui.art.colours import GOLD, health_colour
from estoc.ui.art.figures import FEET, FigurePicture, Shade, ring
from estoc.ui.art.poses import PoseBlend
from estoc.ui.battle.animation.moves import Displacement
from estoc.ui.battle.animation.stage import Stage
from estoc.ui.battle.board import badges
from estoc.ui.battle.board.marks import Marks
from estoc.ui.battle.board.painter import Painter
from estoc.ui.battle.legend import Legend
from estoc.world.events.playback import Figure, Playback

_BREATH = (0, 0.5, 1, 1, 0.5, 0)
_POSE_BY_ICON = {"prone": "prone", "stun": "dazed"}
"""A status says how its unit looks by its icon, the first here winning."""
_SEEN_THROUGH = 0.5


class Placed(NamedTuple):
    """A figure in this frame. `feet` is a pixel, and `rest` the pose that it has when it does nothing."""

    figure: Figure
    displacement: Displacement
    feet: Vector2
    rest: str
    base: Vector2
    """Where its ring is: a step takes the ring along, and a lunge leaves it."""


class FigurePainter:
    """Paints one frame. `tick` counts the steps of breathing, and `stage` is None under reduced motion."""

    def __init__(self, painter: Painter, legend: Legend, marks: Marks, stage: Stage | None, tick: int) -> None:
        self._painter, self._legend, self._marks, self._stage, self._tick = painter, legend, marks, stage, tick

    def paint(self, playback: Playback) -> None:
        """The fallen, then every ring, then the figures from far to near, then what must never be covered."""
        leaving = self._stage.leaving.values() if self._stage else ()
        near = self._painter.camera.shown().inflate(2, 4)
        placed = [self._place(each) for each in (*playback.figures.values(), *leaving) if near.collidepoint(each.cell)]
        placed.sort(key=lambda each: (each.feet.y, each.displacement.facing is not None))
        upright = [each for each in placed if each.figure.in_sight and each.figure.state != "down"]
        active = self._marks.chosen or playback.active
        for each in placed:
            if not each.figure.in_sight:
                self._paint_last_seen(each)
            elif each.figure.state == "down":
                self._paint_fallen(each, playback)
        for each in upright:
            self._paint_ring(each, active=each.figure.name == active)
        self._paint_ghost(playback)
        boxes = [self._paint_upright(each) for each in upright]
        self._paint_badges(zip(upright, boxes, strict=True), active)

    def _place(self, figure: Figure) -> Placed:
        displacement = self._stage.displacement(figure.name) if self._stage else Displacement()
        feet = self._painter.camera.point(Vector2(figure.cell) + displacement.offset + (0, FEET))
        icons = {self._legend.status(status).icon for status in figure.statuses}
        poses = [pose for icon, pose in _POSE_BY_ICON.items() if icon in icons] + ["sneak"] * figure.hidden
        rest = {"down": "fallen", "captive": "bound"}.get(figure.state) or next(iter(poses), "ready")
        base = feet if displacement.facing is None else feet - Vector2(displacement.offset) * self._painter.cell
        return Placed(figure, displacement, feet, rest, base)

    def _facing(self, figure: Figure) -> Direction:
        compass = self._marks.compass
        return compass.facing if compass and compass.name == figure.name else figure.facing

    def _frame(self, placed: Placed) -> PoseBlend:
        pose, towards, share = placed.displacement.frame
        if placed.rest == "prone":
            return PoseBlend("prone")
        if pose or towards or placed.rest != "ready":
            return PoseBlend(pose or placed.rest, towards or placed.rest, share)
        # Each breathes in its own time.
        return PoseBlend("ready", "breathe", _BREATH[(self._tick + sum(placed.figure.name.encode())) % len(_BREATH)])

    def _sprite(self, figure: Figure, facing: Direction, frame: PoseBlend, shade: Shade = "") -> FigurePicture:
        livery, cell = self._legend.livery(figure.team), self._painter.cell
        mounted = MOUNTED in figure.statuses and not {"prone", "fallen"} & {frame.pose, frame.towards}
        return figures.figure(figure.look, livery, facing, cell, frame, mounted=mounted, shade=shade)

    def _put(self, sprite: FigurePicture, placed: Placed, alpha: float = 1) -> Rect:
        displacement, (picture, (x, y)) = placed.displacement, sprite
        if displacement.scale != 1:
            scale = displacement.scale
            sprite = FigurePicture(
                pygame.transform.smoothscale_by(picture, scale), (round(x * scale), round(y * scale))
            )
        box = sprite.rect(placed.feet - (0, displacement.up * self._painter.cell))
        self._painter.put(sprite.picture, box.center, alpha * displacement.alpha)
        return box

    def _paint_last_seen(self, placed: Placed) -> None:
        figure, painter = placed.figure, self._painter
        self._put(self._sprite(figure, figure.facing, PoseBlend(), "grey"), placed, 0.4)
        painter.badge("hourglass", painter.camera.point(figure.cell), 0.4, self._legend.colour(figure.team))

    def _paint_fallen(self, placed: Placed, playback: Playback) -> None:
        figure, falling = placed.figure, bool(placed.displacement.frame.pose)
        if not self._legend.ground(playback.hidden_layers).terrain(figure.cell).deadly:
            # Seen from the front, so that its face tells it from one that is only prone.
            facing = Direction.W if figure.facing.vector[0] < 0 else Direction.E
            self._put(
                self._sprite(figure, facing, self._frame(placed), "" if falling else "grey"),
                placed,
                1 if falling else 0.8,
            )

    def _paint_ring(self, placed: Placed, *, active: bool) -> None:
        figure, painter = placed.figure, self._painter
        if active:
            badges.paint_spotlight(painter, placed.base)
        if figure.state == "standing":
            sprite = ring(self._legend.livery(figure.team), self._facing(figure), painter.cell)
            painter.put(sprite.picture, sprite.rect(placed.base).center, placed.displacement.alpha)

    def _paint_ghost(self, playback: Playback) -> None:
        """The mover where it would end."""
        ghost, painter = self._marks.ghost, self._painter
        if ghost and (figure := playback.figures.get(ghost.name)):
            feet = painter.camera.point((ghost.cell[0], ghost.cell[1] + FEET))
            base = ring(self._legend.livery(figure.team), ghost.facing, painter.cell)
            for sprite, alpha in ((base, 0.9), (self._sprite(figure, ghost.facing, PoseBlend()), 0.6)):
                painter.put(sprite.picture, sprite.rect(feet).center, alpha)

    def _paint_upright(self, placed: Placed) -> Rect:
        figure, displacement = placed.figure, placed.displacement
        shade: Shade = "flash" if displacement.flash else "shadow" if figure.hidden else ""
        facing = self._facing(figure) if displacement.facing is None else displacement.facing
        in_the_way = self._marks.cursor == (figure.cell[0], figure.cell[1] - 1) and not displacement.frame.pose
        faint = in_the_way and not self._marks.compass and not (self._stage and self._stage.moving)
        return self._put(
            self._sprite(figure, facing, self._frame(placed), shade), placed, _SEEN_THROUGH if faint else 1
        )

    def _paint_badges(self, upright: Iterable[tuple[Placed, Rect]], active: str) -> None:
        painter, shown = self._painter, [pair for pair in upright if pair[0].figure.state != "gone"]
        taken = {placed.figure.cell for placed, _ in shown}
        for (figure, _, feet, rest, base), box in shown:
            centre = base - (0, FEET * painter.cell)
            if figure.cell in self._marks.targets and figure.name != active:
                painter.brackets(figure.cell, GOLD)
                painter.badge("aim", Vector2(feet.x, box.top - 0.16 * painter.cell), 0.46, GOLD)
            if rest == "dazed":
                badges.paint_stars(painter, Vector2(feet.x, box.top + 0.1 * painter.cell), self._tick)
            if health := figure.gauges.get(HEALTH):
                short = (figure.cell[0], figure.cell[1] + 1) in taken
                badges.paint_health(painter, centre, health, health_colour(health), short=short)
            if figure.alarmed:
                badges.paint_alarm(painter, Vector2(feet.x - 0.42 * painter.cell, box.top + 0.1 * painter.cell))
            badges.paint_statuses(painter, self._legend, figure, centre)
            if figure.name == active and not (self._marks.compass or (self._stage and self._stage.dice)):
                bob = 0.05 * math.sin(self._tick * math.pi / 2)
                badges.paint_pointer(painter, Vector2(feet.x, feet.y - (1.4 + bob) * painter.cell))
