"""The workloads that measure Ramet under real conditions: payloads, a network, a full database."""

from collections.abc import Iterator

from benchmarks.lines import FLAT, PROMPT, Line, growth, under
from benchmarks.report import duration, megabytes, ratio
from benchmarks.runner import Bench, Trial

DELAY = 0.001
TREES = ("fanout", "forest", "unwind")


def _plain(bench: Bench, workload: str) -> Trial:
    return Trial("peers.compare", engine="ramet", workload=workload, scale=bench.scale)


def _slowing(figure: str, before: dict[str, float], after: dict[str, float], limit: float) -> Line:
    return growth(figure, before["seconds"], after["seconds"], limit)


def sealed(bench: Bench) -> Iterator[Line]:
    trials = (Trial(f"typed.{name}", scale=bench.scale) for name in ("fanout", "sealed"))
    yield _slowing("fanout of 2 kB models, in clear and encrypted", *bench.medians(*trials), 1.3)


def conversation(bench: Bench) -> Iterator[Line]:
    for turns, size in ((bench.size(600), 500), (bench.size(100), 50_000)):
        trials = (Trial("conversation.talk", turns=turns, size=size, sealed=n) for n in (0, 1))
        for how, run in zip(("in clear", "encrypted"), bench.medians(*trials), strict=True):
            figure = f"{turns} turns of {size:,} bytes, {how}: stored / its own size"
            yield under(figure, run["stored"] / (turns * size), 10, ratio)
            yield under("peak memory", run["peak_mb"], 300, megabytes)


def distant(bench: Bench) -> Iterator[Line]:
    def trial(workload: str, scale: float = bench.scale, head_start: int = 1) -> Trial:
        settings = {"delay": DELAY, "scale": scale, "head_start": head_start}
        return Trial("network.distant", workload=workload, **settings)

    for tree in TREES:
        near, far, waiting = bench.medians(
            _plain(bench, tree), trial(tree), trial(tree, head_start=0)
        )
        yield _slowing(f"{tree}, direct and 1 ms away", near, far, FLAT)
        yield Line(f"{tree}, 1 ms away, with no head start", duration(waiting["seconds"]))
    nest, chain, longer = bench.medians(
        trial("nest"), trial("chain"), trial("chain", 2 * bench.scale)
    )
    yield Line("nest, 1 ms away", duration(nest["seconds"]))
    yield Line("chain, 1 ms away", duration(chain["seconds"]))
    trips = (longer["round trips"] - chain["round trips"]) / bench.size(200)
    # The lease's renewals and the polls go on beside the steps.
    yield under("round trips for each step of a chain", trips, 1.1, ratio)


def found(bench: Bench) -> Iterator[Line]:
    total = bench.size(1_000_000)
    limits = {"count of all": 1, "the console's first page": 0.5}
    for read, seconds in bench.once(Trial("finding.found", total=total)).items():
        yield under(f"{read}, among {total:,}", seconds, limits.get(read, PROMPT), duration)
