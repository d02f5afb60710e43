"""Runs trials, each in a fresh process and on a fresh database."""

import contextlib
import copy
import json
import os
import shutil
import signal
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import psycopg

from benchmarks.shapes import scaled
from tests.support.postgres import Postgres

Figures = dict[str, float]

# Seconds after which a trial is taken to hang. A million children fit several times over.
HANG_LIMIT = 3600

# Variables that would point an engine at another server or at a telemetry collector.
FOREIGN_SETTINGS = ("OTEL_", "PG", "RESTATE_")


class TrialError(Exception):
    """A trial crashed, hung or got a wrong result."""


class Trial:
    """A function of `benchmarks.trials`, as `module.function`, and its arguments."""

    def __init__(self, name: str, **arguments: str | float) -> None:
        self.name = name
        self.arguments = arguments
        self.source: str | None = None

    def on(self, source: str | None) -> Self:
        """The same trial of the Ramet whose source is in that folder."""
        trial = copy.copy(self)
        trial.source = source
        return trial

    def __str__(self) -> str:
        words = [self.name, *(f"{k}={v}" for k, v in self.arguments.items())]
        return " ".join(words) + (" (the last release)" if self.source else "")


@dataclass
class Bench:
    """Runs trials on one store."""

    store: str
    runs: int
    scale: float

    def size(self, full_size: int) -> int:
        return scaled(full_size, self.scale)

    def medians(self, *trials: Trial) -> list[Figures]:
        """Each trial's median figures. They take turns, so that a noisy spell hits them alike."""
        return medians_of([[self.once(trial) for trial in trials] for _ in range(self.runs)])

    def once(self, trial: Trial, db: str | None = None) -> Figures:
        with contextlib.nullcontext(db) if db else self.database() as url:
            figures = _run_in_a_process(trial, url)
        summary = ", ".join(f"{name} {value:.4g}" for name, value in figures.items())
        print(f"[{self.store}] {trial}: {summary}", file=sys.stderr)
        return figures

    @contextlib.contextmanager
    def database(self) -> Iterator[str]:
        if self.store == "postgres":
            # A whole server each time, or a run would pay for the last one's vacuum and checkpoint.
            with Postgres() as server:
                yield server.create_database()
        else:
            with tempfile.TemporaryDirectory(prefix="ramet-benchmark-") as folder:
                yield f"sqlite:///{Path(folder, 'benchmark.db')}"

    @contextlib.contextmanager
    def copy_of(self, db: str) -> Iterator[str]:
        """A copy of one of its databases, which nothing may have open."""
        place, name = db.removeprefix("sqlite:///").rsplit("/", 1)
        if self.store == "postgres":
            with psycopg.connect(f"{place}/postgres", autocommit=True) as server:
                server.execute(f"CREATE DATABASE copy TEMPLATE {name} STRATEGY FILE_COPY")
                yield f"{place}/copy"
                server.execute("DROP DATABASE copy WITH (FORCE)")
        else:
            with tempfile.TemporaryDirectory(prefix="ramet-benchmark-") as folder:
                shutil.copytree(place, folder, dirs_exist_ok=True)
                yield f"sqlite:///{Path(folder, name)}"


def medians_of(rounds: Sequence[Sequence[Figures]]) -> list[Figures]:
    """For each place in a round, the median of each of its figures."""
    return [
        {name: statistics.median(run[name] for run in runs) for name in runs[0]}
        for runs in zip(*rounds, strict=True)
    ]


def _run_in_a_process(trial: Trial, db: str) -> Figures:
    env = {k: v for k, v in os.environ.items() if not k.startswith(FOREIGN_SETTINGS)}
    if trial.source:
        env |= dict.fromkeys(("PYTHONPATH", "BENCHMARK_SOURCE"), trial.source)
    with subprocess.Popen(
        [sys.executable, "-m", "benchmarks.trials", trial.name, db, json.dumps(trial.arguments)],
        cwd=Path(__file__).parent.parent,
        env=env,
        stdout=subprocess.PIPE,
        # Its own group, so that the workers that it starts can be ended with it.
        process_group=0,
    ) as process:
        try:
            output, _ = process.communicate(timeout=HANG_LIMIT)
        except subprocess.TimeoutExpired:
            raise TrialError(f"{trial} was still running after {HANG_LIMIT} s") from None
        finally:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
    if process.returncode != 0:
        raise TrialError(f"{trial} ended with status {process.returncode}")
    figures: Figures = json.loads(output.splitlines()[-1])
    return figures
