"""Workflows that get held. A file in the current folder stands for each fault."""

import asyncio
from pathlib import Path

import ramet
from tests.cli.flows import HOSTILE, ONCE, go, make


@ramet.activity(retry=ONCE)
async def send(name: str) -> int:
    with Path("sent").open("a") as log:
        print(name, ramet.current_activity().key, file=log)
    if Path("outage").exists():
        raise ConnectionError(f"no answer for {name}")
    if Path("full").exists() and name.endswith("0"):
        raise OSError(f"no room for {name} {HOSTILE}")
    return 1


@ramet.activity
async def look_up_rate() -> int:
    return int(Path("rate").read_text())


@ramet.workflow
async def letter(name: str) -> int:
    await make(name)
    return await send(name)


@ramet.workflow
async def mailing(prefix: str, size: int) -> int:
    letters = (letter(f"{prefix}{number}") for number in range(size))
    return sum(await asyncio.gather(send(f"{prefix}-cover"), *letters))


@ramet.workflow
async def pair() -> int:
    return sum(await asyncio.gather(send("left"), send("right")))


@ramet.workflow
async def priced(name: str) -> int:
    await make(f"{name}-first")
    rate = await look_up_rate()
    await make(f"{name}-second")
    return 100 // rate


@ramet.workflow
async def tidy(name: str) -> int:
    rate = await look_up_rate()
    try:
        return 100 // rate
    except ZeroDivisionError:
        await make(f"{name}-apology")
        raise


@ramet.workflow
async def told() -> object:
    return 100 // await go.receive()


@ramet.workflow
async def doomed(name: str) -> None:
    await make(name)
    raise ramet.PermanentError("it was meant")


@ramet.workflow
async def survivor(name: str) -> None:
    await make(f"{name}-good")
    await asyncio.gather(doomed(f"{name}-bad"), return_exceptions=True)


@ramet.workflow
async def slow_beside_a_hold() -> None:
    async def steps() -> None:
        for number in range(20):
            await letter(f"step{number}")
            await asyncio.sleep(0.1)

    await asyncio.gather(priced("held"), steps())


@ramet.workflow(queue="post")
async def on_a_queue() -> str:
    return "delivered"
