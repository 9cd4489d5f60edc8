"""Testing, diagnosing, explaining and comparing brains, and probing a level."""

import json
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from . import _native
from ._batch import thread_count
from ._recording import Recording
from ._report import Report
from ._scenario import Collision, Scenario, checked_count, command_arguments

_LAST_TICK = 2**63 - 1


def _count(name: str, value: int | None) -> int | None:
    return None if value is None else checked_count(name, value)


class TestResult(Report):
    """`passed` and `failed` count expectations. With `shrink`, `shrunk["yaml"]` is the smallest failure."""

    __test__ = False  # for pytest, which collects by name

    def __init__(self, json_text: str, text: str, junit: str) -> None:
        super().__init__(json_text, text)
        self._junit = junit
        self.passed: int = self.summary["passed"]
        self.failed: int = self.summary["failed"]
        self.failures: list[dict[str, Any]] = self.summary["failures"]
        self.shrunk: dict[str, Any] | None = self.summary.get("shrunk")

    def to_junit(self) -> str:
        return self._junit


class Diagnosis(Report):
    """`faults` are those of `findings` that have that grade, and `warnings` those marked as such."""

    def __init__(self, json_text: str, text: str) -> None:
        super().__init__(json_text, text)
        self.findings: list[dict[str, Any]] = self.summary["findings"]
        self.faults = [finding for finding in self.findings if finding["grade"] == "fault"]
        self.warnings = [finding for finding in self.findings if finding["warning"]]
        self.shrunk: dict[str, Any] | None = self.summary.get("shrunk")


class DiffResult(Report):
    """`first_difference` is None if they are the `same`."""

    def __init__(self, json_text: str, text: str, markdown: str) -> None:
        super().__init__(json_text, text)
        self._markdown = markdown
        self.same: bool = self.summary["same"]
        self.first_difference: dict[str, Any] | None = self.summary.get("first_difference")

    def to_markdown(self) -> str:
        if not self._markdown:
            raise ValueError("only a comparison of scenarios has a Markdown form")
        return self._markdown


def test(
    scenario: Scenario,
    matches: int | None = None,
    *,
    seed: int | None = None,
    shrink: bool = False,
    collision: Collision = "native",
    threads: int = 0,
) -> TestResult:
    """Checks the scenario's `expect` on its `seeds`, or on those that `seed` and `matches` choose."""
    words = command_arguments(scenario, collision)
    seeds = _count("seed", seed), _count("matches", matches)
    forms = _native.test(scenario._native, words, *seeds, shrink, collision, thread_count(threads))
    return TestResult(*forms)


test.__test__ = False  # type: ignore[attr-defined]


def diagnose(
    scenario: Scenario | Recording,
    matches: int = 1000,
    *,
    seed: int | None = None,
    fail_on: Iterable[str] | None = None,
    shrink: bool = False,
    collision: Collision = "native",
    threads: int = 0,
) -> Diagnosis:
    """Watches many matches, or a recorded one, for AI faults. `fail_on` names the kinds that count."""
    words = [scenario._path] if isinstance(scenario, Recording) else command_arguments(scenario, collision)
    seeds = _count("seed", seed), checked_count("matches", matches)
    kinds = None if fail_on is None else [fail_on] if isinstance(fail_on, str) else list(fail_on)
    forms = _native.diagnose(scenario._native, words, *seeds, kinds, shrink, collision, thread_count(threads))
    return Diagnosis(*forms[:2])


def why(
    match: Scenario | Recording,
    who: str,
    *,
    at: float | None = None,
    tick: int | None = None,
    over: tuple[float | None, float | None] | None = None,
    seed: int | None = None,
    swapped: bool = False,
    collision: Collision = "native",
) -> Report:
    """What a combatant sensed, checked and pressed: `at` a time, in a `tick` or `over` two times.

    Times are in seconds, and either of those in `over` may be None.
    """
    if [at, tick, over].count(None) != 2:
        raise ValueError("say when, with one of at, tick and over")

    def nearest(seconds: float | None, if_open: int) -> int:
        return if_open if seconds is None else _native.nearest_tick(seconds, match.tick_rate)

    first = min(checked_count("tick", tick), _LAST_TICK) if tick is not None else nearest(at, 0)
    last = None
    if over is not None:
        first, last = nearest(over[0], 0), nearest(over[1], _LAST_TICK)
    forms = _native.why(match._native, who, first, last, _count("seed", seed), swapped, collision)
    return Report(*forms[:2])


def diff(
    a: Scenario | Recording,
    b: Scenario | Recording,
    matches: int | None = None,
    *,
    seed: int | None = None,
    collision: Collision = "native",
    threads: int = 0,
) -> DiffResult:
    """Plays two scenarios on the same 1,000 seeds, or `matches`; or compares two recordings."""
    if isinstance(a, Recording) and isinstance(b, Recording):
        if matches is not None or seed is not None:
            raise ValueError("matches and seed are for comparing scenarios, not recordings")
        return DiffResult(*_native.diff_recordings(a._native, b._native))
    if isinstance(a, Recording) or isinstance(b, Recording):
        raise TypeError("compare two scenarios or two recordings, not one of each")
    both = a._native, command_arguments(a, collision), b._native, command_arguments(b, collision)
    seeds = _count("seed", seed), 1000 if matches is None else checked_count("matches", matches)
    return DiffResult(*_native.diff(*both, *seeds, collision, thread_count(threads)))


def _segments(name: str, segments: ArrayLike) -> Sequence[Sequence[Sequence[float]]]:
    array = np.asarray(segments, float)
    if array.size > 0 and array.shape[1:] != (2, 3):
        raise ValueError(f"{name} must be a list of pairs of points, of shape (n, 2, 3), not {array.shape}")
    ends: list[list[list[float]]] = array.reshape(-1, 2, 3).tolist()
    return ends


def probe(
    scenario: Scenario, *, rays: ArrayLike = (), paths: ArrayLike = (), collision: Collision = "native"
) -> list[dict[str, Any]]:
    """An answer for each pair of points, the rays' first, as `infinity probe --json` prints them."""
    lines = _native.probe(scenario._native, _segments("rays", rays), _segments("paths", paths), collision)
    return [json.loads(line) for line in lines.splitlines()]
