"""Rebuilds docs/images/battle.png: the real battle screen, with the pointer on a foe a few steps away."""

import os
import tempfile
from pathlib import Path

import pygame

from estoc import Battle
from estoc.ai.players import make_player
from estoc.grid.cells import Cell
from estoc.resolver.api.topics import TURN
from estoc.ui.battle.input.click_map import ClickMap
from estoc.ui.battle.panels.appraisal import Appraiser
from estoc.ui.battle.scene import BattleScene
from estoc.ui.navigation import open_app

PICTURE = Path(__file__).resolve().parents[1] / "docs" / "images" / "battle.png"
SIZE = (1600, 900)


def charge(battle: Battle) -> Cell | None:
    """A foe that the unit whose turn it is could walk a few steps to and perhaps down, with most units still up."""
    decision = battle.decision
    if not decision or decision.topic != TURN or sum(not unit.standing for unit in battle.units) > 1:
        return None
    appraise = Appraiser()
    click_map = ClickMap(battle.view(decision.team), decision, appraise)
    for foe in click_map.view.foes:
        intent = click_map.intent(foe.cell)
        if intent and intent.route and intent.action and len(intent.route.cells) > 3 and not intent.route.provokes:
            into_its_zone = intent.route.cells[-1] in click_map.view.aggro_zone(foe.name)
            if into_its_zone and foe.health > 5 and appraise(intent.action).downed > 0.1:
                return foe.cell
    return None


def find_charge() -> tuple[Battle, Cell]:
    """Play the ford until there is one, so that the picture outlives any tuning of the rules."""
    for seed in range(1, 100):
        battle, player = Battle.load("ford", seed=seed), make_player("greedy", seed)
        while decision := battle.decision:
            if foe := charge(battle):
                return battle, foe
            battle.play(player.choose(battle.view(decision.team), decision))
    raise SystemExit("No battle at the ford came to a charge.")


def main() -> None:
    battle, foe = find_charge()
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", ESTOC_HOME=home, LANGUAGE="en")
        app = open_app(SIZE)
        scene = BattleScene(app, battle)
        app.push(scene)
        scene.board_view.camera.zoom(1.5)
        while scene.animating:
            app.frame([], 1)
        app.frame([pygame.Event(pygame.MOUSEMOTION, pos=scene.board_view.camera.rect(foe).center)], 0)
        PICTURE.parent.mkdir(parents=True, exist_ok=True)
        pygame.image.save(app.window.get_surface(), PICTURE)


if __name__ == "__main__":
    main()
