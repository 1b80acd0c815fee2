"""Clicks and types at random through every screen."""

import os
import random
from pathlib import Path

import pygame
import pytest

from estoc.ai.players import make_player
from estoc.campaign.campaign import Campaign
from estoc.campaign.opening import resume_series
from estoc.content.generator import recipe
from estoc.content.home import shelved
from estoc.content.maps import triggers as t
from estoc.content.sharing.installing import install_pack
from estoc.ui.menus.title import TitleScene
from estoc.ui.result.scene import ResultScene
from estoc.ui.saving import autosave
from estoc.ui.toolkit.gamepads import BUTTONS
from estoc.ui.toolkit.keys import ACTIONS
from estoc.world import battle as battles
from tests.support.campaigns import chapter_map, played, write_campaign
from tests.support.small_pack import gaol
from tests.support.staging import staged, unit

CAMPAIGNS = Path(__file__).parents[1] / "cases" / "campaigns"
KEYS = [*ACTIONS, "space", "backspace", "delete", "a"]
TYPED = ["é", "<b>", "=1+1", "../", "\x1b[2J", "\u200b", "龍", "🙂", " "]
ENDS_THE_GAME = "quit"
WAYS_OUT = ("Discard", "Quit to title", "Title", "Leave", "Back", "Cancel", "Keep playing")

STARTS = {
    "title": [],
    "maps": ["New battle"],
    "line-up": ["New battle", "Next"],
    "army": ["New battle", "Next", "army blue"],
    "battle": ["New battle", "Next", "Begin the battle"],
    "continue": ["Continue"],
    "tutorial": ["Tutorial"],
    "load": ["Load"],
    "replay": ["Replays", "Watch"],
    "rulebook": ["Rulebook"],
    "settings": ["Settings"],
    "result": [],
    "campaigns": ["Campaign"],
    "draft": ["Feud", "Begin the draft"],
    "camp": [],
    "score": [],
    "mission": [],
    "story": ["To battle", "Tasks and dialogue"],
    "packs": ["New battle", "The Gaol"],
    "stances": [],
    "fog": [],
    "lessons": ["Lessons"],
    "lesson": ["Lessons", "lesson ruins", "To battle"],
    "quick battle": ["Quick battle"],
    "report": [],
    "road": ["Make camp", "advance 1", "Choose the road"],
    "ending": ["Continue"],
}


def mission(seed):
    maud, answers = t.Names(units=("A",)), (t.Answer("Yes", "yes"), t.Answer("No"))
    talk = t.Trigger(name="talk", when="start", commands=(t.Say("Hush.", maud), t.AskPlayer(maud, "Go on?", answers)))
    lever = t.Trigger(name="lever", when="use", cells=((1, 0),), who=maud, task="Pull it", commands=(t.Say("Clank."),))
    return staged("A . + B", A=unit(), B=unit(), triggers=(talk, lever), seed=seed)


BATTLES = {
    "mission": mission,
    "story": mission,
    "stances": lambda seed: battles.Battle.load("duel", "crystal", seed),
    "fog": lambda seed: battles.Battle.load("ambush", seed=seed),
}


def meddle(window, chance):
    usable = [each for each in window.scene.controls.widgets if each.act and each.key != ENDS_THE_GAME]
    width, height = window.app.ui.surface.size
    somewhere, roll = (chance.randrange(width), chance.randrange(height)), chance.random()
    if roll < 0.35 and usable:
        window.click(chance.choice(usable).key)
    elif roll < 0.55:
        window.click_at(somewhere, chance.choice([pygame.BUTTON_LEFT] * 4 + [pygame.BUTTON_RIGHT]))
    elif roll < 0.62:
        button, kinds = chance.choice(list(BUTTONS)), (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP)
        window.send(*(pygame.Event(kind, instance_id=1, button=button) for kind in kinds))
    elif roll < 0.9:
        window.press(chance.choice(KEYS + ["confirm", "next-focus", "down"] * 4))
    elif roll < 0.95:
        window.move_to(somewhere)
        window.wheel(chance.choice([-3, 2]))
    else:
        window.type(chance.choice(TYPED))
    if window.app.scenes and window.scene.animating:
        window.send(dt=0.4)


def find_the_way_home(window):
    """By the mouse where there is a button for it, or else by the key that goes back."""
    for _ in range(12):
        if isinstance(window.scene, TitleScene):
            return
        ways = [label for label in WAYS_OUT if label in window.labels]
        window.click(ways[0]) if ways else window.press("back")
    raise AssertionError(f"{window.scene} is a dead end, with only {window.labels}")


def open_series(window, start, folder):
    if start in ("camp", "score"):
        open_stored_series(window, start)
    elif start in ("report", "road", "ending"):
        open_report(window, start, folder)


def open_stored_series(window, start):
    """A stored feud between battles, or a stored campaign in camp with points to spend."""
    series = resume_series(CAMPAIGNS / ("1-feud.estoc" if start == "score" else "1-campaign.estoc"))
    series.notices.clear()
    series.under_way = None
    if start == "camp":
        series.state.company.points = 60
    window.app.open.series(series)
    window.send()


def open_report(window, start, folder):
    """The report of a chapter that ends a campaign, or that leads to a choice of road."""
    roads = [] if start == "ending" else [{"chapter": name, "label": name} for name in ("ford", "tower")]
    for name in ("ford", "tower"):
        chapter_map(folder, name, ending="")
    campaign = Campaign.load(write_campaign(folder, {"one": {"next": roads}, "ford": {}, "tower": {}}), seed=1)
    campaign.finish(played(campaign.battle()))
    window.app.open.series(campaign)
    window.send()


def roam(window, start, seed, steps, folder):
    app, chance = window.app, random.Random(seed)
    finished = battles.Battle.load("duel", seed=seed)
    while not any(event.kind == "hurt" for event in finished.events):
        finished.play(make_player("greedy").choose(finished.view(finished.decision.team), finished.decision))
    if not finished.result:
        finished.concede("blue")
    unfinished = battles.Battle.load("raid", seed=seed)
    for _ in range(steps):
        if not app.scenes:
            window.show(TitleScene(app))
        if isinstance(window.scene, TitleScene):
            app.change_settings(language="en", keys={})
            autosave(app, finished)
            autosave(app, unfinished)
            for replay in shelved("replays"):
                os.utime(replay, (1, 1))
            if start in BATTLES:
                app.open.battle(BATTLES[start](seed))
            window.show(ResultScene(app, finished)) if start == "result" else window.send()
            open_series(window, start, folder)
            window.click(*STARTS[start])
        meddle(window, chance)
    app.change_settings(language="en", keys={})
    if app.scenes:
        window.send()
        find_the_way_home(window)


@pytest.mark.parametrize(("seed", "start"), list(enumerate(STARTS)))
def test_no_crash_and_no_dead_end(title, monkeypatch, tmp_path, seed, start):
    if start == "packs":
        install_pack(gaol(tmp_path))
    monkeypatch.setattr(battles, "randbits", random.Random(seed).getrandbits)
    monkeypatch.setattr(recipe, "randbelow", random.Random(seed).randrange)
    roam(title, start, seed, steps=35, folder=tmp_path)
