"""Trials that any engine can take. Each imports only the engine that it times."""

import importlib
import os
import subprocess
import sys
import tempfile

from benchmarks.shapes import SHAPES


async def compare(db: str, engine: str, workload: str, scale: float = 1) -> dict[str, float]:
    module = importlib.import_module(f"benchmarks.engines.on_{engine}")
    return {"seconds": await module.measure(db, SHAPES[workload].scaled(scale))}


async def load(db: str, engine: str) -> dict[str, float]:
    """Time the import in a bare interpreter, since this one has loaded asyncio already."""
    program = f"from time import perf_counter as now; t = now(); import {engine}; print(now() - t)"
    command = [sys.executable, "-c", program]
    with tempfile.TemporaryDirectory() as cache:
        # Both are read as bytecode, which the first import writes, however they were installed.
        env = {**os.environ, "PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": cache}
        subprocess.check_output(command, env=env)
        return {"seconds": float(subprocess.check_output(command, env=env))}
