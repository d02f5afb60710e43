"""A type checker understands users' code."""

import subprocess
import sys
from pathlib import Path

import pytest

PROGRAM = Path(__file__).with_name("typed_program.py")


@pytest.mark.slow
def test_mypy_flags_wrong_calls_and_knows_each_result(tmp_path):
    # Away from our own configuration, so that ramet is found as an installed package.
    command = [sys.executable, "-m", "mypy", "--strict", "--config-file=", "program.py"]
    (tmp_path / "program.py").write_text(PROGRAM.read_text())
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
