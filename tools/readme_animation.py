"""Rebuilds docs/images/fight.gif: the liveliest few turns of some real battles, drawn by the game's own board."""

import os
import tempfile
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path

import pygame
from PIL import Image

from estoc import Battle
from estoc.ai.players import make_player
from estoc.ui.battle.animation.timeline import Timeline
from estoc.ui.battle.board.board_view import BoardView
from estoc.ui.battle.board.marks import Marks
from estoc.ui.battle.legend import Legend
from estoc.ui.navigation import open_app
from estoc.world.events import kinds
from estoc.world.events.event import Event

ANIMATION = Path(__file__).resolve().parents[1] / "docs" / "images" / "fight.gif"
VIEW = pygame.Rect(0, 0, 640, 340)
FRAME_MS, TURNS, SEEDS, COLOURS = 70, 3, 12, 224


def played(seed: int) -> Battle:
    battle, player = Battle.load("ford", "steel", seed), make_player("greedy", seed)
    while decision := battle.decision:
        battle.play(player.choose(battle.view(decision.team), decision))
    return battle


def liveliness(events: Sequence[Event]) -> float:
    """Many different things, in few events."""
    shown = {each for event in events for each in (event.motion, event.sort, event.highlight)}
    # Each highlight repaints the whole board, which makes the file larger.
    darkened = max(0, sum(bool(event.highlight) for event in events) - 1)
    wanted = ("blow" in shown) + ("parry" in shown) + any(event.kind == kinds.DOWN for event in events)
    return len(shown) + 2 * wanted - len(events) / 8 - 2 * ("shot" in shown) - 2 * darkened


def liveliest() -> tuple[Battle, slice]:
    stretches = []
    for battle in map(played, range(1, SEEDS + 1)):
        turns = [index for index, event in enumerate(battle.events) if event.kind == kinds.TURN]
        stretches += [(battle, slice(*ends)) for first in range(TURNS) for ends in pairwise(turns[first::TURNS])]
    return max(stretches, key=lambda each: liveliness(each[0].events[each[1]]))


def frames(battle: Battle, stretch: slice) -> Iterator[Image.Image]:
    app, setup, timeline = open_app((1280, 720)), battle.setup, Timeline(all_seeing=True)
    view = BoardView(app, Legend(setup.scenario, setup.rules, setup.ruleset))
    timeline.feed(battle.events[: stretch.start])
    timeline.skip()
    timeline.feed(events := battle.events[stretch])
    view.camera.frame(VIEW)
    view.camera.zoom(3.5)
    view.camera.centre_on(timeline.playback.figures[next(each.other for each in events if each.motion == "blow")].cell)
    while timeline.busy or timeline.stage.moving:
        # The camera stays still, since frames that differ little make a small file.
        timeline.advance(FRAME_MS, 1)
        view.draw(app.ui, VIEW, timeline, "", Marks())
        yield Image.frombytes("RGB", VIEW.size, pygame.image.tobytes(app.ui.surface.subsurface(VIEW), "RGB"))


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", ESTOC_HOME=home, LANGUAGE="en")
        pictures = list(frames(*liveliest()))
    sample = Image.new("RGB", (VIEW.width, VIEW.height * len(pictures[::8])))
    for row, picture in enumerate(pictures[::8]):
        sample.paste(picture, (0, row * VIEW.height))
    palette = sample.quantize(COLOURS, Image.Quantize.MAXCOVERAGE, kmeans=2)
    first, *rest = (picture.quantize(palette=palette, dither=Image.Dither.NONE) for picture in pictures)
    first.save(ANIMATION, save_all=True, append_images=rest, duration=FRAME_MS, loop=0, optimize=True)


if __name__ == "__main__":
    main()
