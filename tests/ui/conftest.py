import pygame
import pytest

from estoc.grid.cells import Direction
from estoc.ui.battle.input.question import QuestionInput
from estoc.ui.battle.scene import BattleScene
from estoc.ui.battle.watching import WatchedBattleScene
from estoc.ui.dialog import Dialog


class Seat:
    """A player at the battle screen."""

    def __init__(self, window):
        self.window = window
        window.app.settings.speed = "instant"

    @property
    def scene(self):
        return self.window.scene

    @property
    def asked_a_question(self):
        return isinstance(self.scene.asking, QuestionInput)

    def begin(self, battle, watch=None):
        app = self.window.app
        self.window.show(WatchedBattleScene(app, battle, watch) if watch else BattleScene(app, battle))
        if self.scene.interludes.briefing:
            self.click("To battle")
        return self.scene

    def wait(self):
        self.window.settle(dt=2)

    def click(self, *labels):
        for label in labels:
            self.window.click(label)
            self.wait()

    def press(self, *keys):
        for key in keys:
            self.window.press(key)
            self.wait()

    def point_at(self, cell):
        self.window.move_to(self.scene.board_view.camera.rect(cell).center)

    def click_on(self, cell, *, shift=False, button=pygame.BUTTON_LEFT):
        pygame.key.set_mods(pygame.KMOD_LSHIFT if shift else 0)
        self.window.click_at(self.scene.board_view.camera.rect(cell).center, button)
        pygame.key.set_mods(0)
        self.wait()

    def steer_to(self, cell):
        while (cursor := self.scene.board_view.cursor) != cell:
            east, south = cell[0] - cursor[0], cell[1] - cursor[1]
            self.window.press("right" if east > 0 else "left" if east else "down" if south > 0 else "up")

    def end_turn(self, facing=None):
        x, y = self.scene.asking.click_map.unit.cell
        if not self.scene.marks.compass:
            self.click("end")
        if isinstance(self.scene, Dialog):
            self.click("Face and end turn")
        if facing:
            east, south = Direction[facing].vector
            self.click_on((x + east, y + south))
        else:
            self.click("end")


@pytest.fixture
def seat(window):
    return Seat(window)
