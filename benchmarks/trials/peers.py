"""Trials that any engine can take. Each imports only the engine that it times."""

import importlib
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks import checks
from benchmarks.shapes import SHAPES


async def compare(db: str, engine: str, workload: str, scale: float = 1) -> dict[str, float]:
    module = importlib.import_module(f"benchmarks.engines.on_{engine}")
    return {"seconds": await module.measure(db, SHAPES[workload].scaled(scale))}


async def released(db: str, source: str, workload: str, scale: float = 1) -> dict[str, float]:
    """`compare` on the Ramet whose source is in that folder."""
    sys.path.insert(0, source)
    ramet = importlib.import_module("ramet")
    checks.expect("the source", Path(ramet.__path__[0]).parent, Path(source))
    # That release always tunes the collector, and has no keyword for it.
    worker = ramet.Worker
    ramet.Worker = lambda db, definitions, tune_gc: worker(db, definitions)
    return await compare(db, "ramet", workload, scale)


async def load(db: str, engine: str) -> dict[str, float]:
    """Time the import in a bare interpreter, since this one has loaded asyncio already."""
    program = f"from time import perf_counter as now; t = now(); import {engine}; print(now() - t)"
    command = [sys.executable, "-c", program]
    with tempfile.TemporaryDirectory() as cache:
        # Both are read as bytecode, which the first import writes, however they were installed.
        env = {**os.environ, "PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": cache}
        subprocess.check_output(command, env=env)
        return {"seconds": float(subprocess.check_output(command, env=env))}
