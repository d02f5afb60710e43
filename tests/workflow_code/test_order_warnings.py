"""Code that works live, but that a replay could not repeat, is named in a warning."""

import asyncio
import contextlib
import logging

import anyio
import pytest

import ramet
from ramet.testing import Env


@ramet.activity
async def note(text: str) -> str:
    return text


async def pages():
    try:
        while True:
            yield await note("page")
    finally:
        await note("closed")


async def numbers():
    try:
        first = await note("1")
    except ramet.ActivityError:
        first = "0"
    yield first
    yield "2"


async def warnings_of(body, caplog):
    @ramet.workflow
    async def flow() -> None:
        await body()

    async with Env([flow, note]) as env:
        await env.client.run(flow.options(id="it"))
    records = [record for record in caplog.records if record.levelno >= logging.WARNING]
    assert all(record.instance_id == "it" for record in records)
    return [record.getMessage() for record in records]


async def breaks():
    for _ in range(2):
        async for _ in pages():
            break


async def raises():
    with contextlib.suppress(KeyError):
        async for _ in pages():
            raise KeyError


async def keeps_it_in_a_cycle():
    cycle = [pages()]
    cycle.append(cycle)
    await anext(cycle[0])


async def leaves_an_outer_one():
    async def outer():
        async for page in pages():
            yield page

    async for _ in outer():
        return


@pytest.mark.parametrize("body", [breaks, raises, keeps_it_in_a_cycle, leaves_an_outer_one])
async def test_a_generator_whose_cleanup_is_skipped_is_named_once(body, caplog):
    (warning,) = await warnings_of(body, caplog)
    assert "generator pages" in warning and __file__ in warning and "aclosing" in warning


async def test_a_generator_that_is_closed_or_has_no_cleanup_gets_no_warning(caplog):
    async def body():
        async with contextlib.aclosing(pages()) as source:
            async for _ in source:
                break
        async for _ in numbers():
            break

    assert await warnings_of(body, caplog) == []


async def test_all_tasks_gets_one_warning(caplog):
    async def body():
        assert asyncio.all_tasks() == asyncio.all_tasks()

    (warning,) = await warnings_of(body, caplog)
    assert "asyncio.all_tasks()" in warning


async def test_an_anyio_task_group_gets_one_warning(caplog):
    async def body():
        async with anyio.create_task_group() as group:
            group.start_soon(note, "a")
            group.start_soon(note, "b")

    (warning,) = await warnings_of(body, caplog)
    assert "anyio" in warning and "asyncio.TaskGroup" in warning
