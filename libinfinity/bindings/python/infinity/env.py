"""Gymnasium environments, in which a learner chooses for some members against the scenario's brains."""

from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._batch import name_list
from ._match import MatchResult, match_result
from ._scenario import Scenario, checked_count

__all__ = ["Env", "VectorEnv"]

Observation = NDArray[np.float32]
_Flags = NDArray[np.bool_]
_LARGEST = 1e15


class VectorEnv(gymnasium.vector.VectorEnv[Observation, ArrayLike, NDArray[Any]]):
    """`num_envs` matches, stepped together without the GIL. One that has ended starts anew in the next step.

    `agents` is a member's name, or a list of them, which gives the arrays an axis for them. The reward is the
    change of the expression `reward`, summed over the agents. `observe` adds expressions to the observation.
    """

    def __init__(
        self,
        scenario: Scenario,
        agents: str | Sequence[str],
        num_envs: int,
        *,
        reward: str = "damage_dealt - damage_taken",
        frame_skip: int = 4,
        enemies: int | None = None,
        allies: int | None = None,
        rays: int = 0,
        observe: Sequence[str] = (),
    ) -> None:
        self._native = _native.Environments(
            scenario._native,
            checked_count("num_envs", num_envs),
            name_list(agents),
            reward,
            name_list(observe),
            checked_count("frame_skip", frame_skip),
            None if enemies is None else checked_count("enemies", enemies),
            None if allies is None else checked_count("allies", allies),
            checked_count("rays", rays),
        )
        self.num_envs = num_envs
        self.metadata = {"autoreset_mode": gymnasium.vector.AutoresetMode.NEXT_STEP}
        self.features: tuple[str, ...] = tuple(self._native.features())
        each = () if isinstance(agents, str) else (len(agents),)
        self._shape = (num_envs, *each)
        self._teams = np.array([*self._native.teams(), ""])  # no winner is -1
        self._masks = np.zeros((*self._shape, sum(self._native.choices())), bool)
        self.single_observation_space = gymnasium.spaces.Box(-_LARGEST, _LARGEST, (*each, len(self.features)))
        self.single_action_space = gymnasium.spaces.MultiDiscrete(np.tile(self._native.choices(), (*each, 1)))
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = gymnasium.spaces.MultiDiscrete(np.tile(self._native.choices(), (*self._shape, 1)))

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Match `i` plays `seed + i`, and each of its later episodes a seed `num_envs` higher."""
        if options:
            raise ValueError(f"reset takes no options, and was given {', '.join(options)}")
        played = self._native.reset(None if seed is None else checked_count("seed", seed))
        super().reset(seed=seed)
        observation, *_, info = self._results(played)
        return observation, info

    def step(self, actions: ArrayLike) -> tuple[Observation, NDArray[Any], _Flags, _Flags, dict[str, Any]]:
        """Each agent's action is a move, a target and a press."""
        given = np.asarray(actions)
        if given.shape != (*self._shape, 3) or given.dtype.kind not in "iu":
            raise ValueError(
                f"actions must be whole numbers of shape {(*self._shape, 3)}, "
                f"not {given.dtype} of {given.shape}"
            )
        return self._results(self._native.step(np.ascontiguousarray(given, np.int64)))

    def action_masks(self) -> _Flags:
        """For each agent, which of the moves, then the targets, then the presses would do something."""
        return self._masks

    def result(self, index: int) -> MatchResult:
        """That match as it stands."""
        return match_result(self._native.result(range(self.num_envs)[index]))

    def _results(
        self, played: "_native._Played"
    ) -> tuple[Observation, NDArray[Any], _Flags, _Flags, dict[str, Any]]:
        observation, masks, rewards, terminated, truncated, winners = played
        self._masks = masks.reshape(*self._shape, -1)
        info = {"action_mask": self._masks, "rewards": rewards, "winner": self._teams[winners]}
        # Gymnasium's wrappers ask which matches have each entry.
        info |= {f"_{key}": np.ones(self.num_envs, bool) for key in info}
        return observation.reshape(*self._shape, -1), rewards.sum(axis=1), terminated, truncated, info


class Env(gymnasium.Env[Observation, ArrayLike]):
    """One match at a time. It takes the keywords of `VectorEnv`."""

    def __init__(self, scenario: Scenario, agents: str | Sequence[str], **keywords: Any) -> None:
        self._one = VectorEnv(scenario, agents, 1, **keywords)
        self._is_over = False
        self.features = self._one.features
        self.observation_space = self._one.single_observation_space
        self.action_space = self._one.single_action_space

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Plays the match of that seed, or else of the next."""
        observation, info = self._one.reset(seed=seed, options=options)
        super().reset(seed=seed)
        self._is_over = False
        return observation[0], _first(info)

    def step(self, action: ArrayLike) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if self._is_over:
            raise ValueError("the match is over; call reset")
        observation, reward, terminated, truncated, info = self._one.step(np.asarray(action)[np.newaxis])
        self._is_over = bool(terminated[0] or truncated[0])
        return observation[0], float(reward[0]), bool(terminated[0]), bool(truncated[0]), _first(info)

    def action_masks(self) -> _Flags:
        masks: _Flags = self._one.action_masks()[0]
        return masks

    def result(self) -> MatchResult:
        return self._one.result(0)


def _first(info: dict[str, Any]) -> dict[str, Any]:
    return {key: values[0] for key, values in info.items() if not key.startswith("_")}
