"""What must hold of every battle, under every ruleset, on every map."""

import random
import re

from msgspec.structs import replace

from estoc.resolver.api import topics
from estoc.world.battle import Battle
from estoc.world.events import kinds
from estoc.world.events.playback import Playback
from estoc.world.setup import Setup

MOST_DECISIONS = 60_000
AUTHORED = (kinds.SAY, kinds.ANSWER, kinds.TASK, kinds.TASK_DONE, kinds.USE)
"""Events in a designer's own words, which may name anyone and hold anything."""
BOARD_KINDS = {value for name, value in vars(kinds).items() if name.isupper()}


def bare_setup(map, ruleset, rules=(), options=None):
    """A map without its pictures, which would only make each save slow."""
    setup = Setup.load(map, ruleset, rules, options)
    return Setup(replace(setup.scenario, scenery=None), setup.rules, ruleset)


def lively_choice(chance, decision):
    """A random option that favours actions over steps and over turning on the spot, so that battles are fought."""
    by_verb = {}
    for option in decision.options:
        by_verb.setdefault(option.verb, []).append(option)
    verbs = list(by_verb)
    weights = [{"face": 0.2, "end": 0.7, "move": 2}.get(verb, 1.5) for verb in verbs]
    return chance.choice(by_verb[chance.choices(verbs, weights)[0]])


def charging_choice(chance, battle):
    """As lively, but its moves mostly close with a foe."""
    decision = battle.decision
    option = lively_choice(chance, decision)
    foes = battle.view(decision.team).foes if option.verb == "move" and chance.random() < 0.7 else ()
    if not foes:
        return option
    x, y = chance.choice(foes).cell
    moves = (each for each in decision.options if each.verb == "move")
    return min(moves, key=lambda move: (move.cell[0] - x) ** 2 + (move.cell[1] - y) ** 2)


class Referee:
    """Watches one battle, and checks it at each decision."""

    def __init__(self, battle):
        self.battle = battle
        self.units = battle._engine.world.units
        self.mark = 0
        self.playbacks = {team: Playback() for team in battle.teams}
        self.in_sight = {team: set() for team in battle.teams}
        """For each team, the units that its events say it sees."""
        self.last_played = {}
        """For each team: its last unit and option, and how many events it had witnessed before then."""

    def check(self):
        battle, world = self.battle, self.battle._engine.world
        self.units = world.units
        cells = [unit.position.last_free or unit.position.cell for unit in world.on_board()]
        assert len(set(cells)) == len(cells), "two units share a cell"
        assert all(ground.passable for ground in map(world.things.board.terrain, cells)), "a unit is in a wall"
        for team in battle.teams:
            view = battle.view(team)
            self.check_events(view)
            if view.decision or battle.result:
                self.check_view(view)
            if view.decision:
                self.check_undo(view)
        self.mark = len(battle.events)

    def play(self, option):
        decision = self.battle.decision
        seen = len(self.battle.view(decision.team).events())
        self.last_played[decision.team] = decision.unit, option, seen
        events = self.battle.play(option)
        if option.verb == "deploy":
            self.check_deployment(self.battle.view(decision.team), decision.unit, option.cell)
        return events

    def check_undo(self, view):
        """Whether a team may undo follows from its own last option and what it has seen since, and nothing else."""
        if view.team in self.last_played:
            unit, option, seen = self.last_played[view.team]
            moved = option.verb in ("move", "face") and (view.decision.unit, view.decision.topic) == (unit, "turn")
            calm = moved and all(
                event.kind in ("step", "face", "lost") and not event.rolls for event in view.events(seen)
            )
            assert self.battle.can_undo == calm, "undo tells of something unseen"

    def check_deployment(self, view, name, cell):
        """A unit gets the cell that it asked for, unless its team has now been shown who is there."""
        placed = [event.change.cell for event in view.events(self.last_played[view.team][2]) if event.change]
        assert cell in placed, f"{name} was moved aside by something unseen"

    def check_events(self, view):
        """No event names a unit that the team does not see, and the events alone tell it who is in sight."""
        playback, units, in_sight = self.playbacks[view.team], self.units, self.in_sight[view.team]
        unseen = units.keys() - in_sight
        for event in self.battle.witnessed(view.team, self.mark):
            playback.apply(event)
            before, figure = unseen, playback.figures.get(event.unit)
            if bool(figure and figure.in_sight) != (event.unit in in_sight):
                in_sight ^= {event.unit}
                unseen = units.keys() - in_sight
            if event.kind not in AUTHORED and (secret := before & unseen):
                words = f"{event.unit} {event.other} {event}"
                if any(name in words for name in secret):
                    self.check_names(words, secret - self.seen_to_leave(view), f"the event {event.kind}")
        for name, unit in units.items():
            if unit.side != view.side and name not in unseen and unit.standing:
                assert not unit.hidden, "a hidden foe is in sight"
                assert view.sees(unit.cell), "a foe is seen through the fog"

    def check_view(self, view):
        playback, units, seen = self.playbacks[view.team], self.units, {unit.name: unit for unit in view.units}
        unseen = units.keys() - self.in_sight[view.team]
        assert units.keys() - unseen == seen.keys(), "the events and the view disagree on who is in sight"
        for name, unit in seen.items():
            figure = playback.figures[name]
            assert (figure.gauges, figure.statuses, figure.facing) == (unit.gauges, unit.statuses, unit.direction)
            assert (figure.team, figure.alarmed) == (unit.team, unit.alarmed)
            assert (figure.state, figure.hidden, figure.cell) == (unit.state, unit.hidden, units[name].cell)
        assert not unseen or unseen.isdisjoint(view.order)
        if decision := view.decision:
            notations = [str(option) for option in decision.options if option.verb not in ("move", "face")]
            assert len(set(notations)) == len(notations) > 0, f"the options are missing or repeat: {notations}"
            if unseen and decision.topic != topics.CHOICE:
                words = [str(decision.prompt), decision.other, *(n for n in notations if not n.startswith("use "))]
                self.check_names(" ".join(words), unseen, "the decision")

    def seen_to_leave(self, view):
        units = self.units.values()
        return {unit.name for unit in units if unit.health.state == "gone" and view.side in unit.vision.seen_by}

    def check_names(self, words, unseen, where):
        for name in unseen:
            if name in words and not any(name in other for other in self.units.keys() - unseen):
                assert not re.search(rf"(?<!\w){re.escape(name)}(?!\w)", words), f"{where} reveals {name}: {words}"


