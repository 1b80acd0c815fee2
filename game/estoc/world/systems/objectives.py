"""Ends the battle when an objective is met or the rounds run out."""

from collections.abc import Iterator

from estoc.content.maps.scenario import Team, Zone
from estoc.text import phrase, say, team_name, team_names
from estoc.world.ecs.components import Leader, Phase
from estoc.world.ecs.world import World
from estoc.world.events import kinds
from estoc.world.systems.system import System

REASONS = {
    "rout": phrase("{team} wins: no foe is left standing"),
    "hold": phrase("{team} wins: the zone is held"),
    "escape": phrase("{team} wins: the escape is made"),
    "assassinate": phrase("{team} wins: the enemy leader is down"),
    "limit": phrase("{team} wins: time has run out"),
    "concede": phrase("{team} wins: the enemy concedes"),
}


def sides_left(world: World) -> list[str]:
    """The sides that have a unit standing or yet to arrive. What was conjured does not count."""
    conceded = world.score.conceded
    fighting = (unit.identity for unit in world.units.values() if unit.health.state in ("standing", "waiting"))
    return list(dict.fromkeys(who.side for who in fighting if not who.conjured and who.team not in conceded))


def finish(world: World, winner: str | None, reason: str) -> None:
    """End the battle, whatever is under way."""
    world.score.winner, world.score.reason = winner, reason
    world.clock.phase, world.clock.active, world.decision = Phase.OVER, "", None
    world.agenda.clear()
    teams = team_names(team for team, side in world.setup.sides.items() if side == winner)
    world.log.tell(kinds.RESULT, say(REASONS[reason], team=teams) if winner else say("The battle is a draw"))


class ObjectiveSystem(System):
    """Judges only between actions, so that a blow may still be answered or undone."""

    _judged_at = 0

    def process(self) -> None:
        world = self.world
        if world.agenda or world.clock.phase is Phase.OPENING:
            return
        if self._anything_new() and (verdict := self._verdict()):
            finish(world, *verdict)
        elif world.clock.phase is Phase.ROUND_ENDS:
            self._close_round()

    def _anything_new(self) -> bool:
        """Whether any event was logged since the last call. Without one, there is nothing new to judge."""
        before, self._judged_at = self._judged_at, len(self.world.log.events)
        return before != self._judged_at

    def _verdict(self) -> tuple[str | None, str] | None:
        left = sides_left(self.world)
        if len(left) < 2:
            return left[0] if left else None, "rout"
        for team in self.world.setup.scenario.teams:
            kind = team.objective.kind
            if team.side in left and (
                (kind == "escape" and self._escaped(team)) or (kind == "assassinate" and self._leaders_are_down(team))
            ):
                return team.side, kind
        return None

    def _zones(self, team: Team) -> Iterator[Zone]:
        setup = self.world.setup
        for zone in setup.scenario.zones:
            if zone.purpose == team.objective.kind and setup.sides.get(zone.team, team.side) == team.side:
                yield zone

    def _escaped(self, team: Team) -> bool:
        own = [unit for unit in self.world.standing() if unit.side == team.side and not unit.identity.conjured]
        return sum(any(unit.cell in zone.cells for zone in self._zones(team)) for unit in own) >= team.objective.count

    def _leaders_are_down(self, team: Team) -> bool:
        leaders = [unit for unit, _ in self.world.units_with(Leader) if unit.side != team.side]
        return bool(leaders) and all(leader.health.state in ("down", "gone") for leader in leaders)

    def _holds(self, team: Team) -> bool:
        standing = self.world.standing()
        return any(
            {unit.side for unit in standing if unit.cell in zone.cells} == {team.side} for zone in self._zones(team)
        )

    def _close_round(self) -> None:
        world, scenario, held = self.world, self.world.setup.scenario, self.world.score.rounds_held
        world.clock.phase = Phase.ROUND_BEGINS
        for team in scenario.teams:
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
        if world.clock.round >= scenario.round_limit:
            favoured = world.setup.sides.get(scenario.limit_winner)
            finish(world, favoured if favoured in sides_left(world) else None, "limit")
        return None
