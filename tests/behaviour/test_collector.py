"""A worker changes the cycle collector's threshold only while it works."""

import contextlib
import gc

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
    async with contextlib.AsyncExitStack() as stack:
        for _ in range(2):
            worker = await stack.enter_async_context(ramet.Worker(tmp_path / "a.db", [threshold]))
        assert await worker.client.run(threshold) == [working, *before[1:]]
        await until(lambda: gc.get_threshold() == before)
    assert gc.get_threshold() == before


async def test_a_threshold_that_the_application_sets_during_the_work_stays(tmp_path, collector):
    @ramet.workflow
    async def meddle() -> None:
        gc.set_threshold(1234)

    async with ramet.Worker(tmp_path / "a.db", [meddle]) as worker:
        await worker.client.run(meddle)
    assert gc.get_threshold()[0] == 1234
