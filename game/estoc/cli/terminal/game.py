"""The terminal game's loop: tell the player what happened, ask, play."""

import sys
from collections.abc import Callable, Iterable

from estoc.ai.seats import Seats
from estoc.cli.terminal.commands import Commands, save
from estoc.errors import EstocError
from estoc.text import printable, team_name, tr
from estoc.world.battle import Battle
from estoc.world.ecs.agenda import Decision
from estoc.world.events import kinds

_CLEAR_SCREEN = "\033[2J\033[3J\033[H"
Reload = Callable[[], Battle | None]


def _show(lines: Iterable[str]) -> None:
    for line in lines:
        print(printable(line))


def play_in_terminal(battle: Battle, reload: Reload | None = None) -> None:
    """Play until the battle ends or the player leaves, in which case it is saved."""
    game = _Game(battle)
    try:
        while game.battle.decision:
            game = _reloaded(game, reload) if reload else game
            game.take_a_step()
    except (EOFError, KeyboardInterrupt):
        _show(["", save(game.battle)] if game.battle.decisions else [""])
        return
    game.tell_the_end()


def _reloaded(game: "_Game", reload: Reload) -> "_Game":
    try:
        fresh = reload()
    except EstocError as error:
        _show([str(error)])
        return game
    return _Game(fresh) if fresh else game


class _Game:
    """One battle, and how much of it each human has been told."""

    def __init__(self, battle: Battle) -> None:
        self.battle, self._seats = battle, Seats(battle)
        self._told: dict[str, int] = {}
        self._reader = ""
        self._had_secrets = False
        scenario = battle.setup.scenario
        heading = [tr(scenario.title), tr(battle.setup.ruleset.data.title), tr(scenario.briefing)]
        _show(line for line in (*heading, str(battle.notice or ""), tr("Type help for the commands.")) if line)

    def take_a_step(self) -> None:
        """Answer one decision."""
        decision = self.battle.decision
        assert decision
        if option := self._seats.automatic():
            self.battle.play(option)
        else:
            self._hand_over(decision.team)
            self._catch_up(decision.team)
            self._ask(decision)

    def tell_the_end(self) -> None:
        """Print the events that the last reader has not seen; with no human, the whole log."""
        if reader := self._reader or next(iter(self._seats.humans), ""):
            self._catch_up(reader)
        else:
            _show(str(event) for event in self.battle.events if not event.minor)

    def _hand_over(self, team: str) -> None:
        sides, secrets = self.battle.setup.sides, self._seats.has_secrets(team)
        if sides.get(self._reader) != sides[team]:
            if secrets or self._had_secrets:
                self._swap_seats(team)
            elif self._reader:
                self._told[team] = self._told.get(self._reader, 0)
        self._reader, self._had_secrets = team, secrets

    def _swap_seats(self, team: str) -> None:
        if self._reader:
            self._catch_up(self._reader)
            if sys.stdin.isatty():
                input(tr("Press Enter to clear the screen. "))
                print(_CLEAR_SCREEN, end="")
        prompt = printable(tr("Hand over to {team}, and press Enter. ", team=team_name(team)))
        # A script on standard input has no secrets, and expects no pause.
        if sys.stdin.isatty():
            input(prompt)
        else:
            print(prompt)

    def _catch_up(self, team: str) -> None:
        events = self.battle.witnessed(team, self._told.get(team, 0))
        self._told[team] = len(self.battle.events)
        for event, following in zip(events, [*events[1:], None], strict=False):
            arrived = event.kind == kinds.STEP and not (following and following.kind == kinds.STEP)
            if not event.minor or arrived or event.kind in (kinds.SIGHTED, kinds.LOST):
                _show([str(event)])

    def _ask(self, decision: Decision) -> None:
        commands = Commands(self.battle, self._seats, decision)
        _show(commands.options())
        while True:
            try:
                typed = " ".join(input(printable(f"{team_name(decision.team)}> ")).split())
                if self._run_command(typed, commands, decision):
                    return
            except EstocError as error:
                _show([str(error)])

    def _run_command(self, typed: str, commands: Commands, decision: Decision) -> bool:
        """Carry out a line. Returns whether it moved the battle on."""
        verb, _, rest = typed.partition(" ")
        verb = verb.casefold() or "options"
        if verb in commands.by_name:
            _show(commands.by_name[verb](rest))
            return False
        if verb == "quit":
            raise EOFError
        if verb == "concede":
            self.battle.concede(decision.team)
        elif verb == "undo":
            self.battle.undo()
            self._told = {team: min(told, len(self.battle.events)) for team, told in self._told.items()}
        else:
            self.battle.play(commands.option(typed))
        return True
