"""Quick schedules, and testers' players that behave and misbehave."""

import os
import time
from pathlib import Path

from estoc.sim.runner import Runner
from estoc.sim.schedule import make_schedule
from tests.support.staging import staged, unit

ROOT = Path(__file__).parents[2]


def duel():
    return staged("A B", A=unit(facing="E"), B=unit("rogue", facing="W"), fixed_order=False).setup


def runner_of(blue="First", seed=1, seeds=12):
    players = {"blue": f"tests.sim.rig:{blue}", "orange": "tests.sim.rig:First"}
    return Runner(make_schedule(duel(), players, seed, seeds))


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


class First:
    def choose(self, view, decision):
        return decision.options[0]


class Chatty(First):
    def __init__(self):
        print("hello")


class Slow(First):
    def choose(self, view, decision):
        time.sleep(0.005)
        return super().choose(view, decision)


class Idle:
    def choose(self, view, decision):
        return "end"


class Dizzy:
    def choose(self, view, decision):
        return "face N" if decision.topic == "turn" else decision.options[0]


class Brittle(First):
    """Fails in about a third of its battles."""

    def __init__(self, seed):
        self.doomed = seed % 3 == 0

    def choose(self, view, decision):
        if self.doomed and decision.options[0].verb == "end":
            self.fail()
        return super().choose(view, decision)

    def fail(self):
        raise ZeroDivisionError("=oops\non two lines")


class Deadly(Brittle):
    def fail(self):
        os._exit(1)
