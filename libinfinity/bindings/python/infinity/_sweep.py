"""A batch at every combination of some parameters' values."""

import itertools
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._batch import BatchResult, Plan, Rate, batch_request, thread_count
from ._scenario import Collision, Overrides, Scenario, variants_of, yaml_text

Axes = Mapping[str, Iterable[object]]


@dataclass(frozen=True, eq=False)
class SweepResult:
    axes: dict[str, list[object]]
    batches: list[BatchResult]
    """One for each combination of values, the last axis changing fastest."""

    def win_rate(self, team: str) -> NDArray[np.float64]:
        """An array with a dimension for each axis, and a last one of (value, low, high)."""
        return self._by_axes([batch.win_rate[team] for batch in self.batches])

    def metric(self, metric: str) -> NDArray[np.float64]:
        """The same for the mean of one of the `metrics`."""
        return self._by_axes([batch.metrics[metric] for batch in self.batches])

    def _by_axes(self, figures: list[Rate]) -> NDArray[np.float64]:
        return np.array(figures).reshape(*(len(values) for values in self.axes.values()), 3)


def axes_and_points(vary: Axes) -> tuple[dict[str, list[object]], list[Overrides]]:
    axes: dict[str, list[object]] = {
        path: [values] if isinstance(values, str) else list(values) for path, values in vary.items()
    }
    if not axes or not all(axes.values()):
        raise ValueError("a sweep needs at least one path, and at least one value for each")
    if "seed" in axes:
        raise ValueError("every point of a sweep plays the same seeds; choose them with seed=")
    return axes, [dict(zip(axes, values, strict=True)) for values in itertools.product(*axes.values())]


def sweep(
    scenario: Scenario,
    vary: Axes,
    matches: int | None = None,
    *,
    seed: int | None = None,
    swap_sides: bool = False,
    precision: float | None = None,
    metrics: Sequence[str] = (),
    collision: Collision = "native",
    threads: int = 0,
) -> SweepResult:
    """Plays `batch` on the same seeds at each point. `vary` maps dotted paths to their values."""
    axes, points = axes_and_points(vary)
    written = [(path, [yaml_text(value) for value in values]) for path, values in axes.items()]
    request = batch_request(matches, seed, swap_sides, precision, metrics)
    with variants_of(scenario) as source:
        played = _native.sweep(source, written, request, collision, thread_count(threads))
    batches = []
    for point, words in zip(points, played, strict=True):
        plan = Plan(scenario.with_overrides(point), matches, seed, swap_sides, precision, collision, metrics)
        batches.append(BatchResult(plan, [words]))
    return SweepResult(axes, batches)
