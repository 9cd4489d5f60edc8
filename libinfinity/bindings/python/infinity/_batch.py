"""Many matches of one scenario."""

import json
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._scenario import Collision, Scenario, checked_count, command_arguments

Words = NDArray[np.uint64]

# How native/batch.cpp lays out the start of a match's row of words.
_MATCH_WORDS = 6
_REASONS = np.array(["", "elimination", "time_limit", "score_limit", "objective"])
_TALLY = np.dtype(
    [(name, np.int64) for name in ("kills", "deaths", "shots", "hits")]
    + [(name, float) for name in ("damage_dealt", "damage_taken", "overkill", "healing", "absorbed")]
)


class Rate(NamedTuple):
    """A share of the matches or a metric's mean, with its 95% interval."""

    value: float
    low: float
    high: float


def name_list(names: Iterable[str]) -> list[str]:
    return [names] if isinstance(names, str) else list(names)


def batch_request(
    matches: int | None,
    seed: int | None,
    swap_sides: bool,
    precision: float | None,
    metrics: Sequence[str] = (),
) -> _native.Request:
    return _native.Request(
        None if seed is None else checked_count("seed", seed),
        None if matches is None else checked_count("matches", matches),
        swap_sides,
        precision or 0,
        name_list(metrics),
    )


def thread_count(threads: int) -> int:
    return min(checked_count("threads", threads), 1024)


class Plan:
    """Which matches a batch plays, and their sum so far."""

    def __init__(
        self,
        scenario: Scenario,
        matches: int | None,
        seed: int | None,
        swap_sides: bool,
        precision: float | None,
        collision: Collision,
        metrics: Sequence[str],
    ) -> None:
        self.scenario = scenario._native
        self.seed = scenario.seed if seed is None else checked_count("seed", seed)
        self.swap_sides = swap_sides
        self.per_seed = 2 if swap_sides else 1
        self.precision = precision or 0
        self.collision = collision
        self.metrics = name_list(metrics)
        request = batch_request(matches, seed, swap_sides, precision, metrics)
        self.tally = _native.Tally(self.scenario, request, collision, command_arguments(scenario, collision))


class BatchResult:
    """The matches of a batch, and what they add up to.

    `matches` is a structured array with an entry for each match: `seed`, `swapped`, `winner` ("" in a draw),
    `reason`, `ticks` and `hash`. `combatants` has a row for each match and a column for each of `names`:
    `kills`, `deaths`, `shots`, `hits`, `damage_dealt`, `damage_taken`, `overkill`, `healing` and `absorbed`.
    `metrics` has each metric's mean, and `metric_values` its value in each match.
    """

    def __init__(self, plan: Plan, parts: Iterable[Words]) -> None:
        needed = []
        for part in parts:
            needed.append(part[: plan.tally.add(part)])
            if plan.tally.finished():
                break
        self._tally = plan.tally
        self._words = np.concatenate(needed)
        self.summary: dict[str, Any] = json.loads(self.to_json())
        self.hash: str = self.summary["hash"]
        self.wins: dict[str, int] = self.summary["wins"]
        self.draws: int = self.summary["draws"]
        self.win_rate = {team: Rate(**rate) for team, rate in self.summary["win_rate"].items()}
        self.names: tuple[str, ...] = tuple(entry["name"] for entry in self.summary["combatants"])
        self.matches = _match_table(plan, self._words)
        tallies = self._words[:, _MATCH_WORDS : _MATCH_WORDS + len(self.names) * _TALLY.itemsize // 8]
        self.combatants: NDArray[np.void] = tallies.copy().view(_TALLY)
        self.metrics = {
            entry["metric"]: Rate(entry["value"], entry["low"], entry["high"])
            for entry in self.summary.get("metrics", ())
        }
        last_words = self._words[:, self._words.shape[1] - len(plan.metrics) :]
        self.metric_values: dict[str, NDArray[np.float64]] = dict(
            zip(plan.metrics, last_words.T.copy().view(np.float64), strict=True)
        )

    def to_json(self) -> str:
        """What `infinity batch --json` prints."""
        return self._tally.json()

    def to_csv(self) -> str:
        """What `infinity batch --out` writes."""
        return self._tally.csv(self._words)

    def __repr__(self) -> str:
        return f"<infinity.BatchResult of {len(self.matches)} matches: wins {self.wins}, draws {self.draws}>"


def _match_table(plan: Plan, words: Words) -> NDArray[np.void]:
    number = np.arange(len(words), dtype=np.uint64)
    per_seed = np.uint64(plan.per_seed)
    signed = words.view(np.int64)
    columns: dict[str, NDArray[Any]] = {
        "seed": np.uint64(plan.seed) + number // per_seed,
        "swapped": number % per_seed == 1,
        "winner": np.array([*plan.tally.teams(), ""])[signed[:, 0]],  # a draw is -1
        "reason": _REASONS[signed[:, 1]],
        "ticks": signed[:, 2],
        "hash": words[:, 3],
    }
    table = np.empty(len(words), [(name, column.dtype) for name, column in columns.items()])
    for name, column in columns.items():
        table[name] = column
    return table


def batch(
    scenario: Scenario,
    matches: int | None = None,
    *,
    seed: int | None = None,
    swap_sides: bool = False,
    precision: float | None = None,
    metrics: Sequence[str] = (),
    collision: Collision = "native",
    threads: int = 0,
) -> BatchResult:
    """Plays 1,000 matches, or `matches`, or until the intervals are within `precision`.

    It releases the GIL and uses every core, or `threads`. The result does not depend on how many.
    """
    plan = Plan(scenario, matches, seed, swap_sides, precision, collision, metrics)
    most = plan.tally.most_matches()
    words = _native.play(
        plan.scenario,
        plan.seed,
        most,
        swap_sides,
        plan.precision,
        plan.metrics,
        collision,
        thread_count(threads),
    )
    return BatchResult(plan, [words])
