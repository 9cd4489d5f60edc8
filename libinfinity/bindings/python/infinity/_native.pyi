from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

version: str
simulation_version: int

class Scenario:
    @property
    def name(self) -> str: ...
    @property
    def seed(self) -> int: ...
    @property
    def tick_rate(self) -> int: ...

def load(path: str, overrides: Sequence[str], /) -> tuple[Scenario | None, list[str]]: ...
def parse(yaml: str, path: str, overrides: Sequence[str], /) -> tuple[Scenario | None, list[str]]: ...

class Match:
    def __init__(
        self, scenario: Scenario, seed: int | None, swapped: bool, collision: str, keep_events: bool, /
    ) -> None: ...
    def advance(self, ticks: int | None, /) -> list[str]: ...
    def over(self) -> bool: ...
    def ticks(self) -> int: ...
    def result(self) -> str: ...
    def positions(self) -> NDArray[np.float64]: ...
    def set_intent(
        self,
        who: str,
        move: Sequence[float],
        yaw: float | None,
        aim: Sequence[float],
        press: Sequence[str],
        /,
    ) -> None: ...
    def add(self, name: str, character: str, team: str, at: Sequence[float], yaw: float, /) -> None: ...
    def remove(self, who: str, /) -> None: ...
    def save(self) -> bytes: ...
    def restore(self, snapshot: bytes, /) -> None: ...

def play(
    scenario: Scenario,
    seed: int,
    matches: int,
    swap_sides: bool,
    precision: float,
    collision: str,
    threads: int,
    /,
) -> NDArray[np.uint64]: ...

class LoadError(Exception): ...

class Source:
    def __init__(self, path: str, yaml: str | None, overrides: Sequence[str], /) -> None: ...

class Request:
    def __init__(
        self, seed: int | None, matches: int | None, swap_sides: bool, precision: float, /
    ) -> None: ...

def sweep(
    source: Source, axes: Sequence[tuple[str, Sequence[str]]], each: Request, collision: str, threads: int, /
) -> list[NDArray[np.uint64]]: ...
def exploit(
    source: Source,
    who: str,
    fresh: Request,
    budget: int,
    max_win_rate: float | None,
    collision: str,
    threads: int,
    /,
) -> tuple[str, str, str]: ...
def ttk(
    source: Source,
    characters: Sequence[str],
    targets: Sequence[str],
    ranges: Sequence[str],
    target_brain: str,
    each: Request,
    collision: str,
    threads: int,
    /,
) -> tuple[str, str, str]: ...
def matrix(
    source: Source, characters: Sequence[str], each: Request, collision: str, threads: int, /
) -> tuple[str, str]: ...
def balance(
    source: Source, vary: str, team: str, target: float, each: Request, collision: str, threads: int, /
) -> tuple[str, str]: ...

class Tally:
    def __init__(
        self, scenario: Scenario, request: Request, collision: str, arguments: Sequence[str], /
    ) -> None: ...
    def add(self, words: NDArray[np.uint64], /) -> int: ...
    def csv(self, words: NDArray[np.uint64], /) -> str: ...
    def json(self) -> str: ...
    def finished(self) -> bool: ...
    def most_matches(self) -> int: ...
    def teams(self) -> list[str]: ...

class Recording:
    @property
    def tick_rate(self) -> int: ...
    @property
    def first_tick(self) -> int: ...
    def result(self) -> str: ...
    def names(self) -> list[str]: ...
    def events(self) -> list[str]: ...
    def positions(self) -> NDArray[np.float64]: ...
    def html(self) -> str: ...

# As JSON, as text, and in the study's third form if it has one.
_Forms = tuple[str, str, str]
_Segments = Sequence[Sequence[Sequence[float]]]

def load_recording(path: str, /) -> Recording: ...
def nearest_tick(seconds: float, tick_rate: int, /) -> int: ...
def test(
    scenario: Scenario,
    arguments: Sequence[str],
    seed: int | None,
    matches: int | None,
    shrink: bool,
    collision: str,
    threads: int,
    /,
) -> _Forms: ...
def diagnose(
    scenario: Scenario,
    arguments: Sequence[str],
    seed: int | None,
    matches: int,
    fail_on: Sequence[str] | None,
    shrink: bool,
    collision: str,
    threads: int,
    /,
) -> _Forms: ...
def why(
    match: Scenario | Recording,
    who: str,
    tick: int,
    last_tick: int | None,
    seed: int | None,
    swapped: bool,
    collision: str,
    /,
) -> _Forms: ...
def diff(
    a: Scenario,
    a_arguments: Sequence[str],
    b: Scenario,
    b_arguments: Sequence[str],
    seed: int | None,
    matches: int,
    collision: str,
    threads: int,
    /,
) -> _Forms: ...
def diff_recordings(a: Recording, b: Recording, /) -> _Forms: ...
def replay(recording: Recording, /) -> _Forms: ...
def probe(scenario: Scenario, rays: _Segments, paths: _Segments, collision: str, /) -> str: ...
