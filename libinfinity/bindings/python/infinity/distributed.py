"""Batches and sweeps on a Dask cluster, with the same results as on one machine.

The scenario and its level travel with the work, so workers need this package and no files.
"""

import itertools
import pickle
from collections import deque
from collections.abc import Generator
from contextlib import closing
from typing import TYPE_CHECKING

from . import _native
from ._batch import BatchResult, Plan, Words
from ._scenario import Collision, Scenario
from ._sweep import Axes, SweepResult, axes_and_points

if TYPE_CHECKING:
    from distributed import Client

__all__ = ["batch", "sweep"]


def _check_version(expected: int) -> None:
    if _native.simulation_version != expected:
        raise RuntimeError(
            f"a worker has simulation version {_native.simulation_version} and the client {expected};"
            " install the same release of infinity on all of them"
        )


def _play(
    scenario: _native.Scenario,
    seed: int,
    matches: int,
    swap_sides: bool,
    collision: str,
    simulation_version: int,
) -> Words:
    _check_version(simulation_version)
    return _native.play(scenario, seed, matches, swap_sides, 0, collision, 1)


def _parts(client: "Client", plan: Plan, seeds_per_task: int) -> Generator[Words, None, None]:
    """The plan's matches in order, from tasks that are submitted a few ahead of the one awaited."""
    version = _native.simulation_version
    # A task, unlike scattered data, is made again if the worker that holds its result dies.
    scenario = client.submit(pickle.loads, pickle.dumps(plan.scenario))
    seeds = plan.tally.most_matches() // plan.per_seed
    tasks = (
        client.submit(
            _play,
            scenario,
            plan.seed + first,
            min(seeds_per_task, seeds - first) * plan.per_seed,
            plan.swap_sides,
            plan.collision,
            version,
            pure=False,
        )
        for first in range(0, seeds, seeds_per_task)
    )
    ahead = deque(itertools.islice(tasks, 4 * max(sum(client.nthreads().values()), 4)))
    try:
        while ahead:
            yield ahead.popleft().result()
            ahead.extend(itertools.islice(tasks, 1))
    finally:
        client.cancel(list(ahead))


def batch(
    client: "Client",
    scenario: Scenario,
    matches: int | None = None,
    *,
    seed: int | None = None,
    swap_sides: bool = False,
    precision: float | None = None,
    collision: Collision = "native",
    seeds_per_task: int = 200,
) -> BatchResult:
    """`infinity.batch`, with each task playing `seeds_per_task` seeds on one of a worker's threads."""
    if seeds_per_task < 1:
        raise ValueError("seeds_per_task must be at least 1")
    plan = Plan(scenario, matches, seed, swap_sides, precision, collision)
    with closing(_parts(client, plan, seeds_per_task)) as parts:
        return BatchResult(plan, parts)


def sweep(
    client: "Client",
    scenario: Scenario,
    vary: Axes,
    matches: int | None = None,
    *,
    seed: int | None = None,
    swap_sides: bool = False,
    precision: float | None = None,
    collision: Collision = "native",
    seeds_per_task: int = 200,
) -> SweepResult:
    """`infinity.sweep`, one point after another, each spread over the cluster."""
    axes, points = axes_and_points(vary)
    # A bad point shows before any is played. They are not kept, since each may hold a large level.
    for point in points:
        scenario.with_overrides(point)
    batches = [
        batch(
            client,
            scenario.with_overrides(point),
            matches,
            seed=seed,
            swap_sides=swap_sides,
            precision=precision,
            collision=collision,
            seeds_per_task=seeds_per_task,
        )
        for point in points
    ]
    return SweepResult(axes, batches)
