"""A headless, deterministic combat simulator."""

from . import _native
from ._ai import Diagnosis, DiffResult, TestResult, diagnose, diff, probe, test, why
from ._batch import BatchResult, Rate, batch
from ._exploit import ExploitResult, exploit
from ._match import Match, MatchResult, TraceHit, handle_of, run
from ._matchups import BalanceResult, MatrixResult, balance, matrix
from ._recording import Recording, replay
from ._report import Report
from ._scenario import Scenario, ScenarioError, load, parse
from ._sweep import SweepResult, sweep
from ._ttk import TtkResult, ttk
from ._tune import TuneResult, tune

__version__: str = _native.version
simulation_version: int = _native.simulation_version

__all__ = [
    "BalanceResult",
    "BatchResult",
    "Diagnosis",
    "DiffResult",
    "ExploitResult",
    "Match",
    "MatchResult",
    "MatrixResult",
    "Rate",
    "Recording",
    "Report",
    "Scenario",
    "ScenarioError",
    "SweepResult",
    "TestResult",
    "TraceHit",
    "TtkResult",
    "TuneResult",
    "balance",
    "batch",
    "diagnose",
    "diff",
    "exploit",
    "handle_of",
    "load",
    "matrix",
    "parse",
    "probe",
    "replay",
    "run",
    "simulation_version",
    "sweep",
    "test",
    "ttk",
    "tune",
    "why",
]
