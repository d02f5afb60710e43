"""The workflows of the trials that only Ramet takes."""

import asyncio
import os
import time
from pathlib import Path

import ramet
from benchmarks.engines.on_ramet import add_one, book, chain, fan, reserve

DAY = 86_400
# The file to which `stamp` appends, in whichever process it runs.
STAMPS = "BENCHMARK_STAMPS"
# `deliver` fails while the file that this names exists.
OUTAGE = "BENCHMARK_OUTAGE"

# Imported so that a worker which lists this module has them.
BORROWED = add_one, fan, reserve

ping = ramet.Signal("ping", int)
progress = ramet.Query("progress", int)

hundred = ramet.Limit("hundred", concurrency=100)
pace = ramet.Limit("pace", rate=200)
one_each = ramet.Limit("one each", concurrency=1)


@ramet.activity
async def pause(seconds: float) -> int:
    await asyncio.sleep(seconds)
    return 1


@ramet.activity
async def stamp(number: int) -> int:
    with Path(os.environ[STAMPS]).open("a") as stamps:
        stamps.write(f"{number} {time.time()}\n")
    return number


@ramet.workflow
async def wide(children: int) -> int:
    return sum(await ramet.map(lambda index: chain(index, 1), range(children)))


@ramet.workflow
async def wide_with_effects(children: int) -> int:
    return sum(await ramet.map(lambda index: book(index, 1), range(children)))


@ramet.workflow
async def sleeper() -> None:
    await asyncio.sleep(DAY)


@ramet.activity(timeout=DAY)
async def hand_out() -> int:
    raise ramet.Pending


@ramet.workflow
async def awaits_token() -> int:
    return await hand_out()


noted: list[int] = []


@ramet.activity
async def note(index: int) -> None:
    noted.append(index)


@ramet.workflow
async def deferring_child(index: int) -> int:
    value = index
    for _ in range(3):
        value = await add_one(value)
    note.on_success(index)
    return value


@ramet.workflow
async def deferring_fanout(children: int) -> int:
    return sum(await asyncio.gather(*map(deferring_child, range(children))))


@ramet.workflow
async def wide_and_open(children: int) -> None:
    await ramet.map(lambda _: sleeper.start(), range(children))
    progress.publish(children)
    await asyncio.sleep(DAY)


@ramet.activity(retry=ramet.Retry(attempts=1))
async def deliver(value: int) -> int:
    if Path(os.environ[OUTAGE]).exists():
        raise ConnectionError("there is an outage")
    return value + 1


@ramet.workflow
async def delivery(value: int) -> int:
    return await deliver(value)


@ramet.workflow(on_error="hold")
async def wide_and_held(children: int) -> int:
    # All are started first, since a held child would keep its place in the map.
    handles = await ramet.map(delivery.start, range(children))
    return sum(await ramet.map(lambda handle: handle.result(), handles))


@ramet.workflow
async def listener(signals: int) -> None:
    for _ in range(signals):
        await stamp(await ping.receive())


double = ramet.Request("double", int, int)
times = ramet.Stream("times", float)


@ramet.workflow
async def doubler() -> None:
    while True:
        request = await double.receive()
        request.answer(2 * request.value)


@ramet.activity
async def write_times(count: int) -> None:
    for _ in range(count):
        await asyncio.sleep(0.04)
        times.write(time.time())


@ramet.workflow
async def clock(count: int) -> None:
    await write_times(count)


@ramet.workflow
async def limited_child(value: int, limited: bool) -> int:
    return await (add_one.options(limits=[hundred]) if limited else add_one)(value)


@ramet.workflow
async def limited_fanout(children: int, limited: bool) -> int:
    return sum(await asyncio.gather(*(limited_child(n, limited) for n in range(children))))


@ramet.workflow
async def paced(calls: int) -> None:
    await asyncio.gather(*map(stamp.options(limits=[pace]), range(calls)))


@ramet.workflow
async def crowd(calls: int) -> None:
    await asyncio.gather(*map(pause.options(limits=[one_each.key("full")]), [DAY] * calls))


@ramet.workflow
async def on_another_key(number: int) -> None:
    await stamp.options(limits=[one_each.key("free")])(number)
