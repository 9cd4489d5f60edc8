"""One match, run whole or a tick at a time."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._scenario import Collision, Scenario, checked_count

Event = dict[str, Any]

_COMBATANT = np.dtype(
    [(name, object) for name in ("name", "team", "character")]
    + [("health", float), ("at", float, 3)]
    + [(name, np.int64) for name in ("kills", "deaths", "shots", "hits")]
    + [("damage_dealt", float), ("damage_taken", float), ("time_in_state", object), ("overkill", float)]
    + [("healing", float), ("absorbed", float), ("uptime", object)]
)


@dataclass(frozen=True, eq=False)
class MatchResult:
    """A match as it stands, with the fields of `infinity run --json`."""

    scenario: str
    seed: int
    ticks: int
    time: float
    winner: str | None
    reason: str | None
    hash: str
    combatants: NDArray[np.void]
    """A structured array with an entry for each combatant, sorted by name."""


def match_result(json_text: str) -> MatchResult:
    fields = json.loads(json_text)
    rows = [tuple(entry[name] for name in _COMBATANT.names or ()) for entry in fields["combatants"]]
    fields.update(combatants=np.array(rows, _COMBATANT), reason=fields["reason"] or None)
    return MatchResult(**{name: fields[name] for name in MatchResult.__dataclass_fields__})


class Match:
    """One fight. Time passes only in `step` and `run`, which release the GIL."""

    def __init__(
        self,
        scenario: Scenario,
        *,
        seed: int | None = None,
        swapped: bool = False,
        collision: Collision = "native",
        events: bool = True,
    ) -> None:
        if seed is not None:
            checked_count("seed", seed)
        self._native = _native.Match(scenario._native, seed, swapped, collision, events)

    def step(self, ticks: int = 1) -> list[Event]:
        """Runs some ticks, or fewer if the match ends, and returns their events as `--events` writes them."""
        return [json.loads(event) for event in self._native.advance(checked_count("ticks", ticks))]

    def run(self) -> list[Event]:
        """Steps to the end, which for an `endless` match is its time limit."""
        return [json.loads(event) for event in self._native.advance(None)]

    @property
    def over(self) -> bool:
        return self._native.over()

    @property
    def ticks(self) -> int:
        return self._native.ticks()

    def positions(self) -> NDArray[np.float64]:
        """An (x, y, z) row for each combatant, sorted by name."""
        return self._native.positions()

    def result(self) -> MatchResult:
        return match_result(self._native.result())

    def set_intent(
        self,
        who: str,
        *,
        move: Sequence[float] = (0, 0),
        yaw: float | None = None,
        aim: Sequence[float] = (0, 0, 0),
        press: str | Sequence[str] = (),
    ) -> None:
        """Replaces what a living combatant would decide in the next tick."""
        self._native.set_intent(who, move, yaw, aim, [press] if isinstance(press, str) else press)

    def add(self, name: str, character: str, team: str, at: Sequence[float], yaw: float = 0) -> None:
        """Adds a combatant in the next tick, at the free place nearest to `at`."""
        self._native.add(name, character, team, at, yaw)

    def remove(self, who: str) -> None:
        self._native.remove(who)

    def save(self) -> bytes:
        """A snapshot, which any machine can restore into a match of the same scenario."""
        return self._native.save()

    def restore(self, snapshot: bytes) -> None:
        self._native.restore(snapshot)


def run(
    scenario: Scenario, *, seed: int | None = None, swapped: bool = False, collision: Collision = "native"
) -> MatchResult:
    """Plays one match."""
    match = Match(scenario, seed=seed, swapped=swapped, collision=collision, events=False)
    match.run()
    return match.result()
