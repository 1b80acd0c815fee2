"""A map's triggers for its designer: where each lies, and arrows to what its commands point at."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import pygame
from pygame import Rect, Surface, Vector2

from estoc.content.maps import triggers
from estoc.content.maps.scenario import Scenario
from estoc.content.maps.triggers import Command, Names, Trigger
from estoc.grid.cells import Cell
from estoc.ui.art.colours import CHALK, INK, Rgb
from estoc.ui.art.regions import paint_region
from estoc.ui.toolkit.edged import edged

_COLOUR, _FLAG_COLOUR = (255, 130, 220), (150, 230, 255)
_UNIT_VERBS = {
    triggers.Arrive: "arrive",
    triggers.Leave: "leave",
    triggers.Join: "join",
    triggers.Hurt: "hurt",
    triggers.Heal: "heal",
    triggers.Give: "give",
    triggers.Alert: "alert",
    triggers.AskPlayer: "ask",
}
Link = tuple[str, Sequence[Cell]]
"""A command's word, and the cells of one thing that it points at."""


def links(scenario: Scenario, trigger: Trigger) -> list[Link]:
    """What a trigger's commands point at, and the door that sets it off."""
    found = [link for command in trigger.commands for link in _command_links(scenario, command)]
    found += [("when", (door,)) for door in trigger.doors]
    return list(dict.fromkeys(found))


def _command_links(scenario: Scenario, command: Command) -> Iterator[Link]:
    if isinstance(command, triggers.WorkDoors):
        yield from ((command.verb, (cell,)) for cell in command.cells)
    elif isinstance(command, triggers.SwitchLayers):
        width = len(scenario.terrain[0])
        for layer in scenario.ground_layers:
            if layer.switch in command.layers and layer.painted:
                yield "show" if command.shown else "hide", tuple((at % width, at // width) for at in layer.painted)
    elif isinstance(who := getattr(command, "who", None), Names):
        named = (unit for unit in scenario.units if {unit.name, unit.post} & {*who.units} or unit.team in who.teams)
        yield from ((_UNIT_VERBS[type(command)], (unit.cell,)) for unit in named)


def _flags_between(writer: Trigger, reader: Trigger) -> list[str]:
    written = {each.flag for each in writer.commands if isinstance(each, triggers.SetFlag | triggers.AddToFlag)}
    asks = (each for each in writer.commands if isinstance(each, triggers.AskPlayer))
    written |= {answer.flag for ask in asks for answer in ask.answers}
    read = {each.flag for each in reader.conditions if isinstance(each, triggers.FlagIs)}
    return sorted(written & (read | set(reader.what if reader.when == "flag" else ())))


class TriggerDiagram:
    """Paints on a map whose top-left pixel is `origin`. The words are those of the map's file, so not translated."""

    def __init__(self, surface: Surface, origin: tuple[int, int], side: int) -> None:
        self._surface, self._origin, self._side = surface, origin, side
        self._words: list[tuple[str, Rgb, Vector2]] = []

    def paint(self, scenario: Scenario) -> None:
        """A trigger without cells is listed down the map's left edge."""
        spare_rows = iter(range(len(scenario.triggers)))
        homes = [self._middle(each.cells or [(1, next(spare_rows))]) for each in scenario.triggers]
        for trigger, home in zip(scenario.triggers, homes, strict=True):
            paint_region(self._surface, set(trigger.cells), _COLOUR, 44, self._origin, self._side, dashed=True)
            self._words.append((f"{trigger.name} ({trigger.when})", _COLOUR, home + Vector2(0, 0.64 * self._side)))
        for trigger, home in zip(scenario.triggers, homes, strict=True):
            for word, cells in links(scenario, trigger):
                paint_region(self._surface, set(cells), _COLOUR, 0, self._origin, self._side)
                self._arrow(home, self._middle(cells), word, _COLOUR)
            for reader, there in zip(scenario.triggers, homes, strict=True):
                if reader is not trigger and (flags := _flags_between(trigger, reader)):
                    self._arrow(home, there, ", ".join(flags), _FLAG_COLOUR)
        self._write(Rect(self._origin, (len(scenario.terrain[0]) * self._side, len(scenario.terrain) * self._side)))

    def _middle(self, cells: Sequence[Cell]) -> Vector2:
        """The pixel at the middle of the one of these cells that is most central."""
        centre = sum(map(Vector2, cells), Vector2()) / len(cells)
        return (Vector2(min(cells, key=centre.distance_squared_to)) + Vector2(0.5)) * self._side + self._origin

    def _arrow(self, start: Vector2, end: Vector2, word: str, colour: Rgb) -> None:
        """It bows to one side, so that two between the same places can be told apart."""
        near = start.distance_to(end) < 1.5 * self._side
        if start != end:
            end = end.move_towards(start, 0.4 * self._side)
            bow = (start + end) / 2 + (end - start).rotate(90) * 0.14
            points = [start.lerp(bow, part / 16).lerp(bow.lerp(end, part / 16), part / 16) for part in range(17)]
            back, pen = (bow - end).normalize() * self._side * 0.24, max(2, self._side // 28)
            head = [end, end + back.rotate(25), end + back.rotate(-25)]
            for shade, width in ((INK, pen + 2), (colour, pen)):
                for one, other in pairwise([*points, *head[1:], end]):
                    pygame.draw.aaline(self._surface, shade, one, other, width)
            pygame.draw.polygon(self._surface, colour, head)
        self._words.append((word, CHALK, start + Vector2(0, 0.64 * self._side) if near else points[10]))

    def _write(self, room: Rect) -> None:
        """Last of all, and each moved down until it is clear of those before it."""
        taken: list[Rect] = []
        for text, colour, centre in self._words:
            picture = edged(text, max(10, round(self._side * 0.21)), colour)
            box = picture.get_rect(center=centre).clamp(room)
            while (covered := box.inflate(0, -4).collidelist(taken)) >= 0:
                box.top = taken[covered].bottom
            taken.append(box.inflate(0, -4))
            self._surface.blit(picture, box)
