"""Studies on a Dask cluster, with the same results as on one machine.

The scenario and its level travel with the work, so workers need this package and no files.
"""

import asyncio
import itertools
import math
import pickle
import time
from collections import deque
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import closing, suppress
from functools import partial
from typing import TYPE_CHECKING, Any

from . import _native
from ._batch import BatchResult, Plan, Words, batch_request
from ._matchups import MatrixResult, entrants_of
from ._scenario import Collision, Scenario, variants_of
from ._sweep import Axes, SweepResult, axes_and_points
from ._ttk import TtkResult, ttk_request
from ._tune import Ranges, TuneResult, tune_request

if TYPE_CHECKING:
    from distributed import Client, Future

__all__ = ["batch", "matrix", "sweep", "ttk", "tune"]

_TASKS_PER_THREAD = 4
_SECONDS_BETWEEN_COUNTS = 0.25

# A task, with a label that comes back with its result.
_Task = tuple[int, "Future[Any]"]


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
    metrics: list[str],
    collision: str,
    simulation_version: int,
) -> Words:
    _check_version(simulation_version)
    return _native.play(scenario, seed, matches, swap_sides, 0, metrics, collision, 1)


def _play_row(
    duel: _native.Scenario, seed: int, matches: int, collision: str, simulation_version: int
) -> object:
    _check_version(simulation_version)
    return _native.play_ttk_row(duel, seed, matches, collision)


def _results(client: "Client", tasks: Iterator[_Task]) -> Generator[tuple[int, Any], None, None]:
    """In order. It submits a few tasks ahead for each thread that the cluster has at the time."""
    ahead: deque[_Task] = deque()
    room, counted = 0, -math.inf
    try:
        while True:
            if time.monotonic() - counted >= _SECONDS_BETWEEN_COUNTS:
                room = _TASKS_PER_THREAD * max(sum(client.nthreads().values()), 4)
                counted = time.monotonic()
            ahead.extend(itertools.islice(tasks, max(room - len(ahead), 0)))
            if not ahead:
                return
            label, future = ahead[0]
            if future.done():
                ahead.popleft()
                yield label, future.result()
            else:
                _wait(future)
    finally:
        client.cancel([future for _, future in ahead])


def _wait(future: "Future[Any]") -> None:
    # Unlike `result`, this does not fetch what the task returned.
    with suppress(asyncio.TimeoutError):
        future.exception(timeout=_SECONDS_BETWEEN_COUNTS)


def _batch_tasks(
    client: "Client",
    label: int,
    scenario: _native.Scenario,
    tally: _native.Tally,
    seed: int,
    swap_sides: bool,
    metrics: list[str],
    collision: str,
    seeds_per_task: int,
) -> Iterator[_Task]:
    """Each is submitted when it is asked for. They end once the tally needs no more."""
    if seeds_per_task < 1:
        raise ValueError("seeds_per_task must be at least 1")
    # A task, unlike scattered data, is made again if the worker that holds its result dies.
    shared = client.submit(pickle.loads, pickle.dumps(scenario))
    per_seed = 2 if swap_sides else 1
    seeds = tally.most_matches() // per_seed
    for first in range(0, seeds, seeds_per_task):
        if tally.finished():
            return
        matches = min(seeds_per_task, seeds - first) * per_seed
        arguments = shared, seed + first, matches, swap_sides, metrics, collision, _native.simulation_version
        yield label, client.submit(_play, *arguments, pure=False)


def _play_pairings(
    client: "Client",
    collision: str,
    seeds_per_task: int,
    jobs: list[tuple[_native.Scenario, int, int, float]],
) -> list[_native.BatchReport]:
    """All at once, so that the cluster is not idle between them."""
    tallies = [
        _native.Tally(scenario, batch_request(matches, seed, True, precision), collision, [])
        for scenario, seed, matches, precision in jobs
    ]
    tasks = itertools.chain.from_iterable(
        _batch_tasks(client, number, scenario, tallies[number], seed, True, [], collision, seeds_per_task)
        for number, (scenario, seed, _, _) in enumerate(jobs)
    )
    with closing(_results(client, tasks)) as results:
        for number, words in results:
            tallies[number].add(words)
    return [tally.report() for tally in tallies]


def batch(
    client: "Client",
    scenario: Scenario,
    matches: int | None = None,
    *,
    seed: int | None = None,
    swap_sides: bool = False,
    precision: float | None = None,
    metrics: Sequence[str] = (),
    collision: Collision = "native",
    seeds_per_task: int = 200,
) -> BatchResult:
    """`infinity.batch`, with each task playing `seeds_per_task` seeds on one of a worker's threads."""
    plan = Plan(scenario, matches, seed, swap_sides, precision, collision, metrics)
    tasks = _batch_tasks(
        client, 0, plan.scenario, plan.tally, plan.seed, swap_sides, plan.metrics, collision, seeds_per_task
    )
    with closing(_results(client, tasks)) as results:
        return BatchResult(plan, (words for _, words in results))


def sweep(
    client: "Client",
    scenario: Scenario,
    vary: Axes,
    matches: int | None = None,
    *,
    seed: int | None = None,
    swap_sides: bool = False,
    precision: float | None = None,
    metrics: Sequence[str] = (),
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
            metrics=metrics,
            collision=collision,
            seeds_per_task=seeds_per_task,
        )
        for point in points
    ]
    return SweepResult(axes, batches)


def matrix(
    client: "Client",
    scenario: Scenario,
    characters: Iterable[str] | None = None,
    matches: int | None = None,
    *,
    teams: Iterable[str] | None = None,
    seed: int | None = None,
    precision: float | None = None,
    collision: Collision = "native",
    seeds_per_task: int = 200,
) -> MatrixResult:
    """`infinity.matrix`, with many pairings on the cluster at once."""
    play = partial(_play_pairings, client, collision, seeds_per_task)
    request = batch_request(matches, seed, True, precision)
    with variants_of(scenario) as source:
        return MatrixResult(*_native.matrix_by(play, source, *entrants_of(characters, teams), request))


def tune(
    client: "Client",
    scenario: Scenario,
    characters: Iterable[str],
    vary: Ranges,
    matches: int | None = None,
    *,
    band: tuple[float, float] = (0.45, 0.55),
    seed: int | None = None,
    collision: Collision = "native",
    seeds_per_task: int = 200,
) -> TuneResult:
    """`infinity.tune`. The model is fitted here, and each round's matches are played on the cluster."""
    play = partial(_play_pairings, client, collision, seeds_per_task)
    request = tune_request(characters, vary, band, matches, seed)
    with variants_of(scenario) as source:
        return TuneResult(_native.tune_by(play, source, request), scenario)


def ttk(
    client: "Client",
    scenario: Scenario,
    characters: Iterable[str] = (),
    ranges: Iterable[float | str] = (),
    matches: int | None = None,
    *,
    targets: Iterable[str] = (),
    target_brain: str | None = None,
    seed: int | None = None,
    collision: Collision = "native",
) -> TtkResult:
    """`infinity.ttk`, with a task for each row."""
    with variants_of(scenario) as source:
        plan = _native.TtkPlan(source, ttk_request(characters, targets, ranges, target_brain, matches, seed))
        arguments = plan.seed(), plan.matches(), collision, _native.simulation_version
        tasks = (
            (row, client.submit(_play_row, duel, *arguments, pure=False))
            for row in range(plan.rows())
            if (duel := plan.duel(row)) is not None
        )
        with closing(_results(client, tasks)) as results:
            return TtkResult(*plan.report(dict(results)))
