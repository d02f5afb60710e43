"""The trial that any engine can take. It imports only the engine that it times."""

import importlib

from benchmarks.shapes import SHAPES


async def compare(db: str, engine: str, workload: str, scale: float = 1) -> dict[str, float]:
    module = importlib.import_module(f"benchmarks.engines.on_{engine}")
    return await module.measure(db, SHAPES[workload].scaled(scale))
