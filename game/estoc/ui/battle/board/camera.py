"""Which part of the map is on screen, and how large."""

import math

from pygame import FRect, Rect, Vector2
from pygame.typing import Point

from estoc.grid.cells import Cell

_ZOOM_STEP = 1.2
_GLIDE_MS = 90
_MIDDLE = Vector2(0.5, 0.5)
# Both in cells down the height of the viewport, so that a map looks the same in any window.
_MOST_ROWS_AT_FIRST = 22
_FEWEST_ROWS, _MOST_ROWS = 5, 44
_MOST_CROPPED, _FEWEST_ROWS_TO_CROP = 3, 10
"""To fill the frame, the first view may leave out this many rows or columns, if it still shows that many rows."""
_LEAST_MARGIN = 1.2
_HEADROOM = 0.5
"""Above the top row, for the heads of those who stand on it."""


class Camera:
    """`centre` is in cells, and `cell` is the side of one in pixels."""

    def __init__(self, columns: int, rows: int) -> None:
        self.size = columns, rows
        self._size = Vector2(self.size)
        self.viewport = Rect(0, 0, 1, 1)
        self.cell = 1
        self.centre = self._size / 2
        self._goal: Vector2 | None = None
        self._zoom = 1.0
        self.crowd: FRect | None = None
        """The cells that hold the figures."""

    @property
    def gliding(self) -> bool:
        """Whether it is moving towards a cell."""
        return self._goal is not None

    @property
    def origin(self) -> tuple[int, int]:
        """The pixel of the map's top-left corner."""
        x, y = self.viewport.center - self.centre * self.cell
        return round(x), round(y)

    def frame(self, viewport: Rect) -> None:
        """Look through this part of the window. At first the map fills it, and is large enough to read."""
        if viewport != self.viewport:
            self.viewport = viewport.copy()
            self._scale()

    def zoom(self, steps: float, about: Point | None = None) -> None:
        """Zoom in or out, keeping one pixel over the same ground."""
        offset = Vector2(about or self.viewport.center) - self.viewport.center
        ground = self.centre + offset / self.cell
        self._zoom *= _ZOOM_STEP**steps
        self._scale()
        self.centre, self._goal = self._bounded(ground - offset / self.cell), None

    def pan(self, pixels: Point) -> None:
        """Drag the map. It may leave its frame by half, so that no card hides a cell for good."""
        centre = self.centre - Vector2(pixels) / self.cell
        self.centre = Vector2(min(max(centre.x, 0), self._size.x), min(max(centre.y, 0), self._size.y))
        self._goal = None

    def centre_on(self, cell: Cell) -> None:
        """Cut to a cell."""
        self.centre, self._goal = self._bounded(Vector2(cell) + _MIDDLE), None

    def follow(self, cell: Cell, margin: float = 2.5) -> None:
        """Glide just far enough to keep a cell this many cells inside the frame, or fewer to keep `crowd` in it too."""
        goal, wanted = Vector2(self._goal or self.centre), Vector2(cell) + _MIDDLE
        for axis in (0, 1):
            half = self.viewport.size[axis] / self.cell / 2
            # A map that is cropped by under a cell would only bob to and fro.
            inside = min(margin, 0.5) if self._size[axis] < 2 * half + 1 else margin
            goal[axis] = _within(goal[axis], wanted[axis], half - inside)
            if self.crowd and (spare := half - self.crowd.size[axis] / 2) >= 0:
                goal[axis] = _within(goal[axis], self.crowd.center[axis], spare)
                goal[axis] = _within(goal[axis], wanted[axis], half - min(inside, _LEAST_MARGIN))
        if goal != (self._goal or self.centre):
            self._goal = self._bounded(goal, headroom=cell[1] == 0)

    def slide(self, pixels: float) -> None:
        """Glide the map sideways, even out of its frame, to clear a card."""
        self._goal = self.centre - Vector2(pixels, 0) / self.cell

    def settle(self) -> None:
        """Glide back into the frame."""
        self._goal = self._bounded(self.centre)

    def advance(self, milliseconds: float) -> None:
        """Glide on; an infinite time arrives at once."""
        if self._goal is not None:
            self.centre = self.centre.lerp(self._goal, 1 - math.exp(-milliseconds / _GLIDE_MS))
            if self.centre.distance_to(self._goal) * self.cell < 1:
                self.centre, self._goal = self._goal, None

    def rect(self, cell: Cell) -> Rect:
        """The pixels of a cell."""
        left, top = self.origin
        return Rect(left + cell[0] * self.cell, top + cell[1] * self.cell, self.cell, self.cell)

    def point(self, at: Point) -> Vector2:
        """The pixel at the middle of a cell, or of a place between cells."""
        return self.origin + (Vector2(at) + _MIDDLE) * self.cell

    def cell_at(self, pixel: Point) -> Cell | None:
        """The cell of the map under a pixel of the viewport."""
        left, top = self.origin
        x, y = int((pixel[0] - left) // self.cell), int((pixel[1] - top) // self.cell)
        inside = self.viewport.collidepoint(pixel) and 0 <= x < self._size.x and 0 <= y < self._size.y
        return (x, y) if inside else None

    def shown(self) -> Rect:
        """The cells of the map that are on screen."""
        (left, top), view = self.origin, self.viewport
        cells = Rect((view.x - left) // self.cell, (view.y - top) // self.cell, 0, 0)
        cells.size = view.width // self.cell + 2, view.height // self.cell + 2
        return cells.clip((0, 0), self._size)

    def _scale(self) -> None:
        width, height = self.viewport.size
        columns, rows = self._size
        largest = height / (_FEWEST_ROWS + 2)
        whole = min(width / columns, height / (rows + _HEADROOM), largest)
        filling = math.ceil(max(width / columns, height / rows))
        cropped = min(width / max(1, columns - _MOST_CROPPED), height / max(1, rows - _MOST_CROPPED))
        usual = max(whole, min(filling, cropped, height / _FEWEST_ROWS_TO_CROP), height / _MOST_ROWS_AT_FIRST, 1)
        size = min(max(usual * self._zoom, whole, height / _MOST_ROWS), height / _FEWEST_ROWS)
        self._zoom, self.cell = size / usual, max(1, int(size + 1e-6))
        self.centre = self._bounded(self.centre)

    def _bounded(self, centre: Vector2, *, headroom: bool = False) -> Vector2:
        bounded = Vector2(centre)
        for axis in (0, 1):
            half, side = self.viewport.size[axis] / self.cell / 2, self._size[axis]
            least, most = half - _HEADROOM * axis * (headroom or side < 2 * half - _HEADROOM), side - half
            bounded[axis] = (least + most) / 2 if most <= least else min(max(centre[axis], least), most)
        return bounded


def _within(value: float, middle: float, slack: float) -> float:
    return min(max(value, middle - max(0.0, slack)), middle + max(0.0, slack))
