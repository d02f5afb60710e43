"""A throwaway Temporal dev server on loopback, durable and without its rate limits."""

import contextlib
import json
import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from tests.support.postgres import free_port

# Seconds after which a run is given up: the widest workloads would take minutes.
TIME_CAP = 150

UNLIMITED = 100_000
SETTINGS = {
    "frontend.rps": UNLIMITED,
    "frontend.namespaceRPS": UNLIMITED,
    "frontend.persistenceMaxQPS": UNLIMITED,
    "history.rps": UNLIMITED,
    "history.persistenceMaxQPS": UNLIMITED,
    "matching.rps": UNLIMITED,
    "matching.persistenceMaxQPS": UNLIMITED,
    "matching.numTaskqueueReadPartitions": 1,
    "matching.numTaskqueueWritePartitions": 1,
    "system.enableActivityEagerExecution": True,
    "system.enableEagerWorkflowStart": True,
    # The version check reports to Temporal's makers.
    "frontend.enableServerVersionCheck": False,
}


def available() -> bool:
    return shutil.which("temporal") is not None


def version() -> str:
    banner = subprocess.check_output(["temporal", "--version"], text=True)
    return banner.partition("Server ")[2].partition(",")[0]


@contextlib.contextmanager
def running() -> Iterator[str]:
    """Yield the address of a server that has an empty database."""
    port = free_port()
    with tempfile.TemporaryDirectory(prefix="ramet-temporal-") as folder:
        command = [
            *("temporal", "server", "start-dev", "--headless", "--log-level=never"),
            *("--disable-config-file", "--disable-config-env"),
            *("--ip=127.0.0.1", f"--port={port}", f"--db-filename={Path(folder, 'temporal.db')}"),
            *("--sqlite-pragma=journal_mode=WAL", "--sqlite-pragma=synchronous=FULL"),
            *(f"--dynamic-config-value={k}={json.dumps(v)}" for k, v in SETTINGS.items()),
        ]
        environment = {**os.environ, "TEMPORAL_VERSION_CHECK_DISABLED": "1"}
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as server:
            try:
                # It prints nothing until it is ready, and then its addresses.
                assert server.stdout is not None
                if not server.stdout.readline():
                    raise RuntimeError("Temporal's dev server ended before it was ready.")
                yield f"127.0.0.1:{port}"
            finally:
                server.kill()
