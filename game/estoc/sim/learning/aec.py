"""The environment itself: one step is one decision."""

from functools import cached_property
from operator import index
from secrets import randbits
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from estoc.errors import IllegalOption, UsageError
from estoc.resolver.api.options import Option
from estoc.resolver.dice.rolling import SeededDice
from estoc.sim.learning.actions import Actions
from estoc.sim.learning.observing import Observer
from estoc.sim.learning.planes import Planes
from estoc.text import printable
from estoc.world.battle import Battle
from estoc.world.setup import Setup

_RENDER_MODES = ["ansi", "human"]
MOST_FACINGS_IN_A_ROW = 2
"""Turning on the spot is free, so an agent could otherwise do it for ever."""


class BattleEnv(AECEnv):  # type: ignore[misc]
    """Agents are teams. The reward comes at the end: 1 for a win, -1 for a loss and 0 for a draw."""

    metadata = {"name": "estoc_v2", "render_modes": _RENDER_MODES, "is_parallelizable": False}

    def __init__(self, setup: Setup, max_steps: int, render_mode: str | None) -> None:
        super().__init__()
        if render_mode not in (None, *_RENDER_MODES):
            raise UsageError(f'render_mode is "ansi", "human" or None, not {render_mode!r}.')
        self._setup, self._max_steps, self.render_mode = setup, max_steps, render_mode
        self._actions, self._planes = Actions(setup), Planes(setup)
        self.planes = self._planes.names
        """What each plane of an observation holds."""
        self.possible_agents = list(setup.sides)
        self.action_spaces: dict[str, Any] = {team: spaces.Discrete(self._actions.size) for team in setup.sides}
        self.observation_spaces = {team: self._observation_space() for team in setup.sides}
        self._seeds = SeededDice(randbits(62))
        self._battle: Battle | None = None
        self._rendered = 0

    @property
    def battle(self) -> Battle:
        """The battle under way, secrets included, to save or to study."""
        if self._battle is None:
            raise UsageError("Call reset() first.")
        return self._battle

    @cached_property
    def options(self) -> dict[int, Option]:
        """The option that each legal action stands for now."""
        battle = self._battle
        if not (battle and battle.decision and len(battle.decisions) < self._max_steps):
            return {}
        options, latest = battle.decision.options, battle.decisions[-MOST_FACINGS_IN_A_ROW:]
        if sum([played.startswith("face ") for played in latest]) == MOST_FACINGS_IN_A_ROW:
            options = [option for option in options if option.verb != "face"]
        return self._actions.number(options)

    def __getstate__(self) -> dict[str, Any]:
        """Options belong to one battle, so a copy works out its own."""
        return {name: value for name, value in vars(self).items() if name != "options"}

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: SupportsIndex | None = None, options: dict[str, Any] | None = None) -> None:
        """Begin a battle with this seed. Without one, the seed follows from the last that was given."""
        if seed is not None:
            self._seeds = SeededDice(~index(seed))
        self._battle = Battle(self._setup, self._seeds.face(1 << 48) if seed is None else index(seed))
        self._rendered = 0
        self.agents = list(self.possible_agents)
        self._observers = {team: Observer(self._planes, self._battle.view(team)) for team in self.agents}
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._next_agent()

    def observe(self, agent: str) -> dict[str, Any]:
        return {"observation": self._observers[agent].observe(self.battle.view(agent)), "action_mask": self.mask(agent)}

    def mask(self, agent: str) -> NDArray[np.int8]:
        """A 1 for each action that the agent may take now."""
        mask, decision = np.zeros(self._actions.size, np.int8), self.battle.decision
        if decision and decision.team == agent:
            mask[np.fromiter(self.options, np.intp)] = 1
        return mask

    def step(self, action: SupportsIndex | None) -> None:
        """Play an action. One that the mask forbids raises `IllegalOption` and changes nothing."""
        if not (self.battle.decision and self.options):
            self._was_dead_step(action)
            return
        if action is None or index(action) not in self.options:
            raise IllegalOption(f"{self.agent_selection} cannot take action {action} now. Follow the action mask.")
        self.play(self.options[index(action)])

    def play(self, option: Option | str) -> None:
        """Play an option or its notation for the selected agent, as `step` would its action."""
        self.battle.play(option)
        self._next_agent()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The log since the last call, secrets included: returned under `ansi`, printed under `human`."""
        if not self.render_mode:
            return None
        events, self._rendered = self.battle.events[self._rendered :], len(self.battle.events)
        log = "".join(f"{printable(str(event))}\n" for event in events)
        if self.render_mode == "ansi":
            return log
        print(log, end="")
        return None

    def close(self) -> None:
        """Let go of the battle."""
        self._battle = None

    def _next_agent(self) -> None:
        """Select the team to decide, or end the episode. A beaten team stays an agent, since its allies may win."""
        self.__dict__.pop("options", None)
        if (decision := self.battle.decision) and self.options:
            self.agent_selection = decision.team
        elif result := self.battle.result:
            self.terminations = dict.fromkeys(self.agents, True)
            if result.winner:
                self.rewards = {team: 1.0 if team in result.winners else -1.0 for team in self.agents}
            self._accumulate_rewards()
        else:
            self.truncations = dict.fromkeys(self.agents, True)

    def _observation_space(self) -> spaces.Dict:
        planes = spaces.Box(0, 1, self._planes.shape, np.float32)
        return spaces.Dict({"observation": planes, "action_mask": spaces.Box(0, 1, (self._actions.size,), np.int8)})
