"""A position for testing one rule: a battle drawn in ASCII, whose dice fall as the test says."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from estoc.content.maps.ascii_map import capitals_in, read_picture
from estoc.content.rules.loading import load_rules
from estoc.errors import UsageError
from estoc.grid.cells import Cell
from estoc.resolver.api.options import Option
from estoc.resolver.dice.rolling import SeededDice
from estoc.world.battle import Battle
from estoc.world.engine import Engine
from estoc.world.events.event import Event
from estoc.world.history import OPENING
from estoc.world.setup import Folders, Setup, paths_of


class ScriptedBattle(Battle):
    """A `Battle` with `act`, which plays options on given dice, and `at`, the cell of each letter in its picture."""

    def __init__(self, setup: Setup, seed: int, at: Mapping[str, Cell], opening: Sequence[int] = ()) -> None:
        dice = SeededDice(seed)
        dice.script, unscripted = list(opening), dice.state
        super().__init__(setup, seed, engine=Engine(setup, dice))
        if opening:
            _check_script(dice, opening, unscripted, self.events)
            self._history.scripts[OPENING] = tuple(opening)
        self.at = dict(at)

    def act(self, *options: Option | str, rolls: Sequence[int] | None = None) -> list[Event]:
        """Play some options, and return their events. With `rolls`, the dice show exactly those faces, in order.

        Raises `UsageError`, with nothing played, if more or fewer dice are rolled.
        """
        if rolls is None:
            return [event for option in options for event in self.play(option)]
        played, dice = len(self.decisions), self._engine.world.dice
        dice.script, unscripted = list(rolls), dice.state
        try:
            events = [event for option in options for event in self._play_scripted(option, dice)]
            _check_script(dice, rolls, unscripted, events)
        except BaseException:
            self._go_back_to(played)
            raise
        return events

    def _play_scripted(self, option: Option | str, dice: SeededDice) -> list[Event]:
        """Play an option, and record the faces that it used, so that a copy or a save can play it again."""
        at, faces = len(self.decisions), tuple(dice.script)
        events = self.play(option)
        self._history.scripts[at] = faces[: len(faces) - len(dice.script)]
        return events


def _check_script(dice: SeededDice, faces: Sequence[int], unscripted_state: int, events: Sequence[Event]) -> None:
    if dice.script or dice.state != unscripted_state:
        rolled = "; ".join(str(roll) for event in events for roll in event.rolls) or "nothing"
        fault = f"{dice.script} were never rolled" if dice.script else "more dice were rolled"
        raise UsageError(f"The faces {list(faces)} were given, but {fault}. The log shows: {rolled}.")


def position(
    picture: str,
    ruleset: str | None = None,
    *,
    rules: Folders = (),
    options: Mapping[str, str] | None = None,
    fog: bool = False,
    seed: int = 1,
    opening: Sequence[int] = (),
    **units: Mapping[str, Any],
) -> ScriptedBattle:
    """A battle at its first decision. Each capital in the picture is a unit, which a keyword may describe."""
    in_force = load_rules(*paths_of(rules))
    name = in_force.ruleset_name(ruleset or in_force.board.default_ruleset)
    described = {**units, **{capital: {} for capital in capitals_in(picture) if capital not in units}}
    scenario, letters = read_picture(picture, described, in_force, name)
    setup = Setup(replace(scenario, fog=fog), in_force.with_options(name, options or {}), origin="the picture")
    return ScriptedBattle(setup, seed, letters, opening)
