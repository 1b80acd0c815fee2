"""A Gymnasium environment, in which the agent plays one team and a computer player all the others."""

from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from numpy.typing import NDArray

from estoc.ai.players import Player, make_player, player_seed
from estoc.resolver.api.options import Option
from estoc.resolver.api.topics import TURN
from estoc.sim.learning.aec import BattleEnv
from estoc.world.battle import Battle

Observation = dict[str, Any]


class OneTeamEnv(gymnasium.Env[Observation, SupportsIndex]):
    """A step is one of the team's decisions. Actions, observations and rewards are those of the `BattleEnv` inside."""

    metadata = {"render_modes": BattleEnv.metadata["render_modes"], "render_fps": 4}

    def __init__(self, teams: BattleEnv, team: str, opponent: str) -> None:
        self._teams, self.team, self._opponent = teams, team, opponent
        self._players: dict[str, Player] = {}
        self.action_space, self.observation_space = teams.action_space(team), teams.observation_space(team)
        self.planes, self.render_mode = teams.planes, teams.render_mode

    @property
    def battle(self) -> Battle:
        """The battle under way, secrets included."""
        return self._teams.battle

    @property
    def options(self) -> dict[int, Option]:
        """The option that each legal action stands for now."""
        return self._teams.options

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal, under the name that maskable learners call."""
        return self._teams.mask(self.team).astype(bool)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Begin a battle with this seed, and play up to the team's first decision."""
        super().reset(seed=seed)
        self._teams.reset(int(self.np_random.integers(1 << 48)) if seed is None else seed)
        others = ((seat, team) for seat, team in enumerate(self.battle.teams) if team != self.team)
        self._players = {
            team: make_player(self._opponent, player_seed(self.battle.seed, seat)) for seat, team in others
        }
        self._play_the_others()
        return self._teams.observe(self.team), {}

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Play an action. Learners that know no mask try any, so a forbidden one ends the turn or declines."""
        teams, decision = self._teams, self.battle.decision
        option = self.options.get(int(action))
        if decision and self.options:
            teams.play(option or ("end" if decision.topic == TURN else decision.options[-1]))
            self._play_the_others()
        ending = (teams.terminations[self.team], teams.truncations[self.team])
        return teams.observe(self.team), teams.rewards[self.team], *ending, {"illegal_action": option is None}

    def render(self) -> Any:
        """The log since the last call, secrets included."""
        return self._teams.render()

    def close(self) -> None:
        """Let go of the battle."""
        self._teams.close()

    def _play_the_others(self) -> None:
        while self.options and (decision := self.battle.decision) and decision.team != self.team:
            self._teams.play(self._players[decision.team].choose(self.battle.view(decision.team), decision))
