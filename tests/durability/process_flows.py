"""Definitions for the tests whose workers are processes of their own."""

import asyncio
import os
import signal

import ramet
from tests.support.effects import EffectLedger

go = ramet.Signal("go", str)
ANTIDOTE = "RAMET_TEST_ANTIDOTE"


def crash():
    if ANTIDOTE not in os.environ:
        os.kill(os.getpid(), signal.SIGKILL)


@ramet.activity
async def poisonous() -> None:
    crash()


@ramet.activity
async def bystander() -> None:
    """Takes long enough to be in flight whenever its neighbour kills the worker."""
    await asyncio.sleep(0.1)


@ramet.workflow
async def poison(where: str) -> str:
    if where == "activity":
        await poisonous()
    else:
        crash()
    return "survived"


@ramet.workflow
async def innocent() -> str:
    await bystander()
    return "unharmed"


@ramet.activity
async def record(name: str) -> str:
    ramet.resource(EffectLedger).note(name)
    return name


@ramet.workflow
async def same(name: str) -> str:
    return name


@ramet.workflow
async def in_finishing_order() -> list[str]:
    order = []
    for next_done in ramet.as_completed([same(f"first {n}") for n in range(20)]):
        order.append(await record(await next_done))

    pending = [asyncio.ensure_future(same(f"second {n}")) for n in range(20)]
    while pending:
        done, pending = await ramet.wait(pending, return_when=asyncio.FIRST_COMPLETED)
        order += [await record(task.result()) for task in done]
    await go.receive()
    return order
