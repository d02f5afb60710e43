"""Trials that any engine can take. Each imports only the engine that it times."""

import importlib
import subprocess
import sys

from benchmarks.shapes import SHAPES


async def compare(db: str, engine: str, workload: str, scale: float = 1) -> dict[str, float]:
    module = importlib.import_module(f"benchmarks.engines.on_{engine}")
    return {"seconds": await module.measure(db, SHAPES[workload].scaled(scale))}


async def load(db: str, engine: str) -> dict[str, float]:
    """Time the import in a bare interpreter, since this one has loaded asyncio already."""
    program = f"from time import perf_counter as now; t = now(); import {engine}; print(now() - t)"
    command = [sys.executable, "-c", program]
    _import_once(command)  # It may have to compile.
    return {"seconds": _import_once(command)}


def _import_once(command: list[str]) -> float:
    return float(subprocess.check_output(command))
