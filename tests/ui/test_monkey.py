"""Clicks and types at random through every screen."""

import importlib
import os
import pkgutil
import random
from pathlib import Path

import pygame
import pytest

from estoc import ui
from estoc.ai.players import make_player
from estoc.campaign.campaign import Campaign
from estoc.campaign.opening import resume_series
from estoc.content.generator import recipe
from estoc.content.home import shelved
from estoc.content.maps import triggers as t
from estoc.content.sharing.installing import install_pack
from estoc.errors import FileError
from estoc.ui.app import Scene
from estoc.ui.menus.title import TitleScene
from estoc.ui.result.scene import ResultScene
from estoc.ui.saving import autosave, leave_once_saved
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

ARMY = ["New battle", "Next", "army blue"]
STARTS = {
    "title": ("TitleScene", []),
    "maps": ("MapPickerScene", ["New battle"]),
    "packs": ("MapPickerScene", ["New battle", "The Gaol"]),
    "line-up": ("LineUpScene", ["New battle", "Next"]),
    "army": ("ArmyScene", ARMY),
    "gear": ("PickPrompt", [*ARMY, "gear weapon"]),
    "name": ("NamePrompt", [*ARMY, "Save army"]),
    "battle": ("BattleScene", ["New battle", "Next", "Begin the battle"]),
    "quick battle": ("BattleScene", ["Quick battle"]),
    "continue": ("BattleScene", ["Continue"]),
    "mission": ("BattleScene", []),
    "stances": ("BattleScene", []),
    "fog": ("BattleScene", []),
    "watched": ("WatchedBattleScene", []),
    "journal": ("JournalScene", ["To battle", "Tasks and dialogue"]),
    "log": ("LogScene", ["To battle", "Log"]),
    "sheet": ("SheetScene", ["To battle", "Full sheet"]),
    "orders": ("StandingOrdersScene", ["To battle", "Standing orders"]),
    "pause": ("PauseScene", ["To battle", "Menu"]),
    "concede": ("Dialog", ["To battle", "Menu", "Concede"]),
    "unsaved": ("UnsavedDialog", []),
    "result": ("ResultScene", []),
    "tutorial": ("ExerciseScene", ["Tutorial"]),
    "lessons": ("LessonsScene", ["Lessons"]),
    "lesson": ("LessonScene", ["Lessons", "lesson ruins", "To battle"]),
    "load": ("LoadScene", ["Load"]),
    "replays": ("ReplaysScene", ["Replays"]),
    "replay": ("ReplayScene", ["Replays", "Watch"]),
    "rulebook": ("RulebookScene", ["Rulebook"]),
    "settings": ("SettingsScene", ["Settings"]),
    "key": ("_KeyPrompt", ["Settings", "key undo"]),
    "campaigns": ("NewCampaignScene", ["Campaign"]),
    "chapter": ("SeriesBattleScene", ["Campaign", "Begin the campaign", "Begin the battle"]),
    "report": ("StoryScene", []),
    "camp": ("CampScene", []),
    "hire": ("HireScene", ["Hire a fighter"]),
    "road": ("DestinationsScene", ["Make camp", "advance 1", "Choose the road"]),
    "ending": ("StoryScene", ["Continue"]),
    "feuds": ("NewFeudScene", ["Feud"]),
    "draft": ("DraftScene", ["Feud", "Begin the draft"]),
    "score": ("ScoreScene", []),
}
"""For each start, the scene that the clicker is let loose on, and the buttons that lead there."""


def mission(seed):
    maud, answers = t.Names(units=("A",)), (t.Answer("Yes", "yes"), t.Answer("No"))
    talk = t.Trigger(name="talk", when="start", commands=(t.Say("Hush.", maud), t.AskPlayer(maud, "Go on?", answers)))
    lever = t.Trigger(name="lever", when="use", cells=((1, 0),), who=maud, task="Pull it", commands=(t.Say("Clank."),))
    return staged("A . + B", A=unit(), B=unit(), triggers=(talk, lever), seed=seed)


def duel(seed):
    return staged("A . B", A=unit(), B=unit(), seed=seed)


BATTLES = {
    "mission": mission,
    "journal": mission,
    **dict.fromkeys(("log", "sheet", "orders", "pause", "concede", "unsaved"), duel),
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
    if start in ("camp", "hire", "score"):
        open_stored_series(window, start)
    elif start in ("report", "road", "ending"):
        open_report(window, start, folder)


def open_stored_series(window, start):
    """A stored feud between battles, or a stored campaign in camp with points to spend."""
    series = resume_series(CAMPAIGNS / ("1-feud.estoc" if start == "score" else "1-campaign.estoc"))
    series.notices.clear()
    series.under_way = None
    if start != "score":
        series.state.company.points, series.state.unread = 60, False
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


def fail_to_save():
    raise FileError("The disk is full.")


def shelve_two_battles(app, seed):
    """Keep a finished battle, which is returned, and a newer one under way."""
    finished = duel(seed)
    while not any(event.kind == "hurt" for event in finished.events):
        finished.play(make_player("greedy").choose(finished.view(finished.decision.team), finished.decision))
    if not finished.result:
        finished.concede(next(event.team for event in finished.events if event.kind == "hurt"))
    autosave(app, finished)
    autosave(app, battles.Battle.load("raid", seed=seed))
    for replay in shelved("replays"):
        os.utime(replay, (1, 1))
    return finished


def go_to(window, start, seed, folder):
    app, (scene, buttons) = window.app, STARTS[start]
    app.change_settings(language="en", keys={})
    finished = shelve_two_battles(app, seed)
    if start in BATTLES:
        app.open.battle(BATTLES[start](seed))
    if start == "watched":
        app.open.battle(mission(seed), watch=lambda: None)
    elif start == "unsaved":
        leave_once_saved(app, fail_to_save, app.unwind, "Not saved")
    elif start == "result":
        app.push(ResultScene(app, finished))
    window.send()
    open_series(window, start, folder)
    window.click(*buttons)
    assert type(window.scene).__name__ == scene


def roam(window, start, seed, steps, folder):
    """Meddle, from the start again whenever the title is reached. An overlay, which is soon left, gets fewer steps."""
    app, chance = window.app, random.Random(seed)
    go_to(window, start, seed, folder)
    for _ in range(steps // 3 if window.scene.overlay else steps):
        meddle(window, chance)
        if not app.scenes:
            window.show(TitleScene(app))
        if isinstance(window.scene, TitleScene):
            go_to(window, start, seed, folder)
    app.change_settings(language="en", keys={})
    window.send()
    find_the_way_home(window)


def descendants(kind):
    return {each for child in kind.__subclasses__() for each in (child, *descendants(child))}


def test_the_clicker_starts_on_every_screen_of_the_game():
    for module in pkgutil.walk_packages(ui.__path__, "estoc.ui."):
        importlib.import_module(module.name)
    ours = (kind for kind in descendants(Scene) if kind.__module__.startswith("estoc."))
    assert {kind.__name__ for kind in ours if kind.draw is not Scene.draw} == {scene for scene, _ in STARTS.values()}


@pytest.mark.parametrize(("seed", "start"), list(enumerate(STARTS)))
def test_no_crash_and_no_dead_end(title, monkeypatch, tmp_path, seed, start):
    if start == "packs":
        install_pack(gaol(tmp_path))
    monkeypatch.setattr(battles, "randbits", random.Random(seed).getrandbits)
    monkeypatch.setattr(recipe, "randbelow", random.Random(seed).randrange)
    roam(title, start, seed, steps=35, folder=tmp_path)
