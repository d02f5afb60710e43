"""Workflows for worker processes, whose activities call a server in the test."""

import asyncio

import ramet

gateway = ramet.Limit("gateway", rate=20, per=1, concurrency=4)
customer = ramet.Limit("customer", concurrency=1)
_RETRY = ramet.Retry(attempts=None, initial=0.1)


async def call(port, what):
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    try:
        writer.write(f"{what}\n".encode())
        await reader.readline()
    finally:
        writer.close()


@ramet.activity(limits=[gateway], retry=_RETRY)
async def charge(port: int, name: str, number: int) -> None:
    await call(port, f"charge {name} {number}")


@charge.undo(retry=_RETRY)
async def refund(result: None, port: int, name: str, number: int) -> None:
    await call(port, f"refund {name} {number}")


@ramet.workflow
async def bill(port: int, name: str, number: int) -> None:
    await charge.options(limits=[customer.key(name)])(port, name, number)


@ramet.workflow
async def bill_all(port: int, count: int) -> None:
    names = [f"c{number % 10}" for number in range(count)]
    await asyncio.gather(
        *(bill.options(limits=[customer.key(name)])(port, name, n) for n, name in enumerate(names))
    )
    raise ramet.PermanentError("refund them all")
