"""The terminal game's loop: tell the player what happened, ask, play."""

import sys
from collections.abc import Callable
from pathlib import Path

from estoc.ai.seats import NEVER, Seats
from estoc.cli.terminal.commands import Commands
from estoc.cli.terminal.console import clear, exiting_when_closed, show, wait
from estoc.cli.terminal.narrator import Narrator
from estoc.cli.terminal.saving import Saver
from estoc.errors import EstocError, FileError
from estoc.resolver.api.topics import TURN
from estoc.text import printable, team_name, tr
from estoc.world.battle import Battle
from estoc.world.ecs.agenda import Decision

Reload = Callable[[], Battle | None]


def play_in_terminal(
    battle: Battle, reload: Reload | None = None, origin: Path | None = None, saver: Saver | None = None
) -> None:
    """Play until the battle ends or the player leaves. However it stops, what was played is saved.

    `origin` is the save that the battle was restored from.
    """
    game = _Game(battle, origin)
    game.saver = saver or game.saver
    try:
        with exiting_when_closed():
            while game.battle.decision and not game.left:
                game = _reloaded(game, reload) if reload else game
                game.take_a_step()
    except (EOFError, KeyboardInterrupt):
        return
    finally:
        if game.saver.unsaved and not game.left:
            show(["", game.saver.save()])
    if not game.left:
        game.tell_the_end()


def _wait_for(team: str) -> None:
    wait(tr("Hand over to {team}, and press Enter. ", team=team_name(team)))


def _reloaded(game: "_Game", reload: Reload) -> "_Game":
    try:
        fresh = reload()
    except EstocError as error:
        show([str(error)])
        return game
    return _Game(fresh) if fresh else game


class _Game:
    """One battle, and the team whose player is reading the screen."""

    def __init__(self, battle: Battle, origin: Path | None = None) -> None:
        self.battle, self.saver, self.left = battle, Saver(battle, origin), False
        self._seats, self._narrator, self._reader = Seats(battle), Narrator(battle), ""
        self._had_secrets = False
        scenario = battle.setup.scenario
        heading = [tr(scenario.title), tr(battle.setup.ruleset.data.title), tr(scenario.briefing)]
        show(line for line in (*heading, str(battle.notice or ""), tr("Type help for the commands.")) if line)

    def take_a_step(self) -> None:
        """Answer one decision. Ctrl-C is `quit`."""
        try:
            self._answer()
        except KeyboardInterrupt:
            if not self._seats.humans:
                raise
            print()
            self._quit()

    def tell_the_end(self) -> None:
        """Print the events that the last reader has not seen; with no human, the whole log."""
        if reader := self._reader or next(iter(self._seats.humans), ""):
            show(self._narrator.news(reader))
        else:
            show(str(event) for event in self.battle.events if not event.minor)

    def _answer(self) -> None:
        decision, seats = self.battle.decision, self._seats
        assert decision
        if option := seats.automatic():
            if seats.is_human(decision.team) and seats.order(decision.team, decision.topic) != NEVER:
                self._narrator.note_answer(decision, option, secret=seats.has_secrets(decision.team))
            self.battle.play(option)
        elif seats.passing(self._reader) == "card":
            self._ask_in_the_open(decision)
        else:
            if decision.topic == TURN:
                self.saver.before_a_turn()
            self._hand_over(decision.team)
            show(self._narrator.news(decision.team))
            self._ask(Commands(self.battle, seats, decision), decision)

    def _hand_over(self, team: str) -> None:
        sides = self.battle.setup.sides
        if sides.get(self._reader) != sides[team]:
            # Secrets that are out by now may still be on the screen.
            if self._had_secrets or self._seats.passing(self._reader) == "cover":
                self._clear_screen()
                _wait_for(team)
            elif self._reader:
                self._narrator.skip_to(team, self._reader)
        self._reader, self._had_secrets = team, self._seats.has_secrets(team)

    def _clear_screen(self) -> None:
        if self._reader:
            show(self._narrator.news(self._reader))
            if sys.stdin.isatty():
                input(tr("Press Enter to clear the screen. "))
                clear()

    def _ask_in_the_open(self, decision: Decision) -> None:
        """Ask in another's turn, on a screen that shows only what both teams know."""
        clear()
        show(self._narrator.shared_news(self._reader, decision.team))
        self._ask(Commands(self.battle, self._seats, decision, shared_screen=True), decision)
        if not self.left and self._seats.has_secrets(self._reader):
            _wait_for(self._reader)

    def _ask(self, commands: Commands, decision: Decision) -> None:
        show(commands.menu.lines())
        while self.battle.decision is decision and not self.left:
            try:
                self._run(input(printable(f"{self._prompt(decision)}> ")).strip(), commands, decision)
            except EstocError as error:
                show([str(error)])

    def _prompt(self, decision: Decision) -> str:
        """The player who leads the unit or the team, where they have a name, or else the team."""
        extra = self.battle.extra
        return (
            extra.get(f"owner.{decision.unit}") or extra.get(f"name.{decision.team}") or str(team_name(decision.team))
        )

    def _run(self, typed: str, commands: Commands, decision: Decision) -> None:
        verb, rest, *_ = (*typed.split(maxsplit=1), "", "")
        match verb.casefold() or "options":
            case "save":
                show([self.saver.save(rest)])
            case "quit":
                self._quit()
            case "abandon":
                self.left = True
            case "concede":
                self.battle.concede(decision.team)
            case "undo":
                self.battle.undo()
                self._narrator.forget_undone()
            case name if name in commands.by_name:
                show(commands.by_name[name](" ".join(rest.split())))
            case _:
                self.battle.play(commands.menu.option(" ".join(typed.split())))

    def _quit(self) -> None:
        try:
            show([self.saver.save()] if self.saver.unsaved else [])
        except FileError as error:
            show([str(error), tr("Type save FILE to save it elsewhere, or abandon to leave without saving.")])
        else:
            self.left = True
