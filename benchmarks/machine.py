"""What the figures were measured on."""

import contextlib
import importlib.metadata
import os
import platform
import sqlite3
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

import psutil

from benchmarks.engines import on_restate
from tests.support.postgres import Postgres


def hardware() -> str:
    memory = psutil.virtual_memory().total / 2**30
    return (
        f"{_processor()}, {os.cpu_count()} cores, {memory:.0f} GiB, {platform.system()};"
        f" the disk takes {_commits_a_second():,.0f} SQLite commits a second"
    )


def versions(stores: Sequence[str], *, with_restate: bool) -> str:
    found = {"Python": platform.python_version(), "Ramet": importlib.metadata.version("ramet")}
    if with_restate:
        found["Restate server"] = on_restate.version()
        found["Restate SDK"] = importlib.metadata.version("restate-sdk")
    if "sqlite" in stores:
        found["SQLite"] = sqlite3.sqlite_version
    if "postgres" in stores:
        found["PostgreSQL"] = Postgres.version()
    return ", ".join(f"{name} {version}" for name, version in found.items())


def _processor() -> str:
    with contextlib.suppress(FileNotFoundError):
        for line in Path("/proc/cpuinfo").read_text().splitlines():
            if line.startswith("model name"):
                return line.partition(":")[2].strip()
    return platform.machine()


def _commits_a_second(commits: int = 500) -> float:
    """The ceiling on sequential steps. It also gives away a temporary folder that is in memory."""
    with (
        tempfile.TemporaryDirectory() as folder,
        contextlib.closing(sqlite3.connect(Path(folder, "probe.db"), isolation_level=None)) as db,
    ):
        db.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; CREATE TABLE t (n)")
        began = time.perf_counter()
        for n in range(commits):
            db.execute("INSERT INTO t VALUES (?)", (n,))
        return commits / (time.perf_counter() - began)
