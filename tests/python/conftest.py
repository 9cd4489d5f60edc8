import subprocess
from pathlib import Path

import pytest

PROGRAM = Path(__file__).parents[2] / "build/bin/infinity"


@pytest.fixture
def command_line():
    """Runs the program and returns its standard output."""
    return lambda *words: subprocess.run([PROGRAM, *words], check=True, capture_output=True).stdout.decode()
