"""Run one trial and print its figures. This is the command to put under a profiler::

python -m benchmarks.trials width.wide sqlite:///wide.db '{"children": 10000}'
"""

import asyncio
import importlib
import json
import os
import sys
from pathlib import Path

from benchmarks import checks


def main(name: str, db: str, arguments: str) -> None:
    if source := os.environ.get("BENCHMARK_SOURCE"):
        found = Path(importlib.import_module("ramet").__path__[0]).parent
        checks.expect("the source", found, Path(source))
    module, _, function = name.partition(".")
    trial = getattr(importlib.import_module(f"benchmarks.trials.{module}"), function)
    print(json.dumps(asyncio.run(trial(db, **json.loads(arguments)))))


if __name__ == "__main__":
    main(*sys.argv[1:])
