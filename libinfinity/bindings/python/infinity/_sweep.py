"""A batch at every combination of some parameters' values."""

import itertools
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ._batch import BatchResult, Plan, play_here
from ._scenario import Collision, Scenario

Axes = Mapping[str, Iterable[object]]


@dataclass(frozen=True, eq=False)
class SweepResult:
    axes: dict[str, list[object]]
    batches: list[BatchResult]
    """One for each combination of values, the last axis changing fastest."""

    def win_rate(self, team: str) -> NDArray[np.float64]:
        """An array with a dimension for each axis, and a last one of (value, low, high)."""
        shape = [len(values) for values in self.axes.values()]
        return np.array([batch.win_rate[team] for batch in self.batches]).reshape(*shape, 3)


def play_sweep(scenario: Scenario, vary: Axes, play: Callable[[Scenario], BatchResult]) -> SweepResult:
    axes: dict[str, list[object]] = {
        path: [values] if isinstance(values, str) else list(values) for path, values in vary.items()
    }
    if not axes or not all(axes.values()):
        raise ValueError("a sweep needs at least one path, and at least one value for each")
    if "seed" in axes:
        raise ValueError("every point of a sweep plays the same seeds; choose them with seed=")
    points = [dict(zip(axes, values, strict=True)) for values in itertools.product(*axes.values())]
    # A bad point shows before any is played. They are not kept, since each may hold a large level.
    for point in points:
        scenario.with_overrides(point)
    return SweepResult(axes, [play(scenario.with_overrides(point)) for point in points])


def sweep(
    scenario: Scenario,
    vary: Axes,
    matches: int | None = None,
    *,
    seed: int | None = None,
    swap_sides: bool = False,
    precision: float | None = None,
    collision: Collision = "native",
    threads: int = 0,
) -> SweepResult:
    """Plays `batch` on the same seeds at each point. `vary` maps dotted paths to their values."""
    return play_sweep(
        scenario,
        vary,
        lambda point: play_here(Plan(point, matches, seed, swap_sides, precision, collision), threads),
    )
