"""Ends the battle when an objective is met or the rounds run out."""

from collections.abc import Iterator
from operator import attrgetter

from estoc.content.maps.scenario import Team, Zone
from estoc.text import phrase, say, team_name, team_names
from estoc.world.actions import tie_breaks
from estoc.world.ecs.components import Arrival, Hero, Leader, Reserve
from estoc.world.ecs.unit import Unit
from estoc.world.ecs.world import World
from estoc.world.events import kinds
from estoc.world.systems.system import System

REASONS = {
    "rout": phrase("{team} wins: no foe is left standing"),
    "hold": phrase("{team} wins: the zone is held"),
    "escape": phrase("{team} wins: the escape is made"),
    "assassinate": phrase("{team} wins: the enemy leader is down"),
    "limit": phrase("{team} wins: time has run out"),
    "mission": phrase("{team} wins the mission"),
    "concede": phrase("{team} wins: the enemy concedes"),
}
_DECISIVE = {kinds.ROUND, kinds.ENTER, kinds.DOWN, kinds.GONE, kinds.JOIN, kinds.GOAL, kinds.CONCEDE, kinds.RESTORED}
_DECISIVE_WITH_ZONES = {*_DECISIVE, kinds.STEP, kinds.PLACE}
_kind = attrgetter("kind")
_HERO_FELL = phrase("{team} wins: the enemy's hero is down")


def sides_left(world: World) -> list[str]:
    """The sides that have a unit standing or yet to arrive. What was conjured does not count."""
    conceded = world.score.conceded
    fighting = (unit.identity for unit in world.units.values() if unit.health.state == "standing" or _is_due(unit))
    return list(dict.fromkeys(who.side for who in fighting if not who.conjured and who.team not in conceded))


def _is_due(unit: Unit) -> bool:
    """Whether it will come on and fight without any trigger's help."""
    return unit.health.state == "waiting" and Reserve not in unit.components and not unit.get(Arrival).captive


def finish(world: World, winner: str | None, reason: str, wording: str = "") -> None:
    """End the battle, whatever is under way."""
    world.score.winner, world.score.reason = winner, reason
    world.clock.phase, world.clock.active, world.decision = "over", "", None
    world.agenda.clear()
    teams = team_names(team for team, side in world.setup.sides.items() if side == winner)
    world.log.tell(kinds.RESULT, say(wording or REASONS[reason], team=teams) if winner else say("The battle is a draw"))


class ObjectiveSystem(System):
    """Judges only between actions, so that a blow may still be answered or undone."""

    _judged_at = 0

    def process(self) -> None:
        world = self.world
        if world.agenda or world.clock.phase in ("opening", "over"):
            return
        if world.score.reason:
            finish(world, world.score.winner, world.score.reason)
        elif self._anything_new() and (verdict := self._verdict()):
            finish(world, *verdict)
        elif world.clock.phase == "round-ends":
            self._close_round()

    def _anything_new(self) -> bool:
        """Whether any event since the last call could have decided the battle."""
        events = self.world.log.events
        before, self._judged_at = self._judged_at, len(events)
        decisive = _DECISIVE_WITH_ZONES if self.world.setup.scenario.zones else _DECISIVE
        return not decisive.isdisjoint(map(_kind, events[before:]))

    def _verdict(self) -> tuple[str | None, str, str] | None:
        left = sides_left(self.world)
        if beaten := self._sides_that_lost_a_hero():
            return next((side for side in left if side not in beaten), None), "mission", _HERO_FELL
        if len(left) < 2:
            return left[0] if left else None, "rout", ""
        for team in self.world.teams:
            kind = team.objective.kind
            if team.side in left and (
                (kind == "escape" and self._escaped(team)) or (kind == "assassinate" and self._leaders_are_down(team))
            ):
                return team.side, kind, ""
        return None

    def _sides_that_lost_a_hero(self) -> set[str]:
        heroes = self.world.units_with(Hero) if self.world.setup.has_heroes else ()
        return {hero.side for hero, _ in heroes if hero.health.state == "down"}

    def _zones(self, team: Team) -> Iterator[Zone]:
        setup = self.world.setup
        for zone in setup.scenario.zones:
            if zone.purpose == team.objective.kind and setup.sides.get(zone.team, team.side) == team.side:
                yield zone

    def _escaped(self, team: Team) -> bool:
        own = [unit for unit in self.world.standing() if unit.side == team.side and not unit.identity.conjured]
        out = [unit for unit in own if any(unit.cell in zone.cells for zone in self._zones(team))]
        return len(out) >= team.objective.count and all(self.world.named(name) in out for name in team.objective.units)

    def _leaders_are_down(self, team: Team) -> bool:
        leaders = [unit for unit, _ in self.world.units_with(Leader) if unit.side != team.side]
        fallen = [leader for leader in leaders if leader.health.state in ("down", "gone")]
        return bool(fallen) and not any(leader.standing or _is_due(leader) for leader in leaders)

    def _holds(self, team: Team) -> bool:
        standing = self.world.standing()
        return any(
            {unit.side for unit in standing if unit.cell in zone.cells} == {team.side} for zone in self._zones(team)
        )

    def _close_round(self) -> None:
        world, scenario, held = self.world, self.world.setup.scenario, self.world.score.rounds_held
        world.clock.phase = "round-begins"
        for team in world.teams:
            if team.objective.kind != "hold":
                continue
            held[team.name] = rounds = held.get(team.name, 0) + 1 if self._holds(team) else 0
            if rounds:
                text = say(
                    "{team} holds the zone: {rounds} of {count}",
                    team=team_name(team.name),
                    rounds=rounds,
                    count=team.objective.count,
                )
                world.log.tell(kinds.HOLD, text)
            if rounds >= team.objective.count:
                return finish(world, team.side, "hold")
        tie_breaks.score_centre(world)
        if world.clock.round >= scenario.round_limit:
            self._call_time()
        return None

    def _call_time(self) -> None:
        world, left = self.world, sides_left(self.world)
        if (favoured := world.setup.sides.get(world.setup.scenario.limit_winner)) in left:
            finish(world, favoured, "limit")
        else:
            winner, wording = tie_breaks.break_tie(world, left)
            finish(world, winner, "limit", wording)
