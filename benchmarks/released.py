"""The workloads that measure today's CPU time against the last release's."""

import contextlib
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.lines import Line, growth
from benchmarks.report import duration
from benchmarks.runner import Bench, Trial, TrialError, medians_of
from benchmarks.shapes import SHAPES

RELEASE = "2dbf3c8"


def released(bench: Bench) -> Iterator[Line]:
    trials = {
        **{
            name: Trial("peers.compare", engine="ramet", workload=name, scale=bench.scale)
            for name in SHAPES
        },
        "sleeping": Trial("sleeping.fanout", scale=bench.scale),
        "typed": Trial("typed.fanout", scale=bench.scale),
    }
    with _source() as source:
        for name, trial in trials.items():
            then, now = bench.medians(trial.on(source), trial)
            yield growth(f"{name}, CPU time, the last release to today", then["cpu"], now["cpu"], 1)


def recover(bench: Bench) -> Iterator[Line]:
    """Each release takes over from a worker of its own, on a copy of what that one left."""
    # With fewer, the tree could complete before the kill.
    children = max(bench.size(100_000), 20_000)

    def take_over(source: str | None, killed: str, done: float) -> dict[str, float]:
        with bench.copy_of(killed) as db:
            trial = Trial("recovery.take_over", children=children, done=done)
            return bench.once(trial.on(source), db)

    with _source() as source, bench.database() as old, bench.database() as new:
        kill = Trial("recovery.kill", children=children)
        left = [
            (each, db, bench.once(kill.on(each), db)["done"])
            for each, db in ((source, old), (None, new))
        ]
        then, now = medians_of([[take_over(*each) for each in left] for _ in range(bench.runs)])
    figure = f"killed at 90% of {children:,} children"
    yield growth(f"{figure}, CPU time, the last release to today", then["cpu"], now["cpu"], 1)
    yield Line("until the parent moves again", duration(now["seconds"]))


@contextlib.contextmanager
def _source() -> Iterator[str]:
    """A folder from which `import ramet` gets that release."""
    root = Path(__file__).parent.parent
    archive = subprocess.run(["git", "archive", RELEASE, "src"], cwd=root, capture_output=True)
    if archive.returncode != 0:
        raise TrialError(f"the release {RELEASE} needs a clone with its history")
    with tempfile.TemporaryDirectory(prefix="ramet-released-") as folder:
        subprocess.run(["tar", "-x"], input=archive.stdout, cwd=folder, check=True)
        yield str(Path(folder, "src"))
