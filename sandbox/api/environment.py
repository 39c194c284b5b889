"""A fight as a PettingZoo environment."""

import math
from collections.abc import Mapping
from random import Random
from typing import Any

import numpy as np
from gymnasium.spaces import Box
from numpy.typing import NDArray
from pettingzoo import ParallelEnv

from sandbox.api.fight import Fight
from sandbox.api.observations import SIZE, observe
from sandbox.config.errors import InputError
from sandbox.config.names import TICK_S
from sandbox.config.scenario.scenario_spec import Scenario
from sandbox.world.things import Actor

_ACTIONS = 7
_TURN_DEG_S = 360.0
_REWARD_A_POINT = 0.002
Observations = dict[str, NDArray[np.float32]]
Infos = dict[str, dict[str, Any]]


class FightEnv(ParallelEnv):
    """Each episode is one `Fight` of the scenario, which `fight` holds."""

    metadata = {"name": "botfeel_v0", "render_modes": [], "is_parallelizable": True}  # noqa: RUF012
    render_mode = None

    def __init__(self, scenario: Scenario, tunables: Mapping[str, Any] | None, ticks_per_step: int) -> None:
        self.possible_agents = [actor.name for actor in scenario.actors if actor.control != "bot"]
        if not self.possible_agents:
            raise InputError(f"{scenario.name} has no agents: give an actor `control: dummy` or `control: player`")
        if not isinstance(ticks_per_step, int) or ticks_per_step < 1:
            raise InputError(f"ticks_per_step wants a whole number from 1 up, not {ticks_per_step!r}")
        self.agents: list[str] = []
        self.observation_spaces = {name: Box(-1, 1, (SIZE,), np.float32) for name in self.possible_agents}
        self.action_spaces = {name: Box(-1, 1, (_ACTIONS,), np.float32) for name in self.possible_agents}
        self._scenario, self._tunables, self._ticks = scenario, tunables, ticks_per_step
        self._seeds = Random(scenario.seed)

    def observation_space(self, agent: str) -> Box:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Box:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Observations, Infos]:
        """With no seed, each episode has a new one, drawn from the last that was given."""
        if seed is not None:
            self._seeds.seed(int(seed))
        seed = self._seeds.getrandbits(32) if seed is None else int(seed)
        self.fight = Fight(self._scenario, seed=seed, tunables=self._tunables, stand_in="none")
        self.agents = list(self.possible_agents)
        self._actors = {actor.name: actor for actor in self.fight._match.world.actors if actor.name in self.agents}
        return self._observations(), {name: {} for name in self.agents}

    def step(
        self, actions: Mapping[str, Any]
    ) -> tuple[Observations, dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        if not self.agents:
            return {}, {}, {}, {}, {}
        for name in self.agents:
            self._act(self._actors[name], actions.get(name, np.zeros(_ACTIONS)))
        rewards = self._rewards([event for _ in range(self._ticks) for event in self.fight.step()])
        is_over = self.fight.time > self._scenario.seconds - TICK_S / 2
        ended = {name: self._is_out(self._actors[name]) for name in self.agents}
        cut = {name: is_over and not ended[name] for name in self.agents}
        outcome = self._observations(), rewards, ended, cut, {name: dict[str, Any]() for name in self.agents}
        self.agents = [name for name in self.agents if not (ended[name] or cut[name])]
        return outcome

    def render(self) -> None:
        """To watch an episode, save it with `fight.save_replay`."""

    def _act(self, actor: Actor, action: Any) -> None:
        values = np.asarray(action, float)
        if values.shape != (_ACTIONS,) or not np.isfinite(values).all():
            raise InputError(f"the action of {actor.name} wants {_ACTIONS} numbers from -1 to 1, not {action!r}")
        ahead, right, turn, fire, crouch, reload, throw = values.clip(-1, 1).tolist()
        cos, sin = math.cos(actor.body.facing), math.sin(actor.body.facing)
        self.fight.command(
            actor.name, move=(ahead * cos - right * sin, ahead * sin + right * cos),
            face=math.degrees(actor.body.facing) + turn * _TURN_DEG_S * self._ticks * TICK_S,
            fire=fire > 0, crouch=crouch > 0, reload=reload > 0, throw=throw > 0,
        )  # fmt: skip

    def _observations(self) -> Observations:
        return {name: observe(self.fight._match, self._actors[name]) for name in self.agents}

    def _is_out(self, actor: Actor) -> bool:
        return actor.died_at is not None and not actor.body.alive and self.fight._match.mode.respawn_at(actor) is None

    def _rewards(self, events: list[dict[str, Any]]) -> dict[str, float]:
        rewards, named = dict.fromkeys(self.agents, 0.0), self.fight._match.world.named
        for event in events:
            if event["event"] == "death":
                doer, victim, worth = event.get("killer"), event["actor"], 1.0
            elif event["event"] == "hit":
                doer, victim, worth = event.get("actor"), event["target"], event["damage"] * _REWARD_A_POINT
            else:
                continue
            if victim in rewards:
                rewards[victim] -= worth
            if doer in rewards and doer != victim:
                is_ally = getattr(named.get(victim), "team", None) in self._actors[doer].allies
                rewards[doer] += -worth if is_ally else worth
        return rewards
