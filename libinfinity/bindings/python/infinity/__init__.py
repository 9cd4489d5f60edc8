"""A headless, deterministic combat simulator."""

from . import _native
from ._batch import BatchResult, Rate, batch
from ._match import Match, MatchResult, run
from ._matchups import BalanceResult, MatrixResult, balance, matrix
from ._scenario import Scenario, ScenarioError, load, parse
from ._sweep import SweepResult, sweep

__version__: str = _native.version
simulation_version: int = _native.simulation_version

__all__ = [
    "BalanceResult",
    "BatchResult",
    "Match",
    "MatchResult",
    "MatrixResult",
    "Rate",
    "Scenario",
    "ScenarioError",
    "SweepResult",
    "balance",
    "batch",
    "load",
    "matrix",
    "parse",
    "run",
    "simulation_version",
    "sweep",
]
