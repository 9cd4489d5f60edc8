"""A headless, deterministic combat simulator."""

from . import _native
from ._batch import BatchResult, Rate, batch
from ._match import Match, MatchResult, run
from ._scenario import Scenario, ScenarioError, load, parse
from ._sweep import SweepResult, sweep

__version__: str = _native.version
simulation_version: int = _native.simulation_version

__all__ = [
    "BatchResult",
    "Match",
    "MatchResult",
    "Rate",
    "Scenario",
    "ScenarioError",
    "SweepResult",
    "batch",
    "load",
    "parse",
    "run",
    "simulation_version",
    "sweep",
]
