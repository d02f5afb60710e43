"""The code of the instances in the sealed dumps, which have what format 2 has added."""

import asyncio
import sys

import ramet
from tests.release.stored_flows import FOR_EVER, World, go, make

KEYS = ramet.Keys({"dumps": bytes(range(32))})
LARGE = "a large value " * 50
# The code that wrote the dumps had one.
HAS_TYPO = False

add = ramet.Signal("add", int)
total = ramet.Request("total", None, int)
totals = ramet.Stream("totals", int)
one_at_a_time = ramet.Limit("one at a time", concurrency=1, rate=100)


@ramet.activity(retry=ramet.Retry(attempts=1))
async def call_gateway() -> str:
    if ramet.resource(World).troubled:
        raise ConnectionError("the gateway is down")
    return "paid"


@ramet.workflow(retention=FOR_EVER)
async def held(by: str) -> str:
    await make(f"held by {by}")
    if by == "code" and HAS_TYPO:
        raise NameError("a typo")
    return await call_gateway()


@ramet.workflow(retention=FOR_EVER)
async def rewound() -> str:
    await make("rewound first")
    await make(f"rewound second {await go.receive()}")
    return await go.receive()


@ramet.activity(limits=[one_at_a_time])
async def export(first: int) -> int:
    """Returns where it began."""
    if ramet.resource(World).troubled:
        ramet.heartbeat(first + 5)
        await asyncio.Event().wait()
    return ramet.current_activity().checkpoint or first


@ramet.workflow(retention=FOR_EVER)
async def limited() -> list[int]:
    return list(await asyncio.gather(export(10), export(20)))


@ramet.workflow(retention=FOR_EVER)
async def messages() -> int:
    so_far = await add.receive()
    totals.write(so_far)
    ramet.set_memo(stage="asked")
    request = await total.receive()
    so_far += await add.receive()
    totals.write(so_far)
    request.answer(so_far)
    return so_far


@ramet.activity
async def measure(text: str) -> int:
    return len(text)


@ramet.workflow(retention=FOR_EVER)
async def repeats() -> int:
    lengths = await asyncio.gather(measure(LARGE), measure(LARGE))
    await go.receive()
    return sum(lengths)


@ramet.workflow(retention=FOR_EVER)
async def yearly(region: str) -> str:
    return f"{region} {ramet.current_workflow().scheduled_at:%Y}"


def worker(db, world, **options):
    definitions = [sys.modules[__name__], make]
    return ramet.Worker(
        db, definitions, resources={World: world}, keys=KEYS, on_error="hold", **options
    )
