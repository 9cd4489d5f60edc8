"""One match, run whole or a tick at a time."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _arrays, _native
from ._scenario import Collision, Scenario, checked_count

Event = dict[str, Any]
Point = tuple[float, float, float]
Trace = Callable[[Point, Point], tuple[float, Sequence[float]] | None]
"""The fraction of the way at which a line meets the host's level, and the normal there; or None."""
Route = Callable[[Point, Point, float], Sequence[Sequence[float]]]
"""The corners of a walk for a radius, without its start and with its end; none if there is no way."""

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


def handle_of(name: str) -> int:
    """A combatant's name as a number, the same on every machine and in every match."""
    return _native.handle_of(name)


@dataclass(frozen=True)
class TraceHit:
    """Where a line meets the level."""

    at: Point
    normal: Point
    distance: float
    box: str | None


class Match:
    """One fight. Time passes only in `step` and `run`, which release the GIL.

    With a `trace` only the brains run: the host owns the level, movement, actions and health.
    """

    def __init__(
        self,
        scenario: Scenario,
        *,
        seed: int | None = None,
        swapped: bool = False,
        collision: Collision = "native",
        events: bool = True,
        impacts: bool = False,
        rollback_ticks: int = 0,
        trace: Trace | None = None,
        route: Route | None = None,
    ) -> None:
        if seed is not None:
            checked_count("seed", seed)
        if not 0 <= rollback_ticks < 2**32:
            raise ValueError(f"rollback_ticks must be from 0 to 2**32 - 1, not {rollback_ticks}")
        if route is not None and trace is None:
            raise ValueError("route needs a trace too")
        # They are lent to each call, so that the garbage collector sees a host that holds its match.
        self._host = (trace, route)
        self._scenario = scenario._native
        self._options = (collision, events, impacts, rollback_ticks)
        self._native = _native.Match(self._scenario, seed, swapped, *self._options, self._host)

    def fork(self) -> "Match":
        """A second match at the same moment, with the same queued inputs and callbacks, and no recording."""
        other = Match.__new__(Match)
        vars(other).update(vars(self), _native=self._native.fork(self._host))
        return other

    __copy__ = fork

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_native": self._native.whole_snapshot()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._native = _native.Match(self._scenario, None, False, *self._options, self._host)
        self.restore(state["_native"])

    def step(self, ticks: int = 1) -> list[Event]:
        """Runs some ticks, or fewer if the match ends, and returns their events as `--events` writes them."""
        return [
            json.loads(event) for event in self._native.advance(checked_count("ticks", ticks), self._host)
        ]

    def run(self) -> list[Event]:
        """Steps to the end, which for an `endless` match is its time limit."""
        return [json.loads(event) for event in self._native.advance(None, self._host)]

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

    def combatants(self) -> NDArray[np.void]:
        """A structured array with an entry for each combatant, sorted by name."""
        return np.array(self._native.combatants(), _arrays.COMBATANT)

    def decisions(self) -> NDArray[np.void]:
        """What each combatant decided in the last tick. `yaw` is NaN for one that does not turn."""
        return np.array(self._native.decisions(), _arrays.DECISION)

    def presses(self) -> NDArray[np.void]:
        """The actions that were pressed in the last tick."""
        return np.array(self._native.presses(), _arrays.PRESS)

    def actions(self, who: str | int) -> NDArray[np.void]:
        """A combatant's actions, sorted by name. Bit `a` of a mask is entry `a`."""
        return np.array(self._native.actions(who), _arrays.ACTION)

    def kit(self, who: str | int) -> NDArray[np.void]:
        """A combatant's pools, tags and effects."""
        return np.array(self._native.kit(who), _arrays.KIT)

    def objects(self) -> NDArray[np.void]:
        """The shots, beams, pulls, areas, barriers and named boxes."""
        return np.array(self._native.objects(), _arrays.OBJECT)

    def trace(self, start: Sequence[float], end: Sequence[float]) -> TraceHit | None:
        """The first surface of the level between two points."""
        hit = self._native.trace(start, end)
        return None if hit is None else TraceHit(hit[0], hit[1], hit[2], hit[3] or None)

    def route(self, character: str, start: Sequence[float], end: Sequence[float]) -> NDArray[np.float64]:
        """A row for each end of a walk and each bend between them; no rows if there is no way."""
        return np.array(self._native.route(character, start, end), float).reshape(-1, 3)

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

    def set_intents(
        self,
        who: ArrayLike,
        *,
        move: ArrayLike = (0, 0),
        yaw: ArrayLike = np.nan,
        aim: ArrayLike = (0, 0, 0),
        press: ArrayLike = 0,
    ) -> None:
        """The same for many handles, with a value for each or one for all. A `yaw` of NaN is no turn."""
        rows = _arrays.Rows(who)
        self._native.set_intents(
            rows.masks(press=press), rows.numbers(move=(move, 2), yaw=(yaw, 1), aim=(aim, 3))
        )

    def damage(self, who: str, amount: float, by: str | None = None) -> None:
        """Hurts a combatant in the next tick, or heals it if `amount` is negative."""
        self._native.damage(who, by or "", amount)

    def set_solid(self, box: str, solid: bool | None) -> None:
        """Shuts or opens a named box from the next tick on. With None its guard decides again."""
        self._native.set_solid(box, solid)

    def report(
        self,
        who: ArrayLike,
        *,
        position: ArrayLike,
        health: ArrayLike,
        velocity: ArrayLike = (0, 0, 0),
        yaw: ArrayLike = 0,
        grounded: ArrayLike = True,
        running: ArrayLike = 0,
        ready: ArrayLike = 2**64 - 1,
        ammo: ArrayLike = (),
        pools: ArrayLike = (),
    ) -> None:
        """Tells the brains about many handles, with a value for each or one for all.

        `running` and `ready` have a bit for each action. `ammo` has a column for each action, and `pools` one
        for each pool.
        """
        rows = _arrays.Rows(who)
        bodies = rows.numbers(
            position=(position, 3),
            velocity=(velocity, 3),
            yaw=(yaw, 1),
            health=(health, 1),
            grounded=(grounded, 1),
        )
        self._native.report(
            rows.masks(running=running, ready=ready),
            bodies,
            rows.table("ammo", ammo),
            rows.table("pools", pools),
        )

    def report_pool(self, who: str, pool: str, amount: float) -> None:
        self._native.report_pool(who, pool, amount)

    def report_tag(self, who: str, tag: str, has_it: bool = True) -> None:
        self._native.report_tag(who, tag, has_it)

    def report_noise(self, at: Sequence[float], by: str | None = None, loudness: float = 1) -> None:
        """A sound that the enemies of `by` can hear, or everyone without it."""
        self._native.report_noise(by or "", at, loudness)

    def add(self, name: str, character: str, team: str, at: Sequence[float], yaw: float = 0) -> None:
        """Adds a combatant in the next tick, at the free place nearest to `at`."""
        self._native.add(name, character, team, at, yaw)

    def remove(self, who: str) -> None:
        self._native.remove(who)

    def save(self) -> bytes:
        """A snapshot, which any machine can restore into a match of the same scenario."""
        return self._native.save()

    def restore(self, snapshot: bytes) -> None:
        self._native.restore(snapshot, False, self._host)

    def roll_back(self, snapshot: bytes) -> None:
        """Like `restore`, but `step` then returns only what differs, and marks undone events `retracted`."""
        self._native.restore(snapshot, True, self._host)

    def reset(self, *, seed: int | None = None, swapped: bool = False) -> None:
        """Begins a new match in the same memory."""
        self._native.reset(None if seed is None else checked_count("seed", seed), swapped, self._host)

    def reload(self, scenario: Scenario) -> None:
        """Goes on under a changed scenario, matching all that the match holds by name."""
        self._native.reload(scenario._native, self._host)
        self._scenario = scenario._native

    def start_recording(self) -> None:
        """Records the match from now on, with the host's inputs, reports and answers."""
        self._native.start_recording()

    def recording(self) -> bytes:
        """The file so far, for `Recording` or the command line; empty if none was started."""
        return self._native.recording()


def run(
    scenario: Scenario, *, seed: int | None = None, swapped: bool = False, collision: Collision = "native"
) -> MatchResult:
    """Plays one match."""
    match = Match(scenario, seed=seed, swapped=swapped, collision=collision, events=False)
    match.run()
    return match.result()
