"""The compared workloads on one Restate node, with one partition and its default fsync.

The server looks for a newer release when it starts. So it runs, with its service and its client, in
a network namespace that has only loopback. Run as a program, this is what happens in there.
"""

import asyncio
import contextlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from dataclasses import astuple

from benchmarks import checks
from benchmarks.shapes import WARM_UP, Shape

ADMIN, INGRESS, SERVICE_PORT = "http://127.0.0.1:9070", "http://127.0.0.1:8080/benchmark", 9080
STREAMS = 4000
START_LIMIT = 60


def available() -> bool:
    return all(map(shutil.which, ("restate-server", "unshare", "ip")))


def version() -> str:
    return subprocess.check_output(["restate-server", "--version"], text=True).split()[-1]


async def measure(db: str, shape: Shape) -> dict[str, float]:
    """Restate has a store of its own, so `db` is not used."""
    program = sys.executable, "-m", __name__, json.dumps(astuple(shape))
    printed = subprocess.check_output(["unshare", "--map-root-user", "--net", *program])
    return {"seconds": float(printed)}


async def _measure_in_namespace(shape: Shape) -> float:
    import aiohttp

    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
    with contextlib.ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory(prefix="ramet-restate-"))
        server = [
            *("restate-server", "--no-logo", "--log-filter=error", f"--base-dir={folder}"),
            *("--listen-mode=tcp", "--bind-ip=127.0.0.1", "--advertised-host=127.0.0.1"),
            "--default-num-partitions=1",
        ]
        service = [
            *(sys.executable, "-m", "granian", "--interface=asgi", "--http=2", "--loop=uvloop"),
            *(f"--http2-max-concurrent-streams={STREAMS}", f"--backpressure={STREAMS}"),
            *("--host=127.0.0.1", f"--port={SERVICE_PORT}", "--no-log"),
            "benchmarks.engines.restate_service:app",
        ]
        environment = {**os.environ, "RESTATE_DISABLE_TELEMETRY": "true"}
        for command in server, service:
            # The service's own child ends with the trial's process group.
            stack.callback(subprocess.Popen(command, env=environment, stdout=sys.stderr).kill)
        connector = aiohttp.TCPConnector(limit=0)
        async with aiohttp.ClientSession(connector=connector, raise_for_status=True) as http:
            deployment = {"uri": f"http://127.0.0.1:{SERVICE_PORT}", "force": True}
            async with asyncio.timeout(START_LIMIT):
                while True:
                    with contextlib.suppress(aiohttp.ClientError):
                        await _post(http, f"{ADMIN}/deployments", deployment)
                        await _run(http, WARM_UP)
                        break
                    await asyncio.sleep(0.1)
            return await _run(http, shape)


async def _run(http, shape: Shape) -> float:
    url = f"{INGRESS}/{shape.workflow}"
    began = time.perf_counter()
    results = await asyncio.gather(*(_post(http, url, shape.arguments) for _ in range(shape.roots)))
    seconds = time.perf_counter() - began
    reserved, released = await _post(http, f"{INGRESS}/world", None)
    checks.reserved.update(reserved)
    checks.released.update(released)
    shape.check(results)
    return seconds


async def _post(http, url: str, body: object):
    async with http.post(
        url, json=body, skip_auto_headers=["Content-Type"] * (body is None)
    ) as reply:
        return await reply.json()


if __name__ == "__main__":
    print(asyncio.run(_measure_in_namespace(Shape(*json.loads(sys.argv[1])))))
