"""All that lies flat on the board: scenery, heights, fog, zones and marked regions. It is kept between frames."""

from pygame import Surface

from estoc.grid.board import Board
from estoc.ui.art.colours import CHALK
from estoc.ui.art.haze import paint_haze
from estoc.ui.art.heights import paint_heights
from estoc.ui.art.things import door_is_vertical, thing
from estoc.ui.battle.board.camera import Camera
from estoc.ui.battle.board.fog import Fog, Watcher
from estoc.ui.battle.board.marks import Marks
from estoc.ui.battle.board.painter import Painter
from estoc.ui.battle.legend import Legend
from estoc.ui.maps.scenery import SceneryPainter
from estoc.ui.maps.trigger_diagram import TriggerDiagram
from estoc.world.events.playback import Playback

_ZONE_ICONS = {"hold": "flag", "escape": "door", "deploy": "boot", "centre": "aim"}
_VOID, _BARE_GROUND, _BARE_WALL = (11, 13, 18), (92, 124, 72), (70, 72, 82)
_NIGHT, _FOG_ALPHA, _FOG_BLUR = (12, 16, 34), 150, 3


class GroundPainter:
    """Paints the ground, and paints it again only when it has changed, since most frames move only figures."""

    def __init__(self, legend: Legend) -> None:
        self._legend = legend
        scenery = legend.scenario.scenery
        self._scenery = SceneryPainter(scenery) if scenery and scenery.sprites else None
        self.shows_triggers = False
        """Whether a designer is watching the map's file, and may see what players do not."""
        self._fog = Fog()
        self._picture = Surface((1, 1))
        self._painted: object = None

    def paint(
        self, surface: Surface, camera: Camera, playback: Playback, side: str, marks: Marks, time_ms: int
    ) -> None:
        """Draw the ground as a side knows it; with no side, without fog."""
        watchers = self._watchers(playback, side)
        view = surface.size, tuple(camera.viewport), camera.origin, camera.cell, self.shows_triggers
        ground = playback.props, playback.hidden_layers, playback.round > 0
        state = view, ground, watchers, marks.regions(), self._scenery.frames(time_ms) if self._scenery else {}
        if state != self._painted:
            if self._picture.size != surface.size:
                self._picture = Surface(surface.size, 0, surface)
            self._picture.set_clip(camera.viewport)
            self._repaint(Painter(self._picture, camera), playback, watchers, marks, time_ms)
            self._painted = state
        surface.blit(self._picture, camera.viewport, camera.viewport)

    def _repaint(
        self, painter: Painter, playback: Playback, watchers: frozenset[Watcher] | None, marks: Marks, time_ms: int
    ) -> None:
        camera, board = painter.camera, self._board_with_doors(playback)
        self._paint_terrain(painter, playback, time_ms)
        if watchers is not None:
            layers = ((frozenset(self._fog.hidden(board, watchers, camera.shown())), _FOG_ALPHA),)
            paint_haze(self._picture, layers, _NIGHT, _FOG_BLUR, camera.shown(), camera.origin, camera.cell)
        self._paint_zones(painter, playback)
        marks.paint_regions(painter, board)
        if self.shows_triggers:
            TriggerDiagram(self._picture, camera.origin, camera.cell).paint(self._legend.scenario)

    def _board_with_doors(self, playback: Playback) -> Board:
        shut = frozenset(prop.cell for prop in playback.props if prop.kind == "door" and prop.blocks)
        return self._legend.ground(playback.hidden_layers).with_doors_shut(shut)

    def _watchers(self, playback: Playback, side: str) -> frozenset[Watcher] | None:
        legend = self._legend
        if not (side and legend.scenario.fog and legend.knows_ground):
            return None
        standing = (figure for figure in playback.figures.values() if figure.state == "standing")
        return frozenset((each.cell, each.facing) for each in standing if legend.sides[each.team] == side)

    def _paint_terrain(self, painter: Painter, playback: Playback, time_ms: int) -> None:
        camera, board, shown = painter.camera, self._legend.ground(playback.hidden_layers), painter.camera.shown()
        cells = [(x, y) for y in range(shown.top, shown.bottom) for x in range(shown.left, shown.right)]
        painter.surface.fill(_VOID, camera.viewport)
        if self._scenery:
            self._scenery.hide(playback.hidden_layers)
            self._scenery.paint(painter.surface, camera.origin, camera.cell, time_ms)
        else:
            painter.wash(cells, _BARE_GROUND, 255)
            painter.wash((cell for cell in cells if not board.terrain(cell).passable), _BARE_WALL, 255)
        if self._legend.scenario.storeys or self._legend.scenario.ground_layers:
            paint_heights(painter.surface, board, shown, camera.origin, camera.cell)
        painter.grid()
        painter.stamp((cell for cell in cells if board.terrain(cell).damage), thing("hazard", camera.cell))
        for prop in playback.props:
            vertical = prop.kind == "door" and door_is_vertical(board, prop.cell)
            painter.stamp([prop.cell], thing(prop.picture, camera.cell, vertical))

    def _paint_zones(self, painter: Painter, playback: Playback) -> None:
        for zone in self._legend.scenario.zones:
            if zone.cells and (zone.purpose != "deploy" or not playback.round):
                colour = self._legend.colour(zone.team) if zone.team else CHALK
                painter.region(frozenset(zone.cells), colour, 0 if zone.purpose == "centre" else 40, dashed=True)
                x, y = zone.cells[0]
                painter.badge(_ZONE_ICONS[zone.purpose], painter.camera.point((x - 0.22, y - 0.22)), 0.42, colour)
