"""Every pairing of some characters, and the value that gives a win rate."""

from collections.abc import Iterable
from typing import Literal

from . import _native
from ._batch import Rate, batch_request, name_list, thread_count
from ._report import Report
from ._scenario import Collision, Scenario, variants_of, yaml_text


class MatrixResult(Report):
    """A score is a win rate in which a draw counts as half a win.

    `scores[a, b]` is that of `a` against `b`. `ranking` has each character's mean score, the best first. In
    each of `cycles`, a character beats the next, and the last beats the first. `nash` has each one's share in
    the unbeatable mix of greatest entropy.
    """

    def __init__(self, json_text: str, text: str) -> None:
        super().__init__(json_text, text)
        self.ranking: dict[str, Rate] = {
            entry["character"]: Rate(**entry["score"]) for entry in self.summary["ranking"]
        }
        self.nash: dict[str, float] = {entry["character"]: entry["nash"] for entry in self.summary["ranking"]}
        self.cycles: list[list[str]] = self.summary["cycles"]
        self.scores: dict[tuple[str, str], Rate] = {}
        for pairing in self.summary["pairings"]:
            first, second = pairing["characters"]
            self.scores[first, second] = Rate(**pairing["score"][first])
            self.scores[second, first] = Rate(**pairing["score"][second])


class BalanceResult(Report):
    """`value` came nearest the target, and `win_rate` is its score on seeds that the search did not see.

    For a metric that figure is `mean`.
    If `status` is "solved", `low` to `high` is the value's 95% interval. All three are in `unit`, if any.
    """

    def __init__(self, json_text: str, text: str) -> None:
        super().__init__(json_text, text)
        self.status: Literal["solved", "jump", "not_bracketed"] = self.summary["status"]
        self.value: float = self.summary["value"]
        self.low: float = self.summary["low"]
        self.high: float = self.summary["high"]
        self.unit: str | None = self.summary["unit"]
        if "mean" in self.summary:
            self.mean = Rate(**self.summary["mean"])
        else:
            self.win_rate = Rate(**self.summary["win_rate"])
        self.confirmed: bool = self.summary["confirmed"]


def entrants_of(characters: Iterable[str] | None, teams: Iterable[str] | None) -> tuple[list[str], bool]:
    """The names, and whether they are those of teams."""
    if characters is not None and teams is None:
        return name_list(characters), False
    if characters is None and teams is not None:
        return name_list(teams), True
    raise ValueError("give either characters or teams")


def matrix(
    scenario: Scenario,
    characters: Iterable[str] | None = None,
    matches: int | None = None,
    *,
    teams: Iterable[str] | None = None,
    seed: int | None = None,
    precision: float | None = None,
    collision: Collision = "native",
    threads: int = 0,
) -> MatrixResult:
    """Plays each character, or each of the scenario's `teams`, against each other from both sides."""
    entrants = entrants_of(characters, teams)
    request = batch_request(matches, seed, True, precision)
    with variants_of(scenario) as source:
        return MatrixResult(*_native.matrix(source, *entrants, request, collision, thread_count(threads)))


def balance(
    scenario: Scenario,
    path: str,
    low: float | str,
    high: float | str,
    matches: int | None = None,
    *,
    team: str | None = None,
    metric: str | None = None,
    target: float | None = None,
    seed: int | None = None,
    swap_sides: bool = False,
    precision: float | None = None,
    collision: Collision = "native",
    threads: int = 0,
) -> BalanceResult:
    """Looks from `low` to `high` for the value of `path` that gives `team` the win rate `target`, or 0.5.

    With a `metric` in place of a team, `target` is its mean, in seconds or centimetres if it has a unit.
    """
    if (team is None) == (metric is None):
        raise ValueError("give either team or metric")
    if target is None and metric is not None:
        raise ValueError("a metric needs a target")
    goal = team or "", metric or "", 0.5 if target is None else target
    vary = f"{path}={yaml_text(low)}:{yaml_text(high)}"
    request = batch_request(matches, seed, swap_sides, precision)
    with variants_of(scenario) as source:
        return BalanceResult(*_native.balance(source, vary, *goal, request, collision, thread_count(threads)))
