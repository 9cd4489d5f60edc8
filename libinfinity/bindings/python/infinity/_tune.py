"""The smallest change that makes every pairing of a roster even."""

import os
import warnings
from collections.abc import Iterable, Mapping
from typing import Literal

from . import _native
from ._batch import Rate, batch_request, name_list, thread_count
from ._report import Report
from ._scenario import Collision, Scenario, variants_of, yaml_text

Ranges = Mapping[str, tuple[float | str, float | str]]


class TuneResult(Report):
    """`set` maps each path to its new value, and suits `Scenario.with_overrides`.

    `before[a, b]` is the score of `a` against `b` as it was, and `after[a, b]` as it is on fresh seeds.
    `outside` has the pairings that are still out of the band, and `cycles` those that no dial could remove.
    """

    def __init__(self, tuning: _native.Tuning, scenario: Scenario) -> None:
        super().__init__(tuning.json(), tuning.text())
        self._tuning = tuning
        self._scenario = scenario
        self.status: Literal["solved", "closest"] = self.summary["status"]
        self.set: dict[str, float | str] = self.summary["set"]
        self.before = self._scores("before")
        self.after = self._scores("after")
        self.outside: list[tuple[str, str]] = [(a, b) for a, b in self.summary["outside"]]
        self.cycles: list[list[str]] = self.summary["cycles"]

    def _scores(self, when: str) -> dict[tuple[str, str], Rate]:
        scores = {}
        for pairing in self.summary["pairings"]:
            first, second = pairing["characters"]
            rate = scores[first, second] = Rate(**pairing[when])
            scores[second, first] = Rate(1 - rate.value, 1 - rate.high, 1 - rate.low)
        return scores

    def to_yaml(self, folder: str | os.PathLike[str] = ".") -> str:
        """What the command writes with `--out`, for a file in that folder."""
        with variants_of(self._scenario) as source:
            return self._tuning.scenario(source, os.fspath(folder))

    def to_table(self) -> bytes:
        """What the command writes with `--table`. It warns of each change that no cell can hold."""
        with variants_of(self._scenario) as source:
            table, left_out = self._tuning.table(source)
        for change in left_out:
            warnings.warn(f"the table leaves out {change}", stacklevel=2)
        return table


def tune_request(
    characters: Iterable[str], vary: Ranges, band: tuple[float, float], matches: int | None, seed: int | None
) -> _native.TuneRequest:
    ranges = [f"{path}={yaml_text(low)}:{yaml_text(high)}" for path, (low, high) in vary.items()]
    return _native.TuneRequest(name_list(characters), ranges, *band, batch_request(matches, seed, True, None))


def tune(
    scenario: Scenario,
    characters: Iterable[str],
    vary: Ranges,
    matches: int | None = None,
    *,
    band: tuple[float, float] = (0.45, 0.55),
    seed: int | None = None,
    collision: Collision = "native",
    threads: int = 0,
) -> TuneResult:
    """Looks for values that put every pairing's score in `band`, with at most `matches` in all.

    `vary` maps paths to the two ends of their ranges: `{"characters.*.health": ("50%", "200%")}`.
    """
    request = tune_request(characters, vary, band, matches, seed)
    with variants_of(scenario) as source:
        return TuneResult(_native.tune(source, request, collision, thread_count(threads)), scenario)
