"""With `tune_gc`, a worker changes the cycle collector's threshold only while it works."""

import asyncio
import gc
import subprocess
import sys
import weakref

import pytest

import ramet
from tests.support.waiting import until


@ramet.workflow
async def threshold() -> list[int]:
    return list(gc.get_threshold())


@pytest.fixture
def collector():
    before = gc.get_threshold()
    yield
    gc.set_threshold(*before)


@pytest.mark.parametrize(("usual", "working"), [(900, 100_000), (0, 0), (500_000, 500_000)])
async def test_the_threshold_is_only_ever_raised_and_is_put_back(
    tmp_path, collector, usual, working
):
    gc.set_threshold(usual)
    before = gc.get_threshold()
    async with ramet.Worker(tmp_path / "a.db", [threshold], tune_gc=True) as worker:
        assert await worker.client.run(threshold) == [working, *before[1:]]
        await until(lambda: gc.get_threshold() == before)
    assert gc.get_threshold() == before


async def test_a_threshold_that_the_application_sets_during_the_work_stays(tmp_path, collector):
    @ramet.workflow
    async def meddle() -> None:
        gc.set_threshold(1234)

    async with ramet.Worker(tmp_path / "a.db", [meddle], tune_gc=True) as worker:
        await worker.client.run(meddle)
    assert gc.get_threshold()[0] == 1234


async def test_the_applications_garbage_is_collected_while_the_load_lasts(tmp_path):
    class Knot:
        def __init__(self):
            self.itself = self

    knot = None

    @ramet.activity
    async def knot_is_gone() -> bool:
        nonlocal knot
        knot = knot or weakref.ref(Knot())
        return knot() is None

    @ramet.workflow
    async def busy() -> None:
        while not any(await asyncio.gather(*(knot_is_gone() for _ in range(500)))):
            pass

    async with ramet.Worker(tmp_path / "a.db", [busy, knot_is_gone], tune_gc=True) as worker:
        await (await worker.client.start(busy)).result(60)
    assert knot() is None


_FORK = """
import asyncio, gc, os, ramet

@ramet.workflow
async def forks() -> None:
    if not os.fork():
        os.write(1, b"%d" % gc.get_threshold()[0])
        os._exit(0)
    os.wait()

async def main():
    async with ramet.Worker(":memory:", [forks], tune_gc=True) as worker:
        await worker.client.run(forks)

gc.set_threshold(900)
asyncio.run(main())
"""


@pytest.mark.slow
def test_a_process_that_is_forked_during_the_work_has_the_usual_threshold():
    assert subprocess.check_output([sys.executable, "-c", _FORK], timeout=60) == b"900"