def describe(battle, chance):
    """Ask for everything that a window would show of some options, none of which may change the battle."""
    decision, view = battle.decision, battle.view(battle.decision.team)
    dice, logged = battle._engine.world.dice.state, len(battle.events)
    actions = [option for option in decision.options if option.verb not in ("move", "face")]
    for option in chance.sample(actions, min(3, len(actions))):
        assert option.title or option.verb in view.ruleset.verbs, f"the verb {option.verb} is not described"
        assert isinstance(option.worth(), int | float)
        if odds := option.odds():
            assert 0 <= odds.chance <= 1
            assert not odds.wounds or sum(odds.damage.values()) == 1
        assert not option.detail or "{" not in str(option.detail())
        assert not option.cost or "{" not in str(option.cost())
        assert not option.sums or all(isinstance(each.total, int) for each in option.sums())
    unit = view.unit(decision.unit)
    assert all(str(line.title) for line in view.card(unit.name))
    assert set(unit.statuses) <= set(view.ruleset.statuses) and set(unit.gauges) <= set(view.ruleset.data.gauges)
    if decision.topic == "turn":
        view.options_from(chance.choice(list(view.reach)))
        assert view.options_from(unit.cell, 0) == [option for option in decision.options if option.act], "stale options"
    assert (dice, logged) == (battle._engine.world.dice.state, len(battle.events)), "a preview changed the battle"


def check_names_are_declared(ruleset, decision, events):
    assert decision.topic in (*topics.SHARED, *ruleset.question_topics), f"the topic {decision.topic} is not declared"
    for event in events:
        assert event.kind in BOARD_KINDS or event.kind in ruleset.event_kinds, f"the kind {event.kind} is not declared"


def play_checked(battle, seed, folder=None, choose=charging_choice, save_chance=0.01, most_rounds=None):
    """Play a battle out under every check. With a folder, a twin saved and restored at random must keep step."""
    chance, referee, twin, option = random.Random(seed), Referee(battle), None, None
    for _ in range(MOST_DECISIONS):
        referee.check()
        decision = battle.decision
        if not decision or (most_rounds and battle.round > most_rounds):
            assert not twin or (twin.result, list(twin.events)) == (battle.result, list(battle.events))
            return battle
        if chance.random() < (0.2 if str(option).startswith("face") else 0.02):
            describe(battle, chance)
        if folder and chance.random() < save_chance * (1 if decision.topic == "turn" else 5):
            (twin or battle).save(folder / "twin.estoc")
            twin = Battle.restore(folder / "twin.estoc")
            assert twin.notice is None
            assert twin.decision.options == decision.options
        option = choose(chance, battle)
        events = referee.play(battle.option(option))
        check_names_are_declared(battle.setup.ruleset, decision, events)
        assert all("{" not in str(event) for event in events if event.kind not in AUTHORED), (
            "a field is missing from a line of the log"
        )
        assert not twin or twin.play(str(option)) == events, "the restored battle went another way"
    raise AssertionError("the battle does not end")


def check_every_option(setup, chance, decisions=(0, 25, 60, 110)):
    """At a few decisions of a battle, play each option by its notation in a copy. Returns how many were played."""
    battle, played = Battle(setup, 3), 0
    while battle.decision and len(battle.decisions) <= max(decisions):
        if len(battle.decisions) in decisions or (battle.decision.topic != "turn" and chance.random() < 0.3):
            for option in battle.decision.options:
                battle.copy().play(str(option))
                played += 1
        battle.play(charging_choice(chance, battle))
    return played
