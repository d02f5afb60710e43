"""Run one trial and print its figures. This is the command to put under a profiler::

python -m benchmarks.trials width.wide sqlite:///wide.db '{"children": 10000}'
"""

import asyncio
import importlib
import json
import sys


def main(name: str, db: str, arguments: str) -> None:
    module, _, function = name.partition(".")
    trial = getattr(importlib.import_module(f"benchmarks.trials.{module}"), function)
    print(json.dumps(asyncio.run(trial(db, **json.loads(arguments)))))


if __name__ == "__main__":
    main(*sys.argv[1:])
