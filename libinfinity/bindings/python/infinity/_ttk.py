"""Time to kill against range."""

from collections.abc import Iterable
from typing import Any

from . import _native
from ._batch import batch_request, thread_count
from ._report import Report
from ._scenario import Collision, Scenario, variants_of, yaml_text


class TtkResult(Report):
    """Each of `rows` has `attacker`, `target`, `range` in cm, `killed`, `seconds`, `shots`, `dps`."""

    def __init__(self, json_text: str, text: str, csv: str) -> None:
        super().__init__(json_text, text)
        self._csv = csv
        self.rows: list[dict[str, Any]] = self.summary["rows"]

    def to_csv(self) -> str:
        """What the command writes with `--csv`."""
        return self._csv


def _texts(values: Iterable[object]) -> list[str]:
    return [values] if isinstance(values, str) else [yaml_text(value) for value in values]


def ttk_request(
    characters: Iterable[str],
    targets: Iterable[str],
    ranges: Iterable[float | str],
    target_brain: str | None,
    matches: int | None,
    seed: int | None,
) -> _native.TtkRequest:
    each = batch_request(matches, seed, False, None)
    return _native.TtkRequest(_texts(characters), _texts(targets), _texts(ranges), target_brain or "", each)


def ttk(
    scenario: Scenario,
    characters: Iterable[str] = (),
    ranges: Iterable[float | str] = (),
    matches: int | None = None,
    *,
    targets: Iterable[str] = (),
    target_brain: str | None = None,
    seed: int | None = None,
    collision: Collision = "native",
    threads: int = 0,
) -> TtkResult:
    """How long each character takes to kill each target, at ranges in centimetres or such as `"20m"`."""
    request = ttk_request(characters, targets, ranges, target_brain, matches, seed)
    with variants_of(scenario) as source:
        return TtkResult(*_native.ttk(source, request, collision, thread_count(threads)))
