"""What each command of a trigger does."""

from collections.abc import Callable
from functools import partial
from typing import Any

from estoc.content.maps import triggers as t
from estoc.resolver.api.fighters import HEALTH
from estoc.resolver.api.options import Ask, Exchange, Option, perform
from estoc.resolver.api.state import QUEST
from estoc.resolver.api.topics import CHOICE
from estoc.resolver.dice.throws import Throw
from estoc.text import phrase, say, team_name
from estoc.world.actions import deployment, noise, visibility
from estoc.world.actions.battlefield import Battlefield
from estoc.world.actions.triggers import scenery
from estoc.world.actions.triggers.conditions import units_in
from estoc.world.ecs.components import Arrival, Leader, Post
from estoc.world.ecs.items import item_key, item_term
from estoc.world.ecs.unit import Unit
from estoc.world.ecs.world import World
from estoc.world.events import kinds


class Commands:
    """Runs the commands of one firing. `it` is the unit that set the trigger off, if one did."""

    def __init__(self, world: World, field: Battlefield, trigger: t.Trigger, it: Unit | None) -> None:
        self._world, self._field, self._trigger, self._it = world, field, trigger, it

    def run(self, command: t.Command) -> Exchange[object]:
        """Carry out one command."""
        handlers: dict[type[t.Command], Callable[[Any], Exchange[None] | None]] = {
            t.Say: self._say,
            t.AskPlayer: self._ask,
            t.SetFlag: self._set,
            t.AddToFlag: self._add,
            t.WorkDoors: partial(scenery.work_doors, self._world),
            t.SwitchLayers: partial(scenery.switch_layers, self._world, self._field),
            t.Arrive: self._arrive,
            t.Leave: self._leave,
            t.Join: self._join,
            t.Hurt: self._hurt,
            t.Heal: self._heal,
            t.Give: self._give,
            t.Alert: self._alert,
            t.SetGoal: self._set_goal,
            t.Win: self._win,
        }
        return perform(partial(handlers[type(command)], command))

    def _units(self, names: t.Names) -> list[Unit]:
        return units_in(self._world, names, self._it)

    def _on_board(self, names: t.Names) -> list[Unit]:
        return [unit for unit in self._units(names) if unit.on_board]

    def _speaker(self, names: t.Names) -> Unit | None:
        """One of these units, on its feet if any is."""
        return next(iter(self._on_board(names) or self._units(names)), None)

    def _say(self, command: t.Say) -> None:
        if not command.speaker:
            self._world.log.tell(kinds.SAY, say("{words}", words=say(command.words)))
        elif speaker := self._speaker(command.speaker):
            self._world.log.tell(kinds.SAY, say("{unit}: {words}", words=say(command.words)), speaker)

    def _ask(self, command: t.AskPlayer) -> Exchange[None]:
        world, unit = self._world, self._speaker(command.who)
        if unit and unit.health.state in ("waiting", "gone"):
            unit = next((other for other in world.standing() if other.team == unit.team), None)
        if not unit:
            return
        question = say("{words}", words=say(command.words))
        world.log.tell(kinds.SAY, say("{unit}: {words}", words=say(command.words)), unit)
        answers = {str(number): answer for number, answer in enumerate(command.answers, 1)}
        options = [Option("choose", word=number, title=say(answer.words)) for number, answer in answers.items()]
        answer = answers[(yield Ask(unit, CHOICE, question, options)).word]
        world.log.tell(kinds.ANSWER, say("{unit} chooses: {words}", words=say(answer.words)), unit)
        if answer.flag and not world.clock.imagined_by:
            self._set(t.SetFlag(answer.flag))

    def _set(self, command: t.SetFlag) -> None:
        flags = self._world.flags.values
        if flags.get(command.flag, 0) != command.value:
            self._world.triggers.notice("flag", self._it, command.flag)
        flags[command.flag] = command.value

    def _add(self, command: t.AddToFlag) -> None:
        self._set(t.SetFlag(command.flag, self._world.flags.values.get(command.flag, 0) + command.value))

    def _arrive(self, command: t.Arrive) -> Exchange[None]:
        for unit in self._units(command.who):
            if unit.health.state == "waiting" and (blocker := self._world.occupant(unit.cell)):
                visibility.reveal(self._world, blocker)
            yield from deployment.bring_on(self._world, self._field, unit)

    def _leave(self, command: t.Leave) -> None:
        for unit in self._units(command.who):
            if unit.health.state == "waiting":
                unit.health.state = "gone"
                self._world.log.tell(kinds.GONE, say("{unit} leaves the battle"), unit, minor=True)
            if unit.health.state != "down":
                # A leader who gets away has not been assassinated.
                unit.remove(Leader)
                self._field.dismiss(unit)

    def _join(self, command: t.Join) -> Exchange[None]:
        for unit in self._units(command.who):
            if arrival := unit.find(Arrival):
                arrival.captive = False
                unit.change_team(command.team, self._world.setup.sides[command.team])
            elif unit.on_board and (unit.team != command.team or not unit.standing):
                yield from deployment.change_sides(self._world, self._field, unit, command.team)

    def _hurt(self, command: t.Hurt) -> None:
        for unit in self._on_board(command.who):
            points = self._world.dice.throw(Throw.parse(command.dice), phrase("damage"))
            self._world.ruleset.harm(self._field, unit, points)

    def _heal(self, command: t.Heal) -> None:
        for unit in self._on_board(command.who):
            if unit.gauges[HEALTH].left == unit.gauges[HEALTH].full:
                continue
            points = self._world.dice.throw(Throw.parse(command.dice), phrase("healing"))
            self._world.ruleset.restore(self._field, unit, points)

    def _give(self, command: t.Give) -> None:
        world, ruleset = self._world, self._world.ruleset
        key = item_key(ruleset, command.item)
        for unit in self._units(command.who):
            if unit.health.state == "waiting":
                unit.inventory.add(key)
            elif unit.on_board:
                world.log.tell(
                    kinds.GIVE, say("{unit} receives: {item}", item=say(item_term(ruleset, key).title)), unit
                )
                self._hand_over(unit, key)

    def _hand_over(self, unit: Unit, key: str) -> None:
        if key.startswith(QUEST):
            unit.inventory.add(key)
        else:
            self._world.ruleset.give(self._field, unit, key)

    def _alert(self, command: t.Alert) -> None:
        cells = self._trigger.cells
        for unit in self._units(command.who):
            if unit.health.state in ("standing", "waiting"):
                unit.remove(Post)
                middle = cells[len(cells) // 2] if cells else (self._it or unit).cell
                noise.alarm(self._world, unit, middle, self._world.setup.scenario.round_limit)

    def _set_goal(self, command: t.SetGoal) -> None:
        self._world.score.goals[command.team] = command.objective
        self._world.score.rounds_held.pop(command.team, None)
        self._world.log.tell(kinds.GOAL, say("{team} has a new objective", team=team_name(command.team)))

    def _win(self, command: t.Win) -> None:
        """The objective system ends the battle, once this trigger's other commands have run."""
        score = self._world.score
        if not score.reason and command.team not in score.conceded:
            score.winner, score.reason = self._world.setup.sides[command.team], "mission"
