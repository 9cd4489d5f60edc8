"""Recorded matches."""

import json
import os

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._match import Event, MatchResult, match_result
from ._report import Report


class Recording:
    """A file from `infinity run --record` or from a host. Reading it simulates nothing."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self._path = os.fspath(path)
        self._native = _native.load_recording(self._path)
        self.tick_rate: int = self._native.tick_rate
        self.first_tick: int = self._native.first_tick
        self.names: tuple[str, ...] = tuple(self._native.names())
        self.result: MatchResult = match_result(self._native.result())

    def events(self) -> list[Event]:
        """As `--events` writes them."""
        return [json.loads(event) for event in self._native.events()]

    def positions(self) -> NDArray[np.float64]:
        """The feet, to 0.1 cm, by frame and then by `names`; NaN for a combatant that is absent.

        Frame `i` is the start of tick `first_tick + i`, and the last is the end of the recording.
        """
        return self._native.positions()

    def to_html(self) -> str:
        """A page that plays the fight."""
        return self._native.html()


def replay(recording: Recording) -> Report:
    """Simulates it again and compares every tick. `summary["verified"]` says whether all were the same."""
    return Report(*_native.replay(recording._native)[:2])
