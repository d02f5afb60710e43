"""The compared workloads with a delay between Ramet and PostgreSQL."""

import subprocess
import sys
from urllib.parse import urlsplit

from benchmarks.engines import on_ramet
from benchmarks.shapes import SHAPES
from ramet.engine import tuning


async def distant(
    db: str, workload: str, delay: float, scale: float = 1, head_start: int = 1
) -> dict[str, float]:
    if not head_start:
        tuning.DEFAULT = tuning.Tuning(head_start_rows=sys.maxsize)
    port = urlsplit(db).port
    command = sys.executable, "-m", "benchmarks.delay", str(port), str(delay)
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as proxy:
        through = db.replace(f":{port}/", f":{int(proxy.stdout.readline())}/")
        figures = await on_ramet.measure(through, SHAPES[workload].scaled(scale))
        return {**figures, "round trips": int(proxy.communicate()[0])}
