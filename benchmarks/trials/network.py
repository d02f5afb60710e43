"""The compared workloads with something between Ramet and PostgreSQL."""

import subprocess
import sys
from types import SimpleNamespace
from urllib.parse import urlsplit

from benchmarks.engines import on_ramet
from benchmarks.shapes import SHAPES
from ramet.engine import tuning
from tests.support.pgbouncer import PgBouncer


async def distant(
    db: str, workload: str, delay: float, scale: float = 1, head_start: int = 1
) -> dict[str, float]:
    if not head_start:
        tuning.DEFAULT = tuning.Tuning(head_start_rows=sys.maxsize)
    port = urlsplit(db).port
    command = sys.executable, "-m", "benchmarks.delay", str(port), str(delay)
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as proxy:
        through = db.replace(f":{port}/", f":{int(proxy.stdout.readline())}/")
        seconds = await on_ramet.measure(through, SHAPES[workload].scaled(scale))
        return {"seconds": seconds, "round trips": int(proxy.communicate()[0])}


async def pooled(db: str, workload: str, scale: float = 1) -> dict[str, float]:
    with PgBouncer(SimpleNamespace(port=urlsplit(db).port), connections=20) as pooler:
        return {"seconds": await on_ramet.measure(pooler.url, SHAPES[workload].scaled(scale))}
