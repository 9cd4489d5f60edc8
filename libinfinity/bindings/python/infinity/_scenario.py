"""Loading scenarios."""

import json
import os
import warnings
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Literal

from . import _native

Collision = Literal["native", "bullet"]
Overrides = Mapping[str, object]


class ScenarioError(ValueError):
    """A scenario that does not load. The message has a line `file:line:column: message` for each fault."""


def _plain(value: object) -> object:
    """A NumPy number or array as what JSON can write."""
    if not hasattr(value, "tolist"):
        raise TypeError(f"a scenario cannot hold a {type(value).__name__}")
    return value.tolist()


def yaml_text(value: object) -> str:
    """A value as `--set` takes it. A string is YAML already."""
    return value if isinstance(value, str) else json.dumps(value, default=_plain, ensure_ascii=False)


def _assignments(overrides: Overrides | None) -> tuple[str, ...]:
    return tuple(f"{path}={yaml_text(value)}" for path, value in (overrides or {}).items())


class Scenario:
    """A checked scenario, made by `load` or `parse`. It never changes, and it pickles with its level."""

    def __init__(self, path: str, yaml: str | None, assignments: tuple[str, ...]) -> None:
        loaded, messages = (
            _native.load(path, assignments) if yaml is None else _native.parse(yaml, path, assignments)
        )
        if loaded is None:
            raise ScenarioError("\n".join(messages))
        for message in messages:
            warnings.warn(message, stacklevel=3)
        self._native = loaded
        self._path = path
        self._yaml = yaml
        self._assignments = assignments

    @property
    def name(self) -> str:
        return self._native.name

    @property
    def seed(self) -> int:
        return self._native.seed

    @property
    def tick_rate(self) -> int:
        return self._native.tick_rate

    def with_overrides(self, overrides: Overrides) -> "Scenario":
        """Loads it again, from its files, with further overrides."""
        return Scenario(self._path, self._yaml, self._assignments + _assignments(overrides))

    def __repr__(self) -> str:
        return f"<infinity.Scenario {self.name!r}>"


def command_arguments(scenario: Scenario, collision: Collision) -> list[str]:
    """What the command line needs to play the same matches."""
    words = [scenario._path]
    for assignment in scenario._assignments:
        words += ["--set", assignment]
    return words if collision == "native" else [*words, "--collision", collision]


@contextmanager
def variants_of(scenario: Scenario) -> Iterator[_native.Source]:
    """What a study loads its variants from. One that does not load is a ScenarioError."""
    try:
        yield _native.Source(scenario._path, scenario._yaml, scenario._assignments)
    except _native.LoadError as error:
        raise ScenarioError(str(error)) from None


def checked_count(name: str, value: int) -> int:
    """A seed or a count, which the library holds in 64 bits."""
    if not 0 <= value < 2**64:
        raise ValueError(f"{name} must be from 0 to 2**64 - 1, not {value}")
    return value


def load(path_or_name: str | os.PathLike[str], overrides: Overrides | None = None) -> Scenario:
    """Loads a file or a shipped scenario.

    `overrides` maps dotted paths to values, as `--set` does. A string is read as YAML, so `"2m"` is a length.
    """
    return Scenario(os.fspath(path_or_name), None, _assignments(overrides))


def parse(yaml: str, overrides: Overrides | None = None, *, path: str = "scenario.yaml") -> Scenario:
    """Loads text as if it were the file `path`, which need not exist."""
    return Scenario(path, yaml, _assignments(overrides))
