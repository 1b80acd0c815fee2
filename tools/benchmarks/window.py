"""The window. It is drawn off screen, unless SDL_VIDEODRIVER names a driver."""

import subprocess
import sys
import tempfile
import time
import xml.etree.ElementTree as ElementTree
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from statistics import median, quantiles

import pygame

from benchmarks.timing import Line
from estoc.ai.players import make_player
from estoc.files import shipped
from estoc.ui.app import App
from estoc.ui.battle.scene import BattleScene
from estoc.ui.navigation import open_app
from estoc.world.battle import Battle

SIZE = (1920, 1080)
# The real command, stopped after its first frame.
_FIRST_FRAME = """
import os
from estoc.cli.main import main
from estoc.ui.app import App
App.run = lambda app: (app.frame([], 0), os._exit(0))
main([])
"""


def menu(effort: float) -> Iterator[Line]:
    seconds = []
    for _ in range(max(1, round(5 * effort))):
        began = time.perf_counter()
        subprocess.run([sys.executable, "-c", _FIRST_FRAME], check=True)
        seconds.append(time.perf_counter() - began)
    usual, beside = median(seconds), f"the slowest: {max(seconds):.2f} s"
    yield Line("from the command to the menu, wall time", f"{usual:.2f} s", beside, "under 1.5 s", usual < 1.5)


def frames(effort: float) -> Iterator[Line]:
    """A human's turn, with the pointer moving over the board in every frame."""
    with tempfile.TemporaryDirectory() as folder:
        for title, path, most in (("ford", "ford", 5), ("a 128×128 map", _ford_repeated(Path(folder), 128), 16)):
            with closing(_at_a_turn(Battle.load(path, "steel", 1))) as app:
                times = [_frame(app, number) for number in range(max(20, round(600 * effort)))]
            usual, beside = median(times), f"95th percentile: {quantiles(times, n=20)[-1]:.1f} ms"
            yield Line(f"a 1920×1080 frame on {title}", f"{usual:.1f} ms", beside, f"under {most} ms", usual < most)
    yield _fight(effort)


def idle(effort: float) -> Iterator[Line]:
    """The figures breathe while the window is in front."""
    cases = (("in front", pygame.WINDOWFOCUSGAINED, 0.1), ("not in front", pygame.WINDOWFOCUSLOST, 0.03))
    for title, focus, most in cases:
        with closing(_at_a_turn(Battle.load("ford", "steel", 1))) as app:
            app.frame([pygame.Event(focus)], 0)
            pygame.time.set_timer(pygame.QUIT, max(1000, round(5000 * effort)), loops=1)
            began, cpu = time.perf_counter(), time.process_time()
            app.run()
            share = (time.process_time() - cpu) / (time.perf_counter() - began)
        what = f"a battle that waits for a human, {title}"
        yield Line(what, f"{share:.1%} of a core", "", f"under {most:.0%}", share < most)


def _fight(effort: float) -> Line:
    """Every frame of a battle's animation, with each pose drawn for the first time as it comes."""
    battle, player = Battle.load("ford", "steel", 1), make_player("greedy", 1)
    with closing(_at_a_turn(Battle.load("ford", "steel", 1))) as app:
        assert isinstance(app.scene, BattleScene)
        timeline, shown, times = app.scene.timeline, len(app.scene.battle.events), []
        while decision := battle.decision:
            battle.play(player.choose(battle.view(decision.team), decision))
        timeline.feed(battle.events[shown:])
        while timeline.busy and len(times) < max(20, 1800 * effort):
            times.append(_frame(app, len(times)))
    usual, beside = median(times), f"95th percentile: {quantiles(times, n=20)[-1]:.1f} ms"
    return Line("a 1920×1080 frame on ford, in a fight", f"{usual:.1f} ms", beside, "under 5 ms", usual < 5)


def _at_a_turn(battle: Battle) -> App:
    app = open_app(SIZE)
    scene = BattleScene(app, battle)
    scene.interludes.briefing = False
    app.push(scene)
    for _ in range(40):
        app.frame(pygame.event.get(), 0.25)
    assert scene.asking, "the battle screen has not reached a decision"
    return app


def _frame(app: App, number: int) -> float:
    pointer = (400 + number * 7 % 700, 300 + number * 3 % 400)
    began = time.process_time()
    app.frame([pygame.Event(pygame.MOUSEMOTION, pos=pointer, rel=(7, 3), buttons=(0, 0, 0))], 1 / 60)
    return 1000 * (time.process_time() - began)


def _ford_repeated(folder: Path, side: int) -> Path:
    """The ford's own file, with each tile layer repeated to fill a square."""
    tree = ElementTree.parse(shipped("maps") / "ford.tmx")
    width, height = (int(tree.getroot().attrib[key]) for key in ("width", "height"))
    for node in tree.iter():
        if node.tag in ("map", "layer"):
            node.attrib.update(width=str(side), height=str(side))
        if node.tag == "data":
            tiles = (node.text or "").replace(",", " ").split()
            node.text = ",".join(tiles[y % height * width + x % width] for y in range(side) for x in range(side))
        for link in node.attrib.keys() & {"source", "template"}:
            node.set(link, str(shipped("maps") / node.attrib[link]))
    tree.write(folder / "wide.tmx", encoding="utf-8")
    return folder / "wide.tmx"
